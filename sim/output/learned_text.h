/* The constants that the fit of all tables has learned, as tables for people. */
#pragma once

#include "fit/learn.h"
#include "output/output_table.h"

/* One row for each constant and owner: all machines, a family, a machine or an experiment. */
void learned_constants_write(const Learning *learning, Format format, Text *text);
