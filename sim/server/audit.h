/*
 * Checks that a design does not win by being wrong. It follows each step, and keeps books that no
 * routine can reach. That costs time, so it runs only when a design is checked.
 */
#pragma once

#include "server/finding.h"

/* Does nothing unless the run is audited. */
void audit_init(Server *server);

/* These surround each counted step. The second is called only if the step is done. */
Deed audit_before(Worker *worker, const Step *step, uint64_t index);
void audit_after(const Deed *deed);

void audit_after_statement(const Worker *worker);
void audit_after_transaction(const Worker *worker);

/* The step `unique`: no value may come twice. */
void audit_unique(const Worker *worker, const Step *step, int64_t value);

/* Stops the run if the line's holders are not coherent. */
void audit_line(Server *server, const Line *line);
