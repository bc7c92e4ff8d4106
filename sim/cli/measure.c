#include "base/file.h"
#include "base/parallel.h"
#include "cli/common.h"
#include "cli/outputs.h"
#include "import/host.h"
#include "scenario/repeats.h"

/* At most 6 tests, 13 counts of threads and 3 repeats: 47 s. */
enum { REPEATS = 3 };
static const double FULL_SECONDS = 0.2;
static const double QUICK_SECONDS = 0.02;

/* The many lines fit any core's L2. The scanned ones are those of 1,280 backends on 13. */
static const HostTest TESTS[] = {
    {.test = HARDWARE_TEST_ADD, .lines = 1},
    {.test = HARDWARE_TEST_SWAP_LOOP, .lines = 1},
    {.test = HARDWARE_TEST_UP_DOWN, .lines = 1, .hold_time = 200 * NANOSECOND},
    {.test = HARDWARE_TEST_UP_DOWN, .lines = 1, .hold_time = 2 * MICROSECOND},
    {.test = HARDWARE_TEST_ADD, .lines = 2048},
    {.test = HARDWARE_TEST_SCAN, .lines = 256}};

static bool add_row(const HostCpus *cpus, HostTest *test, Text *table, bool *is_noisy,
                    Error *error) {
    double rates[REPEATS];
    for (size_t i = 0; i < REPEATS; i++)
        if (!host_test_run(cpus, test, &rates[i], error))
            return false;
    const Pooled pooled = repeats_pool(rates, REPEATS);
    *is_noisy |= pooled.spread > WIDEST_REPEATS;
    /* One thread misses on nothing, so its time is the scan's own. */
    if (test->test == HARDWARE_TEST_SCAN && test->threads == 1)
        test->hold_time = (Time)((double)SECOND / pooled.median);
    text_add(table, "%s,%u,%.0fns,%u,%.0f,%.1f\n", HARDWARE_TEST_NAMES[test->test], test->lines,
             time_in(test->hold_time, NANOSECOND), test->threads, pooled.median,
             100 * pooled.spread);
    return true;
}

/* The powers of two, and then all. */
static uint32_t next_count(uint32_t threads, uint32_t most) {
    return threads < most && 2 * threads > most ? most : 2 * threads;
}

static bool measure(const Options *options, Error *error) {
    Arena *arena = options->arena;
    HostCpus cpus;
    if ((options->output != NULL && !output_check(options->output, &(Strings){0}, error)) ||
        !host_cpus(arena, &cpus, error))
        return false;
    /* Under a quota of CPU time, more threads would measure the quota. */
    const uint32_t allowed = available_threads();
    const uint32_t most = cpus.count < allowed ? (uint32_t)cpus.count : allowed;
    bool is_noisy = false;
    Text table = text_new(arena);
    text_add(&table, "# Written by pgcontend measure. tps is the operations of all threads in a "
                     "second.\nhardware_test,test_lines,hold_time,clients,tps,spread_pct\n");
    for (size_t i = 0; i < COUNT_OF(TESTS); i++) {
        HostTest test = TESTS[i];
        test.seconds = options->quick ? QUICK_SECONDS : FULL_SECONDS;
        for (test.threads = 1; test.threads <= most; test.threads = next_count(test.threads, most))
            if (!add_row(&cpus, &test, &table, &is_noisy, error))
                return false;
    }
    if (most == 1)
        fprintf(stderr, "warning: with one CPU no line moves, so these rows say little\n");
    if (is_noisy)
        fprintf(stderr, "warning: some repeats differ by over %.0f%%; is the host busy?\n",
                100 * WIDEST_REPEATS);
    if (options->output != NULL)
        return file_write(options->output, table.bytes, error);
    fputs(table.bytes, stdout);
    return true;
}

const Subcommand MEASURE_COMMAND = {
    "measure",
    "[-o FILE]",
    0,
    0,
    "quick output ",
    "time this host's cache lines, as rows that calibrate takes\n"
    "Threads on ever more CPUs work on one line, on many, and scan lines that the others write.\n"
    "It needs no PostgreSQL and takes under a minute, in which it keeps every CPU busy,\n"
    "so run it on a host that is otherwise idle.",
    "  pgcontend measure -o host.csv    # then, in the scenario: observed: [runs.csv, host.csv]\n",
    measure};
