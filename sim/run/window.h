/* Adds up a time series' stretches, each with the time that it stands for, into slices. */
#pragma once

#include "run/result.h"
#include "run/stretch.h"

/* What some clients did, with the skipped time filled in. */
typedef struct Total {
    Account account; /* each transaction counts WEIGHT_UNIT times */
    double variance; /* of their number, as the square of half its 95% interval */
    double shared;   /* half that interval, for the noise that all windows have in common */
    double simulated;
    double refusals;
    Activities activities; /* clients times time */
    bool is_thin;          /* too few transactions stand for some skipped time */
    bool is_behind;
} Total;

typedef struct Window {
    Cluster *cluster;
    Time began;
    Total *groups;
    Total all;
    Usage usage[MAX_NODES];
    Total series; /* of the windows that are closed */
} Window;

Window *window_new(Cluster *cluster);

/* How far a group was behind its rate when a skip began, and when it ended. */
typedef struct Lag {
    Time from;
    Time to;
} Lag;

/* Adds what was simulated. */
void window_add(Window *window, const Stretch *stretch);

/* Adds time that was skipped, and that the stretch stands for. There is a lag for each group. */
void window_fill(Window *window, const Stretch *stretch, Time skipped, const Lag *lags);

/* Ends it now, adds its slices, and begins the next. */
void window_close(Window *window, Slices *slices);

/* Sets the result's status, TPS and latency to those of the whole series. */
void window_sum_up(const Window *window, Result *result);
