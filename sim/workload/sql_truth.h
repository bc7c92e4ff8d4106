/* A condition in a trigger or a function, as a formula that gives 1 or 0. */
#pragma once

#include "workload/sql_reader.h"

/* NULL if it cannot be worked out. Where no variable decides, it is a constant. */
const Formula *sql_truth(const SqlReader *reader, const Node *node);

/* Arithmetic on truths and counts, which keeps constants constant. */
const Formula *count_product(Arena *arena, const Formula *a, const Formula *b);
const Formula *count_sum(Arena *arena, const Formula *a, const Formula *b);
const Formula *truth_negated(Arena *arena, const Formula *truth);
bool count_is(const Formula *count, int64_t value);

/* The formula itself, or its value if it has no variables. NULL unless it is a real number in SQL
 * too. */
const Formula *exact_number(Arena *arena, const Formula *formula);
