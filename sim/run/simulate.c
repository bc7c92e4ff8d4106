#include "run/simulate.h"

#include "clients/pgbench.h"
#include "server/deadlock.h"
#include "server/rows.h"
#include "server/shmem.h"

/* Far enough from overflow that a day's sleep can still be added. */
#define HORIZON (50 * DAY)

enum { MAX_SPANS = 200000 };

void timeline_add(Server *server, Span span) {
    Counters *counters = server->counters;
    Span *last = counters->timeline.count > 0 ? VEC_LAST(counters->timeline) : NULL;
    span.start = later(span.start, server->measure.began);
    if (last != NULL && last->label == span.label && last->connection == span.connection &&
        last->end == span.start)
        last->end = span.end;
    else if (span.end > span.start && counters->timeline.count < MAX_SPANS)
        VEC_PUSH(server->counters_arena, counters->timeline, span);
}

static bool start(Server *server, uint64_t stream) {
    const Config *config = server->config;
    machine_init(&server->machine, server->arena, &config->machine,
                 random_stream(config->load.seed, stream));
    server->random = random_stream(config->load.seed, ~stream);
    for (size_t cost = 0; cost < config->costs.names.count; cost++)
        server->costs[cost] =
            cost_on_machine(&config->costs, cost, &config->machine, &config->factors);
    server->backend_count = config_clients(config);
    server->connections = server->backend_count + config->load.idle;
    server->backends = NEW_ARRAY(server->arena, Backend, server->backend_count);
    if (!shmem_init(server))
        return false;
    rows_init(server);
    measure_init(server, clients_start(server));
    return true;
}

static void run_until(Server *server, uint64_t events, Time time) {
    Machine *machine = &server->machine;
    while (!server->stopped && machine->event_count < events && machine->now < time)
        if (!machine_step(machine))
            report_standstill(server);
}

static bool run(Server *server) {
    const uint64_t budget = server->config->load.max_events;
    run_until(server, budget / 3, HORIZON / 3);
    /* A run that cannot warm up within its budget is still measured, and ends as capped. */
    const bool warm = server->measure.measuring;
    if (!warm)
        measure_begin(server);
    if (!server->stopped && !check_for_deadlock(server))
        return false;
    run_until(server, budget, HORIZON);
    if (server->error->kind != ERROR_NONE || !check_for_deadlock(server))
        return false;
    server->measure.converged &= warm;
    return server->machine.now > server->measure.began ||
           STOP(server, NOWHERE, "raise some cost or factor above zero",
                "transactions take no simulated time, so TPS has no bound");
}

bool simulate(const Config *config, uint64_t stream, Arena *arena, Result *result,
              Counters *counters, Error *error) {
    *counters = (Counters){.steps = NEW_ARRAY(arena, StepCounts, config->program->steps.count),
                           .row_waits = NEW_ARRAY(arena, double, config->catalog->tables.count)};
    error->kind = ERROR_NONE;
    Arena scratch = {0};
    Server *server = NEW(&scratch, Server);
    server->config = config;
    server->program = config->program;
    server->arena = &scratch;
    server->counters_arena = arena;
    server->counters = counters;
    server->error = error;
    const bool ok = start(server, stream) && run(server);
    if (ok)
        measure_finish(server, result);
    arena_free(&scratch);
    return ok;
}
