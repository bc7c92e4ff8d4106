/* A text of paragraphs, lists and tables, which is written for a terminal, a mail or a browser. */
#pragma once

#include "output/output_table.h"

typedef enum PassageKind { PASSAGE_HEADING, PASSAGE_ANSWER, PASSAGE_PLAIN } PassageKind;

/* Any of its parts may be empty. They are written in this order. */
typedef struct Passage {
    PassageKind kind;
    Strings paragraphs;
    Strings numbered;
    OutputTable table;
    const char *ending;
} Passage;

typedef VEC(Passage) Passages;

/* `words` is its first paragraph, or NULL. The pointer holds until the next is added. */
Passage *passages_add(Arena *arena, Passages *passages, PassageKind kind, const char *words);

void passages_write(const Passages *passages, Format format, Text *text);
void passages_write_html(const Passages *passages, Text *html);
