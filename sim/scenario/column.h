/* What a column of an observed table holds, from its heading. */
#pragma once

#include "scenario/config_params.h"
#include "scenario/evidence.h"

typedef enum ColumnRole {
    COLUMN_REMARK,  /* text that is not read */
    COLUMN_IGNORED, /* not read either, but its numbers may show the table's decimal mark */
    COLUMN_SETTING,
    COLUMN_TPS,
    COLUMN_DESIGN_TPS, /* one design's TPS, in a table with a column for each */
    COLUMN_SPREAD,
    COLUMN_GAIN_LOW,
    COLUMN_GAIN_HIGH,
    COLUMN_EVIDENCE
} ColumnRole;

typedef struct Column {
    ColumnRole role;
    const char *name; /* of the setting, design, routine or wait event */
    EvidenceKind evidence;
} Column;

/* Headings that show a line to be a table's header. Ends with NULL. */
extern const char *const COLUMN_LANDMARKS[];

bool column_read(Arena *arena, const ConfigParams *params, const Strings *labels,
                 const char *heading, Origin origin, Column *column, Error *error);
