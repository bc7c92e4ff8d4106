#include "fit/pace.h"

#include <gsl/gsl_linalg.h>
#include <math.h>

#include "scenario/statement_times.h"

typedef enum Pace { PACE_CPU, PACE_DISK, PACE_NETWORK, PACE_STATEMENTS, PACE_COUNT } Pace;

/* One that follows is moved with the others of its pace, but is no reason to move alone. */
typedef struct Paced {
    const char *key;
    Pace pace;
    bool follows;
} Paced;

static const Paced PACED[] = {
    {"user_factor", PACE_CPU, false},        {"kernel_factor", PACE_CPU, true},
    {"wake_cost", PACE_CPU, true},           {"wake_latency", PACE_CPU, true},
    {"flush_time", PACE_DISK, false},        {"disk_write_time", PACE_DISK, false},
    {"network_latency", PACE_NETWORK, false}};

/* Assumed: how far each factor's logarithm typically lies from 0. It decides which is blamed. */
static const double DEVIATIONS[PACE_COUNT] = {0.6, 1.6, 1.2, 1.6};

enum { MOST_STEPS = 8 };

/* All these are logarithms. The fit proper copes with a miss or a factor of less than FAR_OFF. */
static const double FAR_OFF = 0.45;
static const double ROW_ERROR = 0.15;
static const double NUDGE = 0.4;
static const double LONGEST_STEP = 1.5;
static const double LAST_STEP = 0.15;

/* Its pace is PACE_COUNT if no factor moves it. */
static Paced paced(const Prior *prior) {
    if (key_is_statement_time(prior->key) && prior->value == (double)UNPRICED_TIME)
        return (Paced){prior->key, PACE_STATEMENTS, false};
    for (size_t i = 0; prior->is_preset && i < COUNT_OF(PACED); i++)
        if (text_equal(PACED[i].key, prior->key))
            return PACED[i];
    return (Paced){prior->key, PACE_COUNT, false};
}

typedef struct Pacing {
    Experiment *experiment;
    Runner *runner;
    Effort effort;
    Priors given;
    bool matters[PACE_COUNT + 1];
} Pacing;

/* A factor is rounded, so that a stored run is found on every host. */
static void move_priors(const Pacing *pacing, const double *logs) {
    for (size_t i = 0; i < pacing->given.count; i++) {
        Prior prior = pacing->given.items[i];
        const Pace pace = paced(&prior).pace;
        if (pace < PACE_COUNT && logs[pace] != 0)
            prior_scale(&prior,
                        fmin(fmax(exp(round(100 * logs[pace]) / 100), prior.param->min / prior.low),
                             prior.param->max / prior.high));
        pacing->experiment->belief.priors.items[i] = prior;
    }
}

static const double *simulate_at(const Pacing *pacing, const double *logs, Error *error) {
    move_priors(pacing, logs);
    return experiment_simulate(pacing->experiment, pacing->runner, pacing->experiment->belief.mean,
                               1, pacing->effort, error);
}

static bool is_telling(const Experiment *experiment, const Target *target) {
    return target->kind == TARGET_TPS && sketch_is_anchor(experiment->sketch, target->point) &&
           experiment->targets.points.items[target->point].config.test.hardware_test ==
               HARDWARE_TEST_NONE;
}

/* With many clients a miss may be the contention's, which no speed should make up for. */
static bool is_far_off(const Experiment *experiment, const double *values) {
    const Targets *targets = &experiment->targets;
    VEC_EACH (const Target, target, targets->all) {
        const Point *own = &targets->points.items[target->point];
        bool has_fewest = is_telling(experiment, target);
        VEC_EACH (const Point, point, targets->points)
            has_fewest &= point->curve != own->curve || point->clients >= own->clients;
        if (has_fewest && fabs(target_miss(target, values[target - targets->all.items])) > FAR_OFF)
            return true;
    }
    return false;
}

/* A step of least squares from `values`, given those with each factor nudged. Returns its length.
 */
static double step(const Experiment *experiment, const double *values, const double *const *nudged,
                   double *logs) {
    double precision[PACE_COUNT][PACE_COUNT] = {0};
    double pull[PACE_COUNT];
    for (Pace a = 0; a < PACE_COUNT; a++) {
        precision[a][a] = pow(ROW_ERROR / DEVIATIONS[a], 2);
        pull[a] = -precision[a][a] * logs[a];
    }
    for (size_t i = 0; i < experiment->targets.all.count; i++) {
        const Target *target = &experiment->targets.all.items[i];
        for (Pace a = 0; is_telling(experiment, target) && a < PACE_COUNT; a++) {
            const double slope = (nudged[a][i] - values[i]) / NUDGE;
            pull[a] -= slope * target_miss(target, values[i]);
            for (Pace b = 0; b < PACE_COUNT; b++)
                precision[a][b] += slope * (nudged[b][i] - values[i]) / NUDGE;
        }
    }
    gsl_matrix_view matrix = gsl_matrix_view_array(*precision, PACE_COUNT, PACE_COUNT);
    gsl_vector_view change = gsl_vector_view_array(pull, PACE_COUNT);
    gsl_linalg_cholesky_decomp1(&matrix.matrix);
    gsl_linalg_cholesky_svx(&matrix.matrix, &change.vector);
    double length = 0;
    for (Pace a = 0; a < PACE_COUNT; a++)
        length = fmax(length, fabs(pull[a]));
    for (Pace a = 0; a < PACE_COUNT; a++)
        logs[a] += pull[a] * LONGEST_STEP / fmax(length, LONGEST_STEP);
    return length;
}

static bool find_factors(const Pacing *pacing, double *logs, Error *error) {
    for (int count = 0; count < MOST_STEPS; count++) {
        const double *values = simulate_at(pacing, logs, error);
        const double *nudged[PACE_COUNT];
        for (Pace pace = 0; values != NULL && pace < PACE_COUNT; pace++) {
            double moved[PACE_COUNT];
            for (Pace other = 0; other < PACE_COUNT; other++)
                moved[other] = logs[other] + (other == pace ? NUDGE : 0);
            nudged[pace] = pacing->matters[pace] ? simulate_at(pacing, moved, error) : values;
            if (nudged[pace] == NULL)
                return false;
        }
        if (values == NULL)
            return false;
        if (pacing->runner->left_to_others > 0 ||
            step(pacing->experiment, values, nudged, logs) < LAST_STEP)
            break;
    }
    return true;
}

bool pace_priors(Experiment *experiment, Runner *runner, Effort effort, Shifts *shifts,
                 Error *error) {
    if (!experiment_centre(experiment, runner, EXTENT_SKETCH, effort, error))
        return false;
    if (runner->left_to_others > 0 || !is_far_off(experiment, experiment->emulator.centre.values))
        return true;
    Pacing pacing = {experiment,
                     runner,
                     effort,
                     belief_extended(experiment->arena, &experiment->belief, &(Priors){0}).priors,
                     {false}};
    for (size_t i = 0; i < pacing.given.count; i++) {
        const Paced constant = paced(&pacing.given.items[i]);
        pacing.matters[constant.pace] |= experiment->matters[i] && !constant.follows;
    }
    double logs[PACE_COUNT] = {0};
    if (!find_factors(&pacing, logs, error))
        return false;
    for (Pace pace = 0; pace < PACE_COUNT; pace++)
        logs[pace] = fabs(logs[pace]) > FAR_OFF ? logs[pace] : 0;
    move_priors(&pacing, logs);
    for (size_t i = 0; i < pacing.given.count; i++) {
        const Prior *given = &pacing.given.items[i];
        const double factor = experiment->belief.priors.items[i].value / given->value;
        if (factor != 1)
            VEC_PUSH(experiment->arena, *shifts, (Shift){given->key, factor});
    }
    experiment->emulator.centre.scores = NULL;
    return runner->left_to_others > 0 ||
           experiment_centre(experiment, runner, EXTENT_SKETCH, effort, error);
}
