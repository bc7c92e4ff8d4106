/* One line of pgbench's report, found behind whatever a log, a container or a mail put before it.
 */
#pragma once

#include "base/error.h"

typedef enum ReportField {
    FIELD_NONE,
    FIELD_BANNER, /* from 14 on; it gives the server's version */
    FIELD_SCRIPT,
    FIELD_SCALE,
    FIELD_PARTITION_METHOD,
    FIELD_PARTITIONS,
    FIELD_PROTOCOL,
    FIELD_CLIENTS,
    FIELD_THREADS,
    FIELD_MAX_TRIES,
    FIELD_DURATION,
    FIELD_PER_CLIENT,
    FIELD_PROCESSED,
    FIELD_FAILED,
    FIELD_SKIPPED,
    FIELD_LATENCY_LIMIT,
    FIELD_LATENCY,
    FIELD_SCHEDULE_LAG,
    FIELD_RECONNECT_TIME,
    FIELD_TPS,
    FIELD_TPS_EXCLUDING, /* the second tps line, through 13 */
    FIELD_MIX_SCRIPT,
    FIELD_MIX_WEIGHT,
    FIELD_MIX_SHARE,
    FIELD_CLIENT_ABORTED,
    FIELD_RUN_ABORTED,
    FIELD_COUNT
} ReportField;

typedef struct ReportLine {
    ReportField field;
    const char *value;  /* what follows the label */
    const char *writer; /* the names in the prefix, such as a container's, without times and ids */
} ReportLine;

ReportLine report_line_read(Arena *arena, const char *line);
