#include "workload/implied.h"

#include "workload/foreign_key.h"
#include "workload/function_body.h"
#include "workload/row_key.h"
#include "workload/sql_truth.h"
#include "workload/sql_value.h"

static void follow_statement(Activation *activation, const Statement *statement);

/* False if it is not to be entered, since it is running already. */
static bool enter(const Activation *caller, const void *subject, const char *cause,
                  Activation *callee) {
    const SqlReader *sql = &caller->sql;
    *callee = (Activation){.follower = caller->follower,
                           .caller = caller,
                           .subject = subject,
                           .cause = cause,
                           .sql = {.arena = sql->arena,
                                   .scratch = sql->scratch,
                                   .catalog = sql->catalog,
                                   .statement = sql->statement},
                           .times = caller->times,
                           .is_deferred = caller->is_deferred};
    size_t depth = 0;
    for (const Activation *open = caller; open->caller != NULL; open = open->caller) {
        if (open->subject == subject || ++depth == MAX_IMPLIED_DEPTH) {
            activation_assume(callee, open->subject == subject
                                          ? "recursion is taken to end after the first level"
                                          : "calls are nested too deeply, and it is left out");
            return false;
        }
    }
    return catalog_follow(sql->catalog, 0);
}

static bool has_effect(const Statement *statement) {
    return statement->uses.count > 0 || statement->advisory.action != ADVISORY_NONE ||
           statement->sleep != NULL || statement->call != CALL_NONE || statement->takes_xid ||
           statement->sequences > 0 || statement->assignment.param != NULL ||
           statement_time_is_unknown(statement);
}

/* A note may know a key or a count that the schema cannot tell, but not a different key. */
static bool says_the_same(const Statement *note, const Statement *implied) {
    if (note->uses.count == 0 || implied->uses.count == 0)
        return note->uses.count == implied->uses.count &&
               note->advisory.action == implied->advisory.action && note->call == implied->call &&
               (note->sleep != NULL) == (implied->sleep != NULL) &&
               (note->sequences > 0) == (implied->sequences > 0);
    const TableUse *a = note->uses.items;
    const TableUse *b = implied->uses.items;
    const bool both_share = a->action == ROW_SHARE && b->must_exist;
    if (a->table != b->table || (a->action != b->action && !both_share))
        return false;
    for (size_t i = 0; note->repeats == 1 && a->key.count == b->key.count && i < a->key.count; i++)
        if (!formulas_agree(a->key.items[i], b->key.items[i]))
            return false;
    return true;
}

static bool is_in_a_note(const Follower *follower, const Statement *implied) {
    for (size_t i = 0; i < follower->notes; i++) {
        const Statement *note = &follower->outer->nested.items[i];
        if (follower->matched[i] < note->repeats && says_the_same(note, implied)) {
            follower->matched[i]++;
            return true;
        }
    }
    return false;
}

static void add(Activation *activation, Statement statement, const Strings *warnings) {
    Follower *follower = activation->follower;
    Statement *outer = follower->outer;
    /* A note's time was measured, with all that its statement sets off. */
    statement.stated = outer->stated;
    statement.sleep = outer->wait > 0 ? NULL : statement.sleep;
    if (has_effect(&statement) && is_in_a_note(follower, &statement))
        return;
    VEC_EACH (const char *const, warning, *warnings)
        activation_assume(activation, *warning);
    if (has_effect(&statement)) {
        const bool writes = statement.uses.count > 0 && statement.uses.items->action > ROW_READ;
        statement.kind = statement_is_query(&statement) ? statement.kind : STATEMENT_SELECT;
        statement.origin = outer->origin;
        statement.isolation = ISOLATION_UNSAID;
        statement.repeats = 1;
        statement.cause = activation->cause;
        statement.times = count_is(activation->times, 1) ? NULL : activation->times;
        statement.is_deferred = activation->is_deferred;
        statement.dynamic = activation->dynamic;
        statement.in_subtransaction = writes && follower->opens_subtransaction;
        follower->opens_subtransaction &= !writes;
        VEC_PUSH(activation->sql.arena, outer->nested, statement);
    }
    follow_statement(activation, &statement);
}

static void run(Activation *activation, const Node *tree, ResultColumns *result) {
    const Statement *outer = activation->follower->outer;
    Statement statement = {.origin = outer->origin,
                           .text_digest =
                               digest_number(digest_text(outer->text_digest, activation->cause),
                                             (int64_t)outer->nested.count),
                           .stated = outer->stated};
    Strings warnings = {0};
    SqlReader reader = activation->sql;
    reader.statement = &statement;
    reader.held_warnings = &warnings;
    Error error;
    if (statement_read_tree(&reader, tree, result, &error))
        add(activation, statement, &warnings);
    else
        activation_assume(activation,
                          arena_printf(reader.scratch, "%.200s, so it is left out", error.message));
}

static bool defers(const Catalog *catalog, Deferral deferral) {
    return deferral != NOT_DEFERRABLE &&
           (catalog->constraints_set != NOT_DEFERRABLE ? catalog->constraints_set : deferral) ==
               INITIALLY_DEFERRED;
}

static void follow_foreign_key(const Activation *caller, const ForeignKey *key,
                               const RowChange *change, bool of_parent) {
    const SqlReader *sql = &caller->sql;
    TableUse use;
    Activation activation;
    if (!(of_parent ? foreign_key_action : foreign_key_check)(sql->arena, sql->catalog, key, change,
                                                              &use) ||
        !enter(caller, of_parent ? (const void *)key : &key->columns,
               arena_printf(sql->arena, "the foreign key %s", key->name), &activation))
        return;
    const ReferentialAction action = change->event == ON_DELETE ? key->on_delete : key->on_update;
    activation.is_deferred |=
        (!of_parent || action == NO_ACTION) && defers(sql->catalog, key->deferral);
    use_meet_indexes(&use);
    Statement statement = {.kind =
                               use.action == ROW_KEY_SHARE ? STATEMENT_SELECT : STATEMENT_UPDATE,
                           .table = use.table,
                           .rows = use.rows};
    VEC_PUSH(sql->arena, statement.uses, use);
    Strings warnings = {0};
    if (use.action != ROW_KEY_SHARE && !use.is_unique)
        VEC_PUSH(sql->scratch, warnings,
                 "how many rows the cascade reaches is not known, so it changes one; a `runs` note "
                 "can give it a count");
    add(&activation, statement, &warnings);
}

static bool sets_any_of(const RowChange *change, Node *const *columns, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (binding_of(change->set, last_name(&columns[i], 1)) != NULL)
            return true;
    return count == 0 || change->event != ON_UPDATE;
}

static void bind_trigger(SqlReader *sql, const Trigger *trigger, const RowChange *change) {
    const char *const texts[][2] = {{"tg_op", change->event == ON_INSERT   ? "INSERT"
                                              : change->event == ON_UPDATE ? "UPDATE"
                                                                           : "DELETE"},
                                    {"tg_when", trigger->timing == FIRES_AFTER    ? "AFTER"
                                                : trigger->timing == FIRES_BEFORE ? "BEFORE"
                                                                                  : "INSTEAD OF"},
                                    {"tg_level", trigger->for_each_row ? "ROW" : "STATEMENT"},
                                    {"tg_name", trigger->name},
                                    {"tg_table_name", change->table->id.name},
                                    {"tg_table_schema", change->table->id.space}};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        bind_name(sql->scratch, &sql->variables, texts[i][0], sql_text_value(sql, texts[i][1]));
    const bool by_row = trigger->for_each_row;
    bind_name(sql->scratch, &sql->variables, "new",
              by_row && change->event != ON_DELETE ? NULL : &SQL_NULL);
    bind_name(sql->scratch, &sql->variables, "old",
              by_row && change->event != ON_INSERT ? NULL : &SQL_NULL);
    if (by_row) {
        bind_all(sql->scratch, &sql->variables, "new.", &change->new_row);
        bind_all(sql->scratch, &sql->variables, "old.", &change->old_row);
    }
    sql->changed = change->event == ON_UPDATE ? change->changed : NULL;
}

static bool locks_a_row(const Statement *outer, size_t first_nested) {
    for (size_t i = first_nested; i < outer->nested.count; i++)
        VEC_EACH (const TableUse, use, outer->nested.items[i].uses)
            if (use->action > ROW_READ && use->action != ROW_INSERT)
                return true;
    return false;
}

static void fire(const Activation *caller, const Trigger *trigger, RowChange *change) {
    static const char NEW_ROW[] = "new.";
    const Node *tree = sql_parse_more(&caller->sql, trigger->definition.text, &(Error){0});
    const PgQuery__CreateTrigStmt *create =
        NODE_IS(tree, CREATE_TRIG_STMT) ? tree->create_trig_stmt : NULL;
    if (create == NULL || !sets_any_of(change, create->columns, create->n_columns))
        return;
    SqlReader test = {.arena = caller->sql.arena,
                      .scratch = caller->sql.scratch,
                      .catalog = caller->sql.catalog,
                      .statement = caller->sql.statement};
    bind_trigger(&test, trigger, change);
    const Formula *times =
        create->when_clause == NULL
            ? caller->times
            : count_product(test.arena, caller->times, sql_truth(&test, create->when_clause));
    Activation activation;
    if (count_is(times, 0) ||
        !enter(caller, trigger, arena_printf(test.arena, "the trigger %s", trigger->name),
               &activation))
        return;
    const size_t earlier = caller->follower->outer->nested.count;
    activation.sql = test;
    activation.times = times != NULL ? times : caller->times;
    activation.is_deferred |= defers(test.catalog, create->initdeferred ? INITIALLY_DEFERRED
                                                   : create->deferrable ? INITIALLY_IMMEDIATE
                                                                        : NOT_DEFERRABLE);
    const char *name = last_name(create->funcname, create->n_funcname);
    const SchemaFunction *function =
        schema_function(&test.catalog->schema,
                        create->n_funcname > 1 ? last_name(create->funcname, create->n_funcname - 1)
                                               : change->table->id.space,
                        name, 0, &(bool){false});
    if (function != NULL)
        function_follow(&activation, function, &(Bindings){0}, true);
    else
        activation_assume(
            &activation,
            arena_printf(test.scratch,
                         "%.100s() is not in the schema, so it is taken to do nothing", name));
    if (times == NULL && caller->follower->outer->nested.count > earlier)
        activation_assume(&activation, "WHEN cannot be worked out, and is taken as true");
    /* A row that is updated or deleted is locked before its own trigger, as it is here. */
    const bool is_in_other_order = change->event == ON_INSERT || !trigger->for_each_row;
    if (trigger->timing == FIRES_BEFORE && is_in_other_order &&
        locks_a_row(caller->follower->outer, earlier))
        activation_assume(&activation, "it runs after its statement, so it locks its rows later");
    VEC_EACH (const Binding, variable, activation.sql.variables)
        if (trigger->timing == FIRES_BEFORE && text_starts(variable->name, NEW_ROW))
            bind_name(test.scratch, &change->new_row, variable->name + sizeof NEW_ROW - 1,
                      variable->value);
}

static void fire_all(const Activation *activation, RowChange *change, TriggerTiming timing,
                     bool for_each_row) {
    VEC_EACH (const Trigger, trigger, change->table->triggers)
        if (!trigger->is_disabled && trigger->timing == timing &&
            trigger->for_each_row == for_each_row && (trigger->events & change->event) != 0)
            fire(activation, trigger, change);
}

/* The triggers of foreign keys are named RI_ConstraintTrigger, and so come before most others. */
static void follow_row(const Activation *activation, RowChange *change) {
    fire_all(activation, change, FIRES_INSTEAD, true);
    fire_all(activation, change, FIRES_BEFORE, true);
    VEC_EACH (ForeignKey *const, key, change->table->referrers)
        if ((*key)->child->partition_of == NULL)
            follow_foreign_key(activation, *key, change, true);
    VEC_EACH (ForeignKey *const, key, change->table->references)
        follow_foreign_key(activation, *key, change, false);
    fire_all(activation, change, FIRES_AFTER, true);
}

static RowChange change_of(Arena *scratch, const TableUse *use, size_t row) {
    RowChange change = {.table = use->defined,
                        .event = use_updates(use)            ? ON_UPDATE
                                 : use->action == ROW_INSERT ? ON_INSERT
                                                             : ON_DELETE,
                        .old_row = use->old_values,
                        .changed = &use->changed_columns,
                        .set = &use->set_values};
    if (change.event == ON_UPDATE) {
        bind_all(scratch, &change.new_row, "", &use->old_values);
        bind_all(scratch, &change.new_row, "", &use->set_values);
    } else if (row < use->new_rows.count) {
        bind_all(scratch, &change.new_row, "", &use->new_rows.items[row]);
    }
    return change;
}

/* Whether an upsert finds its row is not known until it runs. */
static void name_upsert(const Activation *activation, const TableUse *use, size_t earlier) {
    const SchemaTable *table = use->defined;
    const Statement *outer = activation->follower->outer;
    if (use->on_conflict == CONFLICT_FAILS || use->selection != SELECT_KEY ||
        (outer->nested.count == earlier && table->references.count == 0 &&
         !table_has_trigger(table, FIRES_AFTER, ON_INSERT) &&
         !table_has_trigger(table, FIRES_BEFORE, ON_INSERT)))
        return;
    warn(activation->sql.arena, &activation->sql.catalog->warnings, outer->origin,
         use_updates(use) ? "the triggers and foreign keys of this upsert are followed as if it "
                            "always updated its row"
                          : "the triggers and foreign keys of this upsert are followed as if it "
                            "always inserted its row");
}

/* Rows whose values are not known one by one are followed together. */
static void follow_use(Activation *activation, const TableUse *use, bool is_first, bool is_last) {
    const SqlReader *sql = &activation->sql;
    const size_t earlier = activation->follower->outer->nested.count;
    const Formula *times = activation->times;
    RowChange change = change_of(sql->scratch, use, 0);
    if (is_first)
        fire_all(activation, &change, FIRES_BEFORE, false);
    const size_t distinct = use->new_rows.count > 0 ? use->new_rows.count : 1;
    for (size_t row = 0; row < distinct && row < use->rows; row++) {
        const Formula *all = count_product(
            sql->arena, times,
            sql_constant(sql->arena, row + 1 < distinct ? 1 : (int64_t)(use->rows - row)));
        activation->times = all != NULL ? all : times;
        change = change_of(sql->scratch, use, row);
        follow_row(activation, &change);
    }
    activation->times = times;
    if (is_last)
        fire_all(activation, &change, FIRES_AFTER, false);
    name_upsert(activation, use, earlier);
}

static bool are_of_one_change(const TableUse *a, const TableUse *b) {
    return a->table == b->table && a->action == b->action;
}

/* The executor takes a statement's uses from the last to the first. */
static void follow_statement(Activation *activation, const Statement *statement) {
    VEC_EACH (const FunctionCall, call, statement->calls) {
        const char *name = call->function->id.name;
        Activation callee;
        if (enter(activation, call->function,
                  name != NULL ? arena_printf(activation->sql.arena, "the function %s()", name)
                               : "the DO block",
                  &callee))
            function_follow(&callee, call->function, &call->arguments, false);
    }
    const TableUse *uses = statement->uses.items;
    for (size_t i = statement->uses.count; i-- > 0;)
        if (uses[i].defined != NULL && uses[i].action >= ROW_UPDATE)
            follow_use(activation, &uses[i],
                       i + 1 == statement->uses.count || !are_of_one_change(&uses[i], &uses[i + 1]),
                       i == 0 || !are_of_one_change(&uses[i], &uses[i - 1]));
    /* A view has no rows of its own; its INSTEAD OF trigger has done the work. */
    VEC_EACH (TableUse, use, statement->uses) {
        if (use->defined != NULL && use->defined->view.text != NULL && use->action >= ROW_UPDATE) {
            use->action = ROW_READ;
            use->selection = SELECT_SPREAD;
        }
    }
}

bool statement_add_implied(Arena *arena, Catalog *catalog, Statement *statement, Error *error) {
    Arena scratch = {0};
    const size_t notes = statement->nested.count;
    Follower follower = {statement, notes, NEW_ARRAY(&scratch, uint32_t, notes), false, run};
    Activation top = {
        .follower = &follower,
        .sql = {.arena = arena, .scratch = &scratch, .catalog = catalog, .statement = statement},
        .times = sql_constant(arena, 1)};
    follow_statement(&top, statement);
    for (size_t i = 0; i < notes; i++) {
        const Statement note = statement->nested.items[i];
        top.times = sql_constant(arena, note.repeats);
        follow_statement(&top, &note);
    }
    arena_free(&scratch);
    return catalog_follow(catalog, 0) ||
           BAD_INPUT(error, statement->origin,
                     "take the busiest functions out of the schema, and give `runs` notes for them",
                     "the triggers, functions and views that the scripts set off come to more than "
                     "%d MB of SQL",
                     MAX_FOLLOWED_BYTES >> 20);
}
