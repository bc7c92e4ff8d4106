#include "workload/row_identity.h"

#include "workload/row_key.h"

/* A table is seldom searched in more ways. */
enum { MAX_LIKELY_KEYS = 32 };

/* Columns that are known to be unique, or that a statement treats as if they were. */
typedef struct LikelyKey {
    Strings columns;
    bool is_certain;
} LikelyKey;

/* What the workload does to one table. */
typedef struct Usage {
    VEC(LikelyKey) keys;
    const TableUse *first_locker; /* by a key */
    RowAction weakest;            /* of its row locks; ROW_UNTOUCHED if it has none */
    bool locks_keys;              /* a statement takes the lock that conflicts with FOR KEY SHARE */
} Usage;

typedef struct Survey {
    Arena *arena;
    Arena *scratch;
    Catalog *catalog;
    Usage *of_table;
} Survey;

static bool is_within(const Strings *part, const Strings *whole) {
    VEC_EACH (const char *const, column, *part)
        if (!strings_have(whole, *column))
            return false;
    return true;
}

static const char *listed(const Survey *survey, const Strings *columns) {
    return text_join(survey->scratch, columns->items, columns->count, ", ");
}

static bool locks(const TableUse *use) {
    return use->action > ROW_READ && use->rows > 0 &&
           (use->action != ROW_INSERT || use_updates(use));
}

static void add_key(const Survey *survey, Usage *usage, Strings columns, bool is_certain) {
    VEC_EACH (LikelyKey, key, usage->keys) {
        if (key->columns.count == columns.count && is_within(&columns, &key->columns)) {
            key->is_certain |= is_certain;
            return;
        }
    }
    if (usage->keys.count < MAX_LIKELY_KEYS)
        VEC_PUSH(survey->scratch, usage->keys, (LikelyKey){columns, is_certain});
}

/* The scenario's `key` may be the first column of several, so it counts only where it is used
 * alone. */
static void learn(const Survey *survey, const Statement *statement, TableUse *use) {
    Usage *usage = &survey->of_table[use->table];
    if (locks(use) && (usage->weakest == ROW_UNTOUCHED || use->action < usage->weakest))
        usage->weakest = use->action;
    usage->locks_keys |= use->action == ROW_LOCK || use->action == ROW_DELETE || use->changes_key;
    const Strings *columns = &use->equal_columns;
    const char *declared =
        schema_declared_key(&survey->catalog->schema, survey->catalog->tables.items[use->table]);
    const bool is_alone =
        columns->count == 1 && use->old_values.count == 1 && !statement->rows_stated;
    if (is_alone && declared != NULL && text_equal(columns->items[0], declared) &&
        (use->defined == NULL || table_primary_key(use->defined) == NULL))
        add_key(survey, usage, *columns, true);
    else if (use->defined == NULL && use->is_unique)
        add_key(survey, usage, use->key_columns, true);
    else if (use->defined == NULL && is_alone && declared == NULL &&
             text_equal(columns->items[0], "id"))
        add_key(survey, usage, *columns, false);
    else if (use->defined == NULL && use->selection == SELECT_KEY && locks(use) &&
             use->key_columns.count > 0 && !use->is_limited && !statement->rows_stated)
        add_key(survey, usage, use->key_columns, false);
}

static const LikelyKey *best_key(const Usage *usage, const TableUse *use) {
    const LikelyKey *best = NULL;
    VEC_EACH (const LikelyKey, key, usage->keys) {
        bool is_given = true;
        VEC_EACH (const char *const, column, key->columns)
            is_given &= bound_value(&use->old_values, *column) != NULL;
        if (is_given &&
            (best == NULL || key->is_certain > best->is_certain ||
             (key->is_certain == best->is_certain && key->columns.count < best->columns.count)))
            best = key;
    }
    return best;
}

static void doubt(const Survey *survey, const Statement *statement, const char *message) {
    warn(survey->arena, &survey->catalog->warnings, statement->origin, message);
}

static void narrow(const Survey *survey, const Statement *statement, TableUse *use) {
    const char *table = survey->catalog->tables.items[use->table];
    const LikelyKey *key = best_key(&survey->of_table[use->table], use);
    const bool has_limit = use->is_limited && use->rows > 1 && !statement->rows_stated;
    if (use->is_unique || use->action == ROW_INSERT)
        return;
    if (key == NULL) {
        if (has_limit && locks(use) && use->selection == SELECT_KEY && use->defined == NULL)
            doubt(survey, statement,
                  "this is taken to lock as many rows as its LIMIT; if its condition finds only "
                  "one, the scenario's `schema` or the table's `key` would tell");
        return;
    }
    const bool changes =
        has_limit || use->selection != SELECT_KEY || use->key_columns.count != key->columns.count;
    if (!changes || !use_take_key(survey->arena, use, &key->columns, &use->old_values))
        return;
    use->rows = has_limit ? 1 : use->rows;
    if (!key->is_certain && locks(use))
        doubt(survey, statement,
              arena_printf(survey->scratch,
                           "%.100s is taken to have one row for each value of %.100s; the "
                           "scenario's `schema` would tell",
                           table, listed(survey, &key->columns)));
}

static void compare(const Survey *survey, const Statement *statement, const TableUse *use) {
    Usage *usage = &survey->of_table[use->table];
    const char *table = survey->catalog->tables.items[use->table];
    if (!locks(use) || (use->action == ROW_KEY_SHARE && !usage->locks_keys))
        return;
    if (use->must_exist && use->selection == SELECT_SPREAD)
        doubt(survey, statement,
              arena_printf(survey->scratch,
                           "which row of %.100s a foreign key's check locks cannot be worked out, "
                           "so it is taken as spread over the table",
                           table));
    if (use->changes_key && usage->weakest == ROW_KEY_SHARE &&
        !strings_meet(&use->changed_columns, &use->key_columns))
        doubt(survey, statement,
              "this sets a unique column, and is taken to change its value each time, so that it "
              "conflicts with the checks of foreign keys");
    if (use->selection != SELECT_KEY || use->key_columns.count == 0)
        return;
    const TableUse *other = usage->first_locker;
    if (other == NULL)
        usage->first_locker = use;
    else if (other->key_columns.count != use->key_columns.count ||
             !is_within(&other->key_columns, &use->key_columns))
        doubt(survey, statement,
              arena_printf(survey->scratch,
                           "rows of %.100s are locked by (%.100s) here and by (%.100s) elsewhere; "
                           "they are taken for one row only when the values are the same",
                           table, listed(survey, &use->key_columns),
                           listed(survey, &other->key_columns)));
}

void rows_identify(Arena *arena, Catalog *catalog, const Statement *const *statements,
                   size_t count) {
    Arena scratch = {0};
    const Survey survey = {arena, &scratch, catalog,
                           NEW_ARRAY(&scratch, Usage, catalog->tables.count)};
    for (size_t i = 0; i < count; i++)
        VEC_EACH (TableUse, use, statements[i]->uses)
            learn(&survey, statements[i], use);
    for (size_t i = 0; i < count; i++) {
        VEC_EACH (TableUse, use, statements[i]->uses) {
            narrow(&survey, statements[i], use);
            compare(&survey, statements[i], use);
        }
    }
    arena_free(&scratch);
}
