/* A study's answer in words, for a reader who will look at no table. */
#pragma once

#include "results/study.h"

/* A sentence for each design; or the answer of a search. */
const char *study_headline(Arena *arena, const Study *study);

/* The rows' summaries, each once, after the places where it holds. */
Strings study_summaries(Arena *arena, const Study *study);

/* "Simulated by pgcontend 0.1.0 (model 123) with seed 1. ..." */
const char *study_provenance(Arena *arena, const Study *study);
