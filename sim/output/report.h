/* A study as one HTML file that needs no other. */
#pragma once

#include "base/text.h"
#include "results/study.h"

/* `drawings` are the figures, as SVG. */
void report_write(const Study *study, const Strings *drawings, Text *html);
