/* What makes a design incorrect. */
#pragma once

#include "server/worker.h"

/* Keeps the first problem of a run. `step` is the one at fault, and may be NULL. */
void report_incorrect(const Server *server, const Step *step, const char *hint, const char *format,
                      ...) __attribute__((format(printf, 4, 5)));

/* A step that has just been taken, as the audit's parts see it. */
typedef struct Deed {
    Worker *worker;
    const Step *step;

    /* If it names a field. */
    uint64_t given_index; /* before it was wrapped */
    uint32_t index;
    const int64_t *cell;
    int64_t old;
} Deed;
