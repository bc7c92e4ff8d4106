/* What a patch changes, read from its program and its baseline's. */
#pragma once

#include "design/program.h"
#include "run/places.h"

/* The two take the same steps in the same order, but for `work` with a time written out. */
bool differs_only_in_work(const Program *program, const Program *baseline);

/* The same, and the program has more of that work and nowhere less. */
bool only_adds_work(const Program *program, const Program *baseline);

/*
 * The fields that the two lay out or use differently, and the scans that read such a field. The
 * names are those of either program.
 */
Strings touched_places(Arena *arena, const Program *program, const Program *baseline);

/* Of a transaction's time, the share in those places; with NULL, in any shared place. */
double share_in_places(const PlaceTimes *times, const Strings *places);

/* For each transaction. */
double seconds_in_place(const PlaceTimes *times, const char *place);
