#include "server/audit.h"

#include "server/audit_locks.h"
#include "server/audit_pins.h"
#include "server/audit_snapshots.h"
#include "server/audit_updates.h"
#include "server/audit_wal.h"
#include "server/keyed_table.h"
#include "server/shmem.h"

/*
 * A real process can lose its CPU between any two instructions, which a short run would seldom
 * show. So it is stalled at random, for up to 2 ^ LONGEST_STALL microseconds. Where a race would
 * do harm, a step's first stalls come at nearly every run of it. A race needs two, so an update
 * soon counts only if another process has been at its word within the longest stall.
 */
enum {
    LONGEST_STALL = 7,
    RUNS_PER_STALL = 64,
    FIRST_STALLS = 4,
    EAGER_STALLS = 16,
    REMEMBERED_VISITS = 4096
};

typedef struct Visit {
    const Worker *worker;
    Time time;
} Visit;

struct Audit {
    LockAudit *locks;
    PinAudit *pins;
    SnapshotAudit *snapshots;
    UpdateAudit *updates;
    WalAudit *wal;
    KeyedTable given_out;
    uint32_t *stalls;                   /* by step */
    Visit visits[REMEMBERED_VISITS][2]; /* by a hash of the word: those of its last two visitors */
};

void audit_init(Server *server) {
    if (!server->config->audited)
        return;
    Audit *audit = server->audit = NEW(server->arena, Audit);
    *audit = (Audit){.locks = lock_audit_new(server),
                     .pins = pin_audit_new(server),
                     .snapshots = snapshot_audit_new(server),
                     .updates = update_audit_new(server),
                     .wal = wal_audit_new(server),
                     .given_out = keyed_table_new(server->arena, sizeof(Keyed)),
                     .stalls = NEW_ARRAY(server->arena, uint32_t, server->program->steps.count)};
}

Deed audit_before(Worker *worker, const Step *step, uint64_t index) {
    Deed deed = {.worker = worker, .step = step, .given_index = index};
    if (step_names_field(step)) {
        const SharedField *field = &worker->server->fields[step->subject];
        deed.index = (uint32_t)(index % field->count);
        deed.cell = &field->values[deed.index];
        deed.old = *deed.cell;
    }
    return deed;
}

static void stall(const Deed *deed, bool is_delicate) {
    Server *server = deed->worker->server;
    Random *random = &server->machine.random;
    uint32_t *stalls = &server->audit->stalls[deed->step - server->program->steps.items];
    const uint64_t runs = is_delicate ? 2 + *stalls / EAGER_STALLS : RUNS_PER_STALL;
    if (random_below(random, runs) > 0)
        return;
    ++*stalls;
    deed->worker->process.cpu->clock += MICROSECOND << random_below(random, LONGEST_STALL + 1);
}

static bool is_contended(const Deed *deed) {
    const Server *server = deed->worker->server;
    const uint64_t word =
        ((uint64_t)server->program->fields.items[deed->step->subject].host << 32) + deed->index;
    Visit *visits = server->audit->visits[scrambled(word) % REMEMBERED_VISITS];
    const Visit now = {deed->worker, deed->worker->process.cpu->clock};
    if (visits[0].worker != now.worker)
        visits[1] = visits[0];
    visits[0] = now;
    return visits[1].worker != NULL && now.time - visits[1].time < MICROSECOND << LONGEST_STALL;
}

void audit_after(const Deed *deed) {
    Server *server = deed->worker->server;
    const Audit *audit = server->audit;
    const Step *step = deed->step;
    const bool is_copying = wal_audit_follow(audit->wal, deed);
    if (step->op >= OP_READ && step->op <= OP_EXCHANGE) {
        audit_line(server, shmem_line(server, &server->fields[step->subject], deed->index));
        const bool begins_update = update_audit_follow(audit->updates, deed);
        const bool is_new = audit->stalls[step - server->program->steps.items] < FIRST_STALLS;
        stall(deed, ((is_contended(deed) || is_new) && begins_update) || is_copying);
    } else if (step_scans(step)) {
        stall(deed, true);
    }
    lock_audit_follow(audit->locks, deed);
    pin_audit_follow(audit->pins, audit->locks, deed);
    snapshot_audit_follow(audit->snapshots, deed);
}

void audit_after_statement(const Worker *worker) {
    lock_audit_statement(worker->server->audit->locks, worker);
    snapshot_audit_use(worker->server->audit->snapshots, worker);
}

void audit_after_transaction(const Worker *worker) {
    pin_audit_balance(worker->server->audit->pins, worker);
}

void audit_unique(const Worker *worker, const Step *step, int64_t value) {
    Server *server = worker->server;
    if (server->audit == NULL)
        return;
    KeyedTable *given_out = &server->audit->given_out;
    const uint64_t before = given_out->count;
    keyed_table_enter(given_out, scrambled(scrambled(step->subject + 1) + (uint64_t)value));
    if (given_out->count == before)
        report_incorrect(server, step,
                         "is the counter read and advanced under one lock, or by one atomic?",
                         "the %s %lld was given out twice",
                         server->program->counters.items[step->subject], (long long)value);
}

void audit_line(Server *server, const Line *line) {
    if (!line_is_coherent(&server->memory, line))
        (void)STOP(server, NOWHERE, "this is a bug in the simulator",
                   "a cache line's holders are not coherent");
}
