/* The rows of pg_stat_statements, of any release, with those of one text added up. */
#pragma once

#include "base/source.h"

typedef struct StatementStats {
    Origin origin;
    const char *query;
    double calls;
    double rows;         /* in all the calls; NAN if the file does not say */
    double milliseconds; /* the same, in the executor and without the time of I/O */
    double io_milliseconds;
    double least_milliseconds; /* of one call; NAN if the file does not say */
    double pages;              /* that all the calls touched; likewise */
} StatementStats;

typedef VEC(StatementStats) StatementStatsList;

/* The most calls first. */
void statement_stats_sort(StatementStatsList *list);

/* Those that clients sent, with the most calls first. There is at least one. */
bool statement_stats_read(Arena *arena, const Source *source, StatementStatsList *list,
                          Strings *warnings, Error *error);
