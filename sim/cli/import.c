#include <math.h>

#include "cli/common.h"
#include "import/pgbench.h"
#include "import/survey.h"

static OutputTable table_of(const Options *options, const RepeatsList *groups) {
    static const char *const KEYS[] = {"workload", "protocol", "scale", "clients",
                                       "pgbench_threads"};
    OutputTable table = {.arena = options->arena};
    bool any_throttled = false;
    VEC_EACH (const Repeats, group, *groups)
        any_throttled |= group->first->throttled;
    VEC_EACH (const Repeats, group, *groups) {
        output_row(&table);
        if (options->design != NULL)
            output_cell(&table, "design", "%s", options->design);
        for (size_t i = 0; i < COUNT_OF(KEYS); i++)
            output_cell(&table, KEYS[i], "%s", settings_text(&group->first->settings, KEYS[i]));
        if (any_throttled)
            output_number(&table, "rate", group->first->throttled ? group->median : 0, 1);
        output_number(&table, "tps", group->median, 6);
        output_number(&table, "spread_pct", group->count > 1 ? 100 * group->spread : NAN, 1);
        output_cell(&table, "runs", "%zu", group->count);
    }
    return table;
}

static bool import_pgbench(const Options *options, const Sources *files, Error *error) {
    PgbenchRuns runs = {0};
    Error first_refusal = {0};
    if (files->count == 0)
        return BAD_INPUT(error, NOWHERE,
                         "write: pgcontend import pgbench FILE..., with - for standard input",
                         "no file is named");
    VEC_EACH (const Source *const, file, *files) {
        Strings warnings = {0};
        if (!pgbench_read(options->arena, *file, &runs, &warnings, error)) {
            if (first_refusal.kind == ERROR_NONE)
                first_refusal = *error;
            if (files->count > 1)
                fprintf(stderr, "warning: %s\n", error->message);
        }
        print_warnings(&warnings);
    }
    if (runs.count == 0 && first_refusal.kind != ERROR_NONE) {
        *error = first_refusal;
        return false;
    }
    if (runs.count == 0)
        return BAD_INPUT(error, ((Origin){files->items[0]->path, 0}), "the warnings above say why",
                         "no run is left to import");
    const RepeatsList groups = pgbench_group(options->arena, &runs);
    const OutputTable table = table_of(options, &groups);
    print_table(&table, options->format == FORMAT_TABLE ? FORMAT_CSV : options->format);
    fflush(stdout);
    fprintf(stderr,
            "note: pgbench's output does not tell synchronous_commit, idle connections, whether "
            "the client was remote,\n"
            "  or the true scale under a script file%s. Say those in the scenario, or in further "
            "columns.\n",
            options->design == NULL ? ", nor the design (--design)" : "");
    return true;
}

static bool import_machine(const Options *options, const Sources *files, Error *error) {
    Survey survey = {.arena = options->arena};
    Text text = text_new(options->arena);
    if (!survey_read(&survey, files, error))
        return false;
    survey_write(&survey, &text);
    fputs(text.bytes, stdout);
    return true;
}

static bool import(const Options *options, Error *error) {
    static const char *KINDS[] = {"pgbench", "machine"};
    const Strings kinds = {KINDS, COUNT_OF(KINDS), 0};
    const size_t kind = strings_find(&kinds, options->arguments.items[0]);
    if (kind == kinds.count)
        return UNKNOWN(error, NOWHERE, "thing to import", options->arguments.items[0], kinds);
    Sources files = {0};
    for (size_t i = 1; i < options->arguments.count; i++) {
        const char *path = options->arguments.items[i];
        VEC_PUSH(options->arena, files,
                 source_read(options->arena, text_equal(path, "-") ? "/dev/stdin" : path, NOWHERE,
                             error));
        if (*VEC_LAST(files) == NULL)
            return false;
    }
    return (kind == 0 ? import_pgbench : import_machine)(options, &files, error);
}

const Subcommand IMPORT_COMMAND = {
    "import",
    "pgbench FILE... | machine [FILE...]",
    1,
    SIZE_MAX,
    "design format ",
    "an observed table from pgbench's output, or a machine file from a description\n"
    "Both go to standard output. A machine is read from lscpu output, hwloc XML and a "
    "core-to-core-latency\n"
    "matrix, alone or together; with no file, it is this host.",
    "  pgcontend import pgbench --design pg18 bench.log > mine.csv\n"
    "  pgcontend import machine lscpu.txt latency.csv > server.yaml\n"
    "  ssh server lscpu | pgcontend import machine -\n",
    import};
