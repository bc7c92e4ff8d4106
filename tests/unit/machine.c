#include "../support/support.h"
#include "machine/placement.h"
#include "machine/scan.h"
#include "machine/scheduler.h"
#include "machine/speed.h"
#include "machine/spinning.h"

enum { LINES = 200, WORKERS = 40 };

typedef struct Rig {
    Machine machine;
    Memory memory;
    LineSet all;
} Rig;

typedef struct Worker {
    Process process;
    Rig *rig;
    Time worked;
} Worker;

static Rig *rig_with(const char *constants) {
    const Plan plan = plan_of(formatted(
        "machine: {extends: epyc-9654-2s, cores_per_socket: 4, cores_per_l3: 2, transfer_factor: "
        "1, home_detour: 0, time_slice: 20us, balance_interval: 50us}\ndesigns: pg18\n%s",
        constants));
    Rig *rig = NEW(test_arena(), Rig);
    machine_init(&rig->machine, test_arena(), &plan.points.items[0].config.machine,
                 random_stream(1, 1));
    memory_init(&rig->memory, test_arena(), &rig->machine, LINES);
    for (LineId id = 0; id < LINES; id++)
        memory_watch(memory_line(&rig->memory, id));
    memory_seal(&rig->memory, test_arena());
    rig->all = line_set_new(&rig->memory, test_arena());
    rig->all.reach = 1;
    for (LineId id = 0; id < LINES; id++)
        line_set_add(&rig->all, memory_line(&rig->memory, id));
    return rig;
}

static Rig *new_rig(void) {
    return rig_with("");
}

/* Works, touches a line, scans or sleeps, at random. */
static void work_at_random(Process *process) {
    Worker *worker = (Worker *)process;
    Rig *rig = worker->rig;
    Random *random = &rig->machine.random;
    const Time before = process->cpu->clock;
    const uint64_t choice = random_below(random, 20);
    Line *line = memory_line(&rig->memory, (LineId)random_below(random, LINES / 10));
    if (choice == 0) {
        process_block(process);
        process_wake_at(&rig->machine, process,
                        before + random_exponential(random, 50.0 * MICROSECOND));
    } else if (choice < 4) {
        process->cpu->clock +=
            scan_batch(&rig->memory, process->cpu->core, &rig->all, rig->all.first).stall;
    } else if (choice < 8) {
        process->cpu->clock += random_exponential(random, 3.0 * MICROSECOND);
    } else {
        memory_access(&rig->memory, process, line, (Access)(choice % 3));
    }
    cr_assert(line_is_coherent(&rig->memory, line));
    worker->worked += process->cpu->clock - before;
}

Test(machine, lines_have_one_owner_and_each_cpus_time_adds_up) {
    Rig *rig = new_rig();
    Machine *machine = &rig->machine;
    Worker *workers = NEW_ARRAY(test_arena(), Worker, WORKERS);
    for (uint32_t i = 0; i < WORKERS; i++) {
        process_init(machine, &workers[i].process, work_at_random, placement_at_start(machine, i),
                     4096);
        workers[i].rig = rig;
        process_wake_at(machine, &workers[i].process, 0);
    }
    for (Time before = 0; machine->event_count < 30000; before = machine->now) {
        cr_assert(machine_step(machine));
        cr_assert_geq(machine->now, before);
    }
    double worked = 0;
    for (uint32_t i = 0; i < WORKERS; i++)
        worked += (double)workers[i].worked;
    cr_expect_eq(worked, machine_spent(machine, CPU_RUNNING));
    for (const Cpu *cpu = machine->cpus; cpu < machine->cpus + machine->cpu_count; cpu++) {
        cr_expect_eq(cpu->spent[CPU_IDLE] + cpu->spent[CPU_SWITCHING] + cpu->spent[CPU_RUNNING],
                     cpu->clock);
        cr_expect(cpu->spent[CPU_IDLE] > 0 && cpu->spent[CPU_RUNNING] > 0);
    }
}

static Time access_from(Rig *rig, CoreId core, LineId line, Access access) {
    Machine *machine = &rig->machine;
    Process process = {.id = core + 1U, .cpu = &machine->cpus[(size_t)core * 2]};
    process.cpu->clock = machine->now;
    memory_access(&rig->memory, &process, memory_line(&rig->memory, line), access);
    return process.cpu->clock - machine->now;
}

Test(machine, a_read_takes_the_published_time_for_its_distance) {
    const struct {
        CoreId reader;
        Time time;
    } cases[] = {{0, HIT_TIME}, {1, 27 * NANOSECOND}, {2, 99 * NANOSECOND}, {4, 192 * NANOSECOND}};
    Rig *rig = new_rig();
    for (LineId i = 0; i < COUNT_OF(cases); i++) {
        access_from(rig, 0, i, ACCESS_ATOMIC);
        rig->machine.now += MILLISECOND;
        cr_expect_eq(access_from(rig, cases[i].reader, i, ACCESS_READ), cases[i].time);
    }
}

/* Intel MLC on two Skylake sockets gave 113.9 and 177.9 ns (FD.io CSIT). */
Test(machine, a_line_comes_sooner_from_its_home_than_to_it) {
    Rig *rig = rig_with("socket_transfer: 146ns\nhome_detour: 0.44\n");
    const double published[] = {113.9, 177.9};
    for (LineId home = 0; home < 2; home++) {
        memory_line(&rig->memory, home)->home = (uint8_t)home;
        access_from(rig, 0, home, ACCESS_ATOMIC);
        rig->machine.now += MILLISECOND;
        expect_within((double)access_from(rig, 4, home, ACCESS_READ) / NANOSECOND, published[home],
                      0.01, "a read from the other socket");
    }
}

Test(machine, a_neighbours_copy_serves_no_read_before_it_has_come) {
    Rig *rig = rig_with("line_occupancy: 1\n");
    access_from(rig, 0, 0, ACCESS_ATOMIC);
    rig->machine.now += MILLISECOND;
    const Time first = access_from(rig, 4, 0, ACCESS_READ);
    cr_expect_eq(access_from(rig, 5, 0, ACCESS_READ), first + rig->machine.spec.l3_latency);
    rig->machine.now += MILLISECOND;
    cr_expect_eq(access_from(rig, 1, 0, ACCESS_READ), rig->machine.spec.l3_latency);
}

Test(machine, requests_for_one_line_queue_and_a_store_does_not_wait) {
    Rig *rig = rig_with("line_occupancy: 0.4\nline_batching: 0\n");
    access_from(rig, 0, 0, ACCESS_ATOMIC);
    rig->machine.now += MILLISECOND;
    const Time first = access_from(rig, 2, 0, ACCESS_ATOMIC);
    cr_expect_gt(access_from(rig, 1, 0, ACCESS_ATOMIC), first + 20 * NANOSECOND);
    cr_expect_eq(access_from(rig, 3, 0, ACCESS_WRITE), HIT_TIME);
    cr_expect_gt(access_from(rig, 3, 1, ACCESS_ATOMIC), first,
                 "an atomic waits for the store before it");
}

Test(machine, a_transfer_slows_in_proportion_to_the_busy_cores) {
    Rig *rig = rig_with("load_slowdown: 3\n");
    Machine *machine = &rig->machine;
    for (LineId sockets_busy = 1; sockets_busy <= 2; sockets_busy++) {
        busy_cores_change(machine, &machine->sockets[sockets_busy - 1], 4);
        access_from(rig, 0, sockets_busy, ACCESS_ATOMIC);
        machine->now += MILLISECOND;
        cr_expect_eq(access_from(rig, 4, sockets_busy, ACCESS_READ),
                     192 * NANOSECOND * (1 + sockets_busy));
    }
}

/* Sockets 3, 5 and 7 each read a line of their neighbour's at once. Tells what the last one takes.
 */
static Time last_of_three_reads(const char *page_size) {
    Rig *rig = rig_with(formatted("sockets: 8\nlink_time: 1us\npage_size: %s\n", page_size));
    memory_interleave(&rig->memory, 0, LINES, 0);
    Time time = 0;
    for (uint32_t pair = 1; pair <= 3; pair++)
        access_from(rig, (CoreId)(8 * pair), 32 * pair, ACCESS_ATOMIC);
    rig->machine.now += MILLISECOND;
    for (uint32_t pair = 1; pair <= 3; pair++)
        time = access_from(rig, (CoreId)(8 * pair + 4), 32 * pair, ACCESS_READ);
    return time;
}

Test(machine, transfers_between_other_sockets_queue_at_a_common_home) {
    cr_expect_eq(last_of_three_reads("1kB"), 192 * NANOSECOND, "each line's writer is its home");
    cr_expect_eq(last_of_three_reads("2MB"), 2 * MICROSECOND + 192 * NANOSECOND);
}

Test(machine, a_spin_lasts_until_a_write_or_its_last_turn) {
    Rig *rig = new_rig();
    Machine *machine = &rig->machine;
    Line *line = memory_line(&rig->memory, 0);
    const int64_t limits[] = {1000, 5, 1000};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        spin_begin(&machine->cpus[2 * i], &line->first_spinner, 10 * NANOSECOND, limits[i]);
    cr_expect_eq(spin_finish(machine, &machine->cpus[2], &line->first_spinner), 5);
    machine->now = 100 * NANOSECOND;
    access_from(rig, 5, 0, ACCESS_READ);
    machine->now = 255 * NANOSECOND;
    access_from(rig, 5, 0, ACCESS_WRITE);
    cr_expect_eq(event_queue_first_time(&machine->events), 260 * NANOSECOND);
    cr_expect_eq(spin_finish(machine, &machine->cpus[0], &line->first_spinner), 26);
    cr_expect_eq(spin_finish(machine, &machine->cpus[4], &line->first_spinner), 26);
    cr_expect_eq(machine->cpus[2].clock, 50 * NANOSECOND);
}

Test(machine, a_scan_misses_once_for_each_line_written_since_it_last_ran) {
    Rig *rig = new_rig();
    line_set_warm(&rig->memory, &rig->all);
    const LineId written[] = {3, 3, 70, 199};
    for (size_t i = 0; i < COUNT_OF(written); i++)
        access_from(rig, 5, written[i], ACCESS_WRITE);
    cr_expect_eq(scan_batch(&rig->memory, &rig->machine.cores[0], &rig->all, rig->all.first).misses,
                 3);
    cr_expect_eq(scan_batch(&rig->memory, &rig->machine.cores[0], &rig->all, rig->all.first).misses,
                 0);
    cr_expect_eq(
        scan_batch_plainly(&rig->memory, &rig->machine.cores[1], &rig->all, rig->all.first).misses,
        3);
}
