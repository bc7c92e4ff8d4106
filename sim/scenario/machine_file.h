/* Machine files: values, what is known of each, and perhaps a calibration. */
#pragma once

#include "base/text.h"
#include "scenario/learned.h"

enum { MAX_EXTENDS = 16 };

/* What a machine extends if it names nothing else. */
#define ROOT_MACHINE "generic"

#define GUEST_FOLDER "models/machines/guests/"

typedef struct MachineModel {
    const char *name;
    const char *title;
    const char *family; /* of processors; empty if it is not known */
    Config config;
    Priors priors; /* of the constants that are uncertain */
    Belief belief; /* what the published tables make of them; the config has its mean */
    const Calibration *calibration;
    Strings pinned;               /* set on top of the calibration, which then leaves them alone */
    Sources files;                /* that it was read from */
    Digest digest;                /* of the values and ranges that they give */
    Digest digest_at_calibration; /* the same, without what was set on top of the calibration */
} MachineModel;

/* Puts a calibration in place of any that it had. */
void machine_calibrate(Arena *arena, MachineModel *model, const Calibration *calibration);

/* `node` names a preset, a machine file or a scenario, or is a map like a machine file's. */
MachineModel *machine_load(Arena *arena, const ConfigParams *params, const Yaml *node,
                           const Source *named_in, Error *error);

/* What the paths in a scenario are relative to: the file itself, unless it has `paths_from`. */
const Source *scenario_anchor(Arena *arena, const Source *source, const Yaml *root);
