#include "capture/log_file.h"

#include <csv.h>
#include <errno.h>
#include <math.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "workload/token.h"

/* The rest of a longer text is dropped, and its statement then counts as unreadable. */
enum { MAX_RECORD_BYTES = 1 << 20, MAX_CSV_CELL_BYTES = 64 << 20, MAX_PREFIX_BYTES = 1000 };
enum { PROGRESS_BYTES = 256 << 20 };

static const char SEVERITIES[] = "LOG ERROR FATAL PANIC WARNING NOTICE INFO DEBUG";
static const char ADDITIONS[] = "DETAIL HINT CONTEXT STATEMENT QUERY LOCATION";

typedef enum LogFormat { LOG_UNKNOWN, LOG_STDERR, LOG_CSV, LOG_JSON } LogFormat;

typedef enum Field { TIME, DATABASE, PID, SEVERITY, MESSAGE, DETAIL, FIELD_COUNT } Field;
static const size_t CSV_COLUMNS[FIELD_COUNT] = {0, 2, 3, 11, 13, 14};
static const char JSON_FIELDS[] =
    "SELECT json_extract(?1, '$.timestamp'), json_extract(?1, '$.dbname'), "
    "json_extract(?1, '$.pid'), json_extract(?1, '$.error_severity'), "
    "json_extract(?1, '$.message'), json_extract(?1, '$.detail')";

typedef struct Reader {
    const LogFile *log;
    LogFormat format;
    Text fields[FIELD_COUNT];
    LinePrefix prefix; /* of a stderr record */
    Text *continued;   /* the field to which a line that begins with a tab belongs, or NULL */
    size_t column;
    struct csv_parser csv;
    sqlite3 *sqlite;
    sqlite3_stmt *json;
    size_t records;
    size_t with_session;
} Reader;

static void append(Text *field, const char *bytes, size_t length) {
    if (field->length > MAX_RECORD_BYTES)
        return;
    text_add_bytes(field, bytes, length < MAX_RECORD_BYTES ? length : MAX_RECORD_BYTES);
    /* No SQL has a backslash on a line of its own. */
    text_add(field, "%s", field->length > MAX_RECORD_BYTES ? "\n\\cut" : "");
    field->bytes[field->length] = '\0';
}

static void deliver(Reader *reader) {
    Text *fields = reader->fields;
    LogRecord record = {reader->prefix, fields[SEVERITY].bytes, fields[MESSAGE].bytes,
                        fields[DETAIL].bytes};
    if (reader->format != LOG_STDERR) {
        record.prefix = (LinePrefix){.time = NAN, .session = strtoull(fields[PID].bytes, NULL, 10)};
        log_time_read(fields[TIME].bytes, &record.prefix);
    }
    record.prefix.database = fields[DATABASE].bytes;
    record.prefix.database_length = fields[DATABASE].length;
    reader->records += *record.severity != '\0';
    if (*record.severity != '\0' && record.prefix.session != 0) {
        reader->with_session++;
        reader->log->receive(reader->log->context, &record);
    }
    for (Field field = 0; field < FIELD_COUNT; field++)
        fields[field].bytes[fields[field].length = 0] = '\0';
}

/* Where "LOG:  " or its like begins. It ends that word with a NUL. */
static char *cut_label(char *line) {
    for (char *colon = strstr(line, ":  "); colon != NULL && colon < line + MAX_PREFIX_BYTES;
         colon = strstr(colon + 1, ":  ")) {
        *colon = '\0';
        for (char *label = colon - 1; label >= line && *label >= 'A' && *label <= 'Z'; label--)
            if (word_among(label, SEVERITIES) || word_among(label, ADDITIONS))
                return label;
        *colon = ':';
    }
    return NULL;
}

static void read_stderr_line(Reader *reader, char *line) {
    if (*line == '\t') {
        *line = '\n';
        if (reader->continued != NULL)
            append(reader->continued, line, strlen(line));
        return;
    }
    reader->continued = NULL;
    char *label = cut_label(line);
    if (label == NULL)
        return;
    reader->format = LOG_STDERR;
    const char *text = label + strlen(label) + strlen(":  ");
    if (text_equal(label, "DETAIL")) {
        reader->continued = &reader->fields[DETAIL];
    } else if (word_among(label, SEVERITIES)) {
        deliver(reader);
        append(&reader->fields[SEVERITY], label, strlen(label));
        *label = '\0';
        reader->prefix = log_prefix_read(reader->log->line_prefix, line);
        if (reader->prefix.database != NULL)
            append(&reader->fields[DATABASE], reader->prefix.database,
                   reader->prefix.database_length);
        /* log_error_verbosity = verbose adds the SQLSTATE. */
        text += text_starts(text, "00000: ") ? strlen("00000: ") : 0;
        reader->continued = &reader->fields[MESSAGE];
    }
    if (reader->continued != NULL)
        append(reader->continued, text, strlen(text));
}

static void take_cell(void *bytes, size_t length, void *context) {
    Reader *reader = context;
    for (Field field = 0; field < FIELD_COUNT; field++)
        if (CSV_COLUMNS[field] == reader->column && length > 0)
            append(&reader->fields[field], bytes, length);
    reader->column++;
}

static void take_row(int terminator, void *context) {
    (void)terminator;
    Reader *reader = context;
    deliver(reader);
    reader->column = 0;
}

static void *bounded_realloc(void *bytes, size_t size) {
    return size <= MAX_CSV_CELL_BYTES ? realloc(bytes, size) : NULL;
}

static void read_json_line(Reader *reader, const char *line) {
    sqlite3_bind_text(reader->json, 1, line, -1, SQLITE_STATIC);
    if (sqlite3_step(reader->json) == SQLITE_ROW) {
        for (Field field = 0; field < FIELD_COUNT; field++) {
            const char *text = (const char *)sqlite3_column_text(reader->json, (int)field);
            if (text != NULL)
                append(&reader->fields[field], text, strlen(text));
        }
        deliver(reader);
    }
    sqlite3_reset(reader->json);
}

static LogFormat format_of(const char *line) {
    if (*line == '{' && strstr(line, "\"error_severity\"") != NULL)
        return LOG_JSON;
    const char *after_time = log_time_read(line, &(LinePrefix){0});
    return after_time != NULL && *after_time == ',' && strstr(line, ",LOG,00000,") != NULL
               ? LOG_CSV
               : LOG_UNKNOWN;
}

static bool read_piece(Reader *reader, char *text, bool is_whole_line) {
    const size_t length = strlen(text);
    if (reader->format == LOG_UNKNOWN)
        reader->format = format_of(text);
    if (reader->format == LOG_CSV)
        return csv_parse(&reader->csv, text, length, take_cell, take_row, reader) == length;
    if (!is_whole_line)
        return true;
    text[length - 1 - (length > 1 && text[length - 2] == '\r')] = '\0';
    if (reader->format == LOG_JSON)
        read_json_line(reader, text);
    else
        read_stderr_line(reader, text);
    return true;
}

/* `line` has room for MAX_RECORD_BYTES. A longer line comes in pieces. */
static bool read_lines(Reader *reader, FILE *file, char *line, Error *error) {
    const LogFile *log = reader->log;
    bool begins = true;
    Origin origin = {log->path, 0};
    for (int64_t at = log->from; at < log->to && !*log->progress.interrupted &&
                                 fgets(line, MAX_RECORD_BYTES, file) != NULL;) {
        const size_t length = strlen(line);
        const bool ends = length > 0 && line[length - 1] == '\n';
        char *text = line + (at == 0 && text_starts(line, "\xEF\xBB\xBF") ? 3 : 0);
        origin.line += begins && log->from == 0;
        if (log->progress.stream != NULL &&
            (at + (int64_t)length) / PROGRESS_BYTES > at / PROGRESS_BYTES)
            fprintf(log->progress.stream, "%s: read %lld MB\n", log->path,
                    (long long)(at >> 20) + 1);
        at += (int64_t)length;
        if (!read_piece(reader, text, begins && ends))
            return BAD_INPUT(error, origin, "is a quote missing further up?",
                             "a cell of this csvlog is longer than %d MB",
                             MAX_CSV_CELL_BYTES >> 20);
        begins = ends;
    }
    if (reader->format == LOG_STDERR)
        deliver(reader);
    return !ferror(file) || *log->progress.interrupted ||
           FAILED(error, origin, NULL, "cannot read the log: %s", strerror(errno));
}

static bool check_records(const Reader *reader, bool is_empty, Error *error) {
    const Origin origin = {reader->log->path, 0};
    if (reader->log->from > 0 || is_empty || *reader->log->progress.interrupted)
        return true;
    if (reader->records == 0)
        return BAD_INPUT(error, origin,
                         "give a stderr log, csvlog or jsonlog in English; for a compressed one, "
                         "write --log <(zcat FILE)",
                         "no line of this file is from PostgreSQL's log");
    return reader->with_session > 0 ||
           BAD_INPUT(error, origin, "set log_line_prefix = '%m [%p] '",
                     "the log does not say which session wrote each line");
}

static bool unreadable(const char *path, Error *error) {
    return BAD_INPUT(
        error, ((Origin){path, 0}),
        "run this on the server's host as a user who may read the log, or copy it here",
        "cannot read the log: %s", strerror(errno));
}

bool log_file_size(const char *path, int64_t *size, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return unreadable(path, error);
    *size = S_ISREG(status.st_mode) ? status.st_size : 0;
    return !S_ISDIR(status.st_mode) ||
           BAD_INPUT(error, ((Origin){path, 0}), "name each file in it with a --log of its own",
                     "this is a folder");
}

bool log_file_read(const LogFile *log, Error *error) {
    FILE *file = fopen(log->path, "r");
    if (file == NULL)
        return unreadable(log->path, error);
    Arena arena = {0};
    Reader reader = {.log = log};
    for (Field field = 0; field < FIELD_COUNT; field++)
        reader.fields[field] = text_new(&arena);
    csv_init(&reader.csv, 0);
    csv_set_realloc_func(&reader.csv, bounded_realloc);
    csv_set_blk_size(&reader.csv, MAX_RECORD_BYTES);
    char *line = NEW_ARRAY(&arena, char, MAX_RECORD_BYTES);
    const bool ok =
        ((sqlite3_open(":memory:", &reader.sqlite) == SQLITE_OK &&
          sqlite3_prepare_v2(reader.sqlite, JSON_FIELDS, -1, &reader.json, NULL) == SQLITE_OK) ||
         FAILED(error, NOWHERE, NULL, "SQLite: %s", sqlite3_errmsg(reader.sqlite))) &&
        (log->from == 0 || fseeko(file, log->from, SEEK_SET) == 0 ||
         unreadable(log->path, error)) &&
        read_lines(&reader, file, line, error) && check_records(&reader, *line == '\0', error);
    sqlite3_finalize(reader.json);
    sqlite3_close(reader.sqlite);
    csv_free(&reader.csv);
    fclose(file);
    arena_free(&arena);
    return ok;
}
