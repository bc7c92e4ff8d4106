#include "fit/descent.h"

#include <math.h>
#include <string.h>

/*
 * A step's size is the root mean square of what it does to the targets, in tolerances. After a
 * small one all rows are simulated, and if the next is negligible then the fit has converged.
 */
static const double SMALL_STEP = 0.7;
static const double NEGLIGIBLE_STEP = 0.25;

/* What one constant adds to the cost at one standard deviation from its best value. */
static const double NEGLIGIBLE_COST = 0.5;

/* A step is a surprise if it has missed its aim by this much, and this share of it. */
static const double SURPRISE = 0.6;
static const double SURPRISING_SHARE = 0.4;

/* In scores. A step that makes the fit worse is taken back, and halves the reach. */
static const double FULL_REACH = 1;
static const double LEAST_REACH = 0.1;

typedef struct Descent {
    Experiment *experiment;
    Posterior posterior;
    double reach;
    Example last; /* centre */
    Extent last_extent;
    double cost;             /* there */
    double step;             /* from there */
    double *aim;             /* the values that it should lead to */
    const double *sloped_at; /* the scores around which the slopes were measured */
    bool has_stalled;        /* a small step did next to no good on all rows */
    unsigned slopings;
    unsigned surprises; /* since the last of them */
} Descent;

static double distance(const Targets *targets, const double *from, const double *to) {
    double squares = 0;
    for (size_t i = 0; i < targets->all.count; i++)
        squares += pow((to[i] - from[i]) / targets->all.items[i].tolerance, 2);
    return sqrt(squares / (double)targets->all.count);
}

static double farthest(const Experiment *experiment, const double *from, const double *to) {
    double most = 0;
    for (size_t i = 0; i < experiment->keys.count; i++)
        most = fmax(most, experiment->matters[i] ? fabs(to[i] - from[i]) : 0);
    return most;
}

/* The negative logarithm of the posterior at the centre, which the fit makes least. */
static double cost_of_centre(const Descent *descent) {
    const Posterior *posterior = &descent->posterior;
    const Example *centre = &descent->experiment->emulator.centre;
    double cost = targets_cost(&descent->experiment->targets, centre->values);
    for (size_t a = 0; a < posterior->count; a++)
        for (size_t b = 0; b < posterior->count; b++)
            cost += (centre->scores[a] - posterior->prior_mean[a]) *
                    gsl_matrix_get(posterior->prior_precision, a, b) *
                    (centre->scores[b] - posterior->prior_mean[b]) / 2;
    return cost;
}

static bool was_surprising(const Descent *descent) {
    const Experiment *experiment = descent->experiment;
    return descent->step > SMALL_STEP &&
           distance(&experiment->targets, descent->aim, experiment->emulator.centre.values) >
               fmax(SURPRISE, SURPRISING_SHARE * descent->step);
}

static void take_back(Descent *descent) {
    descent->reach /= 2;
    descent->experiment->emulator.centre = descent->last;
    descent->experiment->extent = descent->last_extent;
}

/* Judges the step that led to the centre. Returns whether the slopes must be measured again. */
static bool review_step(Descent *descent, const Round *round, bool shows_new_rows) {
    Experiment *experiment = descent->experiment;
    const double cost = cost_of_centre(descent);
    if (descent->slopings < round->least_slopings) {
        descent->cost = cost;
        return true;
    }
    if (!shows_new_rows && was_surprising(descent)) {
        descent->surprises++;
        experiment_learn_from_step(experiment, &descent->last);
    }
    descent->has_stalled = descent->last_extent == EXTENT_ALL && descent->step < SMALL_STEP &&
                           cost > descent->cost - NEGLIGIBLE_COST;
    if (shows_new_rows || cost <= descent->cost)
        descent->cost = cost;
    else
        take_back(descent);
    return farthest(experiment, descent->sloped_at, experiment->emulator.centre.scores) >
               round->slopes_hold ||
           descent->surprises > round->surprises_borne;
}

static void take_step(Descent *descent) {
    const Experiment *experiment = descent->experiment;
    const Emulator *emulator = &experiment->emulator;
    descent->last = emulator->centre;
    descent->last_extent = experiment->extent;
    posterior_solve(&descent->posterior, descent->reach);
    posterior_share(&descent->posterior);
    for (size_t i = 0; i < emulator->outputs; i++)
        descent->aim[i] = emulator_predict(emulator, experiment->belief.mean, i);
    descent->step = distance(&experiment->targets, emulator->centre.values, descent->aim);
}

static bool has_converged(const Descent *descent, const Round *round) {
    const Experiment *experiment = descent->experiment;
    const double move =
        farthest(experiment, experiment->emulator.centre.scores, experiment->belief.mean);
    const bool is_good =
        targets_tolerances_missed(&experiment->targets, experiment->emulator.centre.values) <
        round->good_miss;
    return experiment->extent == EXTENT_ALL && descent->slopings >= round->least_slopings &&
           (is_good || descent->has_stalled || descent->reach < LEAST_REACH ||
            (descent->step < NEGLIGIBLE_STEP && move < FULL_REACH / 2));
}

bool descend(Experiment *experiment, Runner *runner, const Schedule *schedule, FILE *progress,
             bool *is_unfinished, Error *error) {
    const Round *round = &schedule->round;
    const Example *centre = &experiment->emulator.centre;
    Descent descent = {.experiment = experiment,
                       .posterior = posterior_of_experiment(experiment),
                       .reach = FULL_REACH,
                       .last = *centre,
                       .sloped_at = experiment->belief.mean,
                       .step = INFINITY,
                       .aim = NEW_ARRAY(experiment->arena, double, experiment->targets.all.count)};
    bool has_seen_all = experiment->extent == EXTENT_ALL;
    for (unsigned number = 1; number <= schedule->rounds; number++) {
        const bool is_near = descent.step < SMALL_STEP || descent.reach < LEAST_REACH;
        if (!experiment_centre(experiment, runner, is_near ? EXTENT_ALL : EXTENT_SKETCH,
                               round->centre_effort, error))
            return false;
        if (runner->left_to_others > 0)
            return true;
        if (progress != NULL)
            fprintf(progress, "round %u: the rows are missed by %.1f tolerances\n", number,
                    targets_tolerances_missed(&experiment->targets, centre->values));
        if (review_step(&descent, round, is_near && !has_seen_all)) {
            if (!experiment_measure_slopes(experiment, runner, round->effort, error))
                return false;
            descent.sloped_at = centre->scores;
            descent.slopings++;
            descent.surprises = 0;
        }
        if (runner->left_to_others > 0)
            return true;
        has_seen_all |= is_near;
        take_step(&descent);
        if (has_converged(&descent, round)) {
            /* The centre is kept, since it has been simulated and the step is lost in noise. */
            memcpy(experiment->belief.mean, centre->scores,
                   experiment->keys.count * sizeof(double));
            return true;
        }
    }
    *is_unfinished = descent.step >= NEGLIGIBLE_STEP;
    return true;
}
