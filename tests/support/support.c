#include "support.h"

#include <gsl/gsl_errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/cells.h"

static Arena arena;
static char folder[] = "/tmp/pgcontend-test-XXXXXX";

static void clean_up(void) {
    Error error;
    program_run((const char *const[]){"rm", "-rf", folder, NULL}, "/", &error);
    arena_free(&arena);
}

Arena *test_arena(void) {
    static bool started = false;
    if (!started) {
        started = true;
        gsl_set_error_handler_off();
        cr_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
        atexit(clean_up);
    }
    return &arena;
}

const char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(test_arena(), format, arguments);
    va_end(arguments);
    return text;
}

const char *write_file(const char *name, const char *text) {
    Error error;
    test_arena();
    cr_assert(file_write(name, text, &error), "%s", error.message);
    return name;
}

const char *read_file(const char *name) {
    Error error;
    const Source *source = source_read(test_arena(), name, NOWHERE, &error);
    cr_assert_not_null(source, "%s", error.message);
    return source->text;
}

static bool try_plan(const char *text, Plan *plan, Error *error) {
    Scenario *scenario =
        scenario_load(test_arena(), write_file("scenario.yaml", text), &(Settings){0}, error);
    return scenario != NULL && plan_build(scenario, plan, error);
}

Plan plan_of(const char *scenario) {
    Plan plan;
    Error error;
    cr_assert(try_plan(scenario, &plan, &error), "%s", error.message);
    return plan;
}

static bool try_point(const Point *point, Outcome *outcome, Error *error) {
    return simulate(&point->config, point_stream(point), test_arena(), &outcome->result,
                    &outcome->counters, error);
}

const char *refusal_of(const char *scenario) {
    Plan plan;
    Outcome outcome;
    Error error;
    cr_assert(!try_plan(scenario, &plan, &error) || !try_point(plan.points.items, &outcome, &error),
              "accepted:\n%s", scenario);
    cr_expect_eq(error.kind, ERROR_BAD_INPUT);
    return formatted("%s | %s", error.message, error.hint);
}

Outcome run_point(const Point *point) {
    Outcome outcome;
    Error error;
    cr_assert(try_point(point, &outcome, &error), "%s: %s", point->design->name, error.message);
    return outcome;
}

Outcome outcome_of(const char *scenario) {
    return run_point(plan_of(scenario).points.items);
}

double tps_of(const char *scenario) {
    return outcome_of(scenario).result.tps;
}

Shell shell(const char *command) {
    cr_assert_not_null(getenv("PGCONTEND_BUILD"), "run the tests with make test");
    write_file("command.sh", formatted("PATH=$PGCONTEND_BUILD:$PATH\n%s\n", command));
    /* NOLINTNEXTLINE(cert-env33-c): these tests use the program as a shell user does */
    const int status = system("bash command.sh > command.out 2> command.err");
    const Shell result = {WEXITSTATUS(status), read_file("command.out"), read_file("command.err")};
    cr_assert(!contains(result.err, "Sanitizer") && !contains(result.err, "runtime error"), "%s",
              result.err);
    return result;
}

const char *output_of(const char *command) {
    const Shell result = shell(command);
    cr_assert_eq(result.status, 0, "%s: %s", command, result.err);
    return result.out;
}

size_t csv_rows(const char *csv) {
    return text_split(test_arena(), csv, '\n').count - 2;
}

const char *csv_text(const char *csv, size_t row, const char *column) {
    const Strings lines = text_split(test_arena(), csv, '\n');
    const Strings header = cells_split(test_arena(), lines.items[0], ',');
    const size_t index = strings_find(&header, column);
    cr_assert(row + 1 < lines.count && index < header.count, "no %s in row %zu of\n%s", column, row,
              csv);
    const Strings cells = cells_split(test_arena(), lines.items[row + 1], ',');
    cr_assert_lt(index, cells.count, "too few cells in %s", lines.items[row + 1]);
    return cells.items[index];
}

double csv_number(const char *csv, size_t row, const char *column) {
    const char *cell = csv_text(csv, row, column);
    return is_plain_number(cell) ? strtod(cell, NULL) : NAN;
}

bool contains(const char *text, const char *part) {
    return strstr(text, part) != NULL;
}

void expect_within(double value, double expected, double fraction, const char *what) {
    cr_expect(fabs(value - expected) <= fraction * fabs(expected),
              "%s is %g, not within %g%% of %g", what, value, 100 * fraction, expected);
}

void expect_text(const char *text, const char *part) {
    cr_expect(contains(text, part), "no '%s' in:\n%s", part, text);
}
