#include "formats/table.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

#include "base/text.h"

/* Not a character of the file: stands for runs of two or more blanks, between cells that hold one.
 */
#define WIDE_GAP '\1'

enum { MAX_LINES_ABOVE = 1000 };

typedef struct Splitter {
    Arena *arena;
    char separator;
    Strings cells;
} Splitter;

static bool is_aligned(char separator) {
    return separator == ' ' || separator == WIDE_GAP;
}

/* Markdown puts stars or backticks around a heading, or around the best figure. */
static const char *without_emphasis(Arena *arena, const char *cell) {
    const size_t marks = strspn(cell, "*`");
    const size_t length = strlen(cell);
    return marks > 0 && length > 2 * marks && strspn(cell + length - marks, "*`") == marks
               ? text_trim(arena, cell + marks, length - 2 * marks)
               : cell;
}

static void take_cell(void *bytes, size_t length, void *context) {
    Splitter *splitter = context;
    if (length > 0 || !is_aligned(splitter->separator))
        VEC_PUSH(splitter->arena, splitter->cells,
                 length > 0
                     ? without_emphasis(splitter->arena, text_trim(splitter->arena, bytes, length))
                     : "");
}

static int is_never_padding(unsigned char c) {
    (void)c;
    return 0;
}

static const char *with_gaps_marked(Arena *arena, const char *line, char separator) {
    char *marked = arena_printf(arena, "%s", line);
    for (size_t i = 0; line[i] != '\0'; i++)
        if (line[i] == '\t' || (line[i] == ' ' && (isblank((unsigned char)line[i + 1]) ||
                                                   (i > 0 && isblank((unsigned char)line[i - 1])))))
            marked[i] = separator;
    return marked;
}

static Strings split_line(Arena *arena, const char *line, char separator) {
    Splitter splitter = {.arena = arena, .separator = separator};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    if (is_aligned(separator)) {
        csv_set_space_func(&parser, is_never_padding);
        line = with_gaps_marked(arena, line, separator);
    }
    csv_parse(&parser, line, strlen(line), take_cell, NULL, &splitter);
    csv_fini(&parser, take_cell, NULL, &splitter);
    csv_free(&parser);
    while (splitter.cells.count > 0 && **VEC_LAST(splitter.cells) == '\0')
        splitter.cells.count--;
    return splitter.cells;
}

static bool has_landmark(const Strings *cells, const char *const *landmarks) {
    VEC_EACH (const char *, cell, *cells)
        for (const char *const *landmark = landmarks; *landmark != NULL; landmark++)
            if (same_word(*cell, *landmark))
                return true;
    return false;
}

/* The names differ by language, but all are in capitals and end in a sign, save "not available". */
static size_t spreadsheet_error_length(const char *text) {
    static const char *const NOT_AVAILABLE[] = {"#N/A", "#N/D", "#N/B", "#NV"};
    size_t length = strspn(text, "#");
    if (length != 1)
        return length >= 3 ? length : 0;
    for (size_t i = 0; i < COUNT_OF(NOT_AVAILABLE); i++)
        if (text_starts(text, NOT_AVAILABLE[i]))
            return strlen(NOT_AVAILABLE[i]);
    while (isupper((unsigned char)text[length]) || (unsigned char)text[length] >= 0x80 ||
           text[length] == '/' || text[length] == '0')
        length++;
    return length > 1 && (text[length] == '!' || text[length] == '?') ? length + 1 : 0;
}

bool is_spreadsheet_error(const char *cell) {
    return *cell != '\0' && spreadsheet_error_length(cell) == strlen(cell);
}

/* A row whose first cell is a spreadsheet's error begins with '#' too, and must not be lost. */
static bool is_comment(const char *line) {
    const size_t length = spreadsheet_error_length(line);
    const char *rest = line + length + strspn(line + length, " ");
    const bool is_row =
        length > 0 && *rest != '\0' &&
        (strchr(",;\t|", *rest) != NULL || (line[1] != '#' && isdigit((unsigned char)*rest)));
    return *line == '#' && !is_row;
}

static bool is_blank(const char *line) {
    return is_comment(skip_spaces(line)) || text_starts(skip_spaces(line), "```") ||
           line[strspn(line, " \t,;|-+=:\"")] == '\0';
}

static size_t next_filled(const Strings *lines, size_t after) {
    do
        after++;
    while (after < lines->count && is_blank(lines->items[after]));
    return after;
}

static bool has_number(const Strings *cells) {
    VEC_EACH (const char *, cell, *cells)
        if (isdigit((unsigned char)**cell))
            return true;
    return false;
}

/* In a table of aligned spaces, only the row below can tell whether "tps master" is one cell. */
static bool fits_row_below(Arena *arena, const Strings *lines, size_t header, size_t width,
                           char *separator) {
    const size_t below = next_filled(lines, header);
    if (below == lines->count)
        return false;
    const Strings cells = split_line(arena, lines->items[below], ' ');
    if (cells.count == width)
        *separator = ' ';
    return has_number(&cells) && split_line(arena, lines->items[below], *separator).count == width;
}

static bool find_header(Arena *arena, const Strings *lines, const char *const *landmarks,
                        const char *separators, InputTable *table) {
    for (size_t i = 0; i < lines->count && i < MAX_LINES_ABOVE; i++) {
        for (const char *c = separators; *c != '\0' && !is_blank(lines->items[i]); c++) {
            table->separator = *c;
            table->header.origin.line = (uint32_t)i + 1;
            table->header.cells = split_line(arena, lines->items[i], *c);
            if (has_landmark(&table->header.cells, landmarks) &&
                (!is_aligned(*c) ||
                 fits_row_below(arena, lines, i, table->header.cells.count, &table->separator)))
                return true;
        }
    }
    return false;
}

/* A line break inside quotes belongs to its cell; empty lines after the row keep the numbering. */
static Strings split_lines(Arena *arena, const char *text) {
    Strings lines = {0};
    while (*text != '\0') {
        size_t breaks = 0;
        text += *skip_spaces(text) == '>' ? strspn(text, "> ") : 0;
        const char *end = text;
        for (; *end != '\0' && *end != '\n'; end++) {
            const char *close = *end == '"' && (end == text || strchr(",;\t", end[-1]) != NULL)
                                    ? strchr(end + 1, '"')
                                    : NULL;
            while (close != NULL && close[1] == '"')
                close = strchr(close + 2, '"');
            for (; close != NULL && end < close; end++)
                breaks += *end == '\n';
        }
        VEC_PUSH(arena, lines, arena_copy(arena, text, (size_t)(end - text)));
        for (; breaks > 0; breaks--)
            VEC_PUSH(arena, lines, "");
        text = end + (*end == '\n');
    }
    return lines;
}

/* A spreadsheet's row of units below the header, or of totals below the data. */
static bool is_decoration(const Strings *cells, const InputTable *table) {
    static const char *const SUMMARIES[] = {"total", "totals", "sum", "average", "avg", "mean"};
    bool has_digit = false;
    VEC_EACH (const char *const, cell, *cells)
        has_digit |= strpbrk(*cell, "0123456789") != NULL;
    if (!has_digit)
        return table->rows.count == 0;
    const char *const *first = cells->items;
    while (**first == '\0')
        first++;
    for (size_t i = 0; i < COUNT_OF(SUMMARIES); i++)
        if (same_word(*first, SUMMARIES[i]))
            return table->rows.count > 0;
    return false;
}

static bool read_rows(Arena *arena, const Strings *lines, InputTable *table, Strings *warnings,
                      Error *error) {
    const size_t header = table->header.origin.line - 1;
    const size_t width = table->header.cells.count;
    for (size_t i = next_filled(lines, header); i < lines->count; i = next_filled(lines, i)) {
        if (text_equal(lines->items[i], lines->items[header]))
            continue;
        InputRow row = {{table->header.origin.file, (uint32_t)i + 1},
                        split_line(arena, lines->items[i], table->separator)};
        if (is_decoration(&row.cells, table)) {
            warn(arena, warnings, row.origin, "a row of units or totals is left out");
            continue;
        }
        if (is_aligned(table->separator) && !has_number(&row.cells)) {
            warn(arena, warnings, row.origin,
                 "the table ends here; the rest of the file is not read");
            break;
        }
        if (row.cells.count > width || (is_aligned(table->separator) && row.cells.count < width))
            return BAD_INPUT(
                error, row.origin,
                "write numbers without thousands separators, and '-' for a missing one",
                "the row has %zu cells, but the header has %zu", row.cells.count, width);
        if (table->rows.count == MAX_TABLE_ROWS)
            return BAD_INPUT(error, row.origin,
                             "give one row for each run, not for each transaction",
                             "more than %d rows", MAX_TABLE_ROWS);
        while (row.cells.count < width)
            VEC_PUSH(arena, row.cells, "");
        VEC_PUSH(arena, table->rows, row);
    }
    return true;
}

bool table_read(Arena *arena, const Source *source, const char *const *landmarks, InputTable *table,
                Strings *warnings, Error *error) {
    const Strings lines = split_lines(arena, text_as_displayed(arena, source->text));
    *table = (InputTable){.header.origin.file = source->path};
    /* Spaces are tried last of all, or a title that mentions a landmark could be the header. */
    if (!find_header(arena, &lines, landmarks, ",;\t|", table) &&
        !find_header(arena, &lines, landmarks, "\1 ", table))
        return BAD_INPUT(error, ((Origin){source->path, 1}),
                         "begin the table with a line that names its columns; for pgbench's own "
                         "output, use `pgcontend import pgbench`",
                         "no line has a column named '%.100s', with rows below it", landmarks[0]);
    if (table->header.cells.count > MAX_TABLE_COLUMNS)
        return BAD_INPUT(error, table->header.origin, "leave some out", "more than %d columns",
                         MAX_TABLE_COLUMNS);
    return read_rows(arena, &lines, table, warnings, error);
}
