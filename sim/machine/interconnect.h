/*
 * The interconnect: what lies between the cores' caches, and what a line waits for on its way.
 *
 * memory.h decides which copies of a line must move. This module alone decides how long that takes
 * and which shared resources it uses, so a rival model of them replaces only this file and its .c.
 *
 * The latencies by distance are measured. These mechanisms come on top of them:
 *
 * - Transfers and memory slow down as more cores are busy (load_slowdown).
 * - A line that many wait for goes to neighbours first (line_batching). That is why a contended add
 *   costs McKenney's Xeon 22 ns on one socket and only 31 on eight.
 * - Each core that waits for a line lengthens its transfers (line_crowding), which is empirical.
 * - Between sockets a line comes sooner from its home than to it (home_detour).
 * - Each socket serves one cross-socket transfer at a time (link_time). This one is empirical: the
 *   published benchmarks need it, and no vendor documents it in this form. A line that only moves
 *   from one writer to the next takes a part of that time (migration_share).
 */
#pragma once

#include <math.h>

#include "machine/topology.h"

/* A resource that serves one request at a time, in the order of arrival. */
typedef struct SerialResource {
    Time free_at;
    Time busy; /* service given since the counters were reset */
} SerialResource;

/* Only this module touches the members. */
typedef struct Interconnect {
    const MachineSpec *spec;
    double slowdown; /* of all transfers, at the present load */
    Time half_detour;
    SerialResource *links; /* one for each socket */
} Interconnect;

/* The spec must outlive the interconnect. */
void interconnect_init(Interconnect *interconnect, Arena *arena, const MachineSpec *spec);

/* Moving a line from one core to another on a quiet machine, as a ping-pong test measures it. */
static inline Time interconnect_quiet_latency(const Interconnect *interconnect, const Core *from,
                                              const Core *to) {
    const MachineSpec *spec = interconnect->spec;
    if (from->socket == to->socket)
        return from->domain == to->domain ? spec->near_transfer : spec->far_transfer;
    /* Sockets are the corners of a cube: the numbers of neighbours differ in one bit. */
    const unsigned differing = (unsigned)(from->socket ^ to->socket);
    return (differing & (differing - 1)) == 0 ? spec->socket_transfer : spec->two_hop_transfer;
}

/* What a latency of the quiet machine becomes at the present load. */
static inline Time interconnect_under_load(const Interconnect *interconnect, Time quiet_latency) {
    return time_scaled(quiet_latency, interconnect->slowdown);
}

static inline Time interconnect_latency(const Interconnect *interconnect, const Core *from,
                                        const Core *to) {
    return interconnect_under_load(interconnect,
                                   interconnect_quiet_latency(interconnect, from, to));
}

/* Called whenever a core becomes busy or idle. */
void interconnect_set_load(Interconnect *interconnect, uint32_t busy_cores, uint32_t cores);

/* The home of a page of shared memory: the socket whose memory holds it and tracks its copies. */
SocketId interconnect_home(const Interconnect *interconnect, uint64_t page);

typedef enum Crossing {
    CROSSING_NONE,     /* the transfer stays on one socket */
    CROSSING_SHARED,   /* a core gets a copy, or takes the line from several others */
    CROSSING_MIGRATING /* a core takes the line from the only other one that has it */
} Crossing;

typedef struct Route {
    SocketId writer; /* where the line was last written */
    SocketId requester;
    SocketId home;
    Crossing crossing;
} Route;

/*
 * What the line's home adds to a transfer between sockets. A request goes to the home first, which
 * costs nothing if the line is there too. A ping-pong test sees the mean of the two cases.
 */
static inline Time interconnect_detour(const Interconnect *interconnect, Route route) {
    return route.home == route.writer ? -interconnect->half_detour : interconnect->half_detour;
}

/*
 * The share of a line's transfers that leave their L3 domain, when a request has that long to wait
 * for the line. `near` and `far` are how long a transfer of each kind holds it.
 */
double interconnect_far_share(const Interconnect *interconnect, uint32_t domains, Time wait,
                              Time near, Time far);

/*
 * How long a transfer holds its line, if it would take `hold` with nobody waiting. Each waiter adds
 * line_crowding, and there are `wait` over the result of them, which gives a quadratic.
 */
static inline Time interconnect_crowded(const Interconnect *interconnect, Time hold, Time wait) {
    const double crowding = (double)interconnect->spec->line_crowding * (double)wait;
    return crowding > 0 ? hold / 2 + (Time)sqrt((double)hold * (double)hold / 4 + crowding) : hold;
}

/*
 * Sends that share of a request that involves another socket, and returns how long it waits to be
 * served.
 */
Time interconnect_cross(Interconnect *interconnect, Time now, Route route, double share);

/* Service given since the last reset. Over the elapsed time, it is a utilisation. */
typedef struct InterconnectCounters {
    Time busiest_link;
} InterconnectCounters;

InterconnectCounters interconnect_counters(const Interconnect *interconnect);
void interconnect_reset_counters(Interconnect *interconnect);
