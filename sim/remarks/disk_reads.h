/* The model reads nothing from a disk. A result says so wherever a real server might. */
#pragma once

#include "scenario/plan.h"

/* The size of the tables and indexes in which the load looks for rows. */
double data_bytes(const Config *config);

/* To three digits, in PostgreSQL's units. */
const char *bytes_in_words(Arena *arena, double bytes);

/* At most one note, about the point with the most data outside shared_buffers. */
void disk_reads_note(const Plan *plan, Strings *notes);
