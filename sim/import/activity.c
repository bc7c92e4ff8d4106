#include "import/activity.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "import/query_result.h"
#include "workload/token.h"

static const char *const EVENT[] = {"wait_event", "event", NULL};
static const char WAIT_TYPES[] = "LWLock Lock BufferPin Buffer Client Extension IPC Timeout IO";

static const char SAMPLE_HINT[] =
    "sample with: SELECT now(), backend_type, wait_event_type, wait_event "
    "FROM pg_stat_activity WHERE pid <> pg_backend_pid() \\watch 0.1";

typedef struct Reader {
    Arena *arena;
    InputTable table;
    size_t event; /* these are columns */
    size_t type;
    size_t count;
    size_t backend_type;
    size_t state;
    size_t query;
    size_t time;
    size_t pid;
    double counted; /* samples so far */
    size_t rows_counted;
    double most_running; /* the largest count of a row that names no wait */
    Origin most_running_at;
    Strings *warnings;
    Error *error;
} Reader;

/* Not a process's or a query's number, nor a share or a time. */
static bool may_count(const Reader *reader, size_t column) {
    static const char *const OTHERS[] = {"pct", "perc", "%",   "ratio", "share",
                                         "sec", "ms",   "age", "time",  "port"};
    const char *name = lower_case(reader->arena, reader->table.header.cells.items[column]);
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++)
        if (strstr(name, OTHERS[i]) != NULL)
            return false;
    return !text_ends(name, "id");
}

/* Counts that were overlooked would be taken for one sample each. */
static bool find_unnamed_counts(Reader *reader) {
    const InputTable *table = &reader->table;
    if (reader->count != NO_COLUMN || reader->pid != NO_COLUMN || table->rows.count == 0)
        return true;
    size_t numeric = NO_COLUMN;
    size_t candidates = 0;
    for (size_t i = 0; i < table->header.cells.count; i++) {
        const char *cell = table->rows.items[0].cells.items[i];
        if (i == reader->time || *cell == '\0' || cell[strspn(cell, "0123456789.,' E+")] != '\0')
            continue;
        numeric = i;
        if (may_count(reader, i)) {
            reader->count = i;
            candidates++;
        }
    }
    if (candidates == 1)
        warn(reader->arena, reader->warnings, table->header.origin,
             arena_printf(reader->arena, "the numbers under '%.50s' are taken as counts of samples",
                          table->header.cells.items[reader->count]));
    return numeric == NO_COLUMN || candidates == 1 ||
           BAD_INPUT(reader->error, table->header.origin,
                     "name it 'count' if it counts samples, and else leave it out",
                     "it is not clear what the numbers under '%.50s' are",
                     table->header.cells.items[numeric]);
}

static bool find_columns(Reader *reader) {
    reader->event = cells_find(&reader->table.header.cells, EVENT);
    reader->type = QUERY_COLUMN(&reader->table, "wait_event_type", "event_type");
    reader->count = QUERY_COLUMN(&reader->table, "count", "samples", "sum", "total", "cnt", "n");
    reader->backend_type = QUERY_COLUMN(&reader->table, "backend_type");
    reader->state = QUERY_COLUMN(&reader->table, "state");
    reader->query = QUERY_COLUMN(&reader->table, "query");
    reader->time =
        QUERY_COLUMN(&reader->table, "now", "ts", "time", "sample_time", "current_timestamp",
                     "statement_timestamp", "transaction_timestamp");
    reader->pid = QUERY_COLUMN(&reader->table, "pid");
    return (reader->event != NO_COLUMN ||
            BAD_INPUT(reader->error, reader->table.header.origin, SAMPLE_HINT,
                      "there is no column named 'wait_event'")) &&
           find_unnamed_counts(reader);
}

static bool is_of_a_client(const Reader *reader, const InputRow *row) {
    if (strstr(query_cell(row, reader->query), "pg_stat_activity") != NULL)
        return false;
    if (reader->backend_type != NO_COLUMN)
        return same_word(query_cell(row, reader->backend_type), "client backend");
    if (reader->state != NO_COLUMN && *query_cell(row, reader->state) == '\0')
        return false;
    /* With only the two columns of the wait, an empty row is a backend that is running. */
    return !same_word(query_cell(row, reader->type), "Activity") &&
           (!cells_are_empty(&row->cells) ||
            row->cells.count == 2 - (size_t)(reader->count != NO_COLUMN));
}

/* NULL if it has no type. Monitoring tools write both in one cell, as LWLock:ProcArray. */
static const char *wait_of(const Reader *reader, const InputRow *row) {
    const char *event = query_cell(row, reader->event);
    const char *type = query_cell(row, reader->type);
    if (*type != '\0')
        return arena_printf(reader->arena, "%s/%s", type, event);
    const size_t length = strcspn(event, ":/");
    return event[length] != '\0'
               ? arena_printf(reader->arena, "%.*s/%s", (int)length, event, event + length + 1)
               : NULL;
}

static bool add_row(Reader *reader, const InputRow *row, ActivitySamples *activity) {
    double count = 1;
    if (reader->count != NO_COLUMN &&
        !query_number(reader->arena, &reader->table, row, reader->count, NUMBER_WHOLE, MARK_UNKNOWN,
                      &count, reader->error))
        return false;
    const char *event = query_cell(row, reader->event);
    const char *type = query_cell(row, reader->type);
    if (*event == '\0' && (word_among(type, WAIT_TYPES) || text_ends(type, " Total"))) {
        warn(reader->arena, reader->warnings, row->origin, "a type's subtotal is left out");
        return true;
    }
    if (*event == '\0' && !same_word(type, "CPU") && count > reader->most_running) {
        reader->most_running = count;
        reader->most_running_at = row->origin;
    }
    reader->counted += count;
    reader->rows_counted++;
    activity->samples += count;
    if (*event == '\0' || same_word(event, "CPU"))
        return true;
    const char *wait = wait_of(reader, row);
    if (wait == NULL)
        return BAD_INPUT(
            reader->error, row->origin, SAMPLE_HINT,
            "the wait event '%.50s' has no wait_event_type, and some names are of two types",
            event);
    if (same_word(wait, "Client/ClientRead"))
        activity->idle_samples += count;
    else
        VEC_PUSH(reader->arena, activity->waits, (Share){wait, count});
    return true;
}

static double moments_of(const Reader *reader) {
    Strings times = {0};
    VEC_EACH (const InputRow, row, reader->table.rows)
        if (strpbrk(query_cell(row, reader->time), "0123456789") != NULL)
            VEC_PUSH(reader->arena, times, query_cell(row, reader->time));
    const size_t distinct = strings_group(reader->arena, &times).count;
    return distinct == 0 && reader->table.headers <= 1
               ? NAN
               : fmax((double)distinct, (double)reader->table.headers);
}

bool is_activity(const Source *source) {
    return table_is_in(source, EVENT);
}

bool activity_add(Arena *arena, const Source *source, ActivitySamples *activity, Strings *warnings,
                  Error *error) {
    Reader reader = {.arena = arena, .warnings = warnings, .error = error};
    if (!table_read(arena, source, TABLE_OF_QUERY, EVENT, &reader.table, warnings, error) ||
        !find_columns(&reader))
        return false;
    VEC_EACH (const InputRow, row, reader.table.rows) {
        if (text_equal(query_cell(row, reader.query), "<insufficient privilege>"))
            return BAD_INPUT(error, row->origin, "sample as a member of pg_read_all_stats",
                             "the waits of other users' backends are hidden");
        if (is_of_a_client(&reader, row) && !add_row(&reader, row, activity))
            return false;
    }
    /* A total has no wait, just as a running backend has none. */
    if (reader.rows_counted > 2 && 2 * reader.most_running == reader.counted && reader.counted > 0)
        return BAD_INPUT(error, reader.most_running_at,
                         "take it out; or, if these backends were running, write CPU as its event",
                         "this row is the sum of the others, so it may be their total");
    activity->moments += moments_of(&reader);
    return reader.counted > 0 ||
           BAD_INPUT(error, reader.table.header.origin, "sample while the load runs",
                     "no sample is of a client's backend");
}
