#include <math.h>

#include "cli/common.h"
#include "cli/import_server.h"
#include "import/configuration.h"
#include "import/profile.h"
#include "import/rows.h"
#include "import/statement_script.h"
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

static bool import_statements(const Options *options, const Sources *files, Error *error) {
    if (files->count > 1)
        return BAD_INPUT(error, NOWHERE, "import each by itself, and join the scripts in a mix",
                         "import statements takes one file");
    StatementStatsList list = {0};
    Strings warnings = {0};
    Text script = text_new(options->arena);
    const bool ok =
        statement_stats_read(options->arena, files->items[0], &list, &warnings, error) &&
        statement_script_write(&list, &script, &warnings, error);
    print_warnings(&warnings);
    if (!ok)
        return false;
    fputs(script.bytes, stdout);
    fflush(stdout);
    fputs("note: pg_stat_statements does not tell the transactions, the tables' sizes, nor which "
          "rows "
          "are hot.\n  `pgcontend import server` reads those from the server and its log.\n",
          stderr);
    return true;
}

static const char *unmodelled_in_words(Arena *arena, const Shares *waits) {
    Text text = text_new(arena);
    VEC_EACH (const Share, wait, *waits)
        text_add(&text, "%s%s %.1f%%",
                 wait == waits->items ? "waits that are not modelled: " : ", ", wait->name,
                 100 * wait->amount);
    return text.bytes;
}

/* With --set, the row says under which load it was measured, and is a table by itself. */
static void print_profile(const Options *options, const Profile *profile, const char *note) {
    OutputTable table = {.arena = options->arena};
    output_row(&table);
    if (options->design != NULL)
        output_cell(&table, "design", "%s", options->design);
    VEC_EACH (const Setting, setting, options->overrides)
        output_cell(&table, setting->key, "%s", setting->text);
    VEC_EACH (const Share, column, profile->columns)
        output_number(&table, column->name, 100 * column->amount, 1);
    if (*note != '\0')
        output_cell(&table, "note", "%s", note);
    print_table(&table, options->format == FORMAT_TABLE ? FORMAT_CSV : options->format);
    fflush(stdout);
    if (settings_find(&options->overrides, "clients") == NULL)
        fputs("note: add these columns to the row of their run, or make them a table with --set "
              "clients=N\n",
              stderr);
}

static bool import_profile(const Options *options, const Sources *files, Error *error) {
    static const Param CLIENTS = {
        .name = "clients", .type = PARAM_COUNT, .min = 1, .max = MAX_CONNECTIONS};
    Arena *arena = options->arena;
    const Setting *given = settings_find(&options->overrides, "clients");
    uint32_t clients = 0;
    ConfigParams params;
    if ((given != NULL && !param_set(&CLIENTS, &clients, given->text, given->origin, error)) ||
        !config_params_load(arena, &params, error))
        return false;
    const DesignRequest request = {
        .name = options->design != NULL ? options->design : bases_newest_first(arena).items[0],
        .origin = {"--design", 0},
        .costs = &params.costs.names};
    const Design *design = design_load(arena, &request, error);
    Profile profile;
    Strings warnings = {0};
    const bool ok = design != NULL && profile_read(arena, files, &design->program, clients,
                                                   &profile, &warnings, error);
    const char *note = ok ? unmodelled_in_words(arena, &profile.unmodelled) : "";
    if (*note != '\0')
        VEC_PUSH(arena, warnings, note);
    print_warnings(&warnings);
    if (!ok)
        return false;
    if (profile.columns.count == 0)
        return BAD_INPUT(error, ((Origin){files->items[0]->path, 0}),
                         "if it was taken under load, the contention that is modelled is not this "
                         "server's trouble",
                         "no routine or wait of the model has half a percent of it");
    print_profile(options, &profile, note);
    return true;
}

static bool import_settings(const Options *options, const Sources *files, Error *error) {
    Configuration configuration = {0};
    VEC_EACH (const Source *const, file, *files)
        if (!configuration_read(options->arena, &configuration, *file, error))
            return false;
    print_warnings(&configuration.warnings);
    VEC_EACH (const Setting, key, configuration.keys)
        printf("%s: %s%s\n", key->key, key->text,
               key->origin.file == NULL ? "  # not set, so its default" : "");
    return true;
}

static bool import(const Options *options, Error *error) {
    static const char *KINDS[] = {"pgbench", "machine",  "statements",
                                  "profile", "settings", "server"};
    static bool (*const IMPORTERS[])(const Options *, const Sources *, Error *) = {
        import_pgbench, import_machine, import_statements, import_profile, import_settings};
    const Strings kinds = {KINDS, COUNT_OF(KINDS), 0};
    const size_t kind = strings_find(&kinds, options->arguments.items[0]);
    if (kind == kinds.count)
        return UNKNOWN(error, NOWHERE, "thing to import", options->arguments.items[0], kinds);
    const bool is_of_server = kind == COUNT_OF(IMPORTERS);
    if (options->overrides.count > 0 && (is_of_server || IMPORTERS[kind] != import_profile))
        return BAD_INPUT(error, options->overrides.items[0].origin, "give it in the scenario",
                         "only import profile takes settings");
    if (is_of_server)
        return import_server(options, error);
    if (options->output != NULL || options->logs.count > 0 || options->duration != NULL ||
        options->machine != NULL)
        return BAD_INPUT(error, NOWHERE, "this import writes to standard output",
                         "only import server takes -o, --log, --duration and --machine");
    if (options->arguments.count == 1 && IMPORTERS[kind] != import_machine)
        return BAD_INPUT(error, NOWHERE,
                         arena_printf(options->arena,
                                      "write: pgcontend import %s FILE, with - for standard input",
                                      KINDS[kind]),
                         "no file is named");
    Sources files = {0};
    for (size_t i = 1; i < options->arguments.count; i++) {
        const char *path = options->arguments.items[i];
        VEC_PUSH(options->arena, files,
                 source_read_up_to(options->arena, text_equal(path, "-") ? "/dev/stdin" : path,
                                   MAX_IMPORT_BYTES, NOWHERE, error));
        if (*VEC_LAST(files) == NULL)
            return false;
    }
    return IMPORTERS[kind](options, &files, error);
}

const Subcommand IMPORT_COMMAND = {
    "import",
    "pgbench|machine|statements|profile|settings [FILE...] | server CONNINFO -o DIR",
    1,
    SIZE_MAX,
    "design set format log duration machine output ",
    "a scenario from a live server, or its parts from what other tools print\n"
    "  server      a folder with a scenario, from a server and its log; it only reads\n"
    "  pgbench     an observed table, from pgbench's output\n"
    "  machine     a machine file, from lscpu, hwloc XML or a latency matrix; with no file, this "
    "host\n"
    "  statements  a workload, from pg_stat_statements\n"
    "  profile     observed columns, from perf report --stdio and samples of pg_stat_activity\n"
    "  settings    a scenario's keys, from postgresql.conf, pgbouncer.ini or pg_settings\n"
    "All but the first write to standard output.",
    "  pgcontend import server 'dbname=shop user=monitor' -o shop --log postgresql.log\n"
    "  pgcontend import pgbench --design pg18 bench.log > mine.csv\n"
    "  pgcontend import machine lscpu.txt latency.csv > server.yaml\n"
    "  ssh server lscpu | pgcontend import machine -\n"
    "  pgcontend import statements statements.csv > app.sql\n"
    "  pgcontend import settings postgresql.conf postgresql.auto.conf >> mine.yaml\n"
    "  pgcontend import profile perf.txt waits.csv --set clients=200 > profile.csv\n",
    import};
