#include "explain/rewrite.h"

#include <string.h>

static void *copy_of(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

/* Gives a vector items of its own. */
#define DETACH(arena, vec)                                                                         \
    ((vec).items = copy_of((arena), (vec).items, (vec).count, sizeof *(vec).items),                \
     (vec).capacity = (vec).count)

/* NOLINTBEGIN(bugprone-sizeof-expression): some of the vectors hold pointers */
static void adopt(Rewrite *rewrite, Script *script, Statement *statement) {
    Arena *arena = rewrite->arena;
    DETACH(arena, statement->uses);
    VEC_EACH (TableUse, use, statement->uses)
        DETACH(arena, use->key);
    DETACH(arena, statement->nested);
    rewrite->catalog->statements.items[statement->id] = statement;
    VEC_PUSH(arena, rewrite->statements, statement);
    VEC_PUSH(arena, script->statements, statement);
    VEC_EACH (Statement, nested, statement->nested)
        adopt(rewrite, script, nested);
}

static const Script *copy_script(Rewrite *rewrite, const Script *original) {
    Script *script = copy_of(rewrite->arena, original, 1, sizeof *original);
    DETACH(rewrite->arena, script->commands);
    memset(&script->statements, 0, sizeof script->statements);
    VEC_EACH (Command, command, script->commands) {
        if (command->statement == NULL)
            continue;
        Statement *statement = copy_of(rewrite->arena, command->statement, 1, sizeof(Statement));
        adopt(rewrite, script, statement);
        command->statement = statement;
    }
    VEC_PUSH(rewrite->arena, rewrite->scripts, script);
    return script;
}

Rewrite rewrite_of(Arena *arena, const Config *config) {
    Catalog *catalog = copy_of(arena, config->catalog, 1, sizeof(Catalog));
    DETACH(arena, catalog->variables);
    DETACH(arena, catalog->spellings);
    DETACH(arena, catalog->knowledge);
    DETACH(arena, catalog->statements);
    DETACH(arena, catalog->warnings);
    DETACH(arena, catalog->scripts);
    DETACH(arena, catalog->script_names);
    Rewrite rewrite = {
        .arena = arena,
        .config = copy_of(arena, config, 1, sizeof *config),
        .catalog = catalog,
        .tables = copy_of(arena, config->tables, catalog->tables.count, sizeof(TableSpec))};
    rewrite.config->catalog = catalog;
    rewrite.config->tables = rewrite.tables;
    DETACH(arena, rewrite.config->groups);
    VEC_EACH (ClientGroup, group, rewrite.config->groups) {
        DETACH(arena, group->mix);
        VEC_EACH (WeightedScript, part, group->mix)
            part->script = copy_script(&rewrite, part->script);
    }
    return rewrite;
}
/* NOLINTEND(bugprone-sizeof-expression) */

static void shift_jumps(Script *script, size_t place, int distance) {
    VEC_EACH (Command, command, script->commands)
        if ((command->kind == COMMAND_JUMP || command->kind == COMMAND_JUMP_UNLESS) &&
            command->target > place)
            command->target += (uint32_t)distance;
}

void rewrite_insert(const Rewrite *rewrite, Script *script, size_t place, Command command) {
    shift_jumps(script, place, 1);
    VEC_PUSH(rewrite->arena, script->commands, command);
    Command *at = &script->commands.items[place];
    memmove(at + 1, at, (script->commands.count - 1 - place) * sizeof *at);
    *at = command;
    script->round_trips += command.kind == COMMAND_SEND;
}

void rewrite_remove(Script *script, size_t place) {
    shift_jumps(script, place, -1);
    Command *at = &script->commands.items[place];
    script->round_trips -= at->kind == COMMAND_SEND;
    memmove(at, at + 1, (--script->commands.count - place) * sizeof *at);
}

bool rewrite_prepend(Rewrite *rewrite, Script *script, const char *sql) {
    Source *source = NEW(rewrite->arena, Source);
    *source = (Source){.path = script->source->path, .text = sql};
    Error ignored;
    const Script *added = script_read(rewrite->arena, rewrite->catalog, source, &ignored);
    for (size_t i = 0; added != NULL && i < added->commands.count; i++)
        rewrite_insert(rewrite, script, i, added->commands.items[i]);
    for (size_t i = 0; added != NULL && i < added->statements.count; i++)
        VEC_PUSH(rewrite->arena, script->statements, added->statements.items[i]);
    return added != NULL;
}

const Formula *rewrite_variable(const Rewrite *rewrite) {
    Formula *formula = NEW(rewrite->arena, Formula);
    formula->function = FUNCTION_VARIABLE;
    Error ignored;
    return catalog_add_variable(rewrite->arena, rewrite->catalog, "of a remedy", NOWHERE,
                                &formula->variable, &ignored)
               ? formula
               : NULL;
}

const Formula *rewrite_constant(const Rewrite *rewrite, Value value) {
    Formula *formula = NEW(rewrite->arena, Formula);
    *formula = (Formula){.function = FUNCTION_CONSTANT, .constant = value};
    return formula;
}

const Formula *rewrite_call(const Rewrite *rewrite, Function function, const Formula *first,
                            const Formula *second) {
    Formula *formula = NEW(rewrite->arena, Formula);
    formula->function = function;
    VEC_PUSH(rewrite->arena, formula->arguments, first);
    VEC_PUSH(rewrite->arena, formula->arguments, second);
    return formula;
}
