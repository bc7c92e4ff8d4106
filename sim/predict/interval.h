/* What is believed of a logarithm, and the interval, the chances and the verdict that follow. */
#pragma once

#include "results/verdict.h"
#include "run/simulate.h"

/* The half-width of a 95% interval, in standard deviations. */
#define DEVIATIONS_95 1.959964

/* A logarithm, with the half-width of its sampling interval. */
typedef struct Sample {
    double value;
    double noise;
} Sample;

typedef struct Interval {
    double low;
    double high;
} Interval;

Sample log_tps(const Result *result);

/* Of one over the latency, so that more is better, as with TPS. */
Sample log_speed(const Result *result);

/* Of two independent runs. Runs that share their luck have less noise than this says. */
Sample log_ratio(Sample top, Sample bottom);

/* Of independent trials of equal effort. Their scatter takes over from the noise that they claim.
 */
Sample mean_of_trials(const Sample *trials, size_t count);

/* What the ensemble's members gave, without what their own noise explains. */
typedef struct Members {
    const Sample *rising; /* each is a distance from the best guess, with the noise that it had */
    size_t count;
} Members;

Members members_around(Arena *arena, Sample best, const Sample *samples, size_t count);

/* Something for each side of the best guess. */
typedef struct Sides {
    double below;
    double above;
} Sides;

/* How far the server's speed decides a TPS. Zero-initialised, it does so alone. */
typedef struct Slack {
    double paused; /* the share of a client's cycle that is no wait for the server */
    double idle;   /* the share by which the server could be slower before it limits the load */
    bool is_paced; /* a rate sets the TPS, as long as the server keeps up */
} Slack;

/*
 * A gain errs by a factor if it is large, and by a term if it is small. Both are one error of the
 * stretched gain, asinh(gain / scale), which is a logarithm beyond the scale and straight within
 * it.
 */
typedef struct Distribution {
    Sample best;
    Members members;
    Sides scale;             /* 0 for a TPS, which is not stretched */
    double usual_spread;     /* of the constants, where members are few or noisy; stretched */
    double model;            /* one standard deviation, stretched */
    double constants_factor; /* 1, unless one asks what another spread would change */
    Sides added;             /* standard deviations, not stretched */
    Sides guessed; /* how far the ranges of a patch's guesses reach; no row narrows that */
    Sides link;    /* how far a slower link between sockets would move a gain */

    /* What a calibration's rows nearby have done to the doubt, and where they put the truth. */
    Sides kept;
    double shift;

    Slack slack;
} Distribution;

/* With no doubt but the noise. */
Distribution distribution_of_sample(Sample best);

/* One standard deviation of all but the noise, before any rows are taken into account. */
Sides distribution_deviations(const Distribution *distribution);

/* The larger of its two scales. */
double distribution_scale(const Distribution *distribution);

/* How far its outermost member lies from the best guess, stretched. */
double distribution_scatter(const Distribution *distribution);

/* From its 2.5% to its 97.5% quantile. */
Interval distribution_interval(const Distribution *distribution);

/* Read from the same quantiles as the interval, so the two cannot contradict each other. */
double distribution_chance_above(const Distribution *distribution, double value);

/* The interval and the margin are gains, as fractions. */
Verdict verdict_of(Interval gain, double margin);
