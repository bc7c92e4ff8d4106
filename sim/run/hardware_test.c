#include "run/hardware_test.h"

#include <math.h>

#include "machine/scan.h"
#include "machine/scheduler.h"
#include "machine/speed.h"

/* Rounds of all threads, and further accesses, that are not measured and that are. */
enum { WARM_UP_ROUNDS = 10, MEASURED_ROUNDS = 20, MEASURED_ACCESSES = 10000 };

typedef struct Bench {
    Machine machine;
    Memory memory;
    const HardwareTestSpec *spec;
    uint32_t threads;
    LineSet scanned;
    uint32_t *values; /* by line; each rises by one for each finished operation */
    uint64_t count;   /* of all finished operations */
} Bench;

typedef struct Thread {
    Process process;
    Bench *bench;
    uint32_t number;
    bool is_midway; /* it has read the value to swap, raised the count, or begun its scan */
    uint32_t place; /* its line, or where its scan goes on */
    uint32_t expected;
} Thread;

static void work_for_hold_time(Thread *thread) {
    Bench *bench = thread->bench;
    thread->process.cpu->clock +=
        time_scaled(bench->spec->hold_time, random_jitter(&bench->machine.random, WORK_SPREAD));
}

/* True if the core has kept the line for its next step. */
static bool step_on_line(Thread *thread) {
    Bench *bench = thread->bench;
    const HardwareTest test = bench->spec->hardware_test;
    const bool reads = test == HARDWARE_TEST_SWAP_LOOP && !thread->is_midway;
    uint32_t *value = &bench->values[thread->place];
    memory_access(&bench->memory, &thread->process, memory_line(&bench->memory, thread->place),
                  reads ? ACCESS_READ : ACCESS_ATOMIC);
    const bool finishes =
        test == HARDWARE_TEST_ADD ||
        (thread->is_midway && (test == HARDWARE_TEST_UP_DOWN || thread->expected == *value));
    thread->expected = *value;
    thread->is_midway = !finishes;
    *value += finishes;
    bench->count += finishes;
    if (finishes)
        thread->place = (uint32_t)random_below(&bench->machine.random, bench->spec->test_lines);
    else if (test == HARDWARE_TEST_UP_DOWN)
        work_for_hold_time(thread);
    return line_is_kept(memory_line(&bench->memory, thread->place), thread->process.cpu);
}

static void step_of_scan(Thread *thread) {
    Bench *bench = thread->bench;
    Cpu *cpu = thread->process.cpu;
    if (!thread->is_midway) {
        const uint64_t lines = bench->spec->test_lines;
        for (uint64_t line = thread->number * lines / bench->threads;
             line < (thread->number + 1) * lines / bench->threads; line++)
            memory_access(&bench->memory, &thread->process,
                          memory_line(&bench->memory, (LineId)line), ACCESS_WRITE);
        memory_fence(cpu);
        thread->place = bench->scanned.first;
        thread->is_midway = true;
        return;
    }
    const ScanBatch batch = scan_batch(&bench->memory, cpu->core, &bench->scanned, thread->place);
    cpu->clock += batch.stall;
    thread->place = batch.next;
    thread->is_midway = batch.next < bench->scanned.end;
    if (!thread->is_midway) {
        work_for_hold_time(thread);
        bench->count++;
    }
}

static void run_thread(Process *process) {
    Thread *thread = (Thread *)process;
    if (thread->bench->spec->hardware_test == HARDWARE_TEST_SCAN)
        step_of_scan(thread);
    else
        while (step_on_line(thread)) {
        }
}

static void watch_lines(Bench *bench, Arena *arena, const Config *config) {
    Memory *memory = &bench->memory;
    for (LineId id = 0; id < memory->line_count; id++)
        memory_watch(memory_line(memory, id));
    memory_seal(memory, arena);
    bench->scanned = line_set_new(memory, arena);
    for (LineId id = 0; id < memory->line_count; id++)
        line_set_add(&bench->scanned, memory_line(memory, id));
    const size_t entry = strings_find(&config->costs.names, "scan_entry");
    bench->scanned.reach = scan_reach(&bench->machine.spec, config->costs.times[entry],
                                      1.0 / SCANNED_ENTRIES_PER_LINE);
}

/* Each begins with one of the threads, as it would after a longer warm-up. */
static void deal_out_lines(Bench *bench) {
    Machine *machine = &bench->machine;
    memory_interleave(&bench->memory, 0, bench->memory.line_count, 0);
    for (LineId id = 0; id < bench->memory.line_count; id++) {
        Line *line = memory_line(&bench->memory, id);
        const Core *core = &machine->cores[id % bench->threads % machine->core_count];
        line_add_holder(&bench->memory, line, core);
        line->writer = core->id;
        line->owned = true;
    }
}

static void start_threads(Bench *bench, Arena *arena) {
    const uint32_t count = bench->threads;
    Machine *machine = &bench->machine;
    Thread *threads = NEW_ARRAY(arena, Thread, count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t core = i % machine->core_count;
        Cpu *cpu = &machine->cpus[core * machine->spec.threads_per_core + i / machine->core_count];
        threads[i] = (Thread){.bench = bench, .number = i};
        process_init(machine, &threads[i].process, run_thread, cpu, 0);
        process_wake(machine, &threads[i].process, NULL, WAKE_PLAIN);
    }
}

static void run_for(Bench *bench, uint64_t operations) {
    const uint64_t end = bench->count + operations;
    while (bench->count < end)
        machine_step(&bench->machine);
}

Result hardware_test_simulate(const Config *config, uint64_t stream) {
    const uint32_t threads = config_clients(config);
    Arena arena = {0};
    Bench *bench = NEW(&arena, Bench);
    MachineSpec spec = config->machine;
    /* These threads miss on nothing else, so they do not load the fabric. */
    spec.load_slowdown = 1;
    /* They never sleep, so only their start could depend on the kernel. */
    spec.switch_time = spec.wake_latency = 0;
    spec.idle_slowdown = 1;
    bench->spec = &config->test;
    machine_init(&bench->machine, &arena, &spec, random_stream(config->control.seed, stream));
    const uint32_t lines = config->test.test_lines;
    const bool scans = config->test.hardware_test == HARDWARE_TEST_SCAN;
    memory_init(&bench->memory, &arena, &bench->machine, lines);
    bench->threads = threads;
    bench->values = NEW_ARRAY(&arena, uint32_t, lines);
    if (scans)
        watch_lines(bench, &arena, config);
    deal_out_lines(bench);
    start_threads(bench, &arena);
    run_for(bench, (uint64_t)WARM_UP_ROUNDS * threads);
    const Time began = bench->machine.now;
    const uint64_t before = bench->count;
    run_for(bench, (uint64_t)MEASURED_ROUNDS * threads + MEASURED_ACCESSES / (scans ? lines : 1));
    const double operations = (double)(bench->count - before);
    const double rate = operations / time_in(later(bench->machine.now - began, 1), SECOND);
    const double spread = 2 / sqrt(operations * (scans ? lines : 1));
    const Result result = {.status = STATUS_CONVERGED,
                           .tps = rate,
                           .tps_low = rate / (1 + spread),
                           .tps_high = rate * (1 + spread),
                           .latency_ms = 1000 * threads / rate,
                           .idle_cpu = 1 - (double)threads / bench->machine.cpu_count,
                           .transactions = bench->count - before,
                           .events = bench->machine.event_count};
    arena_free(&arena);
    return result;
}
