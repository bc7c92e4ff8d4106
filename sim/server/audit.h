/*
 * Checks that a design does not win by being wrong. They cost time, so they run only when a design
 * is checked. Each finding makes the design incorrect, and names the step at fault.
 */
#pragma once

#include "server/worker.h"

/* Does nothing unless the run is audited. */
void audit_init(Server *server);

/* Called for each plain read and write, with the value that the field had before. */
void audit_access(const Worker *worker, const Step *step, int64_t old);

/* The step `unique`: no value may come twice. */
void audit_unique(const Worker *worker, const Step *step, int64_t value);

/* Keeps the first problem of a run. `step` may be NULL. */
void report_incorrect(const Server *server, const Step *step, const char *hint,
                      const char *problem);

/* Stops the run if the line's holders are not coherent. */
void audit_line(Server *server, const Line *line);
