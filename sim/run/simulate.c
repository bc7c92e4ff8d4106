#include "run/simulate.h"

#include "machine/scheduler.h"
#include "run/hardware_test.h"
#include "run/node.h"
#include "run/series.h"
#include "run/starts.h"
#include "run/stream.h"
#include "server/audit.h"
#include "server/backend.h"
#include "server/deadlock.h"

/* Far enough from overflow that a day's sleep can still be added. */
#define END_OF_TIME (50 * DAY)

/* Far more than the open transactions of a check need, even after a spinlock's longest sleeps. */
#define DRAINING_TIME (60 * SECOND)
enum { DRAINING_EVENTS = 3000000 };

static void run_until(Server *server, uint64_t events, Time time) {
    Machine *machine = &server->machine;
    while (!server->stopped && machine->event_count < events && machine->now < time)
        if (!machine_step(machine))
            report_standstill(server);
}

static bool run(Server *server, Measure *measure, uint64_t budget) {
    run_until(server, budget / 2, END_OF_TIME / 2);
    /* A run that cannot warm up within its budget is still measured, and ends as capped. */
    const bool warm = measure->measuring;
    if (!warm)
        measure_begin(measure);
    if (!server->stopped && !check_for_deadlock(server))
        return false;
    run_until(server, budget, END_OF_TIME);
    if (server->error->kind != ERROR_NONE || !check_for_deadlock(server))
        return false;
    measure->is_complete &= warm;
    return server->machine.now > measure->period.began ||
           STOP(server, NOWHERE, "raise some cost or factor above zero",
                "transactions take no simulated time, so TPS has no bound");
}

static void ignore_transaction(void *observer, const Completion *completion) {
    (void)observer;
    (void)completion;
}

/* With no new transaction to compete with, every open one must end, however unfair a lock is. */
static bool drain(Server *server, Clients *clients) {
    Machine *machine = &server->machine;
    const uint64_t last_event = machine->event_count + DRAINING_EVENTS;
    const Time deadline = machine->now + DRAINING_TIME;
    clients->are_draining = true;
    server->stopped = false;
    while (clients->in_transaction > 0 && server->error->kind == ERROR_NONE) {
        const bool ran = machine_step(machine);
        if (ran && machine->event_count < last_event && machine->now < deadline)
            continue;
        if (check_for_deadlock(server))
            report_lack_of_progress(server);
        break;
    }
    return server->error->kind == ERROR_NONE;
}

static Server *new_primary(Arena *scratch, const Config *config, Stream stream, Counters *counters,
                           Arena *arena, Error *error) {
    return server_new(scratch, config_of_server(scratch, config, SERVER_PRIMARY),
                      random_stream(config->control.seed, stream), counters, arena, error);
}

static bool run_start(Starts *starts, Stream stream, Arena *scratch, Error *error) {
    const Config *config = starts->config;
    Counters *counters = starts->counters;
    if (starts->count > 0) {
        counters = NEW(scratch, Counters);
        *counters = counters_new(scratch, config);
    }
    Server *server = new_primary(scratch, config, stream, counters, starts->arena, error);
    Node node;
    if (!node_start(&node, server, stream))
        return false;
    Measure measure;
    measure_init(&measure, &node.clients, node.ramp_end, starts->lengths);
    node.clients.on_completion = measure_transaction;
    node.clients.observer = &measure;
    if (!run(server, &measure, config->control.max_events - starts->events))
        return false;
    measure_finish(&measure);
    starts_add(starts, &measure);
    node.clients.on_completion = ignore_transaction;
    return !config->drains || counters->incorrect != NULL || drain(server, &node.clients);
}

static bool run_steady_state(Starts *starts, Stream stream, Error *error) {
    bool ok = true;
    for (uint32_t start = 0; ok && (start == 0 || starts_want_another(starts)); start++) {
        Arena scratch = {0};
        ok = run_start(starts, stream_of_start(stream, start), &scratch, error);
        arena_free(&scratch);
    }
    return ok;
}

bool simulate(const Config *config, uint64_t stream, Arena *arena, Result *result,
              Counters *counters, Error *error) {
    *counters = counters_new(arena, config);
    error->kind = ERROR_NONE;
    if (config->test.hardware_test != HARDWARE_TEST_NONE) {
        *result = hardware_test_simulate(config, stream);
        return true;
    }
    Arena scratch = {0};
    bool ok = false;
    if (config->series.duration > 0) {
        ok = series_run(config, new_primary(&scratch, config, stream, counters, arena, error),
                        stream, result);
    } else {
        Starts *starts = starts_new(&scratch, config, counters, arena);
        ok = run_steady_state(starts, stream, error);
        if (ok)
            starts_sum_up(starts, result);
    }
    if (ok)
        result->places = places_of_run(arena, config->program, counters);
    arena_free(&scratch);
    return ok;
}
