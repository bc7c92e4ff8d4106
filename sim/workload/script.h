/* A pgbench script, as a list of commands. */
#pragma once

#include "workload/statement.h"

/* Of SQL statements, backslash commands and notes together. */
enum { MAX_COMMANDS = 10000 };

typedef enum CommandKind {
    COMMAND_SET,
    COMMAND_SLEEP,
    COMMAND_JUMP_UNLESS,
    COMMAND_JUMP,
    COMMAND_STATEMENT, /* adds it to the message */
    COMMAND_SYNC,      /* ends the implicit transaction of the statements so far */
    COMMAND_SEND       /* the same, and waits for the reply */
} CommandKind;

typedef struct Command {
    CommandKind kind;
    Origin origin;
    const Formula *formula;
    uint32_t target; /* a variable, or a command to jump to */
    Time unit;
    bool needs_query; /* its formula uses a value that only \gset would give */
    const Statement *statement;
} Command;

/* What to tell the user when the command's formula cannot be evaluated. */
static inline const char *command_failure_hint(const Command *command) {
    return command->needs_query ? "this needs a result of \\gset, which is not modelled; give its "
                                  "value in the scenario, as variables: {NAME: VALUE}"
                                : "pgbench would abort the client here";
}

typedef struct Script {
    const Source *source;
    VEC(Command) commands;
    VEC(const Statement *) statements; /* the nested ones too */
    uint32_t round_trips;
    Origin pipeline; /* of the first \startpipeline; NOWHERE if it has none */
    Origin compound; /* of the first "\;" */
    bool writes;
} Script;

const Script *script_read(Arena *arena, Catalog *catalog, const Source *source, Error *error);
