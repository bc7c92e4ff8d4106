/* A study as one HTML file that needs no other. */
#pragma once

#include "output/passages.h"
#include "results/study.h"

/* `drawings` are the figures, as SVG. */
void report_write(const Study *study, const Strings *drawings, Text *html);

/* The same for what is not stored, such as an explanation. */
void report_write_passages(const char *title, const Passages *passages, const Strings *drawings,
                           const Strings *notes, Text *html);
