/* What a client is doing at this moment, as a sample of pg_stat_activity would show it. */
#pragma once

#include "clients/session.h"

#define STATE_ON_CPU "CPU"
#define STATE_RUNNABLE "waiting for a CPU"

/* A wait event, or a state such as "CPU". NULL between transactions. */
const char *activity_of(const Session *session);

/* It has waited since before that time for a lock, or for a pool that has stood still. */
bool activity_is_stuck(const Session *session, Time since);
