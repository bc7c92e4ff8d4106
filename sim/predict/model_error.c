#include "predict/model_error.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/param.h"

#define FIGURE(member) PARAM(ModelError, member, PARAM_PERCENT, 0, 10, NULL, NULL)

static const Param FIGURES[] = {FIGURE(tps),          FIGURE(gain_factor),    FIGURE(link_factor),
                                FIGURE(gain_floor),   FIGURE(loss_floor),     FIGURE(misfit_gain),
                                FIGURE(release_work), FIGURE(release_gain),   FIGURE(reach),
                                FIGURE(kinship),      FIGURE(benchmark_noise)};

/*
 * What the constants usually leave in doubt, for a point whose members are few or noisy.
 * Fitted: about the middle of what the published tables' ensembles give. Range: half to twice that.
 */
static const double USUAL_SPREAD_OF_GAIN = 0.25;
static const double USUAL_SPREAD_OF_TPS = 0.25;
static const double USUAL_SPREAD_OF_CALIBRATED_TPS = 0.1;

/* No members are needed if this many times the usual spread makes an interval only so much wider.
 */
static const double UNUSUAL_SPREAD = 2;
static const double HARDLY_WIDER = 1.25;

/*
 * Fitted, by eye: published gains have not confirmed the sign of estimates of up to twice this.
 * The benchmarks' noise hides it from `validate`. Range: 0.3 to 1%.
 */
static const double SLIGHT_EFFECT = 0.0075;

/* A patch that touches nothing still needs a scale. */
static const double LEAST_SCALE = 0.001;

/*
 * Well beyond this, an estimate's sign is sure as far as the floor goes: in the published tables an
 * effect that the model missed has added to such a gain, and never turned it.
 * Fitted: the interval score is flat from 1.4 to 2%. Range: 1 to 3%.
 */
static const double CLEAR_EFFECT = 0.02;

/* A baseline that is missed by no more is as good as most. Assumed: about `tps`. Range: 10 to 20%.
 */
static const double USUAL_MISFIT = 0.15;

/*
 * A gain is a ratio of two TPS, so its logarithm errs by no more than theirs do together.
 * Fitted: about the root of two times `tps`, and the interval score is flat. Range: 0.15 to 0.25.
 */
static const double LARGEST_ERROR_OF_A_RATIO = 0.2;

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

/*
 * The link's speed is hardly known. A slower one holds each design to the TPS that fills it, so it
 * changes a gain only if one of them comes near that, and in favour of the one that uses it less.
 */
static Sides reach_of_link(LinkUse use, const ModelError *error) {
    const double slower = exp(DEVIATIONS_95 * error->link_factor);
    const double change = log(fmax(slower * use.baseline, 1) / fmax(slower * use.own, 1));
    return (Sides){fmax(-change, 0), fmax(change, 0)};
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

static double factor_of_gain(double gain, const ModelError *error) {
    const double share_of_the_ratio = fmax(-expm1(-fabs(gain)), LEAST_SCALE);
    return fmin(error->gain_factor, LARGEST_ERROR_OF_A_RATIO / share_of_the_ratio);
}

static Sides scales_of_gain(const Forecast *forecast, const ModelError *error) {
    const double gain = forecast->best.value;
    const double outwards = error->gain_floor * forecast->exposure.touched;
    const double inwards = outwards / (1 + pow(gain / CLEAR_EFFECT, 2));
    return (Sides){LEAST_SCALE + (gain > 0 ? inwards : outwards),
                   LEAST_SCALE + (gain > 0 ? outwards : inwards)};
}

/* Where the baseline is far off, its real limit is another, and a patch may do anything to that. */
static Sides added_to_gain(const Forecast *forecast, const ModelError *error) {
    const double of_misfit = error->misfit_gain * fmax(forecast->exposure.misfit - USUAL_MISFIT, 0);
    const Sides of_releases = error_of_releases(forecast->exposure, error);
    Sides added = {hypot(of_releases.below, of_misfit), hypot(of_releases.above, of_misfit)};
    double *inwards = forecast->best.value < 0 ? &added.above : &added.below;
    *inwards = hypot(*inwards, error_of_sign(forecast, error));
    return added;
}

/* If no row has the point's design and load, the step from the nearest one errs as a gain does. */
static double error_of_step(const Forecast *forecast, const ModelError *error) {
    const Neighbours *near = &forecast->neighbours;
    return near->from_point[0].differences == 0
               ? 0
               : error->gain_factor * fabs(forecast->best.value - near->simulated[0]);
}

static LocalError error_by_rows(const Forecast *forecast, const Distribution *distribution,
                                const ModelError *error, double prior, double of_releases) {
    const bool is_gain = forecast->subject == SUBJECT_GAIN;
    const double scale = distribution_scale(distribution);
    double priors[MAX_NEIGHBOURS];
    for (size_t i = 0; i < forecast->neighbours.count; i++)
        priors[i] = !is_gain ? prior
                             : prior * hypot(forecast->neighbours.simulated[i], scale) /
                                   hypot(forecast->best.value, scale);
    const Kinship kinship = {error->reach, error->kinship,
                             error->benchmark_noise * (is_gain ? M_SQRT2 : 1)};
    LocalError local = error_near(&forecast->neighbours, kinship, prior, priors);
    if (!is_gain)
        local.deviation =
            hypot(local.deviation, fmin(hypot(error_of_step(forecast, error), of_releases), prior));
    return local;
}

/* An error by a factor cannot explain a row that found no gain, so the interval must reach that. */
static double shift_to_smaller_gain(const Forecast *forecast, Sides deviations, double shift) {
    const double sign = copysign(1, forecast->best.value);
    const double measured = fmax(sign * log(forecast->neighbours.rows[0]->observed), 0);
    const double lacking = fabs(forecast->best.value) - measured -
                           DEVIATIONS_95 * (sign > 0 ? deviations.below : deviations.above);
    return lacking > fmax(-sign * shift, 0) ? -sign * lacking : shift;
}

static Distribution with_constants(const Forecast *forecast, const ModelError *error,
                                   double factor) {
    Distribution distribution = distribution_of_sample(forecast->best);
    distribution.constants_factor = factor;
    if (forecast->subject == SUBJECT_NOISE_ALONE)
        return distribution;
    distribution.members = forecast->members;
    distribution.guessed = forecast->guessed;
    if (forecast->subject == SUBJECT_GAIN) {
        distribution.scale = scales_of_gain(forecast, error);
        distribution.usual_spread = USUAL_SPREAD_OF_GAIN;
        distribution.model = factor_of_gain(forecast->best.value, error);
        distribution.added = added_to_gain(forecast, error);
        distribution.link = reach_of_link(forecast->exposure.link, error);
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
    if (forecast->subject == SUBJECT_GAIN && neighbours_include_site(&forecast->neighbours))
        distribution.shift = shift_to_smaller_gain(
            forecast, (Sides){below.deviation, above.deviation}, distribution.shift);
    return distribution;
}

Distribution distribution_of(const Forecast *forecast, const ModelError *error) {
    return with_constants(forecast, error, 1);
}

bool rows_pin_down(const Forecast *forecast, const ModelError *error) {
    if (!neighbours_include_site(&forecast->neighbours))
        return false;
    const Distribution usual = distribution_of(forecast, error);
    const Distribution doubtful = with_constants(forecast, error, UNUSUAL_SPREAD);
    const Interval narrow = distribution_interval(&usual);
    const Interval wide = distribution_interval(&doubtful);
    return wide.high - wide.low <= HARDLY_WIDER * (narrow.high - narrow.low) &&
           (wide.low > 0) == (narrow.low > 0) && (wide.high < 0) == (narrow.high < 0);
}
