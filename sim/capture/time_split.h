/*
 * Splits the times in a log into what the load itself needs, and the waits for locks, the WAL and a
 * CPU, which the model adds again. README.md has the method.
 */
#pragma once

#include "capture/mix.h"
#include "capture/watch.h"
#include "design/interface.h"

typedef struct Circumstances {
    const Watch *watch; /* one with no looks, if the server was not seen under this load */
    double rate;        /* transactions a second */
    double cpus;
    Protocol protocol;
    bool commits_flush;
    double standby_wait; /* of a commit, in seconds */
    bool has_remote_clients;
    bool has_coarse_clock;
} Circumstances;

/* In seconds; NAN where nothing shows it. */
typedef struct Latencies {
    double flush;
    const char *flush_source;
    double network;
} Latencies;

/* Fills in the mix's times. The mix may be empty, and then only the watch tells of the flush. */
Latencies times_split(Arena *arena, const Mix *mix, const Circumstances *seen, Strings *warnings);
