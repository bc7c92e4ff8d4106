/* A configuration with its own copy of the scripts and tables, which can then be changed. */
#pragma once

#include "server/config.h"

typedef struct Rewrite {
    Arena *arena;
    Config *config;
    Catalog *catalog;
    TableSpec *tables;
    VEC(Script *) scripts;
    VEC(Statement *) statements; /* of those scripts, the nested ones too */
} Rewrite;

Rewrite rewrite_of(Arena *arena, const Config *config);

/* A jump to the command at that place then lands on the new one. */
void rewrite_insert(const Rewrite *rewrite, Script *script, size_t place, Command command);
void rewrite_remove(Script *script, size_t place);

/* Puts SQL that names no table or variable before the script's first command. */
bool rewrite_prepend(Rewrite *rewrite, Script *script, const char *sql);

/* A variable that no script can name. NULL if there is no room for another. */
const Formula *rewrite_variable(const Rewrite *rewrite);

const Formula *rewrite_constant(const Rewrite *rewrite, Value value);
const Formula *rewrite_call(const Rewrite *rewrite, Function function, const Formula *first,
                            const Formula *second);
