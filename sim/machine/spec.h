/* What a machine file says about the hardware and its kernel. */
#pragma once

#include "base/param.h"

enum { MAX_CPUS = 4096 };

/* How the kernel sets the clock of a CPU that is partly idle. */
typedef enum Governor { GOVERNOR_PROPORTIONAL, GOVERNOR_STEP } Governor;

typedef struct MachineSpec {
    uint32_t sockets;
    uint32_t cores_per_socket;
    uint32_t threads_per_core;
    uint32_t cores_per_l3;

    uint64_t line_size;
    uint64_t page_size;
    uint64_t l1_size;
    uint64_t l2_size;
    uint64_t l3_size;
    Time l2_latency;
    Time l3_latency;
    Time memory_latency;
    double misses_in_flight;

    Time near_transfer;
    Time far_transfer;
    Time socket_transfer;
    Time two_hop_transfer;
    double home_detour;
    double transfer_factor;
    double load_slowdown;
    double line_occupancy;
    double line_retention;
    double line_batching;
    Time line_crowding;
    Time scan_window;
    Time link_time;
    double migration_share;
    Time atomic_time;
    Time pause_time;

    double turbo_clock;
    double all_core_clock;
    double user_factor;
    double kernel_factor;
    double smt_slowdown;
    double idle_slowdown;
    Governor governor;
    double refill_overlap;

    Time switch_time;
    Time before_sleep;
    Time wake_cost;
    Time wake_latency;
    Time deep_wake_latency;
    Time deep_idle_after;
    Time time_slice;
    Time balance_interval;
    uint32_t idle_search;
    uint32_t message_lines;

    double stall_rate;
    Time stall_time;

    Time flush_time;
    Time disk_write_time;
    Time network_latency;
} MachineSpec;

extern const ParamTable MACHINE_PARAMS;

uint32_t spec_cpus(const MachineSpec *spec);

/* What no single parameter's range can rule out. */
bool spec_check(const MachineSpec *spec, Origin origin, Error *error);
