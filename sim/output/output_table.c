#include "output/output_table.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/units.h"
#include "output/utf8.h"

enum { LONGEST_QUANTITY = 24 };

void output_row(OutputTable *table) {
    VEC_PUSH(table->arena, table->rows, (Strings){0});
}

void output_cell(OutputTable *table, const char *heading, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cell = arena_vprintf(table->arena, format, arguments);
    va_end(arguments);
    if (table->rows.count == 1)
        VEC_PUSH(table->arena, table->headings, heading);
    VEC_PUSH(table->arena, *VEC_LAST(table->rows), cell);
}

void output_number(OutputTable *table, const char *heading, double value, int decimals) {
    if (isfinite(value))
        output_cell(table, heading, "%.*f", decimals, value);
    else
        output_cell(table, heading, "%s", "");
}

/* "130ns" and "+1.5 to +2.0" are, but the name "2020-rowley" is not. */
static bool is_quantity(const char *cell) {
    cell += *cell == '+' || *cell == '-';
    return isdigit((unsigned char)*cell) && cell[strspn(cell, "0123456789")] != '-' &&
           strlen(cell) <= LONGEST_QUANTITY;
}

static bool is_right_aligned(const OutputTable *table, size_t column) {
    VEC_EACH (const Strings, row, table->rows) {
        const char *cell = row->items[column];
        if (*cell != '\0' && !is_quantity(cell))
            return false;
    }
    return true;
}

static size_t characters(const char *text) {
    return utf8_columns(text, strlen(text));
}

static size_t column_width(const OutputTable *table, size_t column) {
    size_t width = characters(table->headings.items[column]);
    VEC_EACH (const Strings, row, table->rows)
        if (characters(row->items[column]) > width)
            width = characters(row->items[column]);
    return width;
}

static void add_printable(Text *text, const char *string, size_t length) {
    for (size_t i = 0; i < length; i++)
        text_add_bytes(text, iscntrl((unsigned char)string[i]) ? " " : string + i, 1);
}

static void write_table(const OutputTable *table, Text *text) {
    const size_t columns = table->headings.count;
    size_t *widths = NEW_ARRAY(table->arena, size_t, columns);
    bool *right = NEW_ARRAY(table->arena, bool, columns);
    for (size_t column = 0; column < columns; column++) {
        right[column] = is_right_aligned(table, column);
        widths[column] = column_width(table, column);
    }
    for (size_t line = 0; line <= table->rows.count && columns > 0; line++) {
        const Strings *cells = line == 0 ? &table->headings : &table->rows.items[line - 1];
        size_t owed = 0;
        for (size_t column = 0; column < columns; column++) {
            const char *cell = cells->items[column];
            const size_t padding = widths[column] - characters(cell);
            owed += right[column] ? padding : 0;
            if (*cell != '\0') {
                text_add(text, "%*s", (int)owed, "");
                add_printable(text, cell, strlen(cell));
                owed = 0;
            }
            owed += 2 + (right[column] ? 0 : padding);
        }
        text_add(text, "\n");
    }
}

/* One cell to a line, for cells that are too wide to stand side by side. */
static void write_records(const OutputTable *table, Text *text) {
    VEC_EACH (const Strings, row, table->rows) {
        text_add(text, "%s", row > table->rows.items ? "\n" : "");
        for (size_t column = 0; column < row->count; column++)
            if (*row->items[column] != '\0')
                text_add_wrapped(text,
                                 arena_printf(table->arena, "%s: %s", table->headings.items[column],
                                              row->items[column]));
    }
}

/* A table that is too wide is cut into several, each of which has the first column. */
static void write_mail(const OutputTable *table, Text *text) {
    const size_t columns = table->headings.count;
    const size_t first_width = column_width(table, 0);
    for (size_t column = 1; column < columns; column++) {
        if (first_width + 2 + column_width(table, column) > MAIL_WIDTH) {
            write_records(table, text);
            return;
        }
    }
    for (size_t from = 1, end = 1; from < columns; from = end) {
        for (size_t width = first_width;
             end < columns && (width += 2 + column_width(table, end)) <= MAIL_WIDTH;)
            end++;
        OutputTable part = {.arena = table->arena};
        VEC_EACH (const Strings, row, table->rows) {
            output_row(&part);
            for (size_t column = 0; column < end; column = column == 0 ? from : column + 1)
                output_cell(&part, table->headings.items[column], "%s", row->items[column]);
        }
        text_add(text, "%s", from > 1 ? "\n" : "");
        write_table(&part, text);
    }
}

static void write_csv_row(const Strings *cells, Text *text) {
    VEC_EACH (const char *const, cell, *cells) {
        /* A spreadsheet would run such a cell as a formula. */
        const bool formula =
            **cell != '\0' && strchr("=+-@\t\r", **cell) != NULL && !is_plain_number(*cell);
        const char *quote = strpbrk(*cell, ",;\"\n\r") != NULL ? "\"" : "";
        text_add(text, "%s%s%s", cell > cells->items ? "," : "", quote, formula ? "'" : "");
        for (const char *c = *cell; *c != '\0'; c++)
            text_add_bytes(text, *c == '"' ? "\"\"" : c, *c == '"' ? 2 : 1);
        text_add(text, "%s", quote);
    }
    text_add(text, "\n");
}

static void write_json(const OutputTable *table, Text *text) {
    text_add(text, "[");
    VEC_EACH (const Strings, row, table->rows) {
        text_add(text, "%s\n  {", row > table->rows.items ? "," : "");
        for (size_t column = 0; column < row->count; column++) {
            const char *cell = row->items[column];
            text_add(text, "%s", column > 0 ? ", " : "");
            text_add_json(text, table->headings.items[column]);
            text_add(text, ": ");
            if (*cell == '\0' || is_plain_number(cell))
                text_add(text, "%s", *cell == '\0' ? "null" : cell);
            else
                text_add_json(text, cell);
        }
        text_add(text, "%s}", table->json_members != NULL ? table->json_members : "");
    }
    text_add(text, "\n]\n");
}

static void write_markdown(const OutputTable *table, Text *text) {
    for (size_t line = 0; line <= table->rows.count && table->rows.count > 0; line++) {
        const Strings *cells = line == 0 ? &table->headings : &table->rows.items[line - 1];
        VEC_EACH (const char *const, cell, *cells) {
            text_add(text, "| ");
            for (const char *c = *cell; *c != '\0'; c++) {
                text_add(text, "%s", strchr("|<`\\", *c) != NULL ? "\\" : "");
                add_printable(text, c, 1);
            }
            text_add(text, " ");
        }
        text_add(text, "|\n");
        for (size_t column = 0; line == 0 && column < cells->count; column++)
            text_add(text, "|---%s%s", is_right_aligned(table, column) ? ":" : "",
                     column + 1 == cells->count ? "|\n" : "");
    }
}

void output_write(const OutputTable *table, Format format, Text *text) {
    if (format == FORMAT_MAIL && table->headings.count > 1) {
        write_mail(table, text);
    } else if (format_is_for_people(format)) {
        (format == FORMAT_MARKDOWN ? write_markdown : write_table)(table, text);
    } else if (format == FORMAT_JSON) {
        write_json(table, text);
    } else if (table->rows.count > 0) {
        write_csv_row(&table->headings, text);
        VEC_EACH (const Strings, row, table->rows)
            write_csv_row(row, text);
    }
}

void text_add_html(Text *text, const char *string) {
    for (; *string != '\0'; string++) {
        if (strchr("<>&\"'", *string) != NULL)
            text_add(text, "&#%d;", *string);
        else
            text_add_bytes(text, string, 1);
    }
}

void output_write_html(const OutputTable *table, Text *text) {
    bool *right = NEW_ARRAY(table->arena, bool, table->headings.count);
    for (size_t column = 0; column < table->headings.count; column++)
        right[column] = is_right_aligned(table, column);
    text_add(text, "<div class=\"scroll\"><table>\n");
    for (size_t line = 0; line <= table->rows.count; line++) {
        const Strings *cells = line == 0 ? &table->headings : &table->rows.items[line - 1];
        const char *tag = line == 0 ? "th" : "td";
        text_add(text, "<tr>");
        for (size_t column = 0; column < cells->count; column++) {
            text_add(text, "<%s%s>", tag, right[column] ? " class=\"number\"" : "");
            text_add_html(text, cells->items[column]);
            text_add(text, "</%s>", tag);
        }
        text_add(text, "</tr>\n");
    }
    text_add(text, "</table></div>\n");
}

void text_add_wrapped(Text *text, const char *paragraph) {
    size_t column = 0;
    for (const char *word = skip_spaces(paragraph); *word != '\0';) {
        const size_t length = strcspn(word, " \t\n");
        if (column > 0) {
            const bool breaks = column + 1 + utf8_columns(word, length) > PAGE_WIDTH;
            text_add(text, breaks ? "\n  " : " ");
            column = breaks ? 2 : column + 1;
        }
        add_printable(text, word, length);
        column += utf8_columns(word, length);
        word = skip_spaces(word + length);
    }
    text_add(text, "\n");
}

void text_add_notes(Text *text, const Strings *notes) {
    VEC_EACH (const char *const, note, *notes) {
        const Strings lines = text_split(text->arena, *note, '\n');
        text_add_wrapped(text, lines.items[0]);
        for (size_t i = 1; i < lines.count; i++)
            if (*lines.items[i] != '\0')
                text_add(text, "    %s\n", lines.items[i]);
    }
}
