#include "cli/common.h"

static bool merge(const Options *options, Error *error) {
    const char *path = options->output != NULL ? options->output : options->database;
    /* While copying, SQLite does not say which of the two files is at fault. */
    VEC_EACH (const char *const, input, options->arguments)
        if (!database_verify(*input, error))
            return false;
    Database *database = database_open(options->arena, path, DATABASE_CREATE, error);
    bool ok = database != NULL;
    for (size_t i = 0; ok && i < options->arguments.count; i++)
        ok = database_merge(database, options->arguments.items[i], error);
    Strings gaps = {0};
    ok = ok && database_find_gaps(database, options->arena, NULL, &gaps, error);
    database_close(database);
    print_warnings(&gaps);
    if (ok)
        fprintf(stderr, "merged %zu into %s\n", options->arguments.count, path);
    return ok;
}

const Subcommand MERGE_COMMAND = {
    "merge",
    "DATABASE...",
    1,
    SIZE_MAX,
    "db output ",
    "join result databases\n"
    "Adds them to the one that --db or -o names. After shards, the whole command on that database\n"
    "finds every point stored, and prints and draws them.",
    "  pgcontend merge shard-*.db --db all.db && pgcontend run big.yaml --db all.db\n",
    merge};
