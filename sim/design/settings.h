/* The settings of the simulated server, under PostgreSQL's names. */
#pragma once

#include "base/param.h"

typedef enum Isolation {
    ISOLATION_READ_COMMITTED,
    ISOLATION_REPEATABLE_READ,
    ISOLATION_UNSAID
} Isolation;

typedef enum SynchronousCommit {
    SYNCHRONOUS_COMMIT_OFF,
    SYNCHRONOUS_COMMIT_ON,
    SYNCHRONOUS_COMMIT_LOCAL,
    SYNCHRONOUS_COMMIT_REMOTE_WRITE,
    SYNCHRONOUS_COMMIT_REMOTE_APPLY
} SynchronousCommit;

typedef enum PlanCacheMode {
    PLAN_CACHE_AUTO,
    PLAN_CACHE_FORCE_GENERIC,
    PLAN_CACHE_FORCE_CUSTOM
} PlanCacheMode;

typedef enum Checksums { CHECKSUMS_OF_THE_RELEASE, CHECKSUMS_OFF, CHECKSUMS_ON } Checksums;

typedef enum HugePages { HUGE_PAGES_TRY, HUGE_PAGES_OFF, HUGE_PAGES_ON } HugePages;

typedef struct ServerSettings {
    SynchronousCommit synchronous_commit;
    Time standby_latency;
    Time commit_delay;
    uint32_t commit_siblings;
    Time lock_timeout;
    Time statement_timeout;
    Time deadlock_timeout;
    Isolation isolation;
    bool fsync;
    uint64_t shared_buffers; /* sizes are in bytes */
    int64_t wal_buffers;     /* negative to follow shared_buffers */
    uint64_t max_wal_size;
    uint64_t transaction_buffers;
    uint64_t subtransaction_buffers;
    uint64_t multixact_offset_buffers;
    uint64_t multixact_member_buffers;
    uint32_t max_locks_per_transaction;
    uint32_t max_connections;
    PlanCacheMode plan_cache_mode;
    Checksums data_checksums;
    HugePages huge_pages;
    bool malloc_trims;
} ServerSettings;

static inline bool commit_awaits_standby(const ServerSettings *settings) {
    return settings->standby_latency > 0 &&
           settings->synchronous_commit != SYNCHRONOUS_COMMIT_OFF &&
           settings->synchronous_commit != SYNCHRONOUS_COMMIT_LOCAL;
}

extern const ParamTable SERVER_PARAMS;

/*
 * What a routine reads as setting.NAME. A size is in the unit of a bare number, and a time in
 * picoseconds. Choices are numbered from 0, except that `default` is NOBODY.
 */
int64_t setting_as_input(const Param *param, const ServerSettings *settings);
