#include "server/audit.h"

#include "server/keyed_table.h"

/* A read and the write that depends on it are never further apart than this. */
enum { REMEMBERED_READS = MAX_UPDATE_STEPS + 1 };

typedef struct Reading {
    const Step *step;
    int64_t value;
} Reading;

struct Audit {
    Reading *readings; /* for each worker, by the step's number */
    KeyedTable given_out;
};

void audit_init(Server *server) {
    if (!server->config->audited)
        return;
    server->audit = NEW(server->arena, Audit);
    server->audit->readings =
        NEW_ARRAY(server->arena, Reading, (size_t)server->worker_slots * REMEMBERED_READS);
    server->audit->given_out = keyed_table_new(server->arena, sizeof(Keyed));
}

void report_incorrect(const Server *server, const Step *step, const char *hint,
                      const char *problem) {
    if (server->counters->incorrect != NULL)
        return;
    Error *finding = NEW(server->counters_arena, Error);
    error_set(finding, ERROR_BAD_INPUT, step != NULL ? step->origin : NOWHERE, hint, "%s", problem);
    finding->subject =
        step != NULL && step_names_field(step) ? step_field_name(server, step) : NULL;
    server->counters->incorrect = finding;
}

static Reading *reading_at(const Worker *worker, const Step *read) {
    const Server *server = worker->server;
    const size_t slot = (size_t)(read - server->program->steps.items) % REMEMBERED_READS;
    return &server->audit->readings[(size_t)worker->number * REMEMBERED_READS + slot];
}

void audit_access(const Worker *worker, const Step *step, int64_t old) {
    Server *server = worker->server;
    if (step->op == OP_READ) {
        *reading_at(worker, step) = (Reading){step, old};
        return;
    }
    if (step->op != OP_WRITE || step->b.constant == 0)
        return;
    const Step *read = step - step->b.constant;
    Reading *reading = reading_at(worker, read);
    if (reading->step == read && reading->value != old && server->counters->incorrect == NULL)
        report_incorrect(server, step,
                         "hold a lock from the read to the write, or use fetch_add or cas; if the "
                         "loss is harmless, give the field 'racy: true'",
                         arena_printf(server->arena,
                                      "an update of %s was lost: another backend changed it "
                                      "between the read and this write",
                                      step_field_name(server, step)));
    reading->step = NULL;
}

void audit_unique(const Worker *worker, const Step *step, int64_t value) {
    Server *server = worker->server;
    if (server->audit == NULL || server->counters->incorrect != NULL)
        return;
    KeyedTable *given_out = &server->audit->given_out;
    const uint64_t before = given_out->count;
    keyed_table_enter(given_out, scrambled(scrambled(step->subject + 1) + (uint64_t)value));
    if (given_out->count == before)
        report_incorrect(
            server, step, "is the counter read and advanced under one lock, or by one atomic?",
            arena_printf(server->arena, "the %s %lld was given out twice",
                         server->program->counters.items[step->subject], (long long)value));
}

void audit_line(Server *server, const Line *line) {
    if (!line_is_coherent(&server->memory, line))
        (void)STOP(server, NOWHERE, "this is a bug in the simulator",
                   "a cache line's holders are not coherent");
}
