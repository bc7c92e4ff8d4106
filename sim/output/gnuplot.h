/* Scripts for gnuplot: variables and data from here, and the drawing from plots/. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Users' text goes into a script only through these. It cannot end its quotes or its line. */
const char *gnuplot_quoted(Arena *arena, const char *text);
void gnuplot_text(Text *script, const char *variable, const char *text);
void gnuplot_texts(Text *script, const char *array, const Strings *texts);

/* The same for the labels of an axis, which gnuplot reads as formats. */
void gnuplot_tick_labels(Text *script, const char *array, const Strings *texts);

typedef struct Figure {
    const char *name;    /* of its files, without the extension */
    const char *drawing; /* a built-in script's path */
    const char *data;    /* the lines that define what it draws */
    unsigned width;
    unsigned height;
} Figure;

typedef VEC(Figure) Figures;

/*
 * Writes NAME.gp, which can be edited and run again, and runs it for NAME.svg and NAME.png. It
 * fails if either is incomplete.
 */
bool figure_draw(Arena *arena, const Figure *figure, const char *folder, Error *error);
const char *figure_path(Arena *arena, const Figure *figure, const char *folder,
                        const char *extension);
