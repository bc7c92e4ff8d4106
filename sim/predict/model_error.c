#include "predict/model_error.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/param.h"

#define FIGURE(member) PARAM(ModelError, member, PARAM_PERCENT, 0, 10, NULL, NULL)

static const Param FIGURES[] = {
    FIGURE(tps),        FIGURE(gain_factor),    FIGURE(socket_gain_factor), FIGURE(gain_floor),
    FIGURE(loss_floor), FIGURE(release_work),   FIGURE(release_gain),       FIGURE(reach),
    FIGURE(kinship),    FIGURE(benchmark_noise)};

/*
 * What the constants usually leave in doubt, for a point whose members are few or noisy.
 * Fitted: about the middle of what the published tables' ensembles give. Range: half to twice that.
 */
static const double USUAL_SPREAD_OF_GAIN = 0.25;
static const double USUAL_SPREAD_OF_TPS = 0.25;
static const double USUAL_SPREAD_OF_CALIBRATED_TPS = 0.1;

/*
 * Fitted, by eye: published gains have not confirmed the sign of estimates of up to twice this.
 * The benchmarks' noise hides it from `validate`. Range: 0.3 to 1%.
 */
static const double SLIGHT_EFFECT = 0.0075;

/* A patch that touches nothing still needs a scale. */
static const double LEAST_SCALE = 0.001;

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
    text_add(text, "# Written by pgcontend validate -o; sim/validate/README.md has the method.\n");
    for (const Param *figure = FIGURES; figure < FIGURES + COUNT_OF(FIGURES); figure++)
        text_add(text, "%s: %.3g%%\n", figure->name, 100 * param_get(figure, &error));
}

/* Fitted, by eye: the published gains that are missed several times over are of larger machines.
 * Range: 32 to 64. */
enum { FEW_CPUS = 32 };

bool may_load_sockets(const MachineSpec *machine) {
    return machine->sockets > 1 && spec_cpus(machine) > FEW_CPUS;
}

static double gain_factor_of(const Forecast *forecast, const ModelError *error) {
    return forecast->exposure.loads_sockets ? error->socket_gain_factor : error->gain_factor;
}

/* A later release may hold patches that no design file has, and they are far more often gains. */
static Sides error_of_releases(Exposure exposure, const ModelError *error) {
    const double work = error->release_work * sqrt(abs(exposure.unseen_releases));
    const double unmodelled = hypot(work, error->release_gain * exposure.shared);
    return (Sides){exposure.unseen_releases < 0 ? unmodelled : work,
                   exposure.unseen_releases > 0 ? unmodelled : work};
}

/*
 * A patch trades one cost for another, so a small net effect may lie on the other side of zero.
 * That holds further for losses in touched memory: no small one that the model saw has been real.
 */
static double error_of_sign(const Forecast *forecast, const ModelError *error) {
    const double gain = forecast->best.value;
    const double of_loss = gain < 0 ? fmin(forecast->exposure.touched, error->loss_floor) : 0;
    return fmin(fabs(gain), fmax(of_loss, SLIGHT_EFFECT));
}

/* If no row has the point's design and load, the step from the nearest one errs as a gain does. */
static double error_of_step(const Forecast *forecast, const ModelError *error) {
    const Neighbours *near = &forecast->neighbours;
    return near->from_point[0].differences == 0
               ? 0
               : gain_factor_of(forecast, error) * fabs(forecast->best.value - near->simulated[0]);
}

static LocalError error_by_rows(const Forecast *forecast, const Distribution *distribution,
                                const ModelError *error, double prior, double of_releases) {
    const bool is_gain = forecast->subject == SUBJECT_GAIN;
    double priors[MAX_NEIGHBOURS];
    for (size_t i = 0; i < forecast->neighbours.count; i++)
        priors[i] = !is_gain
                        ? prior
                        : prior * hypot(forecast->neighbours.simulated[i], distribution->scale) /
                              hypot(forecast->best.value, distribution->scale);
    const Kinship kinship = {error->reach, error->kinship,
                             error->benchmark_noise * (is_gain ? M_SQRT2 : 1)};
    LocalError local = error_near(&forecast->neighbours, kinship, prior, priors);
    if (!is_gain)
        local.deviation =
            hypot(local.deviation, fmin(hypot(error_of_step(forecast, error), of_releases), prior));
    return local;
}

Distribution distribution_of(const Forecast *forecast, const ModelError *error) {
    Distribution distribution = distribution_of_sample(forecast->best);
    if (forecast->subject == SUBJECT_NOISE_ALONE)
        return distribution;
    distribution.members = forecast->members;
    distribution.guessed = forecast->guessed;
    if (forecast->subject == SUBJECT_GAIN) {
        distribution.scale = LEAST_SCALE + error->gain_floor * forecast->exposure.touched;
        distribution.usual_spread = USUAL_SPREAD_OF_GAIN;
        distribution.model = gain_factor_of(forecast, error);
        distribution.added = error_of_releases(forecast->exposure, error);
        double *inwards =
            forecast->best.value < 0 ? &distribution.added.above : &distribution.added.below;
        *inwards = hypot(*inwards, error_of_sign(forecast, error));
    } else {
        distribution.usual_spread =
            forecast->is_calibrated ? USUAL_SPREAD_OF_CALIBRATED_TPS : USUAL_SPREAD_OF_TPS;
        distribution.model = error->tps;
        distribution.added = error_of_releases(forecast->exposure, error);
        distribution.slack = forecast->slack;
    }
    if (forecast->neighbours.count == 0)
        return distribution;
    const Sides prior = distribution_deviations(&distribution);
    const Sides releases = error_of_releases(forecast->exposure, error);
    const LocalError below =
        error_by_rows(forecast, &distribution, error, prior.below, releases.below);
    const LocalError above =
        error_by_rows(forecast, &distribution, error, prior.above, releases.above);
    distribution.kept = (Sides){below.deviation / prior.below, above.deviation / prior.above};
    distribution.shift = below.mean + above.mean > 0 ? above.mean : below.mean;
    return distribution;
}
