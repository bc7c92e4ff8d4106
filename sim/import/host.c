#include "import/host.h"

#include <hwloc.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "base/parallel.h"
#include "engine/random.h"

/* The largest line, and the one beside it that a prefetcher may take along. */
enum { APART = 512 };

enum { CALIBRATION_TURNS = 200000, CALIBRATIONS = 20 };

typedef enum Phase { PHASE_GATHER, PHASE_RUN, PHASE_STOP } Phase;

enum { LINE_BYTES = 64 };

typedef union Line {
    _Atomic uint64_t count;
    _Atomic uint32_t xmins[SCANNED_ENTRIES_PER_LINE][3];
    char bytes[LINE_BYTES];
} Line;

typedef struct Bench {
    _Alignas(APART) _Atomic Phase phase;
    const HostTest *test;
    Line *lines;
    uint64_t hold_turns;
    hwloc_topology_t topology;
    _Alignas(APART) _Atomic uint32_t gathered;
} Bench;

typedef struct Thread {
    pthread_t id;
    Bench *bench;
    uint32_t number;
    uint32_t cpu;
    bool is_bound;
    uint64_t operations;
} Thread;

static hwloc_topology_t load_topology(void) {
    hwloc_topology_t topology = NULL;
    hwloc_topology_init(&topology);
    hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_IS_THISSYSTEM |
                                           HWLOC_TOPOLOGY_FLAG_RESTRICT_TO_CPUBINDING);
    hwloc_topology_load(topology);
    return topology;
}

bool host_cpus(Arena *arena, HostCpus *cpus, Error *error) {
    hwloc_topology_t topology = load_topology();
    const uint32_t count = (uint32_t)hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_PU);
    *cpus = (HostCpus){0};
    for (uint32_t rank = 0; cpus->count < count && rank < count; rank++) {
        for (uint32_t i = 0; i < count; i++) {
            const struct hwloc_obj *cpu = hwloc_get_obj_by_type(topology, HWLOC_OBJ_PU, i);
            if ((cpu->parent->type == HWLOC_OBJ_CORE ? cpu->sibling_rank : 0) == rank)
                VEC_PUSH(arena, *cpus, cpu->os_index);
        }
    }
    hwloc_topology_destroy(topology);
    return cpus->count > 0 || FAILED(error, NOWHERE, "see what lstopo says", "no CPU was found");
}

static void hold(uint64_t turns) {
    for (volatile uint64_t turn = 0; turn < turns; turn++) {
    }
}

/* By the fastest try, which nothing has interrupted. */
static uint64_t turns_that_take(Time time) {
    double least = INFINITY;
    for (int i = 0; i < CALIBRATIONS; i++) {
        const double began = wall_seconds();
        hold(CALIBRATION_TURNS);
        least = fmin(least, wall_seconds() - began);
    }
    return (uint64_t)(CALIBRATION_TURNS * time_in(time, SECOND) / least);
}

/* As in a snapshot's scan, a branch depends on each value, and the processor cannot guess it. */
static void write_and_scan(const Thread *thread, Random *random) {
    const HostTest *test = thread->bench->test;
    Line *lines = thread->bench->lines;
    for (uint32_t line = thread->number * test->lines / test->threads;
         line < (thread->number + 1) * test->lines / test->threads; line++)
        atomic_store_explicit(lines[line].xmins[0], (uint32_t)random_below(random, 2),
                              memory_order_relaxed);
    atomic_thread_fence(memory_order_seq_cst);
    volatile uint32_t running = 0;
    for (uint32_t line = 0; line < test->lines; line++)
        for (size_t entry = 0; entry < SCANNED_ENTRIES_PER_LINE; entry++)
            if (atomic_load_explicit(lines[line].xmins[entry], memory_order_relaxed) != 0)
                running = line;
    (void)running;
}

static void take_turn(const Thread *thread, Random *random) {
    const Bench *bench = thread->bench;
    const HostTest *test = bench->test;
    if (test->test == HARDWARE_TEST_SCAN) {
        write_and_scan(thread, random);
        return;
    }
    _Atomic uint64_t *count =
        &bench->lines[test->lines > 1 ? random_below(random, test->lines) : 0].count;
    if (test->test == HARDWARE_TEST_SWAP_LOOP) {
        uint64_t seen = atomic_load(count);
        while (!atomic_compare_exchange_strong(count, &seen, seen + 1))
            seen = atomic_load(count);
        return;
    }
    atomic_fetch_add(count, 1);
    if (test->test == HARDWARE_TEST_UP_DOWN) {
        hold(bench->hold_turns);
        atomic_fetch_sub(count, 1);
    }
}

static void *run_thread(void *context) {
    Thread *thread = context;
    Bench *bench = thread->bench;
    const struct hwloc_obj *cpu = hwloc_get_pu_obj_by_os_index(bench->topology, thread->cpu);
    thread->is_bound =
        cpu != NULL && hwloc_set_cpubind(bench->topology, cpu->cpuset, HWLOC_CPUBIND_THREAD) == 0;
    bench->gathered++;
    while (bench->phase == PHASE_GATHER) {
    }
    uint64_t operations = 0;
    Random random = random_stream(1, thread->number);
    for (; atomic_load_explicit(&bench->phase, memory_order_relaxed) == PHASE_RUN; operations++)
        take_turn(thread, &random);
    thread->operations = operations;
    return NULL;
}

static void sleep_for(double seconds) {
    nanosleep(&(struct timespec){(time_t)seconds, (long)(1e9 * fmod(seconds, 1))}, NULL);
}

bool host_test_run(const HostCpus *cpus, const HostTest *test, double *rate, Error *error) {
    Arena arena = {0};
    char *room = arena_alloc(&arena, (size_t)test->lines * LINE_BYTES + 2 * (size_t)APART, 1);
    Bench bench = {.test = test,
                   .lines = (Line *)(void *)(room + APART - (uintptr_t)room % APART),
                   .hold_turns = test->hold_time > 0 ? turns_that_take(test->hold_time) : 0,
                   .topology = load_topology()};
    Thread *threads = NEW_ARRAY(&arena, Thread, test->threads);
    uint32_t started = 0;
    for (; started < test->threads; started++) {
        threads[started] =
            (Thread){.bench = &bench, .number = started, .cpu = cpus->items[started]};
        if (pthread_create(&threads[started].id, NULL, run_thread, &threads[started]) != 0)
            break;
    }
    while (bench.gathered < started)
        sleep_for(0.001);
    const double began = wall_seconds();
    bench.phase = PHASE_RUN;
    sleep_for(test->seconds);
    bench.phase = PHASE_STOP;
    const double elapsed = wall_seconds() - began;
    bool ok = started == test->threads;
    *rate = 0;
    for (uint32_t i = 0; i < started; i++) {
        pthread_join(threads[i].id, NULL);
        ok &= threads[i].is_bound;
        *rate += (double)threads[i].operations / elapsed;
    }
    hwloc_topology_destroy(bench.topology);
    arena_free(&arena);
    return ok || FAILED(error, NOWHERE, "check the limits on threads and on CPU affinity",
                        "%u threads could not each be put on a CPU of their own", test->threads);
}
