/* One design under one load on one machine. */
#pragma once

#include "run/stream.h"
#include "scenario/scenario.h"

typedef struct Point {
    const Design *design;
    const char *stack; /* its base and patches; results depend on this, and never on a label */
    const MachineModel *machine;
    const Workload *workload;
    const SizedTables *schema;
    Settings given;   /* as they were written */
    Settings shown;   /* resolved, without the design */
    Config config;    /* with the calibration's best constants, if there is one */
    uint32_t clients; /* as asked for: without the groups that have their own number */
    Digest
        load; /* equal for points that differ only in design, clients, or how they are simulated */
    Digest curve; /* the same, but with the design */
    const Observation *observed;
} Point;

/* `given` names at least a design and a machine. */
bool point_build(Scenario *scenario, const Settings *given, Point *point, Error *error);

/* The point's configuration with one set of constants, except for those that the user has set. */
Config point_config_with(const Point *point, const ConfigParams *params, const Strings *keys,
                         const double *values);

/* Whether the user has set that constant, so that no ensemble may. */
bool point_pins(const Point *point, const char *key);

/*
 * The sets of constants behind the point's interval: the best guess and at most `draws` more, from
 * its calibration or else from the priors.
 */
const Ensemble *point_ensemble(Arena *arena, const Point *point, size_t draws);

/* Adds what a result depends on besides the params: the tables, and the statements' times. */
void point_add_workload_settings(Arena *arena, const Point *point, const Config *config,
                                 Settings *settings);

/* The name is its design's label, or its stack. */
bool point_has_design(const Point *point, const char *name);

Stream point_stream(const Point *point);

/* What decides whether a prediction is extrapolated. */
Settings point_conditions(Arena *arena, const Point *point);

/* `baseline` is NULL for the site of its TPS, and not of its gain. */
Site point_site(const Scenario *scenario, const Point *point, const Point *baseline);

/* The design's and the workload's files. */
Sources point_files(Arena *arena, const Point *point);
