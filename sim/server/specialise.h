/*
 * Turns steps into instructions when a worker first reaches them, for what is known there: the
 * settings, the statement's plan, and the constants and copies in its registers. Most arithmetic,
 * branches and returns then vanish. What is simulated stays the same, step for step.
 *
 * This is lazy basic block versioning (Chevalier-Boisvert and Feeley, ECOOP 2015).
 */
#pragma once

#include "server/instruction.h"
#include "server/worker.h"

/* Where a worker that begins at that step starts. */
const Instruction *specialise_entry(const Worker *worker, StepId step);

/* Where a CODE_OBSERVE leads this worker. */
const Instruction *specialise_observed(const Worker *worker, const Continuation *continuation,
                                       StepId step);

/* What a CODE_PENDING stands for. Whatever led to it leads there from now on. */
const Instruction *specialise_pending(Server *server, const Instruction *pending);
