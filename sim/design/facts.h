/*
 * What a routine can learn about the settings, the statement and the table that it works on. The
 * names have a dot, so none can be a name that a patch has chosen for itself.
 */
#pragma once

#define SETTING_PREFIX "setting."

/* These are fixed for each table that a statement uses, and are worked out before the run. */
typedef enum Fact {
    FACT_EVICTS,
    FACT_IN_RECOVERY,

    FACT_STATEMENT_ID,
    FACT_RELATIONS,
    FACT_JOINS,
    FACT_IS_PREPARED,
    FACT_CALLS,
    FACT_SEQUENCES,
    FACT_SEQUENCE,
    FACT_ADVISORY_MODE,
    FACT_ADVISORY_TRIES,
    FACT_ADVISORY_UNLOCKS,
    FACT_ADVISORY_FOR_SESSION,
    FACT_RELEASES,
    FACT_ROLLS_BACK,

    FACT_INSERTS,
    FACT_UPDATES,
    FACT_DELETES,
    FACT_ROW_LOCK,
    FACT_TABLE_LOCK,
    FACT_SKIPS_LOCKED,
    FACT_IS_WRITTEN,
    FACT_IS_UNLOGGED,
    FACT_INDEXES,
    FACT_PARTITIONS,
    FACT_IS_PRUNED,
    FACT_IS_FILTERED,
    FACT_USES_INDEX,
    FACT_LEVELS,
    FACT_PAGES_READ,
    FACT_ROWS_READ,
    FACT_ROW_BYTES,
    FACT_FURTHER_COLUMNS,
    FACT_UPDATES_PER_PRUNE,
    FACT_IMAGES_PER_THOUSAND,
    FACT_CHANGES_INDEX,
    FACT_ASCENDS,
    FACT_COUNT
} Fact;

/* These depend on the row, or on what has happened so far. The first ones take arguments. */
typedef enum Inquiry {
    INQUIRY_HASH,
    INQUIRY_RELATION_OID,
    INQUIRY_INDEX_ROOT,
    INQUIRY_INDEX_PAGE,
    INQUIRY_BUFFER_MISS,
    INQUIRY_RECENT_VERSIONS,
    INQUIRY_SETTING, /* of the row of SERVER_PARAMS that is its argument */
    INQUIRY_ROW_KEY,
    INQUIRY_ROW_PARTITION,
    INQUIRY_ROW_VERSION,
    INQUIRY_ROW_SHARERS,
    INQUIRY_ROW_IS_SHARED_BY_ME,
    INQUIRY_ROW_EXISTS,
    INQUIRY_ROW_UNHINTED,
    INQUIRY_DEAD_VERSIONS,
    INQUIRY_REPLANS,
    INQUIRY_DELAY,
    INQUIRY_ARGUMENT,
    INQUIRY_STANDBY_DELAY,
    INQUIRY_PAGE_AGE,
    INQUIRY_WRITER_DEPTH,
    INQUIRY_ADVISORY_KEY,
    INQUIRY_SOCKET,
    INQUIRY_SOCKETS,
    INQUIRY_XMIN_AGE,
    INQUIRY_RECORD_VALUE,
    INQUIRY_RECORD_NEWEST,
    INQUIRY_RECORD_OLDEST,
    INQUIRY_RECORD_RUNNING,
    INQUIRY_SAVEPOINT_DEPTH,
    INQUIRY_COUNT
} Inquiry;

extern const char *const FACT_NAMES[FACT_COUNT];

/* NULL for those before INQUIRY_SETTING, which are written as steps. */
extern const char *const INQUIRY_NAMES[INQUIRY_COUNT];
