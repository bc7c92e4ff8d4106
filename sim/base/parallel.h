/* Running independent tasks on several threads, with a progress bar on a terminal. */
#pragma once

#include "base/error.h"

enum { MAX_THREADS = 1024 };

typedef struct Tasks {
    size_t count;
    void *context;
    bool (*run)(void *context, size_t index, Error *error);
    /* Optional. Called after each task that succeeds, by one thread at a time. */
    bool (*collect)(void *context, size_t index, Error *error);
    const char *label; /* of the progress bar; NULL for none */
} Tasks;

/* Starts the tasks in order, and no more of them after one has failed. The error is the first
 * task's. */
bool tasks_run(const Tasks *tasks, uint32_t threads, Error *error);

/* The CPUs that this process may use, which in a container or a batch job are not all the host's.
 */
uint32_t available_threads(void);

/* Seconds of wall time since some fixed moment. Never an input to a result. */
double wall_seconds(void);
