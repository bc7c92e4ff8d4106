/* The words around a figure: its title and settings above, and what it rests on below. */
#pragma once

#include "base/text.h"
#include "results/study.h"

/* The pixels that the captions take. A figure is made that much taller, so that none is cut. */
typedef struct CaptionSpace {
    unsigned above;
    unsigned below;
} CaptionSpace;

/*
 * Defines the variables that plots/style.gp draws, broken into lines for a figure of that width.
 * `key` says how to read the figure's marks.
 */
CaptionSpace captions_add(Text *script, const Study *study, const char *key, unsigned width);

typedef struct Captions {
    const char *title;
    const char *settings;
    const char *key;
    const char *basis;
} Captions;

/* The same for a figure that is of no study. */
CaptionSpace captions_add_words(Text *script, Captions words, unsigned width);

/* Defines the panels' titles, broken to that width. Returns the pixels that further lines add. */
unsigned captions_add_panels(Text *script, const Strings *titles, double width);
