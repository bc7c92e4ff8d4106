/*
 * The constants cpu.SCRIPT.LINE: a statement's private time, on top of the usual costs. Where the
 * costs do not cover a statement and no note gives its time, the constant has a prior.
 */
#pragma once

#include "scenario/ensemble.h"
#include "scenario/workload_file.h"

/* Does nothing if the key is of another workload's statement. False if the config has no room. */
bool statement_time_put(const Workload *workload, const char *key, Time time, Config *config);

/* Puts in the times that `given` sets, each of which must be of a statement in the catalog. */
bool statement_times_apply(Arena *arena, Catalog *catalog, const Workload *workload,
                           const Settings *given, Config *config, Error *error);

/* Adds a prior for each statement whose time is not known. */
void statement_priors_add(Arena *arena, const Workload *workload, Priors *priors);

/* Adds what a calibration records of those statements, by which it knows them again. */
void statement_conditions_add(Arena *arena, const Workload *workload, Settings *conditions);

/*
 * The calibration's ensemble for that workload, with at most `draws` members after the best. A time
 * that it fitted holds only for a statement with the same text; any other is drawn from its prior.
 */
const Ensemble *statement_times_ensemble(Arena *arena, const Calibration *calibration,
                                         const Workload *workload, size_t draws);
