#include "design/settings.h"

enum { BLOCK_BYTES = 8192, MEGABYTE = 1 << 20 };

static const char *const ISOLATIONS[] = {"read-committed", "repeatable-read", NULL};
static const char *const PLAN_CACHE_MODES[] = {"auto", "force_generic_plan", "force_custom_plan",
                                               NULL};
static const char *const CHECKSUMS[] = {"default", "off", "on", NULL};
static const char *const HUGE_PAGES[] = {"try", "off", "on", NULL};

static const Param SERVER[] = {
    PARAM(ServerSettings, synchronous_commit, PARAM_SWITCH, 0, 1, "on",
          "whether a commit waits for its WAL flush"),
    CHOICE_PARAM(ServerSettings, isolation, ISOLATIONS, "read-committed",
                 "default_transaction_isolation"),
    PARAM(ServerSettings, fsync, PARAM_SWITCH, 0, 1, "on",
          "off makes a WAL flush wait for no disk"),
    {PARAM_FIELDS(ServerSettings, shared_buffers, PARAM_SIZE, 0, 0x1p44, "0",
                  "0 for enough to hold all data"),
     .unit = BLOCK_BYTES, .server_preset = "128MB"},
    {PARAM_FIELDS(ServerSettings, max_wal_size, PARAM_SIZE, 0, 0x1p44, "0",
                  "brings full-page images and the disk's bandwidth; 0 for no checkpoints"),
     .unit = MEGABYTE, .server_preset = "1GB"},
    {PARAM_FIELDS(ServerSettings, transaction_buffers, PARAM_SIZE, 0, 0x1p25, "0",
                  "the CLOG's cache, from 17; 0 to follow shared_buffers"),
     .unit = BLOCK_BYTES},
    {PARAM_FIELDS(ServerSettings, subtransaction_buffers, PARAM_SIZE, 0, 0x1p25, "0",
                  "pg_subtrans's cache, from 17; 0 to follow shared_buffers"),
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
