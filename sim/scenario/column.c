#include "scenario/column.h"

#include <string.h>
#include <strings.h>

#include "run/profile.h"
#include "run/slice.h"
#include "scenario/keys.h"

const char *const COLUMN_LANDMARKS[] = {"tps",      "clients",   "conns", "connections",
                                        "gain_low", "gain_high", NULL};

static const struct {
    const char *heading;
    Column column;
} HEADINGS[] = {
    {"tps", {.role = COLUMN_TPS}},
    {"spread_pct", {.role = COLUMN_SPREAD}},
    {"gain_low", {.role = COLUMN_GAIN_LOW}},
    {"gain_high", {.role = COLUMN_GAIN_HIGH}},
    {"idle_cpu_pct", {COLUMN_EVIDENCE, "", EVIDENCE_IDLE_CPU}},
    {"switches_per_txn", {COLUMN_EVIDENCE, "", EVIDENCE_SWITCHES}},
    {"cpu_us_per_txn", {COLUMN_EVIDENCE, "", EVIDENCE_CPU_MICROSECONDS}},
    {"getsnapshotdata_pct", {COLUMN_EVIDENCE, SNAPSHOT_ROUTINE, EVIDENCE_ROUTINE_CPU}},
    {"note", {.role = COLUMN_REMARK}},
    {"notes", {.role = COLUMN_REMARK}},
    {"comment", {.role = COLUMN_REMARK}},
    {"comments", {.role = COLUMN_REMARK}},
    {"remark", {.role = COLUMN_REMARK}},
    {"remarks", {.role = COLUMN_REMARK}},
    {"date", {.role = COLUMN_REMARK}},
    {"conns", {COLUMN_SETTING, "clients", 0}},
    {"connections", {COLUMN_SETTING, "clients", 0}},
    {"threads", {COLUMN_SETTING, "pgbench_threads", 0}},
    {"jobs", {COLUMN_SETTING, "pgbench_threads", 0}},
};

/* What `run` and `import` write beside the TPS, and what people do. */
static const char *const IGNORED[] = {"",
                                      "ignore",
                                      "runs",
                                      "run",
                                      "%diff",
                                      "diff",
                                      "p99_ms",
                                      "tps_low",
                                      "tps_high",
                                      "transactions",
                                      "snapshots_per_txn",
                                      "scans_per_txn",
                                      "status",
                                      "basis",
                                      "observed_tps",
                                      "error_pct",
                                      "seed",
                                      "precision",
                                      "rough_precision",
                                      "max_events"};

/* With any unit after them, as in "latency (ms)". */
static const char *const IGNORED_BEGINNINGS[] = {
    "latency", "lat ", "lat_", "avg latency", "avg_latency", "average latency", "stddev"};

static const char *after_prefix(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool names_a_design(Arena *arena, const Strings *labels, const char *text) {
    VEC_EACH (const char *const, label, *labels)
        if (same_word(*label, text))
            return true;
    const char *first = text_split(arena, text, '+').items[0];
    return source_find_built_in(&DESIGN_FILES, first) != NULL || text_ends(first, ".yaml");
}

bool column_read(Arena *arena, const ConfigParams *params, const Strings *labels,
                 const char *heading, Origin origin, Column *column, Error *error) {
    *column = (Column){.role = COLUMN_IGNORED};
    for (size_t i = 0; i < COUNT_OF(IGNORED); i++)
        if (same_word(IGNORED[i], heading))
            return true;
    for (Gauge gauge = GAUGE_MEDIAN; gauge < GAUGE_COUNT; gauge++)
        if (same_word(GAUGE_NAMES[gauge], heading))
            return true;
    for (size_t i = 0; i < COUNT_OF(IGNORED_BEGINNINGS); i++)
        if (after_prefix(heading, IGNORED_BEGINNINGS[i]) != NULL &&
            config_param_find(params, heading) == NULL)
            return true;
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        if (same_word(HEADINGS[i].heading, heading)) {
            *column = HEADINGS[i].column;
            return true;
        }
    }
    const char *after_tps = after_prefix(heading, "tps");
    const char *design = after_tps != NULL ? after_tps + strspn(after_tps, " _-:") : heading;
    const char *name = NULL;
    if ((name = after_prefix(heading, "cpu_pct.")) != NULL)
        *column = (Column){COLUMN_EVIDENCE, name, EVIDENCE_ROUTINE_CPU};
    else if ((name = after_prefix(heading, "wait_pct.")) != NULL)
        *column = (Column){COLUMN_EVIDENCE, name, EVIDENCE_WAIT};
    else if ((name = after_prefix(heading, "blocks_pct.")) != NULL)
        *column = (Column){COLUMN_EVIDENCE, name, EVIDENCE_BLOCKS};
    else if (names_a_design(arena, labels, design))
        *column = (Column){.role = COLUMN_DESIGN_TPS, .name = design};
    else if ((name = key_canonical(arena, params, heading)) != NULL)
        *column = (Column){.role = COLUMN_SETTING, .name = name};
    if (column->role != COLUMN_IGNORED)
        return true;
    key_unknown(params, "column", heading, COLUMN_LANDMARKS, origin, error);
    error_hint(error,
               "say what it holds, a design's TPS or a setting: observed: {file: FILE, columns: "
               "{\"%.100s\": DESIGN}}; or map it to ignore",
               heading);
    return false;
}
