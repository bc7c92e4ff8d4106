#include "predict/interval.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <stdlib.h>

enum { BISECTIONS = 32 };
static const double FARTHEST_SCORE = 6;

/* A run in which nothing finished still needs logarithms. */
static const double LEAST_TPS = 1e-9;
static const double LEAST_LATENCY_MS = 1e-9;

/* A series does not know the noise of its latency, so only its trials' scatter can narrow this. */
static const double UNKNOWN_LATENCY_NOISE = 0.2;

/* The noise that trials claim counts as much as the scatter of so many more. */
static const double CLAIMED_TRIALS = 6;

/* A member that lies within so many of its half-widths of the best guess may be there by luck. */
static const double LUCK = 1.25;

/* The usual spread of the constants counts as so many members. */
static const double USUAL_MEMBERS = 2;

/* A member counts half if it has this much noise, stretched: about that usual spread. */
static const double TELLING_NOISE = 0.25;

Sample log_tps(const Result *result) {
    const double tps = fmax(result->tps, LEAST_TPS);
    const double below = result->tps_low > 0 ? tps / result->tps_low : 1;
    return (Sample){log(tps), log(fmax(fmax(result->tps_high / tps, below), 1))};
}

Sample log_speed(const Result *result) {
    return (Sample){-log(fmax(result->latency_ms, LEAST_LATENCY_MS)),
                    result->latency_spread > 0 ? log1p(result->latency_spread)
                                               : UNKNOWN_LATENCY_NOISE};
}

Sample log_ratio(Sample top, Sample bottom) {
    return (Sample){top.value - bottom.value, hypot(top.noise, bottom.noise)};
}

Sample mean_of_trials(const Sample *trials, size_t count) {
    const double n = (double)count;
    double mean = 0;
    double claimed = 0;
    double scatter = 0;
    for (size_t i = 0; i < count; i++) {
        mean += trials[i].value / n;
        claimed += pow(trials[i].noise, 2) / n;
    }
    for (size_t i = 0; i < count; i++)
        scatter += pow(DEVIATIONS_95 * (trials[i].value - mean), 2);
    return (Sample){mean,
                    sqrt((CLAIMED_TRIALS * claimed + scatter) / (CLAIMED_TRIALS + n - 1) / n)};
}

static int compare_samples(const void *left, const void *right) {
    const double a = ((const Sample *)left)->value;
    const double b = ((const Sample *)right)->value;
    return (a > b) - (a < b);
}

/* Breiman's garrote: a distance within luck goes, and a far larger one stays nearly whole. */
Members members_around(Arena *arena, Sample best, const Sample *samples, size_t count) {
    Sample *rising = NEW_ARRAY(arena, Sample, count);
    for (size_t i = 0; i < count; i++) {
        const Sample apart = log_ratio(samples[i], best);
        const double luck = LUCK * apart.noise;
        rising[i] = (Sample){fabs(apart.value) > luck ? apart.value - luck * luck / apart.value : 0,
                             apart.noise};
    }
    qsort(rising, count, sizeof *rising, compare_samples);
    return (Members){rising, count};
}

Distribution distribution_of_sample(Sample best) {
    return (Distribution){.best = best, .constants_factor = 1, .kept = {1, 1}};
}

static double side_of(Sides sides, double score) {
    return score > 0 ? sides.above : sides.below;
}

double distribution_scale(const Distribution *distribution) {
    return fmax(distribution->scale.below, distribution->scale.above);
}

/* It is the percentage that errs by a factor, and a loss mirrors a gain. */
static double stretched(double scale, double value) {
    return scale > 0 ? asinh(copysign(expm1(fabs(value)), value) / scale) : value;
}

static double unstretched(double scale, double value) {
    return scale > 0 ? copysign(log1p(scale * sinh(fabs(value))), value) : value;
}

/* How many members their evidence is worth. A noisy one counts little. */
static double telling_members(const Distribution *distribution, double scale) {
    double sum = 0;
    for (size_t i = 0; i < distribution->members.count; i++) {
        const Sample member = distribution->members.rising[i];
        const double size = fabs(distribution->best.value + member.value);
        const double deviation = member.noise / DEVIATIONS_95;
        const double noise = stretched(scale, size) - stretched(scale, size - deviation);
        sum += 1 / (1 + pow(noise / TELLING_NOISE, 2));
    }
    return sum;
}

/*
 * How far the members reach from the best guess, at that normal score. They lie at Blom's
 * positions, and beyond the outermost the distance grows with the score.
 */
static double reach_of_members(const Members *members, double score) {
    const double count = (double)members->count;
    const double rank = gsl_cdf_ugaussian_P(score) * (count + 0.25) + 0.375;
    double distance = 0;
    if (rank > 1 && rank < count) {
        const Sample *below = &members->rising[(size_t)rank - 1];
        distance = below->value + (rank - floor(rank)) * (below[1].value - below->value);
    } else {
        const double outermost = fmax(gsl_cdf_ugaussian_Qinv(0.625 / (count + 0.25)), 1);
        distance = members->rising[score > 0 ? members->count - 1 : 0].value *
                   fmax(fabs(score) / outermost, fmin(fabs(score), 1));
    }
    return distance * score > 0 ? distance : 0;
}

static bool has_slack(const Distribution *distribution) {
    return distribution->slack.is_paced || distribution->slack.paused > 0;
}

/* Stretched. Towards zero the members' tail is continued as a factor, so it keeps their sign. */
static double reach_of_constants(const Distribution *distribution, double score) {
    const Members *members = &distribution->members;
    const double usual = distribution->usual_spread * fabs(score);
    /* Where clients pause, members that agree on the TPS need not agree on the server's speed. */
    if (members->count == 0 || has_slack(distribution))
        return distribution->constants_factor * usual;
    const double best = distribution->best.value;
    const double scale = side_of(distribution->scale, score);
    const double centre = stretched(scale, best);
    const double last = members->rising[score > 0 ? members->count - 1 : 0].value;
    const double reach = reach_of_members(members, score);
    double seen = fabs(stretched(scale, best + reach) - centre);
    const bool ends_short_of_no_gain = scale > 0 && best * score < 0 && best * (best + last) > 0;
    if (fabs(reach) > fabs(last))
        seen = fmin(seen,
                    ends_short_of_no_gain
                        ? fabs(stretched(scale, best * pow(1 + last / best, reach / last)) - centre)
                        : fabs(stretched(scale, best + last) - centre) * reach / last);
    const double telling = telling_members(distribution, scale);
    return distribution->constants_factor *
           sqrt((USUAL_MEMBERS * usual * usual + telling * seen * seen) /
                (USUAL_MEMBERS + telling));
}

double distribution_scatter(const Distribution *distribution) {
    const double best = distribution->best.value;
    const double scale = distribution_scale(distribution);
    double scatter = 0;
    for (size_t i = 0; i < distribution->members.count; i++)
        scatter =
            fmax(scatter, fabs(stretched(scale, best + distribution->members.rising[i].value) -
                               stretched(scale, best)));
    return scatter;
}

/* The distance from the best guess to that score's quantile, without the rows and the noise. */
static double prior_distance(const Distribution *distribution, double score) {
    const double best = distribution->best.value;
    const double scale = side_of(distribution->scale, score);
    const double reach =
        hypot(reach_of_constants(distribution, score), distribution->model * score);
    const double end = unstretched(scale, stretched(scale, best) + copysign(reach, score));
    return hypot(end - best, side_of(distribution->added, score) * score);
}

Sides distribution_deviations(const Distribution *distribution) {
    return (Sides){prior_distance(distribution, -DEVIATIONS_95) / DEVIATIONS_95,
                   prior_distance(distribution, DEVIATIONS_95) / DEVIATIONS_95};
}

/* No server can shorten the clients' pauses, and a slower one matters in full once it is the limit.
 */
static double within_slack(const Distribution *distribution, double distance, double score) {
    const Slack *slack = &distribution->slack;
    if (!has_slack(distribution))
        return distance;
    const double seen =
        distribution->members.count > 0 ? fabs(reach_of_members(&distribution->members, score)) : 0;
    if (score > 0)
        return slack->is_paced ? 0 : fmax(fmin(distance, -log(slack->paused)), seen);
    const double waiting = slack->is_paced ? 0 : log1p((1 - slack->paused) * expm1(distance));
    return fmax(fmax(waiting, distance + log1p(-slack->idle)), seen);
}

/*
 * The estimate stays what was simulated. Where the rows put the truth elsewhere, the interval
 * reaches out to it on that side, and keeps at least half its width on the other.
 */
static double quantile_at(const Distribution *distribution, double score) {
    const double kept = side_of(distribution->kept, score) * prior_distance(distribution, score);
    const double distance = fmax(kept + distribution->shift * score / DEVIATIONS_95, kept / 2);
    const double reach =
        hypot(side_of(distribution->guessed, score), side_of(distribution->link, score));
    return distribution->best.value +
           copysign(hypot(within_slack(distribution, distance, score),
                          hypot(distribution->best.noise, reach) * score / DEVIATIONS_95),
                    score);
}

Interval distribution_interval(const Distribution *distribution) {
    return (Interval){quantile_at(distribution, -DEVIATIONS_95),
                      quantile_at(distribution, DEVIATIONS_95)};
}

double distribution_chance_above(const Distribution *distribution, double value) {
    Interval scores = {-FARTHEST_SCORE, FARTHEST_SCORE};
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (scores.low + scores.high) / 2;
        *(quantile_at(distribution, middle) <= value ? &scores.low : &scores.high) = middle;
    }
    return gsl_cdf_ugaussian_Q(scores.high);
}

Verdict verdict_of(Interval gain, double margin) {
    if (gain.low >= -margin && gain.high <= margin)
        return VERDICT_NO_DIFFERENCE;
    return gain.low > 0 ? VERDICT_FASTER : gain.high < 0 ? VERDICT_SLOWER : VERDICT_CANNOT_TELL;
}
