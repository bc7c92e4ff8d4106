/*
 * Which random stream a simulation uses. The seed and a stream's number decide every draw, so two
 * runs are independent only if their numbers differ. All the numbers are derived here.
 */
#pragma once

#include "server/config.h"

typedef uint64_t Stream;

/*
 * Independent between loads, but the same for any design and any constants: so a change of either
 * is blurred as little as possible by a change of luck.
 */
Stream stream_of_point(const char *workload, const Config *config);

/* For a member of the ensemble. Member 0 has the point's own constants, and its own stream. */
Stream stream_of_member(Stream point, uint32_t member);

/* For one of the independent starts of a run. */
Stream stream_of_start(Stream run, uint32_t start);

/* For a calibration's runs, so that a prediction does not repeat the luck that was fitted. */
Stream stream_of_fit(Stream point, uint64_t evaluation);

/* Within a run, the clients draw from another stream than the server. */
Stream stream_of_clients(Stream run);

/* For the moments at which a time series looks at its clients. */
Stream stream_of_looks(Stream run);

Stream stream_of_standby(Stream run);
