#include "validate/residuals.h"

#include <gsl/gsl_multimin.h>
#include <math.h>

enum { MOST_FIGURES = 4, MOST_STEPS = 80 };

/* Two over the share that an interval may miss. */
static const double COST_OF_A_MISS = 40;

/*
 * The search begins here, and a figure that no residual bears on stays here. All are assumed but
 * release_work, which is measured: the root mean square of the steps from 12 to 18 in Mark
 * Callaghan's seven loads with one client. Steps of 2, 3 and 6 releases grow as their root.
 */
static const ModelError FIRST_GUESS = {.tps = 0.1,
                                       .gain_factor = 0.35,
                                       .link_factor = 0.5,
                                       .gain_floor = 0.3,
                                       .loss_floor = 0.04,
                                       .misfit_gain = 0.5,
                                       .release_work = 0.033,
                                       .release_gain = 0.4,
                                       .reach = 3,
                                       .kinship = 0.7,
                                       .benchmark_noise = 0.015};

/*
 * Moving a figure by a factor of e from its first guess must improve the score by as much as so
 * many predictions of a table add to it. Fitted: with a tenth of that, gain_factor swung between
 * 14 and 72% with the form of the error. Range: 1 to 5.
 */
static const double PULL_OF_THE_GUESS = 3.5;

/* Each gain's score is divided by its size, or the few tenfold gains would decide alone. */
static const double SIZE_OF_A_SMALL_GAIN = 0.1;

Interval residual_interval(const Residual *residual, const ModelError *error) {
    const Distribution distribution = distribution_of(&residual->forecast, error);
    return distribution_interval(&distribution);
}

Interval residual_benchmark_interval(const Residual *residual, const ModelError *error) {
    Distribution distribution = distribution_of(&residual->forecast, error);
    const double rows = residual->forecast.subject == SUBJECT_GAIN ? M_SQRT2 : 1;
    distribution.best.noise =
        hypot(distribution.best.noise,
              DEVIATIONS_95 * hypot(rows * error->benchmark_noise, residual->spread));
    return distribution_interval(&distribution);
}

double residual_miss(const Residual *residual, Interval interval) {
    return fmax(
        fmax(interval.low - residual->published.high, residual->published.low - interval.high), 0);
}

/* With one client a patch can do next to nothing, so what is published there is the noise. */
static double benchmark_noise(const Residuals *residuals) {
    double squares = pow(FIRST_GUESS.benchmark_noise, 2);
    double count = 1;
    VEC_EACH (const Residual, residual, *residuals) {
        if (residual->is_alone && residual->forecast.subject == SUBJECT_GAIN &&
            residual->published.low == residual->published.high &&
            residual->forecast.exposure.unseen_releases == 0) {
            squares += pow(residual->published.low - residual->forecast.best.value, 2) / 2;
            count++;
        }
    }
    return sqrt(squares / count);
}

typedef bool Choice(const Forecast *forecast);

static bool is_tps(const Forecast *forecast) {
    return forecast->subject == SUBJECT_TPS;
}

static bool is_gain(const Forecast *forecast) {
    return forecast->subject == SUBJECT_GAIN;
}

static bool is_gain_of_patch(const Forecast *forecast) {
    return is_gain(forecast) && forecast->exposure.unseen_releases == 0;
}

static bool is_gain_of_release(const Forecast *forecast) {
    return is_gain(forecast) && forecast->exposure.unseen_releases != 0;
}

/* Only such a gain has a misfit, and the others would drown it. */
static bool is_gain_near_rows(const Forecast *forecast) {
    return is_gain(forecast) && forecast->exposure.misfit > 0;
}

typedef struct Search {
    const Residuals *residuals;
    Choice *is_scored;
    ModelError *error;
    size_t count;
    double *figures[MOST_FIGURES]; /* in `error` */
    double guesses[MOST_FIGURES];
} Search;

/* `moves` are the logarithms of the figures over their first guesses. */
static double interval_score(const gsl_vector *moves, void *context) {
    const Search *search = context;
    double pull = 0;
    for (size_t i = 0; i < search->count; i++) {
        *search->figures[i] = search->guesses[i] * exp(gsl_vector_get(moves, i));
        pull += pow(gsl_vector_get(moves, i), 2);
    }
    search->error->kinship = fmin(search->error->kinship, 0.99);
    double score = 1e-9;
    double weights = 0;
    VEC_EACH (const Residual, residual, *search->residuals) {
        if (!search->is_scored(&residual->forecast))
            continue;
        const Interval interval = residual_benchmark_interval(residual, search->error);
        const double size = is_gain(&residual->forecast)
                                ? hypot(residual->forecast.best.value, SIZE_OF_A_SMALL_GAIN)
                                : 1;
        weights += residual->weight;
        score +=
            residual->weight / size *
            (interval.high - interval.low + COST_OF_A_MISS * residual_miss(residual, interval));
    }
    return log(score) + PULL_OF_THE_GUESS * pull / fmax(weights, 1);
}

static void minimise(Search *search) {
    double origin[MOST_FIGURES] = {0};
    double steps[MOST_FIGURES];
    for (size_t i = 0; i < search->count; i++) {
        search->guesses[i] = *search->figures[i];
        steps[i] = -0.5;
    }
    const gsl_vector_view start = gsl_vector_view_array(origin, search->count);
    const gsl_vector_view sizes = gsl_vector_view_array(steps, search->count);
    gsl_multimin_function function = {interval_score, search->count, search};
    gsl_multimin_fminimizer *simplex =
        gsl_multimin_fminimizer_alloc(gsl_multimin_fminimizer_nmsimplex2, search->count);
    gsl_multimin_fminimizer_set(simplex, &function, &start.vector, &sizes.vector);
    for (int step = 0; step < MOST_STEPS && gsl_multimin_fminimizer_size(simplex) > 0.02; step++)
        gsl_multimin_fminimizer_iterate(simplex);
    interval_score(gsl_multimin_fminimizer_x(simplex), search);
    gsl_multimin_fminimizer_free(simplex);
}

ModelError residuals_model_error(const Residuals *residuals) {
    ModelError error = FIRST_GUESS;
    error.benchmark_noise = benchmark_noise(residuals);
    /* Each rests on those before it. Whole releases say nothing of the error on a patch. */
    Search searches[] = {
        {residuals, is_gain_near_rows, &error, 1, {&error.misfit_gain}, {0}},
        {residuals,
         is_gain_of_patch,
         &error,
         4,
         {&error.gain_factor, &error.link_factor, &error.gain_floor, &error.loss_floor},
         {0}},
        {residuals, is_gain_of_release, &error, 1, {&error.release_gain}, {0}},
        {residuals, is_tps, &error, 3, {&error.tps, &error.reach, &error.kinship}, {0}}};
    for (size_t i = 0; i < COUNT_OF(searches); i++)
        minimise(&searches[i]);
    return error;
}
