#include "server/server.h"

enum { MAX_SPANS = 200000 };

Server *server_new(Arena *arena, const Config *config, Random random, Counters *counters,
                   Arena *counters_arena, Error *error) {
    Server *server = NEW(arena, Server);
    server->config = config;
    server->program = config->program;
    server->arena = arena;
    server->error = error;
    server->counters = counters;
    server->recording.arena = counters_arena;
    machine_init(&server->machine, arena, &config->machine, random);
    for (size_t cost = 0; cost < config->costs.names.count; cost++)
        server->costs[cost] =
            cost_on_machine(&config->costs, cost, &config->machine, &config->factors);
    server->backend_count = config_clients(config);
    server->connections = server->backend_count + config->load.idle;
    server->workers = NEW_ARRAY(arena, Worker *, server->backend_count);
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
        VEC_PUSH(server->recording.arena, counters->timeline, span);
}
