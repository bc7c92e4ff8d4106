#include "formats/cells.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

Lines lines_of(Arena *arena, const Source *source) {
    char *text = text_as_displayed(arena, source->text);
    char *out = text;
    for (const char *in = text; *in != '\0'; in++, out++) {
        *out = *in;
        if (*in == '\xe2' && in[1] != '\0' && in[2] != '\0' &&
            (in[1] == '\x94' || in[1] == '\x95' || text_starts(in, "\u21b5"))) {
            const bool is_bar = text_starts(in, "\u2502") || text_starts(in, "\u2551");
            *out = (char)(is_bar ? '|' : text_starts(in, "\u21b5") ? '+' : '-');
            in += 2;
        }
    }
    *out = '\0';
    Lines lines = {.arena = arena, .path = source->path};
    while (text != NULL && *text != '\0')
        VEC_PUSH(arena, lines.all, strsep(&text, "\n"));
    return lines;
}

typedef struct Splitter {
    Arena *arena;
    char separator;
    Strings cells;
    bool ended;
} Splitter;

static void take_cell(void *bytes, size_t length, void *context) {
    Splitter *splitter = context;
    if (length > 0 || !is_spacing(splitter->separator))
        VEC_PUSH(splitter->arena, splitter->cells,
                 length > 0 ? text_trim(splitter->arena, bytes, length) : "");
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    ((Splitter *)context)->ended = true;
}

static int is_padding(unsigned char c) {
    return c == ' ';
}

bool cells_take(Lines *lines, char separator, Strings *cells) {
    Splitter splitter = {.arena = lines->arena, .separator = separator};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_padding);
    while (!splitter.ended && lines->next < lines->all.count) {
        const char *line = lines->all.items[lines->next++];
        csv_parse(&parser, line, strlen(line), take_cell, end_row, &splitter);
        csv_parse(&parser, "\n", 1, take_cell, end_row, &splitter);
    }
    csv_fini(&parser, take_cell, NULL, &splitter);
    csv_free(&parser);
    *cells = splitter.cells;
    return splitter.ended;
}

static const char *with_gaps_marked(Arena *arena, const char *line, char separator) {
    char *marked = arena_printf(arena, "%s", line);
    bool quoted = false;
    for (size_t i = 0; line[i] != '\0'; i++) {
        quoted ^= line[i] == '"';
        if (!quoted && isblank((unsigned char)line[i]) &&
            (separator == ' ' || line[i] == '\t' || isblank((unsigned char)line[i + 1]) ||
             (i > 0 && isblank((unsigned char)line[i - 1]))))
            marked[i] = WIDE_GAP;
    }
    return marked;
}

Strings cells_split(Arena *arena, const char *line, char separator) {
    if (is_spacing(separator)) {
        line = with_gaps_marked(arena, line, separator);
        separator = WIDE_GAP;
    }
    Strings cells;
    cells_take(&(Lines){.arena = arena, .all = {&line, 1, 1}}, separator, &cells);
    return cells;
}

/* psql quotes nothing, so bars beyond the header's are taken to be in the SQL. */
static Strings split_at_bars(Arena *arena, const char *line, const Strings *header) {
    static const char *const SQL[] = {"query", NULL};
    size_t cells = 1;
    for (const char *c = line; *c != '\0'; c++)
        cells += *c == '|';
    const size_t sql = cells_find(header, SQL);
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

static bool is_unfinished(const Strings *cells) {
    VEC_EACH (const char *const, cell, *cells)
        if (text_ends(*cell, "+"))
            return true;
    return false;
}

static bool continues(const Strings *above, const Strings *below) {
    for (size_t i = 0; i < above->count; i++)
        if (below->count != above->count ||
            (!text_ends(above->items[i], "+") && *below->items[i] != '\0'))
            return false;
    return true;
}

Strings cells_take_ruled(Lines *lines, const Strings *header) {
    Arena *arena = lines->arena;
    const Strings row = split_at_bars(arena, lines->all.items[lines->next++], header);
    if (!is_unfinished(&row))
        return row;
    Text *texts = NEW_ARRAY(arena, Text, row.count);
    for (Strings above = row; is_unfinished(&above) && lines->next < lines->all.count;
         lines->next++) {
        const Strings below = split_at_bars(arena, lines->all.items[lines->next], header);
        if (!continues(&above, &below))
            break;
        for (size_t i = 0; i < row.count; i++) {
            if (!text_ends(above.items[i], "+"))
                continue;
            if (texts[i].length == 0) {
                texts[i] = text_new(arena);
                text_add(&texts[i], "%s", row.items[i]);
            }
            texts[i].bytes[texts[i].length - 1] = '\n';
            text_add(&texts[i], "%s", below.items[i]);
            row.items[i] = texts[i].bytes;
        }
        above = below;
    }
    return row;
}

size_t cells_find(const Strings *cells, const char *const *names) {
    for (; *names != NULL; names++)
        for (size_t i = 0; i < cells->count; i++)
            if (same_word(cells->items[i], *names))
                return i;
    return NO_COLUMN;
}

bool cells_are_empty(const Strings *cells) {
    VEC_EACH (const char *const, cell, *cells)
        if (**cell != '\0')
            return false;
    return true;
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

bool is_comment(const char *line) {
    const size_t length = spreadsheet_error_length(line);
    const char *rest = line + length + strspn(line + length, " ");
    const bool is_row =
        length > 0 && *rest != '\0' &&
        (strchr(",;\t|", *rest) != NULL || (line[1] != '#' && isdigit((unsigned char)*rest)));
    return *line == '#' && !is_row;
}
