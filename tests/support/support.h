/* What the tests share. Criterion runs each test in a process of its own. */
#pragma once

#include <criterion/criterion.h>

#include "base/text.h"
#include "run/simulate.h"
#include "scenario/plan.h"

/* Lives until the test ends. */
Arena *test_arena(void);
const char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Writes a file in the test's own working directory, and returns its name. */
const char *write_file(const char *name, const char *text);
const char *read_file(const char *name);

/* From a scenario's text. */
Plan plan_of(const char *scenario);

/* The message and hint with which the scenario is refused, at load or in its first point's run. */
const char *refusal_of(const char *scenario);

typedef struct Outcome {
    Result result;
    Counters counters;
} Outcome;

Outcome run_point(const Point *point);

/* The first point of a scenario's text. */
Outcome outcome_of(const char *scenario);
double tps_of(const char *scenario);

typedef struct Shell {
    int status;
    const char *out;
    const char *err;
} Shell;

/* Runs a shell command in that directory, with the program under test first on the PATH. */
Shell shell(const char *command);

/* The same, but it must succeed. Returns its output. */
const char *output_of(const char *command);

/* A cell of CSV, without its quotes. The first row below the header is 0. */
const char *csv_text(const char *csv, size_t row, const char *column);
double csv_number(const char *csv, size_t row, const char *column);
size_t csv_rows(const char *csv);

bool contains(const char *text, const char *part);
void expect_within(double value, double expected, double fraction, const char *what);
void expect_text(const char *text, const char *part);

#define SMALL_MACHINE "machine: {extends: generic, sockets: 2, cores_per_socket: 4}\n"
