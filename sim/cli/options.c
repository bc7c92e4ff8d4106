#include <getopt.h>
#include <string.h>

#include "base/parallel.h"
#include "cli/command.h"

typedef enum Flag {
    FLAG_FORMAT,
    FLAG_SET,
    FLAG_SEED,
    FLAG_PARALLEL,
    FLAG_DB,
    FLAG_OUT,
    FLAG_NO_PLOT,
    FLAG_FRESH,
    FLAG_SHARD,
    FLAG_BY,
    FLAG_VARY,
    FLAG_FIND,
    FLAG_EXPLAIN,
    FLAG_ON,
    FLAG_DESIGN,
    FLAG_QUICK,
    FLAG_SCALE_PRIOR,
    FLAG_ABLATE,
    FLAG_TRACE,
    FLAG_FULL,
    FLAG_CHECK,
    FLAG_LOG,
    FLAG_DURATION,
    FLAG_MACHINE,
    FLAG_OUTPUT,
    FLAG_HELP,
    FLAG_COUNT
} Flag;

static const struct {
    const char *name;
    const char *value;
    const char *help;
} FLAGS[FLAG_COUNT] = {
    {"format", "FORMAT", "table (the default), csv, json, markdown or mail"},
    {"set", "KEY=VALUE[,VALUE...]", "override a setting, or sweep it; may be repeated"},
    {"seed", "N", "seed of the random streams (1)"},
    {"parallel", "N", "simulations at a time (one for each usable CPU)"},
    {"db", "FILE", "results database (pgcontend.db)"},
    {"out", "DIR", "folder for figures and reports (pgcontend-plots)"},
    {"no-plot", NULL, "draw no figures"},
    {"fresh", NULL, "simulate again even what is stored"},
    {"shard", "I/N", "do only the Ith of N parts, counting from 1"},
    {"by", "group", "a row for each group of clients"},
    {"vary", "KEY=LOW..HIGH", "a range to search, or a list as for --set; may be repeated"},
    {"find", "GOAL", "best (the default), worst, break-even or smallest-machine"},
    {"explain", NULL, "add to the answer what limits the point that was found"},
    {"on", "DESIGN", "fit to this design's rows alone"},
    {"design", "NAME", "the design that these runs measured"},
    {"quick", NULL, "fewer simulations, for a first look"},
    {"scale-prior", "KEY=FACTOR", "move a constant's prior, to see how much depends on it"},
    {"ablate", "KEY=VALUE", "also score the fit with that constant fixed; may be repeated"},
    {"trace", "FILE", "where the timeline goes (in the figures' folder)"},
    {"full", NULL, "every table, and after the map of a sweep, each case with its remedies"},
    {"check", "FILE", "fail if a score is more than a point worse than in this CSV"},
    {"log", "FILE", "the server's log, for its transactions; may be repeated"},
    {"duration", "TIME", "how long to watch the server (30s)"},
    {"machine", "FILE", "the server's machine, if it is not this host"},
    {"output", "FILE", "the file or folder to write; also -o"},
    {"help", NULL, "this text; also -h"},
};

static bool takes(const Subcommand *command, Flag flag) {
    const size_t length = strlen(FLAGS[flag].name);
    for (const char *at = command->flags; *at != '\0'; at = strchr(at, ' ') + 1)
        if (strncmp(at, FLAGS[flag].name, length) == 0 && at[length] == ' ')
            return true;
    return flag == FLAG_HELP;
}

static bool read_shard(const char *text, Options *options, Error *error) {
    static const Param PART = {
        .name = "a shard's number", .type = PARAM_COUNT, .min = 0, .max = MAX_POINTS};
    const Origin origin = {"--shard", 0};
    const Strings parts = text_split(options->arena, text, '/');
    Shard *shard = &options->shard;
    if (parts.count != 2 || !param_set(&PART, &shard->index, parts.items[0], origin, error) ||
        !param_set(&PART, &shard->count, parts.items[1], origin, error) || shard->index < 1 ||
        shard->index > shard->count)
        return BAD_INPUT(error, origin, "write I/N, with I from 1 to N", "cannot read '%.50s'",
                         text);
    shard->index--;
    return true;
}

static bool read_pair(Arena *arena, const char *text, Origin origin, Settings *pairs,
                      Error *error) {
    const char *equals = strchr(text, '=');
    if (equals == NULL)
        return BAD_INPUT(error, origin, "write KEY=VALUE, as in --set clients=1,10,100",
                         "'%.100s' has no value", text);
    VEC_PUSH(arena, *pairs,
             (Setting){text_trim(arena, text, (size_t)(equals - text)), equals + 1, origin, NULL});
    return true;
}

static bool read_flag(Flag flag, const char *value, Options *options, Error *error) {
    static const char *const FORMATS[] = {"table", "csv", "json", "markdown", "mail", NULL};
    static const Param FORMAT = CHOICE_PARAM(Options, format, FORMATS, NULL, NULL);
    static const Param PARALLEL = PARAM(Options, parallel, PARAM_COUNT, 1, MAX_THREADS, NULL, NULL);
    const Origin origin = {arena_printf(options->arena, "--%s", FLAGS[flag].name), 0};
    const char **const texts[FLAG_COUNT] = {
        [FLAG_DB] = &options->database,       [FLAG_OUT] = &options->folder,
        [FLAG_ON] = &options->design,         [FLAG_DESIGN] = &options->design,
        [FLAG_TRACE] = &options->trace,       [FLAG_CHECK] = &options->check,
        [FLAG_OUTPUT] = &options->output,     [FLAG_FIND] = &options->find,
        [FLAG_DURATION] = &options->duration, [FLAG_MACHINE] = &options->machine};
    bool *const switches[FLAG_COUNT] = {
        [FLAG_NO_PLOT] = &options->no_plot,  [FLAG_FRESH] = &options->fresh,
        [FLAG_QUICK] = &options->quick,      [FLAG_FULL] = &options->full,
        [FLAG_EXPLAIN] = &options->explains, [FLAG_HELP] = &options->help};
    if (switches[flag] != NULL) {
        *switches[flag] = true;
        return true;
    }
    if (*value == '\0')
        return BAD_INPUT(error, origin, "is a shell variable unset?", "the value is empty");
    switch (flag) {
    case FLAG_FORMAT:
    case FLAG_PARALLEL:
        return param_set(flag == FLAG_FORMAT ? &FORMAT : &PARALLEL, options, value, origin, error);
    case FLAG_SET:
    case FLAG_SCALE_PRIOR:
        return read_pair(options->arena, value, origin,
                         flag == FLAG_SET ? &options->overrides : &options->prior_scales, error);
    case FLAG_ABLATE:
        return read_pair(options->arena, value, origin, &options->ablated, error);
    case FLAG_VARY:
        return read_pair(options->arena, value, origin, &options->varied, error);
    case FLAG_SHARD:
        return read_shard(value, options, error);
    case FLAG_BY:
        options->by_group = true;
        return same_word(value, "group") || same_word(value, "groups") ||
               BAD_INPUT(error, origin, "write --by group", "there are no rows by '%.50s'", value);
    case FLAG_LOG:
        VEC_PUSH(options->arena, options->logs, value);
        return true;
    case FLAG_SEED:
        VEC_PUSH(options->arena, options->overrides, (Setting){"seed", value, origin, NULL});
        return true;
    default:
        *texts[flag] = value;
        options->folder_is_given |= flag == FLAG_OUT;
        return true;
    }
}

static bool check_arguments(const Subcommand *command, const Options *options, Error *error) {
    const size_t count = options->arguments.count;
    if (options->help || (count >= command->fewest_arguments && count <= command->most_arguments))
        return true;
    return BAD_INPUT(
        error, NOWHERE,
        arena_printf(options->arena, "write: pgcontend %s %s", command->name, command->arguments),
        "%s has too %s arguments", command->name,
        count < command->fewest_arguments ? "few" : "many");
}

bool options_parse(const Subcommand *command, int count, char **arguments, Options *options,
                   Error *error) {
    enum { FIRST_CODE = 256, PLAIN_ARGUMENT = 1 };
    struct option known[FLAG_COUNT + 1] = {0};
    Strings names = {0};
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (takes(command, flag)) {
            known[names.count] = (struct option){FLAGS[flag].name, FLAGS[flag].value != NULL, NULL,
                                                 FIRST_CODE + (int)flag};
            VEC_PUSH(options->arena, names, arena_printf(options->arena, "--%s", FLAGS[flag].name));
        }
    }
    options->parallel = available_threads();
    options->database = "pgcontend.db";
    options->folder = "pgcontend-plots";
    options->shard = WHOLE_STUDY;
    for (int code = 0;
         (code = getopt_long(count, arguments, takes(command, FLAG_OUTPUT) ? "-:ho:" : "-:h", known,
                             NULL)) != -1;) {
        /* Within a word such as -j1, optind has not moved on yet. */
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
            return UNKNOWN(error, NOWHERE, "flag", arena_printf(options->arena, "-%c", optopt),
                           names);
        if (code == '?')
            return UNKNOWN(error, NOWHERE, "flag", arguments[optind - 1], names);
        if (code == ':')
            return BAD_INPUT(error, NOWHERE, "--help shows the flags", "%.50s needs a value",
                             arguments[optind - 1]);
        if (code == PLAIN_ARGUMENT)
            VEC_PUSH(options->arena, options->arguments, optarg);
        else if (!read_flag(code == 'h'   ? FLAG_HELP
                            : code == 'o' ? FLAG_OUTPUT
                                          : (Flag)(code - FIRST_CODE),
                            optarg, options, error))
            return false;
    }
    for (; optind < count; optind++)
        VEC_PUSH(options->arena, options->arguments, arguments[optind]);
    return check_arguments(command, options, error);
}

void command_print_help(const Subcommand *command) {
    printf("Usage: pgcontend %s %s\n\n%s\n\nFlags:\n", command->name, command->arguments,
           command->summary);
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (takes(command, flag))
            printf("  --%s %-*s %s\n", FLAGS[flag].name, 25 - (int)strlen(FLAGS[flag].name),
                   FLAGS[flag].value != NULL ? FLAGS[flag].value : "", FLAGS[flag].help);
    printf("\nExamples:\n%s", command->examples);
}
