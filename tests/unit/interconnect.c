/* The interconnect's queues, against queueing theory and cases worked by hand. */
#include "../support/support.h"
#include "machine/memory.h"

#define SERVICE (100 * NANOSECOND)
#define HOP (10 * NANOSECOND)

enum { LINES = 16 };

/* Four sockets of four cores, each its own L3 domain. Lines never queue for themselves. */
static Memory *new_memory(Time link_time) {
    const MachineSpec spec = {.sockets = 4,
                              .cores_per_socket = 4,
                              .threads_per_core = 1,
                              .near_transfer = HOP / 2,
                              .socket_transfer = HOP,
                              .transfer_factor = 1,
                              .link_time = link_time,
                              .migration_share = 0.25,
                              .load_slowdown = 1};
    Machine *machine = NEW(test_arena(), Machine);
    Memory *memory = NEW(test_arena(), Memory);
    machine_init(machine, test_arena(), &spec, random_stream(1, 1));
    memory_init(memory, test_arena(), machine, LINES);
    return memory;
}

static Interconnect *new_interconnect(void) {
    return &new_memory(SERVICE)->machine->interconnect;
}

/* Poisson arrivals at a load of r wait r / (2 (1 - r)) service times: Pollaczek and Khinchine. */
Test(interconnect, a_link_is_an_m_d_1_queue) {
    enum { REQUESTS = 200000 };
    const double load = 0.6;
    Interconnect *interconnect = new_interconnect();
    Random random = random_stream(1, 2);
    Time now = 0;
    double link_waits = 0;
    for (int i = 0; i < REQUESTS; i++) {
        now += random_exponential(&random, (double)SERVICE / load);
        link_waits +=
            (double)interconnect_cross(interconnect, now, (Route){0, 1, 1, CROSSING_SHARED}, 1);
    }
    const double wait = (double)SERVICE * load / (2 * (1 - load));
    expect_within(link_waits / REQUESTS, wait, 0.03, "the wait for a link");
    const InterconnectCounters counters = interconnect_counters(interconnect);
    expect_within((double)counters.busiest_link / (double)now, load, 0.01, "the link's use");
}

Test(interconnect, each_socket_has_its_own_link_and_a_third_home_lends_its_own) {
    Interconnect *interconnect = new_interconnect();
    cr_expect_eq(interconnect_cross(interconnect, 0, (Route){0, 1, 0, CROSSING_SHARED}, 1), 0);
    cr_expect_eq(interconnect_cross(interconnect, 0, (Route){1, 0, 0, CROSSING_SHARED}, 1), 0);
    cr_expect_eq(interconnect_cross(interconnect, 0, (Route){2, 3, 0, CROSSING_SHARED}, 1),
                 SERVICE);
    cr_expect_eq(interconnect_cross(interconnect, 0, (Route){0, 1, 1, CROSSING_SHARED}, 1),
                 2 * SERVICE);
    cr_expect_eq(interconnect_counters(interconnect).busiest_link, 3 * SERVICE);
}

Test(interconnect, resetting_the_counters_leaves_the_queues) {
    Interconnect *interconnect = new_interconnect();
    interconnect_cross(interconnect, 0, (Route){3, 0, 0, CROSSING_SHARED}, 1);
    interconnect_reset_counters(interconnect);
    const InterconnectCounters counters = interconnect_counters(interconnect);
    cr_expect(counters.busiest_link == 0);
    cr_expect_eq(interconnect_cross(interconnect, 0, (Route){3, 0, 0, CROSSING_SHARED}, 1),
                 SERVICE);
}

static Time access_time(Memory *memory, CoreId core, LineId line, Access access) {
    Machine *machine = memory->machine;
    Process process = {.id = core + 1U, .cpu = &machine->cpus[core]};
    process.cpu->clock = process.cpu->drained_at = machine->now;
    memory_access(memory, &process, memory_line(memory, line), access);
    return process.cpu->clock - machine->now;
}

/* Gives a copy to the cores whose bits are set. */
static void share(Memory *memory, LineId line, uint16_t cores) {
    for (uint32_t core = 0; core < memory->machine->core_count; core++)
        if ((cores >> core & 1) != 0)
            line_add_holder(memory, memory_line(memory, line), &memory->machine->cores[core]);
}

Test(interconnect, invalidations_of_unrelated_lines_do_not_wait_for_each_other) {
    Memory *memory = new_memory(0);
    for (CoreId core = 0; core < 4; core++) {
        share(memory, core, 0xffff);
        cr_expect_eq(access_time(memory, core, core, ACCESS_ATOMIC), HOP);
    }
}

/* If w wait, each L3 has w / domains of them, and one far transfer brings the line to them all. */
Test(interconnect, a_long_queue_for_a_line_is_served_one_l3_at_a_time) {
    const MachineSpec spec = {.sockets = 1, .line_batching = 1};
    const Time near = 20 * NANOSECOND;
    const Time far = 100 * NANOSECOND;
    Interconnect interconnect;
    interconnect_init(&interconnect, test_arena(), &spec);
    cr_expect_eq(interconnect_far_share(&interconnect, 8, 0, near, far), 1);
    for (int waiting = 8; waiting <= 512; waiting *= 4) {
        const double share = 1 / (1 + waiting / 8.0);
        const Time wait = time_scaled(near + time_scaled(far - near, share), waiting);
        expect_within(interconnect_far_share(&interconnect, 8, wait, near, far), share, 0.001,
                      "the share of far transfers");
    }
}

Test(interconnect, only_reads_that_leave_a_socket_queue_for_its_link) {
    Memory *memory = new_memory(SERVICE);
    for (LineId line = 0; line < LINES; line++)
        access_time(memory, 0, line, ACCESS_ATOMIC);
    for (CoreId i = 0; i < 4; i++)
        cr_expect_eq(access_time(memory, 4 + i, i, ACCESS_READ), i * SERVICE + HOP);
    cr_expect_eq(access_time(memory, 1, 5, ACCESS_READ), HOP / 2);
}

/* The link's service for core 4's swap on a line that core 0 wrote, and those cores then read. */
static Time service_for_swap(uint16_t readers) {
    Memory *memory = new_memory(SERVICE);
    access_time(memory, 0, 0, ACCESS_ATOMIC);
    for (uint32_t core = 0; core < memory->machine->core_count; core++)
        if ((readers >> core & 1) != 0)
            access_time(memory, (CoreId)core, 0, ACCESS_READ);
    interconnect_reset_counters(&memory->machine->interconnect);
    access_time(memory, 4, 0, ACCESS_ATOMIC);
    return interconnect_counters(&memory->machine->interconnect).busiest_link;
}

Test(interconnect, a_line_that_only_migrates_takes_less_of_the_link_than_a_shared_one) {
    cr_expect_eq(service_for_swap(0), SERVICE / 4);
    cr_expect_eq(service_for_swap(1U << 4), SERVICE / 4, "the swap read the line first");
    cr_expect_eq(service_for_swap(1U << 1), SERVICE);
    cr_expect_eq(service_for_swap(1U << 4 | 1U << 8), SERVICE);
}
