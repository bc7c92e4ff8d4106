#include "explain/hold.h"

#include <string.h>

static Hold first_to_lock_rows(const Config *config, TableId table) {
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            VEC_EACH (const Statement *const, statement, part->script->statements)
                VEC_EACH (const TableUse, use, (*statement)->uses)
                    if (use->table == table && use->action >= ROW_SHARE &&
                        (use->action != ROW_INSERT || use_updates(use)))
                        return (Hold){HOLD_ROWS, table, *statement};
    return (Hold){HOLD_NONE, table, NULL};
}

Hold hold_of_rows(const Config *config, const Counters *counters, TableId table) {
    Hold hold = first_to_lock_rows(config, table);
    double longest = 0;
    VEC_EACH (const RowWait, wait, counters->row_waits) {
        double time = 0;
        VEC_EACH (const RowWait, other, counters->row_waits)
            time += other->table == table && other->taker == wait->taker ? other->time : 0;
        if (time > longest) {
            longest = time;
            hold = (Hold){HOLD_ROWS, table, wait->taker};
        }
    }
    return hold;
}

static const TableUse *use_of(const Statement *statement, TableId table) {
    const TableUse *strongest = NULL;
    VEC_EACH (const TableUse, use, statement->uses)
        if (use->table == table && (strongest == NULL || use->action > strongest->action))
            strongest = use;
    return strongest;
}

/* A foreign key's lock is in nobody's way, unless it is the very one that is waited for. */
bool hold_is_taken_in_use(const Hold *hold, const TableUse *use) {
    if (hold->kind != HOLD_ROWS)
        return hold->kind == HOLD_TABLE && use->action == ROW_UNTOUCHED;
    const TableUse *awaited = use_of(hold->taker, hold->table);
    return use->table == hold->table &&
           (use->action != ROW_INSERT || use->selection == SELECT_KEY) &&
           (use->action > ROW_KEY_SHARE ||
            (use->action == ROW_KEY_SHARE && awaited != NULL && awaited->action == ROW_KEY_SHARE));
}

bool hold_is_taken_by(const Hold *hold, const Statement *statement) {
    bool takes = hold->kind == HOLD_ADVISORY && statement->advisory.action == ADVISORY_LOCK;
    VEC_EACH (const TableUse, use, statement->uses)
        takes |= hold_is_taken_in_use(hold, use);
    VEC_EACH (const Statement, nested, statement->nested)
        takes |= hold_is_taken_by(hold, nested);
    return takes;
}

Hold hold_of_wait_event(const Config *config, const char *wait_event) {
    const Hold sought = {text_equal(wait_event, "Lock/relation")   ? HOLD_TABLE
                         : text_equal(wait_event, "Lock/advisory") ? HOLD_ADVISORY
                                                                   : HOLD_NONE,
                         NOBODY, NULL};
    Hold found = {HOLD_NONE, NOBODY, NULL};
    LockModes strongest = 0;
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            VEC_EACH (const Statement *const, statement, part->script->statements) {
                if (!hold_is_taken_by(&sought, *statement))
                    continue;
                const LockModes bars =
                    sought.kind == HOLD_TABLE
                        ? LOCK_CONFLICTS[use_table_lock((*statement)->uses.items)]
                        : ANY_LOCK_MODE;
                if (found.taker == NULL || bars > strongest) {
                    found = (Hold){sought.kind,
                                   sought.kind == HOLD_TABLE ? (*statement)->uses.items[0].table
                                                             : NOBODY,
                                   *statement};
                    strongest = bars;
                }
            }
    return found;
}

static bool runs(const Statement *statement, const Statement *sought) {
    VEC_EACH (const Statement, nested, statement->nested)
        if (runs(nested, sought))
            return true;
    return statement->id == sought->id;
}

const Statement *hold_sender(const Config *config, const Hold *hold) {
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            VEC_EACH (const Command, command, part->script->commands)
                if (command->statement != NULL && runs(command->statement, hold->taker))
                    return command->statement;
    return hold->taker;
}

const char *place_in_script(Arena *arena, Origin origin) {
    const char *slash = strrchr(origin.file, '/');
    return arena_printf(arena, "%s:%u", slash != NULL ? slash + 1 : origin.file, origin.line);
}

static const char *verb_of(const TableUse *use) {
    static const char *const VERBS[] = {[ROW_UNTOUCHED] = "statement",
                                        [ROW_READ] = "SELECT",
                                        [ROW_KEY_SHARE] = "SELECT FOR KEY SHARE",
                                        [ROW_SHARE] = "SELECT FOR SHARE",
                                        [ROW_NO_KEY_LOCK] = "SELECT FOR NO KEY UPDATE",
                                        [ROW_LOCK] = "SELECT FOR UPDATE",
                                        [ROW_UPDATE] = "UPDATE",
                                        [ROW_DELETE] = "DELETE",
                                        [ROW_INSERT] = "INSERT"};
    return use == NULL                            ? "statement"
           : use->on_conflict == CONFLICT_UPDATES ? "upsert"
                                                  : VERBS[use->action];
}

const char *hold_sentence(Arena *arena, const Config *config, const Hold *hold) {
    const Statement *sender = hold_sender(config, hold);
    const TableUse *use = use_of(hold->taker, hold->table);
    const bool is_nested = sender->id != hold->taker->id;
    const char *by =
        arena_printf(arena, "the %s at %s", verb_of(is_nested ? sender->uses.items : use),
                     place_in_script(arena, sender->origin));
    if (is_nested)
        by = arena_printf(arena, "%s, through %s", by,
                          hold->taker->cause != NULL
                              ? hold->taker->cause
                              : arena_printf(arena, "the %s that it runs", verb_of(use)));
    const bool awaits_standby = commit_awaits_standby(&config->settings);
    return arena_printf(arena, "The lock is taken by %s%s.", by,
                        awaits_standby && hold->kind == HOLD_ROWS
                            ? ", and kept while the commit waits for the synchronous standby"
                            : "");
}
