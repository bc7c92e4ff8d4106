/* Follows a body in PL/pgSQL, as far as the script's variables decide its way. */
#pragma once

#include "workload/activation.h"

/* A FOR loop of up to so many passes is followed pass by pass. */
enum { MAX_UNROLLED_PASSES = 100 };

void plpgsql_follow(Activation *activation, const char *body, const Strings *parameters,
                    bool is_trigger);
