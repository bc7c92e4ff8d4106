#include <math.h>

#include "cli/common.h"
#include "import/rows.h"
#include "import/survey.h"

/* The columns that a table has only if some row needs them. */
typedef struct OptionalColumns {
    bool design;
    bool partitions;
    bool reconnect;
    bool rate;
    bool note;
} OptionalColumns;

static OptionalColumns columns_needed(const ImportedRows *rows) {
    OptionalColumns needed = {0};
    VEC_EACH (const ImportedRow, row, *rows) {
        needed.design |= *row->design != '\0';
        needed.partitions |= row->first->partitions > 0;
        needed.reconnect |= row->first->reconnects;
        needed.rate |= row->first->rate > 0;
        needed.note |= *row->note != '\0';
    }
    return needed;
}

static OutputTable table_of(Arena *arena, const ImportedRows *rows, OptionalColumns with) {
    static const char *const KEYS[] = {"workload", "protocol", "scale", "clients",
                                       "pgbench_threads"};
    OutputTable table = {.arena = arena};
    VEC_EACH (const ImportedRow, row, *rows) {
        const PgbenchRun *run = row->first;
        output_row(&table);
        if (with.design)
            output_cell(&table, "design", "%s", row->design);
        for (size_t i = 0; i < COUNT_OF(KEYS); i++)
            output_cell(&table, KEYS[i], "%s", settings_text(&run->settings, KEYS[i]));
        if (with.partitions)
            output_cell(&table, "tables.pgbench_accounts.partitions", "%u", run->partitions);
        if (with.reconnect)
            output_cell(&table, "reconnect", "%s", run->reconnects ? "on" : "off");
        if (with.rate)
            output_number(&table, "rate", run->rate, 1);
        output_number(&table, "tps", row->tps.median, 6);
        output_number(&table, "spread_pct", row->runs > 1 ? 100 * row->tps.spread : NAN, 1);
        output_cell(&table, "runs", "%zu", row->runs);
        if (with.note)
            output_cell(&table, "note", "%s", row->note);
    }
    return table;
}

static bool import_pgbench(const Options *options, const Sources *files, Error *error) {
    if (files->count == 0)
        return BAD_INPUT(error, NOWHERE,
                         "write: pgcontend import pgbench FILE..., with - for standard input",
                         "no file is named");
    PgbenchRuns runs = {0};
    Strings warnings = {0};
    if (!pgbench_read(options->arena, files, &runs, &warnings, error)) {
        print_warnings(&warnings);
        return false;
    }
    const ImportedRows rows = rows_from_runs(options->arena, &runs, options->design, &warnings);
    const OptionalColumns columns = columns_needed(&rows);
    const OutputTable table = table_of(options->arena, &rows, columns);
    print_warnings(&warnings);
    print_table(&table, options->format == FORMAT_TABLE ? FORMAT_CSV : options->format);
    fflush(stdout);
    if (columns.note)
        fputs("note: some rows differ only in what their note says. A scenario takes those as "
              "repeats,\n  so remove the ones that you do not mean, or add a column for the "
              "setting.\n",
              stderr);
    fprintf(stderr,
            "note: pgbench's output does not tell synchronous_commit, idle connections, whether "
            "the client was remote,\n"
            "  or the true scale under a script file%s. Say those in the scenario, or in further "
            "columns.\n",
            columns.design ? "" : ", nor the design (--design)");
    return true;
}

static bool import_machine(const Options *options, const Sources *files, Error *error) {
    Survey survey = {.arena = options->arena};
    Text text = text_new(options->arena);
    if (!survey_read(&survey, files, error))
        return false;
    print_warnings(&survey.warnings);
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
