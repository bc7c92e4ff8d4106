/* What the model needs to know of an SQL statement. */
#pragma once

#include "base/text.h"
#include "design/interface.h"
#include "design/settings.h"
#include "workload/catalog.h"
#include "workload/schema.h"

enum { MAX_ROWS = 100000 };

/* The private time of an unpriced statement that nothing gives, and the range that it may have. */
#define UNPRICED_TIME (10 * MICROSECOND)
#define UNPRICED_TIME_LOW MICROSECOND
#define UNPRICED_TIME_HIGH (10 * MILLISECOND)
#define STATEMENT_TIME_PREFIX "cpu."

typedef enum RowAction {
    ROW_READ,
    ROW_SHARE, /* FOR SHARE, FOR KEY SHARE */
    ROW_LOCK,  /* FOR UPDATE, FOR NO KEY UPDATE */
    ROW_UPDATE,
    ROW_DELETE,
    ROW_INSERT
} RowAction;

typedef enum Selection {
    SELECT_ALL,    /* no condition restricts it; also INSERT */
    SELECT_KEY,    /* by equality: `key` says which row */
    SELECT_SPREAD, /* a random row: by equality with what cannot be worked out, or SKIP LOCKED */
    SELECT_RANGE   /* by any other condition, or by LIMIT, min() or max() alone */
} Selection;

typedef VEC(const Formula *) Formulas;

/* One mention of a table in a statement. */
typedef struct TableUse {
    TableId table;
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
    uint32_t rows;           /* found, changed or inserted; may be 0 */
    bool skips_locked;
    bool calls_nextval; /* an INSERT whose keys therefore ascend */
} TableUse;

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
    Isolation isolation; /* that it sets */
    bool for_session;    /* and not for this transaction alone */
    bool notifies;
    bool takes_xid;         /* it asks for its transaction's XID */
    bool executes_prepared; /* SQL's EXECUTE: the rest describes the prepared statement */
    uint32_t sequences;     /* calls of nextval(), for each row */
    uint32_t sequence;      /* the first one's place in Catalog.sequences */
    Advisory advisory;

    const char *unpriced; /* what of its work the costs do not cover, in words, or NULL */
    const char *time_key; /* of a query, the setting for its private time: cpu.SCRIPT.LINE */
    Digest time_id;       /* a digest of that key */

    Time cpu;
    VEC(Statement) nested; /* what it runs inside the server */
    uint32_t repeats;      /* of a nested one */
    bool stated;           /* a note gave its CPU time */
    bool rows_stated;
    bool dynamic;           /* a nested one that is planned anew each time */
    bool in_subtransaction; /* a nested one that has a subtransaction for each run */
};

/* It reads or changes rows, and so needs a snapshot. */
static inline bool statement_is_query(const Statement *statement) {
    return statement->kind >= STATEMENT_SELECT && statement->kind <= STATEMENT_UPDATE;
}

/* Neither the costs nor a note give its time. */
static inline bool statement_time_is_unknown(const Statement *statement) {
    return statement->unpriced != NULL && !statement->stated;
}
