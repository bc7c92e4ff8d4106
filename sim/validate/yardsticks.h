/* The scores of methods that need no model, which the simulator has to beat. All are in percent, or
 * NAN. */
#pragma once

#include "results/study.h"
#include "scenario/plan.h"

typedef struct Yardsticks {
    double linear_error; /* of one client's TPS times the clients, up to the number of CPUs */
    double usl_error;
    double no_change_error;
    double no_change_gain_error;
} Yardsticks;

Yardsticks yardsticks_of(const Plan *plan, const Study *study);
