#include <errno.h>
#include <gsl/gsl_errno.h>
#include <signal.h>
#include <string.h>

#include "cli/command.h"
#include "cli/common.h"

static const Subcommand *const COMMANDS[] = {
    &RUN_COMMAND,       &COMPARE_COMMAND, &SEARCH_COMMAND,   &EXPLAIN_COMMAND, &MEASURE_COMMAND,
    &CALIBRATE_COMMAND, &LEARN_COMMAND,   &VALIDATE_COMMAND, &PLOT_COMMAND,    &REPORT_COMMAND,
    &IMPORT_COMMAND,    &LIST_COMMAND,    &SHOW_COMMAND,     &CHECK_COMMAND,   &MERGE_COMMAND};

static void print_overview(FILE *stream) {
    fputs("pgcontend simulates contention between PostgreSQL backends.\n\nUsage: pgcontend COMMAND "
          "[ARGUMENT...] [FLAG...]\n\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(stream, "  %-10s %.*s\n", COMMANDS[i]->name,
                (int)strcspn(COMMANDS[i]->summary, "\n"), COMMANDS[i]->summary);
    fputs("\nExamples:\n  pgcontend run 2020-rowley\n  pgcontend compare 2020-rowley --set "
          "machine=epyc-9654-2s --set clients=1x,4x\n\n"
          "`pgcontend COMMAND --help` tells more; `pgcontend --version` prints the version.\n"
          "Exit status: 0 done, 1 failed, 2 bad input or an incorrect design.\n",
          stream);
}

/* Read as SQL, YAML or a table, such a file gets a syntax error that misleads. */
static void name_configuration(const Strings *arguments, Error *error) {
    VEC_EACH (const char *const, path, *arguments)
        if ((text_ends(*path, ".conf") || text_ends(*path, ".ini")) &&
            text_starts(error->message, *path) && !text_equal(arguments->items[0], "settings"))
            error_set(error, ERROR_BAD_INPUT, (Origin){*path, 0},
                      "`pgcontend import settings FILE` turns it into a scenario's keys",
                      "this looks like a configuration file of PostgreSQL or PgBouncer");
}

static bool dispatch(Arena *arena, int count, char **arguments, Error *error) {
    const bool wants_help = text_equal(arguments[0], "help") ||
                            text_equal(arguments[0], "--help") || text_equal(arguments[0], "-h");
    if (wants_help && count == 1) {
        print_overview(stdout);
        return true;
    }
    if (text_equal(arguments[0], "--version") || text_equal(arguments[0], "-V")) {
        puts(version_line(arena));
        return true;
    }
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        VEC_PUSH(arena, names, COMMANDS[i]->name);
    const size_t which = strings_find(&names, arguments[wants_help]);
    if (which == names.count)
        return UNKNOWN(error, NOWHERE, "command", arguments[wants_help], names);
    Options options = {.arena = arena, .help = wants_help};
    if (!options_parse(COMMANDS[which], count, arguments, &options, error))
        return false;
    if (options.help)
        command_print_help(COMMANDS[which]);
    if (options.help || COMMANDS[which]->run(&options, error))
        return true;
    name_configuration(&options.arguments, error);
    return false;
}

int main(int count, char **arguments) {
    if (count < 2) {
        print_overview(stderr);
        return ERROR_BAD_INPUT;
    }
    gsl_set_error_handler_off();
    /* A limit on file size should fail a write, as a full disk does, and not kill the program. */
    signal(SIGXFSZ, SIG_IGN);
    Arena arena = {0};
    Error error = {0};
    bool ok = dispatch(&arena, count - 1, arguments + 1, &error);
    if (ok && (fflush(stdout) != 0 || ferror(stdout)))
        ok = FAILED(&error, NOWHERE, "is the disk full?", "cannot write the output: %s",
                    strerror(errno));
    if (!ok)
        error_print(&error, stderr);
    arena_free(&arena);
    return ok ? 0 : (int)error.kind;
}
