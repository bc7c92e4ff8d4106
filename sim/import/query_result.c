#include "import/query_result.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MAX_LINES_ABOVE = 1000 };

static const char RECORD_MARK[] = "-[ RECORD ";
static const char CSV_HINT[] = "save the result whole, best with psql --csv";

typedef struct Reader {
    Arena *arena;
    const char *path;
    Strings lines;
    size_t next; /* of the lines */
    bool aligned;
    QueryResult *result;
    Strings *warnings;
    Error *error;
    Text long_cells[MAX_TABLE_COLUMNS]; /* by column: the latest that had several lines */
} Reader;

/* psql's Unicode line style draws with other characters than its plain one. */
static char *with_plain_lines(Arena *arena, const char *text) {
    char *plain = arena_alloc(arena, strlen(text) + 1, 1);
    for (char *out = plain; *text != '\0'; out++) {
        const bool is_box =
            (text_starts(text, "\xe2\x94") || text_starts(text, "\xe2\x95")) && text[2] != '\0';
        const bool is_break = text_starts(text, "\u21b5");
        *out = *text;
        if (is_break)
            *out = '+';
        else if (is_box)
            *out = text_starts(text, "\u2502") || text_starts(text, "\u2551") ? '|' : '-';
        text += is_box || is_break ? strlen("\u2502") : 1;
    }
    return plain;
}

static Strings lines_of(Arena *arena, const Source *source) {
    Strings lines = {0};
    size_t quoted = 0;
    char *rest = with_plain_lines(arena, text_as_displayed(arena, source->text));
    while (rest != NULL && *rest != '\0') {
        quoted += *rest == '>';
        VEC_PUSH(arena, lines, strsep(&rest, "\n"));
    }
    /* A line of SQL may begin with that sign too, so only a mostly quoted file is a mail. */
    if (2 * quoted > lines.count)
        VEC_EACH (const char *, line, lines)
            *line += strspn(*line, "> ");
    return lines;
}

static bool is_rule(const char *line) {
    return strstr(line, "--") != NULL && line[strspn(line, "-+|=: ")] == '\0';
}

/* "(13 rows)", in any language. */
static bool is_footer(const char *cell) {
    return cell[0] == '(' && strspn(cell + 1, "0123456789") > 0 && text_ends(cell, ")");
}

static Origin next_origin(const Reader *reader) {
    return (Origin){reader->path, (uint32_t)reader->next + 1};
}

static size_t find_name(const Strings *cells, const char *const *names) {
    for (; *names != NULL; names++)
        for (size_t i = 0; i < cells->count; i++)
            if (same_word(cells->items[i], *names))
                return i;
    return NO_COLUMN;
}

typedef struct Fields {
    Arena *arena;
    Strings cells;
    bool ended;
} Fields;

static void take_field(void *bytes, size_t length, void *context) {
    Fields *fields = context;
    VEC_PUSH(fields->arena, fields->cells,
             length > 0 ? text_trim(fields->arena, bytes, length) : "");
}

static void end_fields(int terminator, void *context) {
    (void)terminator;
    ((Fields *)context)->ended = true;
}

static int is_padding(unsigned char c) {
    return c == ' ';
}

/* It goes on over further lines while a quote is open, but not beyond `end`. */
static Fields read_csv_record(Reader *reader, char separator, size_t end) {
    Fields fields = {.arena = reader->arena};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_padding);
    while (!fields.ended && reader->next < end) {
        const char *line = reader->lines.items[reader->next++];
        csv_parse(&parser, line, strlen(line), take_field, end_fields, &fields);
        csv_parse(&parser, "\n", 1, take_field, end_fields, &fields);
    }
    csv_free(&parser);
    return fields;
}

/* psql quotes nothing, so bars beyond the header's are taken to be in the SQL. */
static Strings split_at_bars(Arena *arena, const char *line, const Strings *header) {
    static const char *const SQL[] = {"query", NULL};
    size_t cells = 1;
    for (const char *c = line; *c != '\0'; c++)
        cells += *c == '|';
    const size_t sql = find_name(header, SQL);
    Strings split = {0};
    for (const char *start = line;;) {
        const char *end = start + strcspn(start, "|");
        for (; split.count == sql && cells > header->count; cells--)
            end += 1 + strcspn(end + 1, "|");
        VEC_PUSH(arena, split, text_trim(arena, start, (size_t)(end - start)));
        if (*end == '\0')
            return split;
        start = end + 1;
    }
}

static bool has_rule_below(const Strings *lines, size_t index) {
    return index + 1 < lines->count && is_rule(lines->items[index + 1]);
}

/* Leaves the reader behind the header. */
static bool find_header(Reader *reader, const char *const *landmarks, const char *separators) {
    const Strings *lines = &reader->lines;
    for (size_t i = 0; i < lines->count && i < MAX_LINES_ABOVE; i++) {
        /* The query may stand above its result, and names the same columns. */
        if (strstr(lines->items[i], "pg_stat_") != NULL ||
            (reader->aligned && !has_rule_below(lines, i)))
            continue;
        for (const char *separator = separators; *separator != '\0'; separator++) {
            reader->next = i;
            const InputRow header = {.origin = next_origin(reader)};
            reader->result->table = (InputTable){*separator, header, {0}};
            Strings *cells = &reader->result->table.header.cells;
            *cells = read_csv_record(reader, *separator, i + 1).cells;
            if (cells->count > 1 && find_name(cells, landmarks) != NO_COLUMN)
                return true;
        }
    }
    return false;
}

static bool find_any_header(Reader *reader, const char *const *landmarks) {
    reader->aligned = true;
    if (find_header(reader, landmarks, "|"))
        return true;
    reader->aligned = false;
    return find_header(reader, landmarks, ",;\t|");
}

/* psql ends a line of a cell with '+' if another follows. */
static bool goes_on(const Reader *reader, const Strings *row, size_t column) {
    const Text *text = &reader->long_cells[column];
    const char *cell = row->items[column];
    const size_t length = text->length > 0 && cell == text->bytes ? text->length : strlen(cell);
    return length > 0 && cell[length - 1] == '+';
}

/* It grows in place, since a copy for each line would take quadratic time. */
static void continue_cell(Reader *reader, Strings *row, size_t column, const char *more) {
    Text *text = &reader->long_cells[column];
    if (text->length == 0 || row->items[column] != text->bytes) {
        *text = text_new(reader->arena);
        text_add(text, "%s", row->items[column]);
    }
    text->bytes[text->length - 1] = '\n';
    text_add(text, "%s", more);
    row->items[column] = text->bytes;
}

static bool continue_row(Reader *reader, Strings *row, const Strings *line) {
    bool continues = false;
    for (size_t i = 0; i < row->count; i++) {
        if (goes_on(reader, row, i))
            continues = true;
        else if (*line->items[i] != '\0')
            return false;
    }
    for (size_t i = 0; i < row->count; i++)
        if (goes_on(reader, row, i))
            continue_cell(reader, row, i, line->items[i]);
    return continues;
}

static bool is_header(const Strings *cells, const Strings *header) {
    for (size_t i = 0; i < header->count; i++)
        if (i == cells->count || !text_equal(cells->items[i], header->items[i]))
            return false;
    return true;
}

static bool add_row(Reader *reader, InputRow row) {
    InputTable *table = &reader->result->table;
    const size_t width = table->header.cells.count;
    while (row.cells.count > width && **VEC_LAST(row.cells) == '\0')
        row.cells.count--;
    if (row.cells.count > width || (table->separator == '|' && row.cells.count < width))
        return BAD_INPUT(reader->error, row.origin, CSV_HINT,
                         "the row has %zu cells, but the header has %zu", row.cells.count, width);
    while (row.cells.count < width)
        VEC_PUSH(reader->arena, row.cells, "");
    if (!reader->aligned || table->rows.count == 0 ||
        !continue_row(reader, &VEC_LAST(table->rows)->cells, &row.cells))
        VEC_PUSH(reader->arena, table->rows, row);
    return true;
}

static bool read_line(Reader *reader, InputRow *row) {
    const InputTable *table = &reader->result->table;
    *row = (InputRow){.origin = next_origin(reader)};
    if (reader->aligned) {
        const char *line = reader->lines.items[reader->next++];
        if (!is_rule(line))
            row->cells = split_at_bars(reader->arena, line, &table->header.cells);
        return true;
    }
    const Fields fields = read_csv_record(reader, table->separator, reader->lines.count);
    row->cells = fields.cells;
    return fields.ended || BAD_INPUT(reader->error, row->origin, CSV_HINT,
                                     "a quote that opens in this row is never closed");
}

static bool read_rows(Reader *reader) {
    const Strings *header = &reader->result->table.header.cells;
    bool ended = false;     /* a footer has come, and no header since */
    Origin stray = NOWHERE; /* a line that is no row, such as the title of \watch */
    while (reader->next < reader->lines.count) {
        InputRow row;
        if (!read_line(reader, &row))
            return false;
        if (is_header(&row.cells, header)) {
            reader->result->runs++;
            ended = false;
            stray = NOWHERE;
        } else if (row.cells.count <= 1 && query_row_is_empty(&row)) {
            continue;
        } else if (ended) {
            if (row.cells.count == header->count)
                warn(reader->arena, reader->warnings, row.origin,
                     "this is after the end of a result, and is not read");
        } else if (row.cells.count == 1 && !is_footer(row.cells.items[0])) {
            stray = stray.line > 0 ? stray : row.origin;
        } else if (stray.line > 0) {
            return BAD_INPUT(reader->error, stray, CSV_HINT,
                             "this line is in the middle of a result, but is no row of it");
        } else if (row.cells.count == 1) {
            ended = true;
        } else if (!add_row(reader, row)) {
            return false;
        }
    }
    if (stray.line > 0)
        warn(reader->arena, reader->warnings, stray, "this line is no row, and is not read");
    return true;
}

static bool check_width(const Reader *reader) {
    const InputRow *header = &reader->result->table.header;
    return header->cells.count <= MAX_TABLE_COLUMNS ||
           BAD_INPUT(reader->error, header->origin, "leave some out", "more than %d columns",
                     MAX_TABLE_COLUMNS);
}

/* One line of psql's expanded form: "calls | 20", or " | more" below a cell that goes on. */
static bool add_field(Reader *reader, const char *line, const char *bar) {
    InputTable *table = &reader->result->table;
    Strings *cells = &VEC_LAST(table->rows)->cells;
    const char *name = text_trim(reader->arena, line, (size_t)(bar - line));
    const char *value = text_trim(reader->arena, bar + 1, strlen(bar + 1));
    if (*name == '\0' && cells->count > 0 && goes_on(reader, cells, cells->count - 1)) {
        continue_cell(reader, cells, cells->count - 1, value);
        return true;
    }
    Strings *header = &table->header.cells;
    if (table->rows.count == 1)
        VEC_PUSH(reader->arena, *header, name);
    if (!check_width(reader))
        return false;
    if (cells->count == header->count || !text_equal(name, header->items[cells->count]))
        return BAD_INPUT(reader->error, next_origin(reader), CSV_HINT,
                         "this record has other fields than the first");
    VEC_PUSH(reader->arena, *cells, value);
    return true;
}

static bool read_records(Reader *reader) {
    InputTable *table = &reader->result->table;
    *reader->result =
        (QueryResult){.table = {.separator = '|', .header.origin = next_origin(reader)}};
    for (; reader->next < reader->lines.count; reader->next++) {
        const char *line = skip_spaces(reader->lines.items[reader->next]);
        const char *bar = strchr(line, '|');
        if (text_starts(line, RECORD_MARK)) {
            reader->result->runs += text_starts(line + strlen(RECORD_MARK), "1 ");
            VEC_PUSH(reader->arena, table->rows, (InputRow){.origin = next_origin(reader)});
        } else if (bar != NULL && !add_field(reader, line, bar)) {
            return false;
        }
    }
    VEC_EACH (const InputRow, row, table->rows)
        if (row->cells.count < table->header.cells.count)
            return BAD_INPUT(reader->error, row->origin, CSV_HINT, "this record is cut short");
    return true;
}

bool query_result_is_in(Arena *arena, const Source *source, const char *const *landmarks) {
    QueryResult result;
    Reader reader = {.arena = arena, .lines = lines_of(arena, source), .result = &result};
    return find_any_header(&reader, landmarks);
}

bool query_result_read(Arena *arena, const Source *source, const char *const *landmarks,
                       QueryResult *result, Strings *warnings, Error *error) {
    Reader reader = {.arena = arena,
                     .path = source->path,
                     .lines = lines_of(arena, source),
                     .result = result,
                     .warnings = warnings,
                     .error = error};
    for (; reader.next < reader.lines.count && reader.next < MAX_LINES_ABOVE; reader.next++)
        if (text_starts(skip_spaces(reader.lines.items[reader.next]), RECORD_MARK))
            return read_records(&reader);
    result->runs = 1;
    if (!find_any_header(&reader, landmarks))
        return BAD_INPUT(error, ((Origin){source->path, 1}),
                         "keep the header: psql --csv writes one, unless it is given -t",
                         "no line has a column named '%s', beside another", landmarks[0]);
    return check_width(&reader) && read_rows(&reader);
}

size_t query_column(const QueryResult *result, const char *const *names) {
    return find_name(&result->table.header.cells, names);
}

const char *query_cell(const InputRow *row, size_t column) {
    static const char *const NULLS[] = {"null",   "(null)", "[null]", "<null>", "\\N",
                                        "\u00a4", "\u2205", "-",      "n/a",    NULL};
    return column == NO_COLUMN ||
                   find_name(&(Strings){&row->cells.items[column], 1, 0}, NULLS) != NO_COLUMN
               ? ""
               : row->cells.items[column];
}

bool query_row_is_empty(const InputRow *row) {
    VEC_EACH (const char *const, cell, row->cells)
        if (**cell != '\0')
            return false;
    return true;
}

DecimalMark query_decimal_mark(const QueryResult *result, const size_t *columns, size_t count) {
    VEC_EACH (const InputRow, row, result->table.rows)
        for (size_t i = 0; i < count; i++)
            if (decimal_mark_of(query_cell(row, columns[i])) != MARK_UNKNOWN)
                return decimal_mark_of(query_cell(row, columns[i]));
    return MARK_UNKNOWN;
}

bool query_number(Arena *arena, const QueryResult *result, const InputRow *row, size_t column,
                  NumberKind kind, DecimalMark mark, double *value, Error *error) {
    const char *cell = row->cells.items[column];
    /* In a count, a lone mark before three digits can only group them. */
    if (kind == NUMBER_WHOLE && mark == MARK_UNKNOWN)
        mark = strchr(cell, ',') != NULL ? MARK_POINT : MARK_COMMA;
    const char *plain =
        number_plain(arena, cell, mark, result->table.separator == ';', row->origin, error);
    if (plain == NULL)
        return false;
    char *end = NULL;
    *value = strtod(plain, &end);
    return (end > plain && *end == '\0' && *value >= 0 && *value < (double)INT64_MAX &&
            (kind == NUMBER_REAL || *value == floor(*value))) ||
           BAD_INPUT(error, row->origin, "keep the column as PostgreSQL gives it",
                     "'%.50s' under '%.50s' is not a %s", cell,
                     result->table.header.cells.items[column],
                     kind == NUMBER_WHOLE ? "count" : "number from 0 up");
}
