#include "predict/model_error.h"

#include <assert.h>
#include <math.h>

#define FIGURE(member) PARAM(ModelError, member, PARAM_PERCENT, 0, 10, NULL, NULL)

static const Param FIGURES[] = {FIGURE(tps), FIGURE(gain), FIGURE(gain_under_load),
                                FIGURE(gain_of_release), FIGURE(gain_factor)};

static bool read_figures(ModelError *figures) {
    Arena arena = {0};
    Error error;
    const Yaml *root = yaml_read(&arena, source_built_in(MODEL_ERROR_FILE), &error);
    bool ok = root != NULL;
    for (const Param *figure = FIGURES; ok && figure < FIGURES + COUNT_OF(FIGURES); figure++)
        ok = param_set(figure, figures, yaml_text(root, figure->name, ""), root->origin, &error);
    arena_free(&arena);
    return ok;
}

ModelError model_error_built_in(void) {
    static ModelError figures;
    static bool is_read;
    is_read = is_read || read_figures(&figures);
    assert(is_read);
    return figures;
}

void model_error_write(Text *text, ModelError error) {
    text_add(text, "# Written by pgcontend validate -o; docs/validation.md has the method.\n");
    for (const Param *figure = FIGURES; figure < FIGURES + COUNT_OF(FIGURES); figure++)
        text_add(text, "%s: %.3g%%\n", figure->name, 100 * param_get(figure, &error));
}

Blur model_error_of_tps(const Calibration *calibration) {
    return (Blur){fmax(model_error_built_in().tps, calibration != NULL ? calibration->misfit : 0),
                  0};
}

Exposure exposure_of(const Point *baseline, const Point *point) {
    const Config *config = &point->config;
    /* A calibration that saw both releases has measured how their private work differs. */
    const bool is_measured =
        baseline->config.factors.release_factor != config->factors.release_factor;
    return (Exposure){fmin((double)config_clients(config) / spec_cpus(&config->machine), 1),
                      !is_measured && !text_equal(design_base(baseline->design)->name,
                                                  design_base(point->design)->name)};
}

Blur model_error_at(ModelError error, Exposure exposure) {
    const double added = hypot(error.gain, error.gain_under_load * sqrt(exposure.load));
    return (Blur){exposure.across_releases ? hypot(added, error.gain_of_release) : added,
                  error.gain_factor};
}

Blur model_error_of_gain(const Calibration *calibration, Exposure exposure) {
    (void)calibration;
    return model_error_at(model_error_built_in(), exposure);
}

