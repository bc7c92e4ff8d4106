#include "machine/interconnect.h"

#include <assert.h>

/*
 * From this many other holders on, a write counts as a broadcast. The idea is a directory that can
 * name only a few holders of a line, and beyond them must tell every cache.
 * Fitted: chosen with the published tables in view, from no hardware source. Range: 2 to 8.
 */
enum { BROADCAST_HOLDERS = 3 };

void interconnect_init(Interconnect *interconnect, Arena *arena, const MachineSpec *spec) {
    *interconnect = (Interconnect){
        .spec = spec, .slowdown = 1, .links = NEW_ARRAY(arena, SerialResource, spec->sockets)};
}

/*
 * Hypothesis: the cores' private misses, which are not simulated one by one, delay every transfer
 * in proportion to the busy cores. Measured memory latency is not linear like this: it stays flat
 * until the bandwidth is nearly used up.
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
 * Hypothesis: a socket serves one such request at a time. The fitted service times are some 60
 * times what a link's bandwidth implies, so the real queue is elsewhere, perhaps at a directory in
 * DRAM. Every request passes through the line's home, so a home that is neither party serves it
 * too.
 */
Time interconnect_cross(Interconnect *interconnect, Time now, Route route) {
    const Time service = interconnect->spec->link_time;
    const Time wait = join_queue(&interconnect->links[route.writer], now, service);
    if (route.home == route.writer || route.home == route.requester)
        return wait;
    return later(wait, join_queue(&interconnect->links[route.home], now, service));
}

/*
 * Hypothesis: the whole machine does one broadcast at a time. It stands for a cost of each write to
 * a widely shared line that the benchmarks show. Real processors order such writes by address only.
 */
Time interconnect_invalidate(Interconnect *interconnect, Time now, Sharers sharers) {
    if (sharers.l3_domains <= 1 || sharers.other_cores < BROADCAST_HOLDERS)
        return 0;
    const Time service = interconnect->spec->broadcast_time;
    return join_queue(&interconnect->broadcasts, now, service) + service;
}

InterconnectCounters interconnect_counters(const Interconnect *interconnect) {
    InterconnectCounters counters = {.broadcasts = interconnect->broadcasts.busy};
    for (uint32_t socket = 0; socket < interconnect->spec->sockets; socket++)
        counters.busiest_link = later(counters.busiest_link, interconnect->links[socket].busy);
    return counters;
}

void interconnect_reset_counters(Interconnect *interconnect) {
    interconnect->broadcasts.busy = 0;
    for (uint32_t socket = 0; socket < interconnect->spec->sockets; socket++)
        interconnect->links[socket].busy = 0;
}
