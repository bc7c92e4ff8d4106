#include "machine/interconnect.h"

#include <assert.h>
#include <math.h>

void interconnect_init(Interconnect *interconnect, Arena *arena, const MachineSpec *spec) {
    *interconnect =
        (Interconnect){.spec = spec,
                       .slowdown = 1,
                       .half_detour = time_scaled(spec->socket_transfer, spec->home_detour / 2),
                       .links = NEW_ARRAY(arena, SerialResource, spec->sockets)};
}

/*
 * The cores' private misses are not simulated one by one, but they share the fabric. Measured
 * memory latency rises about in a line with their traffic, by two thirds at 87% of the bandwidth,
 * and steeply only beyond (Intel MLC on a Xeon 8269CY). Cached OLTP stays on the straight part.
 */
void interconnect_set_load(Interconnect *interconnect, uint32_t busy_cores, uint32_t cores) {
    assert(busy_cores <= cores);
    interconnect->slowdown = 1 + (interconnect->spec->load_slowdown - 1) * busy_cores / cores;
}

/*
 * Pages go to the sockets in turn, as under numactl --interleave. Linux's default would put a page
 * on the socket that first touches it.
 */
SocketId interconnect_home(const Interconnect *interconnect, uint64_t page) {
    return (SocketId)(page % interconnect->spec->sockets);
}

/*
 * Returns the wait until service begins. A request joins the queue when it is made. Booking it for
 * a later time would also block the time in between, and so make a queue that does not exist.
 */
static Time join_queue(SerialResource *resource, Time now, Time service) {
    const Time start = later(now, resource->free_at);
    resource->free_at = start + service;
    resource->busy += service;
    return start - now;
}

/*
 * With w requests waiting, about w / domains of them are in each L3 domain, and are served as one
 * batch: one far transfer, then near ones. The wait is w mean transfers, which gives a quadratic.
 */
double interconnect_far_share(const Interconnect *interconnect, uint32_t domains, Time wait,
                              Time near, Time far) {
    const double batching = interconnect->spec->line_batching / domains;
    if (batching == 0 || wait <= 0 || near == 0 || far <= near)
        return 1;
    const double queue = batching * (double)wait;
    const double linear = queue + 2 * (double)near - (double)far;
    return 2 * (double)near /
           (linear + sqrt(linear * linear + 4 * (double)near * (double)(far - near)));
}

/*
 * Empirical: a socket serves one such request at a time. The learned service time is many times
 * what a link's bandwidth implies, so the real queue is elsewhere, perhaps at a directory in DRAM.
 * Every request passes through the line's home, so a home that is neither party serves it too.
 * A line that migrates between writers is not written back, and Intel keeps a cache of directory
 * entries for just such lines (HitME), so they take less.
 */
Time interconnect_cross(Interconnect *interconnect, Time now, Route route, double share) {
    const MachineSpec *spec = interconnect->spec;
    const Time service =
        time_scaled(spec->link_time,
                    route.crossing == CROSSING_MIGRATING ? share * spec->migration_share : share);
    const Time wait = join_queue(&interconnect->links[route.writer], now, service);
    if (route.home == route.writer || route.home == route.requester)
        return wait;
    return later(wait, join_queue(&interconnect->links[route.home], now, service));
}

InterconnectCounters interconnect_counters(const Interconnect *interconnect) {
    InterconnectCounters counters = {0};
    for (uint32_t socket = 0; socket < interconnect->spec->sockets; socket++)
        counters.busiest_link = later(counters.busiest_link, interconnect->links[socket].busy);
    return counters;
}

void interconnect_reset_counters(Interconnect *interconnect) {
    for (uint32_t socket = 0; socket < interconnect->spec->sockets; socket++)
        interconnect->links[socket].busy = 0;
}
