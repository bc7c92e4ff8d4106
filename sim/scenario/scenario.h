/* A scenario file, with the command line's --set on top. */
#pragma once

#include "design/design.h"
#include "scenario/capture.h"
#include "scenario/machine_file.h"
#include "scenario/observed.h"
#include "scenario/tables.h"

/* Each is compiled, and kept. */
enum { MAX_DESIGNS = 500 };

enum { MAX_POINTS = 20000 };

/* A setting's values: one, or a sweep. All have the same key. */
typedef Settings Axis;
typedef VEC(Axis) Axes;

typedef struct LoadedDesign {
    const char *request; /* its name and the values of its parameters */
    const Design *design;
} LoadedDesign;

/* The settings that belong to no single point. */
typedef struct VerdictOptions {
    double margin;
    uint32_t ensemble;
} VerdictOptions;

extern const ParamTable VERDICT_PARAMS;

typedef struct Scenario {
    Arena *arena;
    const Source *source;
    const Source *anchor; /* what its paths are relative to */
    const Yaml *root;
    const char *name;
    const char *title;
    ConfigParams params;
    VerdictOptions verdict_options;
    Axes axes;
    Settings labels; /* of designs; a labelled design has its label as its name */
    Observed observed;
    Capture capture;
    Catalog catalog; /* which also collects the warnings */

    /* Each is read once, when a point first needs it. */
    VEC(MachineModel *) machines;
    VEC(Workload *) workloads;
    VEC(LoadedDesign) designs;
    const SizedTables *last_schema; /* neighbouring points mostly share one */
} Scenario;

/* `name` is a built-in's or a path. Each of `overrides` may list values, separated by commas. */
Scenario *scenario_load(Arena *arena, const char *name, const Settings *overrides, Error *error);
Scenario *scenario_from_source(Arena *arena, const Source *source, const Settings *overrides,
                               Error *error);

/* NULL if the scenario does not give that setting. */
const Axis *scenario_axis(const Scenario *scenario, const char *key);

const MachineModel *scenario_machine(Scenario *scenario, const Setting *name, Error *error);
const Workload *scenario_workload(Scenario *scenario, const Setting *name, Error *error);

/* The base and patches that the design stands for: its name, unless that is a label. */
const char *scenario_stack(const Scenario *scenario, const Design *design);

/* With the values that `settings` gives to its parameters. */
const Design *scenario_design(Scenario *scenario, const Setting *name, const Settings *settings,
                              Error *error);
