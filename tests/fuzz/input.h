/* What the libFuzzer targets share. */
#pragma once

#include "run/simulate.h"
#include "scenario/plan.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes,
                           size_t size); /* NOLINT(readability-identifier-naming) */

/* The bytes, written to a file and read back as the program would. NULL if it refuses them. */
const Source *fuzz_source(Arena *arena, const uint8_t *bytes, size_t size);

/* Loads the scenario, and runs its first point if it can. */
void fuzz_scenario(Arena *arena, const char *text);

#define FUZZ_LOAD "machine: {cores_per_socket: 2}\nclients: 5\nidle: 3\nmax_events: 2000\n"
