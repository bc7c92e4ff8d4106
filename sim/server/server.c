#include "server/server.h"

enum { MAX_SPANS = 200000, SMALL_PAGE_BYTES = 4096, HUGE_PAGE_BYTES = 2097152 };

Server *server_new(Arena *arena, const Config *config, Random random, Counters *counters,
                   Arena *counters_arena, Error *error) {
    Server *server = NEW(arena, Server);
    server->config = config;
    server->program = config->program;
    server->arena = arena;
    server->primary = server;
    server->error = error;
    /* A race shows only if every step takes its turn. */
    server->takes_shortcuts = config->control.shortcuts && !config->audited;
    server->counters = counters;
    server->counters_arena = counters_arena;
    machine_init(&server->machine, arena, &config->machine, random);
    if (config->settings.huge_pages != HUGE_PAGES_TRY)
        server->machine.spec.page_size =
            config->settings.huge_pages == HUGE_PAGES_ON ? HUGE_PAGE_BYTES : SMALL_PAGE_BYTES;
    for (size_t cost = 0; cost < config->costs.names.count; cost++)
        server->costs[cost] =
            cost_on_machine(&config->costs, cost, &config->machine, &config->factors);
    server->client_count = config_clients(config);
    server->backend_count = config_backends(config);
    server->connections = server->open_connections = server->backend_count + config->load.idle;
    server->worker_slots = server->connections + (uint32_t)config->program->processes.count;
    server->workers = NEW_ARRAY(arena, Worker *, server->worker_slots);
    server->plans = plan_statements(arena, config);
    server->idle_plan = plan_without_statement(config);
    return server;
}

void timeline_add(Server *server, Span span) {
    Counters *counters = server->counters;
    Span *last = counters->timeline.count > 0 ? VEC_LAST(counters->timeline) : NULL;
    span.start = later(span.start, server->recording.start);
    if (last != NULL && last->label == span.label && last->connection == span.connection &&
        last->end == span.start)
        last->end = span.end;
    else if (span.end > span.start && counters->timeline.count < MAX_SPANS)
        VEC_PUSH(server->counters_arena, counters->timeline, span);
}
