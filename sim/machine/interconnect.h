/*
 * The interconnect: what lies between the cores' caches, and what a line waits for on its way.
 *
 * memory.h decides which copies of a line must move. This module alone decides how long that takes
 * and which shared resources it uses, so a rival model of them replaces only this file and its .c.
 *
 * The latencies by distance are measured. The other three mechanisms are empirical hypotheses. They
 * were chosen because published benchmarks fit them, and no vendor documents them in this form:
 *
 * - Transfers slow down in proportion to the busy cores (load_slowdown).
 * - Each socket serves one cross-socket transfer at a time (link_time).
 * - The machine invalidates one widely shared line at a time (broadcast_time).
 *
 * The last two are rivals: either explains the same collapse of throughput on two sockets.
 */
#pragma once

#include "machine/topology.h"

/* A resource that serves one request at a time, in the order of arrival. */
typedef struct SerialResource {
    Time free_at;
    Time busy; /* service given since the counters were reset */
} SerialResource;

/* Only this module touches the members. */
typedef struct Interconnect {
    const MachineSpec *spec;
    double slowdown;       /* of all transfers, at the present load */
    SerialResource *links; /* one for each socket */
    SerialResource broadcasts;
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

typedef struct Route {
    SocketId writer; /* where the line was last written */
    SocketId requester;
    SocketId home;
} Route;

/* Sends a request that involves another socket, and returns how long it waits to be served. */
Time interconnect_cross(Interconnect *interconnect, Time now, Route route);

/* The copies of a line that a write is about to take away. */
typedef struct Sharers {
    uint32_t other_cores;
    uint32_t l3_domains; /* in which any core holds it, the writer included */
} Sharers;

/*
 * Invalidates those copies, and returns how long that keeps the line from everyone, whatever the
 * distances are. It is 0 for a line that few cores share.
 */
Time interconnect_invalidate(Interconnect *interconnect, Time now, Sharers sharers);

/* Service given since the last reset. Over the elapsed time, it is a utilisation. */
typedef struct InterconnectCounters {
    Time busiest_link;
    Time broadcasts;
} InterconnectCounters;

InterconnectCounters interconnect_counters(const Interconnect *interconnect);
void interconnect_reset_counters(Interconnect *interconnect);
