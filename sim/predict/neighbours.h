/*
 * What a calibration's rows say of the error at a point near them. The error is taken to be a
 * Gaussian process over the clients, the load and the design (Kennedy and O'Hagan).
 */
#pragma once

#include "scenario/misses.h"

/* Nearer rows screen the farther ones off, so a few are as good as all. */
enum { MAX_NEIGHBOURS = 6 };

/* How far apart two sites are. */
typedef struct Apart {
    double clients;       /* the mean of the log ratios of their clients and their connections */
    uint32_t differences; /* in the design, the workload or a setting */
    bool shares_workload;
} Apart;

typedef struct Neighbours {
    size_t count;
    const Miss *rows[MAX_NEIGHBOURS];
    double simulated[MAX_NEIGHBOURS]; /* logarithms */
    Apart from_point[MAX_NEIGHBOURS];
    Apart between[MAX_NEIGHBOURS][MAX_NEIGHBOURS];
} Neighbours;

/* With SKIP_OWN_CASE, as if no design had been measured under the site's load and clients. */
typedef enum Skip { SKIP_NOTHING, SKIP_OWN_CASE } Skip;

/*
 * The nearest rows: of any TPS, or of the gain between the same two designs. `simulated` is the
 * logarithm at the site. A row that lies there is compared with that, and not with the fit's own
 * run.
 */
Neighbours neighbours_of(const Misses *misses, const Site *site, double simulated, Skip skip);

bool neighbours_include_site(const Neighbours *neighbours);

/* Some row has the site's design and load, and between half and twice its clients. */
bool neighbours_are_near(const Neighbours *neighbours);

/* How far the rows are missed: a root mean square of the nearest, which fades with their distance.
 */
double neighbours_misfit(const Neighbours *neighbours);

/* How the errors of two sites go together. */
typedef struct Kinship {
    double reach;      /* the distance in clients at which their correlation is 1/e */
    double difference; /* what each difference leaves of it */
    double noise;      /* a row's standard deviation, besides its own spread */
} Kinship;

/* Of the logarithm of the truth over the simulated figure. */
typedef struct LocalError {
    double mean;
    double deviation;
} LocalError;

/* `prior` is the standard deviation at the point before any row is seen, and `priors` the rows'. */
LocalError error_near(const Neighbours *neighbours, Kinship kinship, double prior,
                      const double *priors);
