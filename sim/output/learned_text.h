/* The constants that the fit of all tables has learned, as tables for people. */
#pragma once

#include "fit/ablation.h"
#include "output/output_table.h"

/* One row for each constant and owner: all machines, a family, a machine or an experiment. */
void learned_constants_write(const Learning *learning, Format format, Text *text);

/* One row for each. The first is of the whole model, with which the others are compared. */
void ablations_write(const Learning *learning, const Ablation *ablations, size_t count,
                     Format format, Text *text);
