/* Speed and placement, against arithmetic on a machine whose constants are round numbers. */
#include "../support/support.h"
#include "machine/placement.h"
#include "machine/scheduler.h"
#include "machine/speed.h"

/* CPUs 0 to 7 share one L3, and 8 to 15 the other. An even CPU and the next share a core. */
static MachineSpec plain_spec(void) {
    return (MachineSpec){.sockets = 2,
                         .cores_per_socket = 4,
                         .threads_per_core = 2,
                         .line_size = 64,
                         .l1_size = 32 << 10,
                         .l2_size = 1 << 20,
                         .l3_size = 32 << 20,
                         .l2_latency = 4 * NANOSECOND,
                         .l3_latency = 20 * NANOSECOND,
                         .memory_latency = 100 * NANOSECOND,
                         .near_transfer = 40 * NANOSECOND,
                         .socket_transfer = 150 * NANOSECOND,
                         .transfer_factor = 1,
                         .load_slowdown = 1,
                         .turbo_clock = 3,
                         .all_core_clock = 3,
                         .user_factor = 1,
                         .smt_slowdown = 1,
                         .idle_slowdown = 1,
                         .refill_overlap = 1,
                         .time_slice = 3 * MILLISECOND,
                         .balance_interval = SECOND,
                         .idle_search = 4};
}

static Machine *machine_of(MachineSpec spec) {
    Machine *machine = NEW(test_arena(), Machine);
    machine_init(machine, test_arena(), &spec, random_stream(1, 1));
    return machine;
}

#define PIECE (10 * MICROSECOND)

/* A process that works in pieces, and may sleep after each. */
typedef struct Task {
    Process process;
    Machine *machine;
    Time pause;
    double pieces;
    double worked; /* the time that they took */
} Task;

static void work_and_pause(Process *process) {
    Task *task = (Task *)process;
    const Time before = process->cpu->clock;
    process_work(task->machine, process, PIECE);
    task->worked += (double)(process->cpu->clock - before);
    task->pieces++;
    if (task->pause > 0) {
        process_block(process);
        process_wake_at(task->machine, process, process->cpu->clock + task->pause);
    }
}

static Task *sleeping_task(Machine *machine, CpuId cpu, uint64_t working_set) {
    Task *task = NEW(test_arena(), Task);
    process_init(machine, &task->process, work_and_pause, &machine->cpus[cpu], working_set);
    task->machine = machine;
    return task;
}

static Task *start_task(Machine *machine, CpuId cpu, Time pause) {
    Task *task = sleeping_task(machine, cpu, 0);
    task->pause = pause;
    process_wake(machine, &task->process, NULL, WAKE_PLAIN);
    cr_assert_eq(task->process.cpu->id, cpu);
    return task;
}

static void run_for(Machine *machine, Time duration) {
    for (const Time end = machine->now + duration; machine->now < end;)
        cr_assert(machine_step(machine));
}

/* How many times longer than nominal its work takes, once the machine has settled. */
static double settled_slowdown(Task *task) {
    run_for(task->machine, 20 * MILLISECOND);
    task->pieces = task->worked = 0;
    run_for(task->machine, 100 * MILLISECOND);
    return task->worked / task->pieces / (double)PIECE;
}

static double slowdown_under(Governor governor, Time pause) {
    MachineSpec spec = plain_spec();
    spec.idle_slowdown = 2;
    spec.governor = governor;
    return settled_slowdown(start_task(machine_of(spec), 0, pause));
}

Test(governor, a_mostly_idle_cpu_runs_at_the_lowest_clock_and_a_busy_one_at_the_highest) {
    expect_within(slowdown_under(GOVERNOR_STEP, 4 * PIECE), 2, 0.015, "a third busy");
    expect_within(slowdown_under(GOVERNOR_STEP, PIECE / 100), 1, 0.015, "99% busy");
    expect_within(slowdown_under(GOVERNOR_STEP, 0), 1, 0.015, "never idle");
}

/* At a slowdown of 1.5, 15 us of work and 1.67 of pause are a load of 90%: halfway up the step. */
Test(governor, between_its_two_loads_the_clock_settles_where_load_and_speed_agree) {
    expect_within(slowdown_under(GOVERNOR_STEP, PIECE / 6), 1.5, 0.02, "90% busy");
}

/* With 15 us of work and 13.1 of pause, the load is 53%, and 1.25 times that is the clock's two
 * thirds. */
Test(governor, a_later_one_sets_the_clock_in_proportion_to_the_load) {
    expect_within(slowdown_under(GOVERNOR_PROPORTIONAL, time_scaled(PIECE, 1.3125)), 1.5, 0.02,
                  "53% busy");
    expect_within(slowdown_under(GOVERNOR_PROPORTIONAL, PIECE / 6), 1, 0.015, "86% busy");
}

static double slowdown_beside(CpuId neighbour) {
    MachineSpec spec = plain_spec();
    spec.smt_slowdown = 1.6;
    Machine *machine = machine_of(spec);
    start_task(machine, neighbour, 0);
    return settled_slowdown(start_task(machine, 0, 0));
}

/* A task that works and pauses in turn also waits for its CPU to start, once in each round. */
static double wake_up_after(Time pause) {
    MachineSpec spec = plain_spec();
    spec.wake_latency = 2 * MICROSECOND;
    spec.deep_wake_latency = 100 * MICROSECOND;
    spec.deep_idle_after = 600 * MICROSECOND;
    Machine *machine = machine_of(spec);
    const Task *task = start_task(machine, 0, pause);
    while (task->pieces < 5000)
        machine_step(machine);
    const double round = ((double)machine->now - task->worked) / task->pieces;
    return (round - (double)pause) / MICROSECOND;
}

Test(idle, a_cpu_starts_the_more_slowly_the_longer_it_idled_and_with_no_jump) {
    expect_within(wake_up_after(200 * MICROSECOND), 2 + 25, 0.02, "after a short pause");
    expect_within(wake_up_after(590 * MICROSECOND), 2 + 50, 0.02, "just below deep_idle_after");
    expect_within(wake_up_after(610 * MICROSECOND), 2 + 50, 0.02, "just above it");
    expect_within(wake_up_after(5400 * MICROSECOND), 2 + 90, 0.02, "after a long pause");
}

Test(smt, only_a_thread_on_the_same_core_slows_another) {
    expect_within(slowdown_beside(1), 1.6, 0.01, "beside a sibling");
    expect_within(slowdown_beside(2), 1, 0.01, "beside another core");
}

Test(smt, two_busy_siblings_are_parted_while_a_whole_core_idles) {
    MachineSpec spec = plain_spec();
    spec.smt_slowdown = 1.6;
    spec.balance_interval = MILLISECOND;
    Machine *machine = machine_of(spec);
    Task *steady = start_task(machine, 0, 0);
    const Task *sibling = start_task(machine, 1, PIECE / 10);
    expect_within(settled_slowdown(steady), 1, 0.01, "the one that stays");
    cr_expect_neq(sibling->process.cpu->core, steady->process.cpu->core);
}

Test(smt, a_sibling_that_is_busy_half_the_time_costs_half_as_much) {
    MachineSpec spec = plain_spec();
    spec.smt_slowdown = 1.6;
    Machine *machine = machine_of(spec);
    Task *steady = start_task(machine, 0, 0);
    Task *sibling = sleeping_task(machine, 1, 0);
    process_wake(machine, &sibling->process, NULL, WAKE_PLAIN);
    run_for(machine, 50 * MILLISECOND);
    sibling->pause = SECOND;
    run_for(machine, 50 * MILLISECOND);
    expect_within(steady->pieces * (double)PIECE, (50 / 1.6 + 50) * (double)MILLISECOND, 0.01,
                  "work done");
}

Test(turbo, the_clock_falls_from_turbo_to_all_core_as_a_sockets_cores_get_busy) {
    MachineSpec spec = plain_spec();
    spec.turbo_clock = 4;
    Machine *machine = machine_of(spec);
    Task *task = start_task(machine, 0, 0);
    start_task(machine, 2, 0);
    start_task(machine, 8, 0);
    expect_within(settled_slowdown(task), 3 / 3.5, 0.01, "two of four cores");
    start_task(machine, 4, 0);
    start_task(machine, 6, 0);
    expect_within(settled_slowdown(task), 1, 0.01, "all four");
}

/* The CPUs whose bits are set each run one process. */
static Machine *machine_with_busy(MachineSpec spec, uint16_t cpus) {
    Machine *machine = machine_of(spec);
    for (CpuId cpu = 0; cpu < 16; cpu++)
        if ((cpus >> cpu & 1) != 0)
            start_task(machine, cpu, 0);
    run_for(machine, cpus != 0 ? MICROSECOND : 0);
    return machine;
}

/* The expected CPUs follow wake_affine and select_idle_sibling, in Linux's kernel/sched/fair.c. */
Test(placement, a_wake_up_prefers_a_warm_cpu_then_an_idle_core_then_an_idle_thread) {
    enum { TIMER = -1 };
    const struct {
        uint16_t busy;
        int waker;
        bool waker_will_sleep;
        CpuId previous;
        CpuId expected;
        const char *why;
    } cases[] = {
        {0x0000, TIMER, false, 5, 5, "the previous CPU is idle"},
        {0x0001, 0, true, 5, 5, "the previous CPU is idle, and shares the waker's L3"},
        {0x0001, 0, false, 12, 12, "a waker that goes on running draws nobody"},
        {0x0001, 0, true, 12, 2, "a waker that will sleep draws it to an idle core nearby"},
        {0x0015, TIMER, false, 0, 6, "a whole idle core beats an idle sibling"},
        {0x00fd, TIMER, false, 0, 1, "with no idle core, an idle thread will do"},
        {0x00ff, TIMER, false, 3, 3, "it queues rather than leave its L3"},
        {0x10ff, 0, true, 12, 0, "it queues behind a waker that will sleep"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Machine *machine = machine_with_busy(plain_spec(), cases[i].busy);
        Cpu *waker = cases[i].waker == TIMER ? NULL : &machine->cpus[cases[i].waker];
        const Cpu *chosen = placement_on_wake(machine, &machine->cpus[cases[i].previous], waker,
                                              cases[i].waker_will_sleep);
        cr_expect_eq(chosen->id, cases[i].expected, "%s: got CPU %d", cases[i].why, chosen->id);
    }
}

Test(placement, a_short_search_misses_the_one_idle_thread) {
    MachineSpec spec = plain_spec();
    Machine *machine = machine_with_busy(spec, 0x007f);
    cr_expect_eq(placement_on_wake(machine, machine->cpus, NULL, false)->id, 0);
    spec.idle_search = 7;
    machine = machine_with_busy(spec, 0x007f);
    cr_expect_eq(placement_on_wake(machine, machine->cpus, NULL, false)->id, 7);
}

Test(placement, new_processes_fill_every_core_before_any_gets_two) {
    Machine *machine = machine_of(plain_spec());
    uint32_t cores = 0;
    uint32_t cpus = 0;
    for (uint32_t i = 0; i < 16; i++) {
        const Cpu *cpu = placement_at_start(machine, i);
        cores |= i < 8 ? 1U << cpu->core->id : 0;
        cpus |= 1U << cpu->id;
    }
    cr_expect_eq(cores, 0xff);
    cr_expect_eq(cpus, 0xffff);
}

enum { SET_LINES = 1000 };

/*
 * A process runs on CPU 0. Another then runs there so many times, with a working set of that size.
 * Returns the nanoseconds that the first owes for each of its lines when it resumes on that CPU.
 */
static double refill_after(uint64_t other_bytes, int other_runs, CpuId resumes_on) {
    Machine *machine = machine_of(plain_spec());
    Process *own = &sleeping_task(machine, 0, UINT64_C(64) * SET_LINES)->process;
    Process *other = &sleeping_task(machine, 0, other_bytes)->process;
    caches_resume(machine, own);
    for (int run = 0; run < other_runs; run++)
        caches_resume(machine, other);
    own->cpu = &machine->cpus[resumes_on];
    caches_resume(machine, own);
    return (double)own->refill / SET_LINES / (double)NANOSECOND;
}

Test(cooling, a_process_that_moves_fetches_its_lines_from_where_it_last_ran) {
    cr_expect_eq(refill_after(0, 0, 0), 0);
    cr_expect_eq(refill_after(0, 0, 1), 0, "siblings share their caches");
    expect_within(refill_after(0, 0, 2), 40, 0.001, "another core");
    expect_within(refill_after(0, 0, 8), 150, 0.001, "another socket");
}

/* A cache that resists thrashing keeps 1/n of a loop over n times its size. */
Test(cooling, displaced_lines_come_from_the_first_level_that_could_keep_them) {
    cr_expect_lt(refill_after(100 << 10, 1, 0), 0.01, "a tenth of the L2");
    expect_within(refill_after(4 << 20, 1, 0), 0.75 * 20, 0.01, "four times the L2");
    expect_within(refill_after(UINT64_C(3600) << 20, 1, 0), 0.99 * 100 + 0.01 * 20, 0.002,
                  "a hundred times all the caches");
}

Test(cooling, a_neighbour_displaces_no_more_by_running_often) {
    cr_expect_eq(refill_after(2 << 20, 50, 0), refill_after(2 << 20, 1, 0));
    cr_expect_eq(refill_after(2 << 20, 0, 0), 0, "and nothing by sleeping");
}

Test(cooling, the_refill_is_paid_once_as_the_process_works) {
    Machine *machine = machine_of(plain_spec());
    Task *task = sleeping_task(machine, 0, UINT64_C(64) * SET_LINES * 100);
    task->process.cpu = &machine->cpus[8];
    process_wake(machine, &task->process, NULL, WAKE_PLAIN);
    run_for(machine, 20 * MILLISECOND);
    expect_within(task->worked - task->pieces * (double)PIECE,
                  100.0 * SET_LINES * 150 * (double)NANOSECOND, 0.01, "time beyond the work");
}
