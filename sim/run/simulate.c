#include "run/simulate.h"

#include "machine/scheduler.h"
#include "run/hardware_test.h"
#include "run/measure.h"
#include "run/node.h"
#include "run/series.h"
#include "server/audit.h"
#include "server/backend.h"
#include "server/deadlock.h"

/* Far enough from overflow that a day's sleep can still be added. */
#define HORIZON (50 * DAY)

/* Far more than the open transactions of a check need, even after a spinlock's longest sleeps. */
#define DRAINING_TIME (60 * SECOND)
enum { DRAINING_EVENTS = 3000000 };

static void run_until(Server *server, uint64_t events, Time time) {
    Machine *machine = &server->machine;
    while (!server->stopped && machine->event_count < events && machine->now < time)
        if (!machine_step(machine))
            report_standstill(server);
}

static bool run(Server *server, Measure *measure) {
    const uint64_t budget = server->config->load.max_events;
    run_until(server, budget / 3, HORIZON / 3);
    /* A run that cannot warm up within its budget is still measured, and ends as capped. */
    const bool warm = measure->measuring;
    if (!warm)
        measure_begin(measure);
    if (!server->stopped && !check_for_deadlock(server))
        return false;
    run_until(server, budget, HORIZON);
    if (server->error->kind != ERROR_NONE || !check_for_deadlock(server))
        return false;
    measure->converged &= warm;
    return server->machine.now > measure->began ||
           STOP(server, NOWHERE, "raise some cost or factor above zero",
                "transactions take no simulated time, so TPS has no bound");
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

static bool run_steady_state(Server *server, uint64_t stream, Result *result) {
    Node node;
    if (!node_start(&node, server, stream))
        return false;
    Measure *measure = NEW(server->arena, Measure);
    node.clients.on_completion = measure_transaction;
    node.clients.observer = measure;
    measure_init(measure, &node.clients, node.ramp_end);
    if (!run(server, measure))
        return false;
    measure_finish(measure, node.clients.schedule_lag, result);
    return !server->config->audited || server->counters->incorrect != NULL ||
           drain(server, &node.clients);
}

bool simulate(const Config *config, uint64_t stream, Arena *arena, Result *result,
              Counters *counters, Error *error) {
    *counters = counters_new(arena, config);
    error->kind = ERROR_NONE;
    if (config->load.hardware_test != HARDWARE_TEST_NONE) {
        *result = hardware_test_simulate(config, stream);
        return true;
    }
    Arena scratch = {0};
    Server *server = server_new(&scratch, config_of_server(&scratch, config, SERVER_PRIMARY),
                                random_stream(config->load.seed, stream), counters, arena, error);
    const bool ok = config->load.duration > 0 ? series_run(config, server, stream, result)
                                              : run_steady_state(server, stream, result);
    arena_free(&scratch);
    return ok;
}
