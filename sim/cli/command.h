/* The commands, and the flags that they share. */
#pragma once

#include "output/output_table.h"
#include "predict/predict.h"

/* Written by the Makefile. */
extern const char PROGRAM_VERSION[];

typedef struct Options {
    Arena *arena;
    Strings arguments;
    Format format;
    Settings overrides;
    Settings prior_scales;
    Settings ablated;
    Settings varied;
    const char *find;
    uint32_t parallel;
    const char *database;
    const char *folder;
    const char *output;
    const char *design; /* --on or --design */
    const char *trace;
    const char *check;
    Strings logs;
    const char *duration;
    const char *machine;
    Shard shard;
    bool folder_is_given;
    bool no_plot;
    bool fresh;
    bool by_group;
    bool quick;
    bool full;
    bool explains;
    bool help;
} Options;

typedef struct Subcommand {
    const char *name;
    const char *arguments; /* as its usage line shows them */
    size_t fewest_arguments;
    size_t most_arguments;
    const char *flags; /* the long names of those it takes, each followed by a space */
    const char *summary;
    const char *examples;
    bool (*run)(const Options *options, Error *error);
} Subcommand;

/* Every command that reads a scenario takes these, so that a script can pass them to any. */
#define COMMON_FLAGS "format set seed parallel db out no-plot "

extern const Subcommand RUN_COMMAND, COMPARE_COMMAND, SEARCH_COMMAND, EXPLAIN_COMMAND,
    MEASURE_COMMAND, CALIBRATE_COMMAND, LEARN_COMMAND, VALIDATE_COMMAND, PLOT_COMMAND,
    REPORT_COMMAND, IMPORT_COMMAND, LIST_COMMAND, SHOW_COMMAND, CHECK_COMMAND, MERGE_COMMAND;

/* `arguments[0]` is the command's name. */
bool options_parse(const Subcommand *command, int count, char **arguments, Options *options,
                   Error *error);
void command_print_help(const Subcommand *command);
