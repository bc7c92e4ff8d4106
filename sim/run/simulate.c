#include "run/simulate.h"

#include "clients/pgbench.h"
#include "machine/scheduler.h"
#include "run/measure.h"
#include "run/stream.h"
#include "server/deadlock.h"
#include "server/rows.h"
#include "server/shmem.h"

/* Far enough from overflow that a day's sleep can still be added. */
#define HORIZON (50 * DAY)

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

bool simulate(const Config *config, uint64_t stream, Arena *arena, Result *result,
              Counters *counters, Error *error) {
    *counters = counters_new(arena, config);
    error->kind = ERROR_NONE;
    Arena scratch = {0};
    Server *server = server_new(&scratch, config, random_stream(config->load.seed, stream),
                                counters, arena, error);
    Measure *measure = NEW(&scratch, Measure);
    Clients clients = {.server = server,
                       .random = random_stream(config->load.seed, stream_of_clients(stream)),
                       .on_completion = measure_transaction,
                       .observer = measure};
    bool ok = shmem_init(server);
    if (ok) {
        rows_init(server);
        measure_init(measure, server, pgbench_start(&clients));
        ok = run(server, measure);
    }
    if (ok)
        measure_finish(measure, clients.schedule_lag, result);
    arena_free(&scratch);
    return ok;
}
