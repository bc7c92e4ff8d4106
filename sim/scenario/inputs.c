#include "scenario/inputs.h"

#include <string.h>

#include "run/version.h"

static void add_all(Arena *arena, Sources *files, const Sources *more) {
    VEC_EACH (const Source *const, file, *more)
        sources_add(arena, files, *file);
}

static Sources designs_and_scripts(const Scenario *scenario) {
    Sources files = {0};
    if (scenario->catalog.schema.source != NULL)
        sources_add(scenario->arena, &files, scenario->catalog.schema.source);
    VEC_EACH (const LoadedDesign, loaded, scenario->designs)
        VEC_EACH (const Layer, layer, loaded->design->layers)
            sources_add(scenario->arena, &files, layer->source);
    VEC_EACH (Workload *const, workload, scenario->workloads)
        VEC_EACH (const GroupPlan, plan, (*workload)->groups)
            VEC_EACH (const WeightedScript, part, plan->group.mix)
                sources_add(scenario->arena, &files, part->script->source);
    return files;
}

Sources scenario_files(const Scenario *scenario) {
    Sources files = designs_and_scripts(scenario);
    add_all(scenario->arena, &files, &scenario->observed.files);
    VEC_EACH (MachineModel *const, machine, scenario->machines)
        add_all(scenario->arena, &files, &(*machine)->files);
    return files;
}

/* Without its folder, so that a study can be moved. */
static Setting fingerprint(Arena *arena, const Source *file) {
    const char *slash = strrchr(file->path, '/');
    return (Setting){.key = slash != NULL ? slash + 1 : file->path,
                     .text = digest_hex(arena, digest_text(DIGEST_START, file->text))};
}

void calibration_record_inputs(const Plan *plan, Calibration *calibration) {
    Arena *arena = plan->scenario->arena;
    Sources files = {0};
    VEC_EACH (const Point, point, plan->measured) {
        if (calibration->on != NULL && !point_has_design(point, calibration->on))
            continue;
        const Sources own = point_files(arena, point);
        add_all(arena, &files, &own);
        calibration->machine_digest = digest_hex(arena, point->machine->digest);
    }
    VEC_EACH (const Source *const, file, files)
        if (!(*file)->built_in)
            VEC_PUSH(arena, calibration->files, fingerprint(arena, *file));
}

static bool has_changed(const Calibration *calibration, Setting now) {
    bool known = false;
    VEC_EACH (const Setting, then, calibration->files) {
        if (text_equal(then->text, now.text))
            return false;
        known |= text_equal(then->key, now.key);
    }
    return known;
}

Strings calibration_changed_inputs(const Scenario *scenario, const MachineModel *machine) {
    Arena *arena = scenario->arena;
    const Calibration *calibration = machine->calibration;
    Strings changed = {0};
    /* The digest covers the built-in constants, which differ from one model to the next. */
    if (calibration->machine_digest != NULL && calibration->model != NULL &&
        text_equal(calibration->model, MODEL_REVISION) &&
        !text_equal(calibration->machine_digest, digest_hex(arena, machine->digest_at_calibration)))
        VEC_PUSH(arena, changed, arena_printf(arena, "the machine %s", calibration->machine));
    const Sources files = designs_and_scripts(scenario);
    VEC_EACH (const Source *const, file, files)
        if (!(*file)->built_in && has_changed(calibration, fingerprint(arena, *file)))
            VEC_PUSH(arena, changed, (*file)->path);
    return changed;
}
