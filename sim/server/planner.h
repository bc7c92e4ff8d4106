/*
 * How each statement gets at its tables: by which path, through how many pages, in which
 * partitions. It stands for PostgreSQL's planner, and follows from the schema alone.
 */
#pragma once

#include "server/config.h"

enum { PAGE_BYTES = 8192, KEYS_PER_LEAF = 366, KEYS_PER_INNER_PAGE = 285 };

/* For one table that one statement uses. A statement that uses none has one with no table. */
typedef struct AccessPlan {
    int64_t facts[FACT_COUNT];
    const TableUse *use; /* NULL if it has no table */
    TableId table;       /* or NOBODY */
    bool prefers_custom_plan;
    uint32_t rows_found;
    Time stated_time;      /* a note's, or else what is not priced and was fitted */
    uint64_t rows;         /* of the whole table, as are the pages */
    uint64_t rows_on_page; /* fewer than fit, once updates have spread them */
    uint64_t heap_pages;
    uint64_t leaf_pages;         /* of one index */
    uint64_t rows_per_partition; /* all, if it has no partitions */
} AccessPlan;

/* By the statement's id, its plans in the order of its uses. */
const AccessPlan **plan_statements(Arena *arena, const Config *config);

/* For a process that runs no statement: it has only the settings. */
AccessPlan plan_without_statement(const Config *config);
