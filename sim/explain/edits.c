#include "explain/edits.h"

/* The commands from `first` up to the COMMIT at `commit`. */
typedef struct Stretch {
    size_t first;
    size_t commit;
} Stretch;

static bool is_of_kind(const Command *command, StatementKind kind) {
    return command->statement != NULL && command->statement->kind == kind;
}

static bool takes(const Hold *hold, const Command *command) {
    return command->statement != NULL && hold_is_taken_by(hold, command->statement);
}

/* Finds the next stretch of a transaction block in which the lock is held. Start from {0}. */
static bool next_held(const Script *script, const Hold *hold, Stretch *held) {
    bool in_block = false;
    bool is_held = false;
    for (size_t i = held->commit; i < script->commands.count; i++) {
        const Command *command = &script->commands.items[i];
        if (is_held && is_of_kind(command, STATEMENT_COMMIT)) {
            held->commit = i;
            return true;
        }
        in_block = is_of_kind(command, STATEMENT_BEGIN) ||
                   (in_block && !is_of_kind(command, STATEMENT_COMMIT));
        if (in_block && !is_held && (hold->kind == HOLD_NONE || takes(hold, command))) {
            is_held = true;
            held->first = i;
        }
    }
    return false;
}

static bool is_conditional(const Script *script, size_t place) {
    for (const Command *command = script->commands.items; command < script->commands.items + place;
         command++)
        if ((command->kind == COMMAND_JUMP || command->kind == COMMAND_JUMP_UNLESS) &&
            command->target > place)
            return true;
    return false;
}

/* It is a message of its own, and under no \if. */
static bool stands_alone(const Script *script, size_t place) {
    const Command *command = &script->commands.items[place];
    return command->kind == COMMAND_STATEMENT && command[1].kind == COMMAND_SEND &&
           (place == 0 || command[-1].kind != COMMAND_STATEMENT) && !is_conditional(script, place);
}

static bool formula_reads(const Formula *formula, uint32_t variable) {
    VEC_EACH (const Formula *const, argument, formula->arguments)
        if (formula_reads(*argument, variable))
            return true;
    return formula->function == FUNCTION_VARIABLE && formula->variable == variable;
}

static bool keys_read(const Statement *statement, uint32_t variable) {
    bool reads = statement->times != NULL && formula_reads(statement->times, variable);
    VEC_EACH (const TableUse, use, statement->uses)
        VEC_EACH (const Formula *const, key, use->key)
            reads |= formula_reads(*key, variable);
    VEC_EACH (const Statement, nested, statement->nested)
        reads |= keys_read(nested, variable);
    return reads;
}

static bool keys_change(const Script *script, const Statement *statement, size_t from, size_t to) {
    for (const Command *command = script->commands.items + from;
         command < script->commands.items + to; command++)
        if (command->kind == COMMAND_SET && keys_read(statement, command->target))
            return true;
    return false;
}

static const Formula *integer(const Rewrite *rewrite, int64_t number) {
    return rewrite_constant(rewrite, (Value){.integer = number});
}

static Command assignment(const Formula *variable, const Formula *value, Origin origin) {
    return (Command){
        .kind = COMMAND_SET, .origin = origin, .formula = value, .target = variable->variable};
}

/* The parts of the row with the key k have the keys from k * parts - parts + 1 to k * parts. */
static void split_use(const Rewrite *rewrite, TableUse *use, const Formula *part, uint32_t parts) {
    const bool reads_all = use->action == ROW_READ;
    part = reads_all ? integer(rewrite, 1) : part;
    if (reads_all && use->selection == SELECT_KEY && use->rows <= MAX_ROWS / parts)
        use->rows *= parts;
    if (use->key.count != 1) {
        VEC_PUSH(rewrite->arena, use->key, part);
        return;
    }
    const Formula *number =
        rewrite_call(rewrite, FUNCTION_SUBTRACT, use->key.items[0], integer(rewrite, 1));
    use->key.items[0] = rewrite_call(
        rewrite, FUNCTION_ADD,
        rewrite_call(rewrite, FUNCTION_MULTIPLY, number, integer(rewrite, parts)), part);
}

Origins edit_split_rows(Rewrite *rewrite, const Hold *hold, uint32_t parts) {
    Origins changed = {0};
    const Formula *part = rewrite_variable(rewrite);
    if (part == NULL || hold->table == NOBODY)
        return changed;
    rewrite->tables[hold->table].rows *= parts;
    VEC_EACH (Statement *const, statement, rewrite->statements)
        VEC_EACH (TableUse, use, (*statement)->uses)
            if (use->table == hold->table && use->action != ROW_UNTOUCHED) {
                split_use(rewrite, use, part, parts);
                (*statement)->rows = (*statement)->uses.items[0].rows;
            }
    const Formula *draw =
        rewrite_call(rewrite, FUNCTION_RANDOM, integer(rewrite, 1), integer(rewrite, parts));
    VEC_EACH (Script *const, script, rewrite->scripts) {
        VEC_EACH (const Command, command, (*script)->commands)
            if (takes(hold, command))
                VEC_PUSH(rewrite->arena, changed, command->origin);
        rewrite_insert(rewrite, *script, 0, assignment(part, draw, hold->taker->origin));
    }
    return changed;
}

static bool can_move_to_commit(const Script *script, const Hold *hold, Stretch held) {
    bool passes_something = false;
    for (size_t i = held.first; i < held.commit; i++) {
        const Command *command = &script->commands.items[i];
        if (!takes(hold, command))
            passes_something |= command->kind == COMMAND_SLEEP || command->statement != NULL;
        else if (!stands_alone(script, i) ||
                 keys_change(script, command->statement, i, held.commit))
            return false;
    }
    return passes_something && stands_alone(script, held.commit);
}

Origins edit_lock_last(Rewrite *rewrite, const Hold *hold) {
    Origins changed = {0};
    VEC_EACH (Script *const, each, rewrite->scripts) {
        Script *script = *each;
        for (Stretch held = {0}; next_held(script, hold, &held);) {
            const bool can_move = can_move_to_commit(script, hold, held);
            for (size_t i = held.first, end = held.commit; can_move && i < end;) {
                if (!takes(hold, &script->commands.items[i])) {
                    i++;
                    continue;
                }
                VEC_PUSH(rewrite->arena, changed, script->commands.items[i].origin);
                rewrite_insert(rewrite, script, held.commit, script->commands.items[i]);
                rewrite_insert(rewrite, script, held.commit + 1, script->commands.items[i + 1]);
                rewrite_remove(script, i);
                rewrite_remove(script, i);
                end -= 2;
            }
        }
    }
    return changed;
}

static Statement *own_statement(const Rewrite *rewrite, const Command *command) {
    Statement *const *own = rewrite->statements.items;
    while (*own != command->statement)
        own++;
    return *own;
}

Origins edit_halve_pauses(Rewrite *rewrite, const Hold *hold) {
    Origins changed = {0};
    const Formula *half = rewrite_constant(rewrite, (Value){.is_real = true, .real = 0.5});
    VEC_EACH (Script *const, script, rewrite->scripts)
        for (Stretch held = {0}; next_held(*script, hold, &held);)
            for (size_t i = held.first; i < held.commit; i++) {
                Command *command = &(*script)->commands.items[i];
                if (command->kind == COMMAND_SLEEP)
                    command->unit /= 2;
                else if (command->statement != NULL && command->statement->sleep != NULL)
                    own_statement(rewrite, command)->sleep =
                        rewrite_call(rewrite, FUNCTION_MULTIPLY, command->statement->sleep, half);
                else
                    continue;
                VEC_PUSH(rewrite->arena, changed, command->origin);
            }
    return changed;
}

Origins edit_join_messages(Rewrite *rewrite, const Hold *hold) {
    Origins changed = {0};
    VEC_EACH (Script *const, script, rewrite->scripts)
        for (Stretch held = {0}; next_held(*script, hold, &held);)
            for (size_t i = held.first; i < held.commit; i++) {
                const Command *command = &(*script)->commands.items[i];
                if (command->kind != COMMAND_SEND || command[1].kind != COMMAND_STATEMENT)
                    continue;
                VEC_PUSH(rewrite->arena, changed, command->origin);
                rewrite_remove(*script, i);
                held.commit--;
            }
    return changed;
}

Origins edit_weaken_locks(Rewrite *rewrite, const Hold *hold) {
    Origins changed = {0};
    bool shares = false;
    VEC_EACH (Statement *const, statement, rewrite->statements)
        VEC_EACH (TableUse, use, (*statement)->uses) {
            if (use->table != hold->table)
                continue;
            if (use->action == ROW_LOCK || use->action == ROW_SHARE) {
                use->action = use->action == ROW_LOCK ? ROW_NO_KEY_LOCK : ROW_KEY_SHARE;
                VEC_PUSH(rewrite->arena, changed, (*statement)->origin);
            }
            shares |= use->action == ROW_KEY_SHARE;
        }
    /* Exclusive lockers keep each other out at any strength. */
    return shares ? changed : (Origins){0};
}

typedef VEC(size_t) Places;

/* The statements of a stretch that lock a row by its key. None if one of them cannot be moved. */
static Places row_lockers(Arena *arena, const Script *script, Stretch block) {
    Places places = {0};
    for (size_t i = block.first; i < block.commit; i++) {
        const Statement *statement = script->commands.items[i].statement;
        if (statement == NULL || statement->uses.count == 0 ||
            statement->uses.items[0].selection != SELECT_KEY ||
            (statement->uses.items[0].action == ROW_INSERT
                 ? !use_updates(statement->uses.items)
                 : statement->uses.items[0].action < ROW_SHARE))
            continue;
        if (!stands_alone(script, i) ||
            (places.count > 0 && keys_change(script, statement, places.items[0], block.commit)))
            return (Places){0};
        VEC_PUSH(arena, places, i);
    }
    return places;
}

/* NULL unless its key is one variable. */
static const Formula *key_variable(const Command *command) {
    const Formulas *key = &command->statement->uses.items[0].key;
    return key->count == 1 && key->items[0]->function == FUNCTION_VARIABLE ? key->items[0] : NULL;
}

/* A selection sort, of the statements by their tables and then, as the script runs, of the keys. */
static void order_block(Rewrite *rewrite, Script *script, Stretch *block, Origins *changed) {
    enum { MOST_LOCKERS = 32 };
    const Places places = row_lockers(rewrite->arena, script, *block);
    const Formula *spare = rewrite_variable(rewrite);
    VEC(Command) sorting = {0};
    for (size_t i = 0; spare != NULL && places.count <= MOST_LOCKERS && i < places.count; i++) {
        Command *first = &script->commands.items[places.items[i]];
        for (size_t j = i + 1; j < places.count; j++) {
            Command *other = &script->commands.items[places.items[j]];
            if (other->statement->table < first->statement->table) {
                const Command swapped = *first;
                *first = *other;
                *other = swapped;
                VEC_PUSH(rewrite->arena, *changed, swapped.origin);
            }
        }
    }
    for (size_t i = 0; spare != NULL && places.count <= MOST_LOCKERS && i < places.count; i++) {
        const Command *first = &script->commands.items[places.items[i]];
        for (size_t j = i + 1; j < places.count; j++) {
            const Command *other = &script->commands.items[places.items[j]];
            const Formula *low = key_variable(first);
            const Formula *high = key_variable(other);
            if (other->statement->table != first->statement->table || low == NULL || high == NULL ||
                low->variable == high->variable)
                continue;
            const Command exchange[] = {
                assignment(spare, rewrite_call(rewrite, FUNCTION_LEAST, low, high), first->origin),
                assignment(high, rewrite_call(rewrite, FUNCTION_GREATEST, low, high),
                           first->origin),
                assignment(low, spare, first->origin)};
            for (size_t k = 0; k < COUNT_OF(exchange); k++)
                VEC_PUSH(rewrite->arena, sorting, exchange[k]);
            VEC_PUSH(rewrite->arena, *changed, first->origin);
        }
    }
    for (size_t i = 0; i < sorting.count; i++, block->commit++)
        rewrite_insert(rewrite, script, places.items[0] + i, sorting.items[i]);
}

Origins edit_order_locks(Rewrite *rewrite, const Hold *hold) {
    Origins changed = {0};
    const Hold any = {HOLD_NONE, hold->table, NULL};
    VEC_EACH (Script *const, script, rewrite->scripts)
        for (Stretch block = {0}; next_held(*script, &any, &block);)
            order_block(rewrite, *script, &block, &changed);
    return changed;
}

Origins edit_set_lock_timeout(Rewrite *rewrite, const Hold *hold, uint32_t milliseconds) {
    Origins changed = {0};
    VEC_EACH (Script *const, script, rewrite->scripts) {
        Origin taken = NOWHERE;
        VEC_EACH (const Command, command, (*script)->commands)
            taken = taken.file == NULL && takes(hold, command) ? command->origin : taken;
        if (taken.file != NULL &&
            rewrite_prepend(rewrite, *script,
                            arena_printf(rewrite->arena, "SET lock_timeout = %u;", milliseconds)))
            VEC_PUSH(rewrite->arena, changed, taken);
    }
    return changed;
}

Origins edit_drop_foreign_keys(Rewrite *rewrite, const Hold *hold) {
    Origins changed = {0};
    VEC_EACH (Statement *const, statement, rewrite->statements) {
        size_t kept = 0;
        VEC_EACH (const Statement, nested, (*statement)->nested) {
            const TableUse *use = nested->uses.items;
            if (nested->uses.count > 0 && use->must_exist &&
                (hold->table == NOBODY || use->table == hold->table))
                VEC_PUSH(rewrite->arena, changed, (*statement)->origin);
            else
                (*statement)->nested.items[kept++] = *nested;
        }
        (*statement)->nested.count = kept;
    }
    /* The nested statements have moved, so the catalog must find them again. */
    *rewrite = rewrite_of(rewrite->arena, rewrite->config);
    return changed;
}

Origins edit_halve_reads(Rewrite *rewrite, const Hold *hold) {
    (void)hold;
    Origins changed = {0};
    VEC_EACH (Statement *const, statement, rewrite->statements) {
        if ((*statement)->wait > 0)
            VEC_PUSH(rewrite->arena, changed, (*statement)->origin);
        (*statement)->wait /= 2;
    }
    return changed;
}
