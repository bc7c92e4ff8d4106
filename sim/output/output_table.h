/* Rows and columns of text, written as a plain table, one for a mail, CSV, JSON, Markdown or HTML.
 */
#pragma once

#include "base/text.h"

enum { PAGE_WIDTH = 100, MAIL_WIDTH = 72 };

typedef enum Format { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON, FORMAT_MARKDOWN, FORMAT_MAIL } Format;

static inline bool format_is_for_people(Format format) {
    return format != FORMAT_CSV && format != FORMAT_JSON;
}

typedef struct OutputTable {
    Arena *arena;
    Strings headings;
    VEC(Strings) rows;
    const char *json_members; /* if not NULL, JSON text that is added to each row's object */
} OutputTable;

/* Cells are given with their headings, which the first row fixes. */
void output_row(OutputTable *table);
void output_cell(OutputTable *table, const char *heading, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Empty if the value is NAN. */
void output_number(OutputTable *table, const char *heading, double value, int decimals);

/* JSON is an array of objects. */
void output_write(const OutputTable *table, Format format, Text *text);
void output_write_html(const OutputTable *table, Text *text);

void text_add_html(Text *text, const char *string);

/* A paragraph, broken at PAGE_WIDTH; lines after the first are indented. */
void text_add_wrapped(Text *text, const char *paragraph);

/* Each as a paragraph. What follows a line break in one is a command, and is not broken. */
void text_add_notes(Text *text, const Strings *notes);
