#include "machine/spec.h"

#define SPEC(member, type, min, max, help) PARAM(MachineSpec, member, type, min, max, NULL, help)
#define SPEC_TIME(member, help) SPEC(member, PARAM_TIME, 0, 10 * MILLISECOND, help)
#define SPEC_CACHE(member, help) SPEC(member, PARAM_SIZE, 0x1p10, 0x1p34, help)

static const char *const GOVERNORS[] = {"proportional", "step", NULL};

static const Param PARAMS[] = {
    SPEC(sockets, PARAM_COUNT, 1, 64, "processor packages"),
    SPEC(cores_per_socket, PARAM_COUNT, 1, MAX_CPUS, "physical cores in each"),
    SPEC(threads_per_core, PARAM_COUNT, 1, 8, "hardware threads on each core"),
    SPEC(cores_per_l3, PARAM_COUNT, 0, MAX_CPUS, "cores that share an L3; 0 for a whole socket"),
    SPEC(line_size, PARAM_SIZE, 32, 256, "size of a cache line"),
    SPEC_CACHE(page_size, "how much of shared memory has one home socket; 2MB with huge pages"),
    SPEC_CACHE(l1_size, "a core's L1 data cache"),
    SPEC_CACHE(l2_size, "a core's L2"),
    SPEC_CACHE(l3_size, "one L3"),
    SPEC_TIME(l2_latency, "a load from L2"),
    SPEC_TIME(l3_latency, "a load from the core's own L3"),
    SPEC_TIME(memory_latency, "a load from local memory"),
    SPEC(misses_in_flight, PARAM_REAL, 1, 64, "misses that overlap in a walk over unchanged lines"),
    SPEC_TIME(near_transfer, "moving a line between cores of one L3"),
    SPEC_TIME(far_transfer, "moving a line between two L3s of one socket"),
    SPEC_TIME(socket_transfer, "moving a line to a neighbouring socket"),
    SPEC_TIME(two_hop_transfer, "moving a line two sockets away; 0 if all are neighbours"),
    SPEC(home_detour, PARAM_REAL, 0, 1,
         "what a line's home adds between sockets if it is not the writer's, over socket_transfer"),
    SPEC(transfer_factor, PARAM_REAL, 0, 100,
         "the four transfers in a server, over their times in a ping-pong test"),
    SPEC(load_slowdown, PARAM_REAL, 1, 100, "how much slower they get as all cores become busy"),
    SPEC(line_occupancy, PARAM_REAL, 0, 4, "share of a transfer in which the line serves no other"),
    SPEC(line_retention, PARAM_REAL, 0, 0.95,
         "chance to keep a line from an atomic to the next step"),
    SPEC(line_batching, PARAM_REAL, 0, 100,
         "how strongly a line that many wait for favours the cores under one L3"),
    SPEC_TIME(line_crowding, "what each core that waits for a line adds to every transfer of it"),
    SPEC_TIME(scan_window, "how far a scan runs ahead of a miss, in work on the reference machine"),
    SPEC_TIME(link_time, "how long a socket takes to serve one line to another socket"),
    SPEC(migration_share, PARAM_REAL, 0, 1,
         "the part of that for a line that moves from one writer to the next"),
    SPEC_TIME(atomic_time, "an atomic on a line already owned"),
    SPEC_TIME(pause_time, "one turn of a spin loop"),
    SPEC(turbo_clock, PARAM_FREQUENCY, 0.1, 20, "clock with one core busy"),
    SPEC(all_core_clock, PARAM_FREQUENCY, 0.1, 20, "clock with all cores busy"),
    SPEC(user_factor, PARAM_REAL, 0, 1000, "user CPU time over the reference machine's"),
    SPEC(kernel_factor, PARAM_REAL, 0, 1000, "kernel CPU time over the reference machine's"),
    SPEC(smt_slowdown, PARAM_REAL, 1, 4, "how much a busy sibling slows a thread"),
    SPEC(idle_slowdown, PARAM_REAL, 1, 10, "how much the governor slows a CPU that is often idle"),
    CHOICE_PARAM(
        MachineSpec, governor, GOVERNORS, NULL,
        "step for ondemand before Linux 3.12, which kept the lowest clock up to high load"),
    SPEC(refill_overlap, PARAM_REAL, 1, 64, "misses that overlap while a process warms its caches"),
    SPEC_TIME(switch_time, "a context switch, before kernel_factor"),
    SPEC_TIME(before_sleep, "the part of a switch and a read that precedes the wait for a message, "
                            "before kernel_factor"),
    SPEC_TIME(wake_cost, "what the waker pays to interrupt an idle CPU"),
    SPEC_TIME(wake_latency, "until that CPU runs"),
    SPEC_TIME(deep_wake_latency, "added to that in deep idle"),
    SPEC(deep_idle_after, PARAM_TIME, 0, HOUR, "idle time at which half of that is added"),
    SPEC(time_slice, PARAM_TIME, MICROSECOND, SECOND, "how long a process runs while others queue"),
    SPEC(balance_interval, PARAM_TIME, 10 * MICROSECOND, SECOND,
         "between evenings-out of the run queues"),
    SPEC(idle_search, PARAM_COUNT, 0, MAX_CPUS, "CPUs that a wake-up tries when no core is idle"),
    SPEC(message_lines, PARAM_COUNT, 0, 1000, "lines that follow a socket message to another core"),
    SPEC(stall_rate, PARAM_REAL, 0, 1e6,
         "stalls in each second that a CPU runs: page faults, preemption, steal"),
    SPEC(stall_time, PARAM_TIME, 0, 10 * SECOND,
         "how long one holds up its process, whatever locks that has"),
    SPEC(flush_time, PARAM_TIME, 0, 10 * SECOND, "one write and sync of the WAL"),
    SPEC(disk_write_time, PARAM_TIME, 0, 10 * SECOND,
         "for each MB of WAL, beside the checkpoints' writes; without max_wal_size, only for "
         "records over 1kB"),
    SPEC(network_latency, PARAM_TIME, 0, 10 * SECOND, "one way, to a remote client"),
};

const ParamTable MACHINE_PARAMS = {PARAMS, COUNT_OF(PARAMS)};

uint32_t spec_cpus(const MachineSpec *spec) {
    return spec->sockets * spec->cores_per_socket * spec->threads_per_core;
}

bool spec_check(const MachineSpec *spec, Origin origin, Error *error) {
    if (spec_cpus(spec) > MAX_CPUS)
        return BAD_INPUT(error, origin, "lower sockets, cores_per_socket or threads_per_core",
                         "the machine has %u hardware threads; the limit is %d", spec_cpus(spec),
                         MAX_CPUS);
    if ((spec->line_size & (spec->line_size - 1)) != 0)
        return BAD_INPUT(error, origin, "write 64B or 128B", "line_size must be a power of two");
    if (spec->turbo_clock < spec->all_core_clock)
        return BAD_INPUT(error, origin, "give both the same value if the clock is fixed",
                         "turbo_clock is below all_core_clock");
    return true;
}
