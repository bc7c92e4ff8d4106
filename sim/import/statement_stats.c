#include "import/statement_stats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "import/query_result.h"

enum { LEAST_CUT_TEXTS = 3 };

static const char *const CALLS[] = {"calls",     "ncalls",     "total_calls",
                                    "num_calls", "executions", NULL};

static const char QUERY_HINT[] =
    "write: psql --csv -c 'SELECT * FROM pg_stat_statements' > statements.csv";

/* The names that the times of I/O have had. */
static const char *const IO_TIMES[] = {
    "blk_read_time",         "blk_write_time",      "shared_blk_read_time",
    "shared_blk_write_time", "local_blk_read_time", "local_blk_write_time",
    "temp_blk_read_time",    "temp_blk_write_time", "sync_io_time"};

typedef struct Reader {
    Arena *arena;
    InputTable table;
    size_t query; /* these are columns */
    size_t calls;
    size_t rows;
    size_t total_time;
    size_t mean_time;
    size_t least_time;
    size_t hits;
    size_t reads;
    size_t top_level;
    size_t io_times[COUNT_OF(IO_TIMES)];
    DecimalMark mark;
    Strings *warnings;
    Error *error;
} Reader;

static bool find_columns(Reader *reader) {
    const Origin header = reader->table.header.origin;
    reader->query = QUERY_COLUMN(&reader->table, "query", "query_text", "qry", "statement");
    reader->calls = cells_find(&reader->table.header.cells, CALLS);
    reader->rows = QUERY_COLUMN(&reader->table, "rows");
    reader->total_time = QUERY_COLUMN(&reader->table, "total_exec_time", "total_time", "exec_time");
    reader->mean_time = QUERY_COLUMN(&reader->table, "mean_exec_time", "mean_time");
    reader->least_time = QUERY_COLUMN(&reader->table, "min_exec_time", "min_time");
    reader->hits = QUERY_COLUMN(&reader->table, "shared_blks_hit");
    reader->reads = QUERY_COLUMN(&reader->table, "shared_blks_read");
    reader->top_level = QUERY_COLUMN(&reader->table, "toplevel");
    for (size_t i = 0; i < COUNT_OF(IO_TIMES); i++)
        reader->io_times[i] = QUERY_COLUMN(&reader->table, IO_TIMES[i]);
    if (reader->query == NO_COLUMN || reader->calls == NO_COLUMN)
        return BAD_INPUT(reader->error, header, QUERY_HINT, "there is no column named '%s'",
                         reader->query == NO_COLUMN ? "query" : "calls");
    if (reader->table.headers > 1)
        return BAD_INPUT(reader->error, header, "keep the last, which includes those before",
                         "the file holds %zu readings of pg_stat_statements",
                         reader->table.headers);
    if (reader->total_time == NO_COLUMN && reader->mean_time == NO_COLUMN)
        warn(reader->arena, reader->warnings, header,
             "there is no column total_exec_time or mean_exec_time, so no statement gets a CPU "
             "time");
    const size_t numeric[] = {reader->total_time, reader->mean_time, reader->least_time,
                              reader->calls};
    reader->mark = query_decimal_mark(&reader->table, numeric, COUNT_OF(numeric));
    return true;
}

/* NAN if there is no such column. */
static bool read_number(const Reader *reader, const InputRow *row, size_t column, NumberKind kind,
                        double *value) {
    *value = NAN;
    return column == NO_COLUMN || query_number(reader->arena, &reader->table, row, column, kind,
                                               reader->mark, value, reader->error);
}

static bool read_stats(const Reader *reader, const InputRow *row, StatementStats *stats) {
    *stats = (StatementStats){.origin = row->origin, .query = query_cell(row, reader->query)};
    const bool has_total = reader->total_time != NO_COLUMN;
    double reads = NAN;
    if (!read_number(reader, row, reader->calls, NUMBER_WHOLE, &stats->calls) ||
        !read_number(reader, row, reader->least_time, NUMBER_MILLISECONDS,
                     &stats->least_milliseconds) ||
        !read_number(reader, row, reader->hits, NUMBER_WHOLE, &stats->pages) ||
        !read_number(reader, row, reader->reads, NUMBER_WHOLE, &reads) ||
        !read_number(reader, row, reader->rows, NUMBER_WHOLE, &stats->rows) ||
        !read_number(reader, row, has_total ? reader->total_time : reader->mean_time,
                     NUMBER_MILLISECONDS, &stats->milliseconds))
        return false;
    stats->pages += fmax(reads, 0);
    stats->milliseconds *= has_total ? 1 : stats->calls;
    for (size_t i = 0; i < COUNT_OF(IO_TIMES); i++) {
        double io = NAN;
        if (!read_number(reader, row, reader->io_times[i], NUMBER_MILLISECONDS, &io))
            return false;
        /* Parallel workers add their I/O, which can then be more than the whole. */
        if (io < stats->milliseconds) {
            stats->milliseconds -= io;
            stats->io_milliseconds += io;
        }
    }
    return true;
}

static bool is_nested(const Reader *reader, const InputRow *row) {
    const char *cell = query_cell(row, reader->top_level);
    return same_word(cell, "f") || same_word(cell, "false") || text_equal(cell, "0");
}

/* Without toplevel, only the text that the server writes for a foreign key shows `track = all`. */
static bool is_of_foreign_key(const Reader *reader, const char *query) {
    return reader->top_level == NO_COLUMN && strstr(query, " OPERATOR(pg_catalog.=) ") != NULL &&
           (text_ends(query, " FOR KEY SHARE OF x") || strstr(query, " ONLY \"") != NULL);
}

/* left(query, 50) can leave valid SQL that has lost its WHERE. */
static void warn_of_cut_texts(const Reader *reader, const StatementStatsList *list) {
    size_t longest = 0;
    size_t as_long = 0;
    VEC_EACH (const StatementStats, stats, *list)
        longest = strlen(stats->query) > longest ? strlen(stats->query) : longest;
    VEC_EACH (const StatementStats, stats, *list)
        as_long += strlen(stats->query) == longest;
    if (as_long >= LEAST_CUT_TEXTS)
        warn(reader->arena, reader->warnings, reader->table.header.origin,
             arena_printf(reader->arena,
                          "%zu texts are %zu bytes long and none is longer; if they were cut, they "
                          "are other statements than were run",
                          as_long, longest));
}

static int compare_calls(const void *left, const void *right) {
    const StatementStats *a = left;
    const StatementStats *b = right;
    return a->calls != b->calls ? (a->calls < b->calls) - (a->calls > b->calls)
                                : strcmp(a->query, b->query);
}

void statement_stats_sort(StatementStatsList *list) {
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, compare_calls);
}

/* Each user and each database has its own row for one statement. */
static StatementStatsList added_up(Arena *arena, const StatementStatsList *rows) {
    Strings texts = {0};
    VEC_EACH (const StatementStats, row, *rows)
        VEC_PUSH(arena, texts, row->query);
    const OccurrenceLists groups = strings_group(arena, &texts);
    StatementStatsList list = {0};
    VEC_EACH (const Occurrences, same, groups) {
        StatementStats sum = rows->items[same->items[0]];
        for (size_t i = 1; i < same->count; i++) {
            const StatementStats *more = &rows->items[same->items[i]];
            sum.calls += more->calls;
            sum.rows += more->rows;
            sum.milliseconds += more->milliseconds;
            sum.io_milliseconds += more->io_milliseconds;
            sum.least_milliseconds = fmin(sum.least_milliseconds, more->least_milliseconds);
            sum.pages += more->pages;
        }
        VEC_PUSH(arena, list, sum);
    }
    statement_stats_sort(&list);
    return list;
}

bool statement_stats_read(Arena *arena, const Source *source, StatementStatsList *list,
                          Strings *warnings, Error *error) {
    Reader reader = {.arena = arena, .warnings = warnings, .error = error};
    if (!table_read(arena, source, TABLE_OF_QUERY, CALLS, &reader.table, warnings, error) ||
        !find_columns(&reader))
        return false;
    StatementStatsList rows = {0};
    VEC_EACH (const InputRow, row, reader.table.rows) {
        StatementStats stats;
        if (cells_are_empty(&row->cells))
            continue;
        if (!read_stats(&reader, row, &stats))
            return false;
        if (is_nested(&reader, row))
            warn(arena, warnings, row->origin,
                 "this ran inside a function, so its time is in its caller's and its locks are "
                 "missing; a 'runs' note on the caller adds them");
        else if (is_of_foreign_key(&reader, stats.query))
            warn(arena, warnings, row->origin,
                 "this check of a foreign key is left out; with no column toplevel, statements "
                 "inside functions count twice, so take the view with pg_stat_statements.track = "
                 "top");
        else if (stats.calls > 0)
            VEC_PUSH(arena, rows, stats);
    }
    if (rows.count == 0)
        return BAD_INPUT(error, reader.table.header.origin, QUERY_HINT,
                         "no statement has been called");
    *list = added_up(arena, &rows);
    warn_of_cut_texts(&reader, list);
    return true;
}
