#include "server/audit_wal.h"

#include "design/rules.h"

enum { WAL_PAGE_BYTES = 8192 };

typedef struct Inserter {
    bool is_copying;
    bool has_synced; /* since it last said that WAL was flushed */
    int64_t start;   /* of what it has not copied */
    int64_t end;     /* of its last record, or 0 */
} Inserter;

struct WalAudit {
    Inserter *inserters; /* by worker */
};

WalAudit *wal_audit_new(const Server *server) {
    WalAudit *audit = NEW(server->arena, WalAudit);
    audit->inserters = NEW_ARRAY(server->arena, Inserter, server->worker_slots);
    return audit;
}

static void check_write(const WalAudit *audit, const Inserter *own, const Deed *deed) {
    const Server *server = deed->worker->server;
    const int64_t upto = own->end > 0 ? earlier(own->end, *deed->cell) : *deed->cell;
    for (const Inserter *other = audit->inserters; other < audit->inserters + server->worker_slots;
         other++)
        if (other->is_copying && other->start < upto && other != own)
            report_incorrect(server, deed->step,
                             "does each write of WAL wait for the insertions in progress, and does "
                             "each insertion let it know of them?",
                             "WAL is written out while a record in it is still being copied");
}

/* Work takes no turn, so a record's last page counts as copied only at the store that ends it. */
static void copy_page(Inserter *own) {
    const int64_t next_page = own->start - own->start % WAL_PAGE_BYTES + WAL_PAGE_BYTES;
    if (next_page < own->end)
        own->start = next_page;
}

static void check_flush(Inserter *own, const Deed *deed) {
    if (!own->has_synced)
        report_incorrect(deed->worker->server, deed->step,
                         "does every path that leads here take the step `flush`?",
                         "WAL is said to be flushed, but the process has not synced it");
    own->has_synced = false;
}

bool wal_audit_follow(WalAudit *audit, const Deed *deed) {
    Inserter *own = &audit->inserters[deed->worker->number];
    const Role role = role_of_step(deed->worker->server->config->rules, deed->step);
    const bool advances = deed->cell != NULL && *deed->cell > deed->old;
    own->has_synced |= deed->step->op == OP_FLUSH;
    if (role == ROLE_WAL_RESERVED && advances) {
        own->start = own->is_copying ? own->start : deed->old;
        own->end = *deed->cell;
        own->is_copying = true;
    } else if (role == ROLE_WAL_COPIED && deed->step->op == OP_WORK) {
        copy_page(own);
    } else if (role == ROLE_WAL_COPIED) {
        own->is_copying = false;
    } else if ((role == ROLE_WAL_WRITTEN || role == ROLE_WAL_FLUSHED) && advances) {
        check_write(audit, own, deed);
        if (role == ROLE_WAL_FLUSHED)
            check_flush(own, deed);
    }
    return own->is_copying;
}
