#include "formats/table.h"

#include <ctype.h>
#include <string.h>

#include "formats/records.h"

enum { MAX_LINES_ABOVE = 1000, MAX_RESULT_CELLS = 10 * MAX_RESULT_ROWS, HEAD_BYTES = 1 << 18 };

static const char CSV_HINT[] = "save the result whole, best with psql --csv";
static const char NUMBERS_HINT[] =
    "write numbers without thousands separators, and '-' for a missing one";

typedef struct Reader {
    Lines lines;
    bool of_numbers;
    const char *const *landmarks;
    InputTable *table;
    bool ruled; /* bars separate the cells, and a rule is below the header */
    Strings *warnings;
    Error *error;
} Reader;

static const char *unquoted(const char *line) {
    return *skip_spaces(line) == '>' ? line + strspn(line, "> ") : line;
}

static bool is_rule(const char *line) {
    return strstr(line, "--") != NULL && line[strspn(line, "-+|=: ")] == '\0';
}

static bool is_blank(const Reader *reader, const char *line) {
    if (reader->ruled && !reader->of_numbers)
        return *skip_spaces(line) == '\0' || is_rule(line);
    return is_comment(skip_spaces(line)) || text_starts(skip_spaces(line), "```") ||
           line[strspn(line, reader->of_numbers ? " \t,;|-+=:\"" : " ")] == '\0';
}

/* Markdown puts stars or backticks around a heading, or around the best figure. */
static void drop_emphasis(Arena *arena, Strings *cells) {
    VEC_EACH (const char *, cell, *cells) {
        const size_t marks = strspn(*cell, "*`");
        const size_t length = strlen(*cell);
        if (marks > 0 && length > 2 * marks && strspn(*cell + length - marks, "*`") == marks)
            *cell = text_trim(arena, *cell + marks, length - 2 * marks);
    }
}

static bool has_number(const Strings *cells) {
    VEC_EACH (const char *const, cell, *cells)
        if (isdigit((unsigned char)(*cell)[strspn(*cell, "*`")]))
            return true;
    return false;
}

/* In a table of aligned spaces, only the row below can tell whether "tps master" is one cell. */
static bool fits_row_below(const Reader *reader) {
    const Lines *lines = &reader->lines;
    InputTable *table = reader->table;
    for (size_t i = lines->next + 1; i < lines->all.count; i++) {
        const char *line = unquoted(lines->all.items[i]);
        if (is_blank(reader, line))
            continue;
        const Strings words = cells_split(lines->arena, line, ' ');
        if (words.count == table->header.cells.count)
            table->separator = ' ';
        return has_number(&words) &&
               cells_split(lines->arena, line, table->separator).count == table->header.cells.count;
    }
    return false;
}

static bool is_header(Reader *reader, const char *line, char separator) {
    const Lines *lines = &reader->lines;
    Strings cells = cells_split(lines->arena, line, separator);
    const bool ruled = separator == '|' && lines->next + 1 < lines->all.count &&
                       is_rule(unquoted(lines->all.items[lines->next + 1]));
    drop_emphasis(lines->arena, &cells);
    while (!ruled && cells.count > 0 && **VEC_LAST(cells) == '\0')
        cells.count--;
    *reader->table = (InputTable){separator, {next_origin(lines), cells}, {0}, 1};
    reader->ruled = ruled;
    return cells_find(&cells, reader->landmarks) != NO_COLUMN &&
           (cells.count > 1 || (reader->of_numbers && strpbrk(line, ";\t|") == NULL)) &&
           (!is_spacing(separator) || fits_row_below(reader));
}

/* It stops at the header, or at the first record. With no separators it looks for JSON. */
static bool find_header(Reader *reader, const char *separators, bool needs_rule) {
    Lines *lines = &reader->lines;
    for (lines->next = 0; lines->next < lines->all.count && lines->next < MAX_LINES_ABOVE;
         lines->next++) {
        const char *line = unquoted(lines->all.items[lines->next]);
        if (*separators == '\0' ? begins_json(line) : begins_expanded(line))
            return true;
        if (is_comment(skip_spaces(line)) || strstr(line, "pg_stat_") != NULL)
            continue;
        for (const char *separator = separators; *separator != '\0'; separator++)
            if (is_header(reader, line, *separator) && (reader->ruled || !needs_rule))
                return true;
    }
    return false;
}

/*
 * A query may stand above its result and name the same columns, so there a rule counts first.
 * Spaces come late, or a title that mentions a landmark could be the header.
 * And a brace may be a patch's, so JSON is sought only where there is no table.
 */
static bool find_start(Reader *reader) {
    return (!reader->of_numbers && find_header(reader, "|", true)) ||
           find_header(reader, ",;\t|", false) ||
           (reader->of_numbers && find_header(reader, "\1 ", false)) ||
           find_header(reader, "", false);
}

static bool repeats_header(const Strings *cells, const Strings *header) {
    for (size_t i = 0; i < header->count; i++)
        if (i == cells->count || !text_equal(cells->items[i], header->items[i]))
            return false;
    return true;
}

/* "(13 rows)", in any language. */
static bool is_footer(const char *line) {
    return line[0] == '(' && isdigit((unsigned char)line[1]) && strchr(line, ')') != NULL &&
           *skip_spaces(strchr(line, ')') + 1) == '\0';
}

/* A spreadsheet's row of units below the header, or of totals, such as "Grand total:". */
static bool is_decoration(const Reader *reader, const Strings *cells) {
    static const char *const SUMMARIES[] = {"total", "totals",  "grand total", "subtotal", "sum",
                                            "avg",   "average", "mean",        NULL};
    bool has_digit = false;
    char label[sizeof "grand totals"] = "";
    VEC_EACH (const char *const, cell, *cells) {
        has_digit |= strpbrk(*cell, "0123456789") != NULL;
        if (*label == '\0' && (reader->of_numbers || !isdigit((unsigned char)**cell)))
            snprintf(label, sizeof label, "%.*s", (int)strcspn(*cell, ":"), *cell);
    }
    return has_digit ? cells_find(&(Strings){&(const char *){label}, 1, 1}, SUMMARIES) != NO_COLUMN
                     : reader->of_numbers && reader->table->rows.count == 0;
}

static bool add_row(Reader *reader, InputRow row) {
    Arena *arena = reader->lines.arena;
    InputTable *table = reader->table;
    const size_t width = table->header.cells.count;
    const size_t most = reader->of_numbers ? MAX_TABLE_ROWS : MAX_RESULT_ROWS;
    if (is_decoration(reader, &row.cells)) {
        warn(arena, reader->warnings, row.origin, "a row of units or totals is left out");
        return true;
    }
    while (row.cells.count > width && **VEC_LAST(row.cells) == '\0')
        row.cells.count--;
    const bool is_full =
        reader->of_numbers ? is_spacing(table->separator) : table->separator == '|';
    if (row.cells.count > width || (is_full && row.cells.count < width))
        return BAD_INPUT(reader->error, row.origin, reader->of_numbers ? NUMBERS_HINT : CSV_HINT,
                         "the row has %zu cells, but the header has %zu", row.cells.count, width);
    if (table->rows.count == most || table->rows.count * width > MAX_RESULT_CELLS)
        return BAD_INPUT(reader->error, row.origin, "sum rows up: one for each run, or each wait",
                         "more than %zu rows", table->rows.count);
    while (row.cells.count < width)
        VEC_PUSH(arena, row.cells, "");
    VEC_PUSH(arena, table->rows, row);
    return true;
}

static bool take_row(Reader *reader, InputRow *row) {
    Lines *lines = &reader->lines;
    const InputTable *table = reader->table;
    row->origin = next_origin(lines);
    if (reader->ruled)
        row->cells = cells_take_ruled(lines, &table->header.cells);
    else if (is_spacing(table->separator))
        row->cells = cells_split(lines->arena, lines->all.items[lines->next++], table->separator);
    else if (!cells_take(lines, table->separator, &row->cells))
        return BAD_INPUT(reader->error, row->origin, "close it, or save the table again",
                         "a quote that opens in this row is never closed");
    if (reader->of_numbers)
        drop_emphasis(lines->arena, &row->cells);
    return true;
}

static bool read_rows(Reader *reader) {
    Lines *lines = &reader->lines;
    const Strings *header = &reader->table->header.cells;
    bool ended = false;     /* a footer has come, and no header since */
    Origin stray = NOWHERE; /* a line that is no row, such as the title of \watch */
    for (lines->next++; lines->next < lines->all.count;) {
        const char *line = lines->all.items[lines->next];
        InputRow row;
        if (is_blank(reader, line)) {
            lines->next++;
            continue;
        }
        if (!take_row(reader, &row))
            return false;
        if (repeats_header(&row.cells, header)) {
            reader->table->headers++;
            ended = false;
            stray = NOWHERE;
        } else if (ended) {
            if (row.cells.count == header->count)
                warn(lines->arena, reader->warnings, row.origin,
                     "this is after the end of a result, and is not read");
        } else if (is_footer(skip_spaces(line)) && stray.line == 0) {
            ended = true;
        } else if (!reader->of_numbers && row.cells.count == 1 && !is_footer(skip_spaces(line))) {
            stray = stray.line > 0 ? stray : row.origin;
        } else if (stray.line > 0) {
            return BAD_INPUT(reader->error, stray, CSV_HINT,
                             "this line is in the middle of a result, but is no row of it");
        } else if (is_spacing(reader->table->separator) && !has_number(&row.cells)) {
            warn(lines->arena, reader->warnings, row.origin,
                 "the table ends here; the rest of the file is not read");
            break;
        } else if (!add_row(reader, row)) {
            return false;
        }
    }
    if (stray.line > 0)
        warn(lines->arena, reader->warnings, stray, "this line is no row, and is not read");
    return true;
}

static bool lacks_header(const Reader *reader) {
    return BAD_INPUT(reader->error, ((Origin){reader->lines.path, 1}),
                     reader->of_numbers
                         ? "begin the table with a line that names its columns; for pgbench's own "
                           "output, use `pgcontend import pgbench`"
                         : "keep the header, which psql -t leaves out, and the view's own names",
                     "no line has a column named '%.100s', with rows below it",
                     reader->landmarks[0]);
}

bool table_read(Arena *arena, const Source *source, TableKind kind, const char *const *landmarks,
                InputTable *table, Strings *warnings, Error *error) {
    Reader reader = {.of_numbers = kind == TABLE_OF_NUMBERS,
                     .landmarks = landmarks,
                     .table = table,
                     .warnings = warnings,
                     .error = error,
                     .lines = lines_of(arena, source)};
    if (!find_start(&reader))
        return lacks_header(&reader);
    /* A line of SQL may begin with '>' too, so in a result the header must be quoted as well. */
    const char *first = reader.lines.all.items[reader.lines.next];
    if (reader.of_numbers || unquoted(first) != first)
        VEC_EACH (const char *, line, reader.lines.all)
            *line = unquoted(*line);
    const bool has_records = begins_expanded(unquoted(first)) || begins_json(unquoted(first));
    if (has_records && !records_read(&reader.lines, landmarks, table, error))
        return false;
    if (table->header.cells.count > MAX_TABLE_COLUMNS)
        return BAD_INPUT(error, table->header.origin, "leave some out", "more than %d columns",
                         MAX_TABLE_COLUMNS);
    if (reader.of_numbers && table->rows.count > MAX_TABLE_ROWS)
        return BAD_INPUT(error, table->header.origin, "give one for each run",
                         "more than %d records", MAX_TABLE_ROWS);
    return has_records ? table->rows.count > 0 || lacks_header(&reader) : read_rows(&reader);
}

bool table_is_in(const Source *source, const char *const *landmarks) {
    Arena arena = {0};
    const Source head = {.text =
                             arena_copy(&arena, source->text, strnlen(source->text, HEAD_BYTES))};
    InputTable table;
    Reader reader = {.lines = lines_of(&arena, &head), .landmarks = landmarks, .table = &table};
    const bool found = find_start(&reader);
    arena_free(&arena);
    return found;
}
