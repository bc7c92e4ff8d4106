#include "design/settings.h"

#include <math.h>

#include "base/text.h"
#include "design/interface.h"

enum { BLOCK_BYTES = 8192, MEGABYTE = 1 << 20 };

static const char *const COMMIT_LEVELS[] = {"off",          "on",           "local",
                                            "remote_write", "remote_apply", NULL};
static const char *const ISOLATIONS[] = {"read-committed", "repeatable-read", NULL};
static const char *const PLAN_CACHE_MODES[] = {"auto", "force_generic_plan", "force_custom_plan",
                                               NULL};
static const char *const CHECKSUMS[] = {"default", "off", "on", NULL};
static const char *const HUGE_PAGES[] = {"try", "off", "on", NULL};

static const Param SERVER[] = {
    CHOICE_PARAM(ServerSettings, synchronous_commit, COMMIT_LEVELS, "on",
                 "whether a commit waits for its WAL flush, and for what on a synchronous standby"),
    PARAM(ServerSettings, standby_latency, PARAM_TIME, 0, HOUR, "0",
          "one way to a synchronous standby; 0 for none"),
    {PARAM_FIELDS(ServerSettings, commit_delay, PARAM_TIME, 0, 100 * MILLISECOND, "0",
                  "a flush first waits this long for more commits"),
     .unit = MICROSECOND},
    PARAM(ServerSettings, commit_siblings, PARAM_COUNT, 0, 1000, "5",
          "commit_delay applies only while so many other transactions write"),
    {PARAM_FIELDS(ServerSettings, lock_timeout, PARAM_TIME, 0, 25 * DAY, "0",
                  "a longer wait for a lock fails; 0 for no limit"),
     .unit = MILLISECOND},
    {PARAM_FIELDS(ServerSettings, statement_timeout, PARAM_TIME, 0, 25 * DAY, "0",
                  "a longer statement fails; 0 for no limit"),
     .unit = MILLISECOND},
    {PARAM_FIELDS(ServerSettings, deadlock_timeout, PARAM_TIME, MILLISECOND, 25 * DAY, "1s",
                  "a waiter looks for a deadlock after this long"),
     .unit = MILLISECOND},
    CHOICE_PARAM(ServerSettings, isolation, ISOLATIONS, "read-committed",
                 "default_transaction_isolation"),
    PARAM(ServerSettings, fsync, PARAM_SWITCH, 0, 1, "on",
          "off makes a WAL flush wait for no disk"),
    {PARAM_FIELDS(ServerSettings, shared_buffers, PARAM_SIZE, 0, 0x1p44, "0",
                  "0 for enough to hold all data"),
     .unit = BLOCK_BYTES, .server_preset = "128MB"},
    {PARAM_FIELDS(ServerSettings, wal_buffers, PARAM_SIZE, -BLOCK_BYTES, 0x1p31, "-1",
                  "-1 for a 32nd of shared_buffers, up to 16MB"),
     .unit = BLOCK_BYTES},
    {PARAM_FIELDS(ServerSettings, max_wal_size, PARAM_SIZE, 0, 0x1p44, "0",
                  "brings full-page images and the disk's bandwidth; 0 for no checkpoints"),
     .unit = MEGABYTE, .server_preset = "1GB"},
    {PARAM_FIELDS(ServerSettings, transaction_buffers, PARAM_SIZE, 0, 0x1p25, "0",
                  "the CLOG's cache, from 17; 0 to follow shared_buffers"),
     .unit = BLOCK_BYTES},
    {PARAM_FIELDS(ServerSettings, subtransaction_buffers, PARAM_SIZE, 0, 0x1p25, "0",
                  "pg_subtrans's cache, from 17; 0 to follow shared_buffers"),
     .unit = BLOCK_BYTES},
    {PARAM_FIELDS(ServerSettings, multixact_offset_buffers, PARAM_SIZE, 0x1p17, 0x1p25, "128kB",
                  "the cache of multixacts, from 17"),
     .unit = BLOCK_BYTES},
    {PARAM_FIELDS(ServerSettings, multixact_member_buffers, PARAM_SIZE, 0x1p17, 0x1p25, "256kB",
                  "the cache of their members, from 17"),
     .unit = BLOCK_BYTES},
    PARAM(ServerSettings, max_locks_per_transaction, PARAM_COUNT, 10, 1e9, "64",
          "from 18, it sets the number of fast-path slots"),
    {PARAM_FIELDS(ServerSettings, max_connections, PARAM_COUNT, 0, 262143, "0",
                  "the server refuses any more; 0 for as many as are needed"),
     .server_preset = "100"},
    CHOICE_PARAM(ServerSettings, plan_cache_mode, PLAN_CACHE_MODES, "auto",
                 "whether a prepared statement is planned each time"),
    CHOICE_PARAM(ServerSettings, data_checksums, CHECKSUMS, "default",
                 "as initdb left it: by default, on from 18"),
    CHOICE_PARAM(ServerSettings, huge_pages, HUGE_PAGES, "try",
                 "sets page_size; with try it is unknown, and the intervals cover both"),
    PARAM(ServerSettings, malloc_trims, PARAM_SWITCH, 0, 1, "on",
          "glibc returns a large plan's memory each time; off for jemalloc or MALLOC_TOP_PAD_"),
};
const ParamTable SERVER_PARAMS = {SERVER, COUNT_OF(SERVER)};

int64_t setting_as_input(const Param *param, const ServerSettings *settings) {
    /* With all data cached, whatever follows shared_buffers is sized as if it had so many bytes. */
    static const double AMPLE_BUFFERS = 0x1p33;
    double value = param_get(param, settings);
    if (param->offset == offsetof(ServerSettings, shared_buffers) && value == 0)
        value = AMPLE_BUFFERS;
    if (param->type == PARAM_SIZE && param->unit > 0)
        return (int64_t)ceil(value / param->unit);
    if (param->type == PARAM_CHOICE && text_equal(param->choices[0], "default"))
        return (int64_t)value + NOBODY;
    return (int64_t)value;
}
