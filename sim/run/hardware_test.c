#include "run/hardware_test.h"

#include <math.h>

#include "machine/memory.h"
#include "machine/scheduler.h"
#include "machine/speed.h"

/* Rounds of all threads, and further operations, that are not measured and that are. */
enum { WARM_UP_ROUNDS = 10, MEASURED_ROUNDS = 20, MEASURED_OPERATIONS = 10000 };

typedef struct Bench {
    Machine machine;
    Memory memory;
    const HardwareTestSpec *spec;
    uint64_t count; /* the line's value; it rises by one for each finished operation */
} Bench;

typedef struct Thread {
    Process process;
    Bench *bench;
    bool is_midway; /* it has read the value to swap, or has raised the count */
    uint64_t expected;
} Thread;

static void take_step(Thread *thread, Line *line) {
    Bench *bench = thread->bench;
    const HardwareTest test = bench->spec->hardware_test;
    const bool reads = test == HARDWARE_TEST_SWAP_LOOP && !thread->is_midway;
    memory_access(&bench->memory, &thread->process, line, reads ? ACCESS_READ : ACCESS_ATOMIC);
    const bool finishes =
        test == HARDWARE_TEST_ADD ||
        (thread->is_midway && (test == HARDWARE_TEST_UP_DOWN || thread->expected == bench->count));
    thread->expected = bench->count;
    thread->is_midway = !finishes;
    bench->count += finishes;
    if (test == HARDWARE_TEST_UP_DOWN && !finishes)
        thread->process.cpu->clock +=
            time_scaled(bench->spec->hold_time, random_jitter(&bench->machine.random, WORK_SPREAD));
}

static void run_thread(Process *process) {
    Thread *thread = (Thread *)process;
    Line *line = memory_line(&thread->bench->memory, 0);
    do
        take_step(thread, line);
    while (line_is_kept(line, process->cpu));
}

static void start_threads(Bench *bench, Arena *arena, uint32_t count) {
    Machine *machine = &bench->machine;
    Thread *threads = NEW_ARRAY(arena, Thread, count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t core = i % machine->core_count;
        Cpu *cpu = &machine->cpus[core * machine->spec.threads_per_core + i / machine->core_count];
        threads[i].bench = bench;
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
    memory_init(&bench->memory, &arena, &bench->machine, 1);
    start_threads(bench, &arena, threads);
    run_for(bench, (uint64_t)WARM_UP_ROUNDS * threads);
    const Time began = bench->machine.now;
    const uint64_t before = bench->count;
    run_for(bench, (uint64_t)MEASURED_ROUNDS * threads + MEASURED_OPERATIONS);
    const double operations = (double)(bench->count - before);
    const double rate = operations / time_in(later(bench->machine.now - began, 1), SECOND);
    const double spread = 2 / sqrt(operations);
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
