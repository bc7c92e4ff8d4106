/* What the model needs to know of an SQL statement. */
#pragma once

#include "base/text.h"
#include "design/interface.h"
#include "design/settings.h"
#include "workload/binding.h"
#include "workload/catalog.h"
#include "workload/schema.h"

enum { MAX_ROWS = 100000 };

/* The private time of an unpriced statement that nothing gives, and the range that it may have. */
#define UNPRICED_TIME (10 * MICROSECOND)
#define UNPRICED_TIME_LOW MICROSECOND
#define UNPRICED_TIME_HIGH (10 * MILLISECOND)
#define STATEMENT_TIME_PREFIX "cpu."

typedef enum RowAction {
    ROW_UNTOUCHED, /* LOCK and DDL */
    ROW_READ,
    ROW_KEY_SHARE,
    ROW_SHARE,
    ROW_NO_KEY_LOCK, /* FOR NO KEY UPDATE */
    ROW_LOCK,        /* FOR UPDATE */
    ROW_UPDATE,
    ROW_DELETE,
    ROW_INSERT
} RowAction;

typedef enum Selection {
    SELECT_ALL,    /* no condition restricts it; also an INSERT that can meet no other */
    SELECT_KEY,    /* by equality, or by the unique key that it inserts: `key` says which row */
    SELECT_SPREAD, /* a random row: by equality with what cannot be worked out, or SKIP LOCKED */
    SELECT_RANGE   /* by any other condition, or by LIMIT, min() or max() alone */
} Selection;

typedef enum OnConflict { CONFLICT_FAILS, CONFLICT_DOES_NOTHING, CONFLICT_UPDATES } OnConflict;

typedef VEC(const Formula *) Formulas;

/* One mention of a table in a statement. */
typedef struct TableUse {
    TableId table;
    const SchemaTable *defined; /* or NULL */
    Formulas name_parts; /* as in t_:client_id: each value is a table, with the same TableSpec */
    RowAction action;
    Selection selection;
    /*
     * By key: a value for each equality, and a single integer is the row's number. By range: the
     * variables in the condition.
     */
    Formulas key;
    Strings key_columns;     /* by key: the column of each value, in alphabetical order */
    Strings columns;         /* those that its condition compares, in lower case */
    Strings equal_columns;   /* those of them that it compares by equality */
    Strings changed_columns; /* of an UPDATE's SET */
    Bindings old_values;     /* of the row that it finds, as far as its condition tells */
    const char
        *listed_column; /* of a unique key, which IN gives several values; the key has the first */
    Formulas listed_values;
    Bindings set_values;    /* of its SET */
    VEC(Bindings) new_rows; /* that it inserts; the last stands for all further ones */
    uint32_t rows;          /* found, changed or inserted; may be 0 */
    LockMode table_lock;    /* of LOCK and DDL; see use_table_lock */
    OnConflict on_conflict;
    bool is_unique; /* its key is a whole unique key */
    bool is_limited;
    bool has_index;     /* one of the schema's serves its condition */
    bool changes_index; /* it sets a column of one of them */
    bool changes_key;   /* it sets a column of a unique key, and so locks as FOR UPDATE does */
    bool must_exist;    /* a foreign key's check, which fails if the row is deleted meanwhile */
    bool skips_locked;
    bool nowait;
    bool calls_nextval; /* an INSERT whose keys therefore ascend */
} TableUse;

static inline LockMode use_table_lock(const TableUse *use) {
    return use->action == ROW_UNTOUCHED ? use->table_lock
           : use->action == ROW_READ    ? LOCK_ACCESS_SHARE
           : use->action <= ROW_LOCK    ? LOCK_ROW_SHARE
                                        : LOCK_ROW_EXCLUSIVE;
}

static inline bool use_updates(const TableUse *use) {
    return use->action == ROW_UPDATE ||
           (use->on_conflict == CONFLICT_UPDATES && use->selection == SELECT_KEY);
}

typedef struct FunctionCall {
    const SchemaFunction *function; /* a DO block has no name, and its body as its definition */
    Bindings arguments;
} FunctionCall;

/* SET or RESET of a setting that a session can change. */
typedef struct Assignment {
    const Param *param; /* of SERVER_PARAMS; NULL if the statement sets nothing */
    double value;
    bool resets;
    bool is_local;
} Assignment;

typedef enum AdvisoryAction {
    ADVISORY_NONE,
    ADVISORY_LOCK,
    ADVISORY_TRY,
    ADVISORY_UNLOCK
} AdvisoryAction;

typedef struct Advisory {
    AdvisoryAction action;
    bool shared;
    bool for_session;
    Formulas key;
} Advisory;

typedef enum SavepointAction {
    SAVEPOINT_NONE,
    SAVEPOINT_DEFINE,
    SAVEPOINT_RELEASE,
    SAVEPOINT_ROLLBACK
} SavepointAction;

struct Statement {
    uint32_t id; /* its place in Catalog.statements */
    StatementKind kind;
    Origin origin;
    Digest text_digest; /* of its words, without spacing and comments */

    VEC(TableUse) uses; /* first the table that it changes or locks */
    uint32_t joins;
    TableId table; /* of the first use, or NOBODY */
    uint32_t rows; /* of the first use */

    const char *savepoint_name;
    SavepointAction savepoint;
    Isolation isolation; /* that it gives its transaction */
    Assignment assignment;
    const Formula *sleep; /* the seconds of its pg_sleep(), or NULL */
    ServerCall call;
    const Formula *argument; /* of that call, or NULL for 0 */
    bool takes_xid;          /* it asks for its transaction's XID */
    bool executes_prepared;  /* SQL's EXECUTE: the rest describes the prepared statement */
    uint32_t sequences;      /* calls of nextval(), for each row */
    uint32_t sequence;       /* the first one's place in Catalog.sequences */
    Advisory advisory;

    const char *unpriced; /* what of its work the costs do not cover, in words, or NULL */
    const char *time_key; /* of a query, the setting for its private time: cpu.SCRIPT.LINE */
    Digest time_id;       /* a digest of that key */

    Time cpu;
    Time wait;               /* that a note gave, as for a disk */
    VEC(FunctionCall) calls; /* of the schema's functions */
    VEC(Statement) nested;   /* what it runs inside the server */
    uint32_t repeats;        /* of a nested one */
    const char *cause; /* of a nested one that no note gave: its trigger, function or foreign key */
    const Formula *times; /* that such a one runs, each with keys of its own; NULL for once */
    bool is_deferred;     /* it runs at the COMMIT */
    bool stated;          /* a note gave its CPU time */
    bool rows_stated;
    bool transaction_unknown; /* a note says that nobody saw in which transaction it ran */
    bool dynamic;             /* a nested one that is planned anew each time */
    bool in_subtransaction;   /* a nested one that has a subtransaction for each run */
};

/* It reads or changes rows, and so needs a snapshot. */
static inline bool statement_is_query(const Statement *statement) {
    return statement->kind >= STATEMENT_SELECT && statement->kind <= STATEMENT_UPDATE;
}

/* Neither the costs nor a note give its time. */
static inline bool statement_time_is_unknown(const Statement *statement) {
    return statement->unpriced != NULL && !statement->stated;
}
