#include "workload/describe.h"

#include <inttypes.h>

typedef struct Writer {
    Text text;
    const Catalog *catalog;
} Writer;

static void find_variables(const Writer *writer, const Formula *formula, Strings *names) {
    Arena *arena = writer->text.arena;
    if (formula->function == FUNCTION_RANDOM)
        strings_intern(arena, names, "chance");
    if (formula->function == FUNCTION_VARIABLE)
        strings_intern(
            arena, names,
            arena_printf(arena, ":%s", writer->catalog->spellings.items[formula->variable]));
    VEC_EACH (const Formula *const, argument, formula->arguments)
        find_variables(writer, *argument, names);
}

/* What decides the key's value. */
static const char *key_text(const Writer *writer, const Formulas *key) {
    Strings names = {0};
    VEC_EACH (const Formula *const, part, *key)
        find_variables(writer, *part, &names);
    return names.count == 0
               ? "the same for every client"
               : arena_printf(writer->text.arena, "chosen by %s",
                              text_join(writer->text.arena, names.items, names.count, ", "));
}

static void add_columns(Text *text, const char *label, const Strings *columns) {
    if (columns->count > 0)
        text_add(text, "; %s %s", label,
                 text_join(text->arena, columns->items, columns->count, ", "));
}

static void add_use(Writer *writer, const TableUse *use, int indent) {
    static const char *const ACTIONS[] = {
        [ROW_READ] = "reads",        [ROW_KEY_SHARE] = "locks the key of",
        [ROW_SHARE] = "share-locks", [ROW_NO_KEY_LOCK] = "locks all but the key of",
        [ROW_LOCK] = "locks",        [ROW_UPDATE] = "updates",
        [ROW_DELETE] = "deletes",    [ROW_INSERT] = "inserts"};
    Text *text = &writer->text;
    text_add(text, "%*s%s (%s)", indent, "", writer->catalog->tables.items[use->table],
             LOCK_MODE_NAMES[use_table_lock(use)]);
    if (use->action == ROW_UNTOUCHED) {
        text_add(text, "\n");
        return;
    }
    text_add(text, ": %s ",
             use->on_conflict == CONFLICT_UPDATES        ? "inserts or updates"
             : use->on_conflict == CONFLICT_DOES_NOTHING ? "inserts or passes over"
                                                         : ACTIONS[use->action]);
    if (use->selection == SELECT_ALL && use->action == ROW_READ)
        text_add(text, "the whole table");
    else
        text_add(text, "%u row%s", use->rows, use->rows == 1 ? "" : "s");
    if (use->selection == SELECT_RANGE)
        text_add(text, " of a range");
    if (use->selection == SELECT_SPREAD)
        text_add(text, use->skips_locked ? " that nobody has locked" : ", spread over the table");
    else if (use->selection != SELECT_ALL || (use->action != ROW_READ && use->action != ROW_INSERT))
        text_add(text, ", %s", key_text(writer, &use->key));
    if (use->is_unique)
        add_columns(text, "unique key", &use->key_columns);
    if (!use->is_unique || use->columns.count > use->key_columns.count)
        add_columns(text, "compares", &use->columns);
    if (use->defined != NULL && !use->has_index && use->action != ROW_INSERT &&
        use->selection != SELECT_ALL)
        text_add(text, ", with no index");
    add_columns(text, "sets", &use->changed_columns);
    text_add(text, "\n");
}

static const char *heading_of(const Statement *statement) {
    static const char *const SAVEPOINTS[] = {[SAVEPOINT_DEFINE] = "opens a savepoint",
                                             [SAVEPOINT_RELEASE] = "releases a savepoint",
                                             [SAVEPOINT_ROLLBACK] = "rolls back to a savepoint"};
    static const char *const KINDS[] = {[STATEMENT_UTILITY] = "a utility statement",
                                        [STATEMENT_SELECT] = "a query",
                                        [STATEMENT_INSERT] = "a write",
                                        [STATEMENT_UPDATE] = "a write",
                                        [STATEMENT_BEGIN] = "begins a transaction",
                                        [STATEMENT_COMMIT] = "commits",
                                        [STATEMENT_ROLLBACK] = "rolls back"};
    return statement->savepoint != SAVEPOINT_NONE ? SAVEPOINTS[statement->savepoint]
                                                  : KINDS[statement->kind];
}

static void add_heading(Writer *writer, const Statement *statement, int indent) {
    Text *text = &writer->text;
    const Formula *times = statement->times;
    if (statement->cause != NULL)
        text_add(text, "%*sby %s: %s", indent, "", statement->cause, heading_of(statement));
    else
        text_add(text, "%*sline %u: %s", indent, "", statement->origin.line, heading_of(statement));
    if (times != NULL && times->function == FUNCTION_CONSTANT)
        text_add(text, ", %" PRId64 " times", times->constant.integer);
    else if (times != NULL)
        text_add(text, ", how often is %s", key_text(writer, &(Formulas){&times, 1, 1}));
    text_add(text, "%s", statement->is_deferred ? ", at the commit" : "");
    if (statement->joins > 0)
        text_add(text, " with %u join%s", statement->joins, statement->joins == 1 ? "" : "s");
    if (statement->isolation != ISOLATION_UNSAID)
        text_add(text, statement->isolation == ISOLATION_REPEATABLE_READ ? ", REPEATABLE READ"
                                                                         : ", READ COMMITTED");
    if (statement->repeats > 1)
        text_add(text, ", %u times", statement->repeats);
    text_add(text, "%s%s%s\n", statement->in_subtransaction ? ", in a savepoint" : "",
             statement->dynamic ? ", planned each time" : "",
             statement->executes_prepared ? ", prepared" : "");
}

static void add_advisory(Writer *writer, const Advisory *advisory, int indent) {
    static const char *const ACTIONS[] = {
        [ADVISORY_LOCK] = "takes", [ADVISORY_TRY] = "tries", [ADVISORY_UNLOCK] = "releases"};
    text_add(&writer->text, "%*s%s %s advisory lock of the %s, %s\n", indent, "",
             ACTIONS[advisory->action], advisory->shared ? "a shared" : "an exclusive",
             advisory->for_session ? "session" : "transaction", key_text(writer, &advisory->key));
}

static void add_call(Writer *writer, const Statement *statement, int indent) {
    static const char *const CALLS[] = {
        [CALL_COPY] = "copies its rows in batches",
        [CALL_NOTIFY] = "notifies, and so takes NOTIFY's lock at commit; the channel is",
        [CALL_LISTEN] = "listens; the channel is",
        [CALL_MESSAGE] = "logs a message; its size is",
        [CALL_FLUSHED_MESSAGE] = "logs a message and flushes it; its size is",
        [CALL_TRANSACTIONAL_MESSAGE] = "logs a message of its transaction; its size is"};
    const Formula *argument = statement->argument;
    text_add(&writer->text, "%*s%s%s%s\n", indent, "",
             statement->call == CALL_LISTEN && argument == NULL ? "stops listening"
                                                                : CALLS[statement->call],
             argument != NULL ? " " : "",
             argument != NULL ? key_text(writer, &(Formulas){&argument, 1, 1}) : "");
}

static void add_statement(Writer *writer, const Statement *statement, int indent) {
    Text *text = &writer->text;
    add_heading(writer, statement, indent);
    indent += 2;
    VEC_EACH (const TableUse, use, statement->uses)
        add_use(writer, use, indent);
    if (statement->advisory.action != ADVISORY_NONE)
        add_advisory(writer, &statement->advisory, indent);
    if (statement->sequences > 0)
        text_add(text, "%*sdraws from the sequence %s\n", indent, "",
                 writer->catalog->sequences.items[statement->sequence]);
    if (statement->assignment.param != NULL)
        text_add(text, "%*ssets %s for its %s\n", indent, "", statement->assignment.param->name,
                 statement->assignment.is_local ? "transaction" : "session");
    if (statement->sleep != NULL || statement->wait > 0)
        text_add(text, "%*swaits, and keeps its transaction's locks meanwhile\n", indent, "");
    if (statement->takes_xid)
        text_add(text, "%*sgives its transaction an XID\n", indent, "");
    if (statement->call != CALL_NONE)
        add_call(writer, statement, indent);
    if (statement->stated)
        text_add(text, "%*stakes %s, by its note\n", indent, "",
                 quantity_format(text->arena, (double)statement->cpu, DIMENSION_TIME));
    else if (statement->unpriced != NULL)
        text_add(text, "%*snot priced: %s; its time is the constant %s\n", indent, "",
                 statement->unpriced, statement->time_key);
    VEC_EACH (const Statement, nested, statement->nested)
        add_statement(writer, nested, indent);
}

const char *script_describe(Arena *arena, const Catalog *catalog, const Script *script) {
    Writer writer = {text_new(arena), catalog};
    VEC_EACH (const Command, command, script->commands)
        if (command->kind == COMMAND_STATEMENT)
            add_statement(&writer, command->statement, 2);
    return writer.text.bytes;
}

static void add_count(Text *text, uint64_t count, const char *one, const char *several) {
    if (count > 0)
        text_add(text, "; %" PRIu64 " %s", count, count == 1 ? one : several);
}

const char *schema_describe(Arena *arena, const Schema *schema) {
    Text text = text_new(arena);
    VEC_EACH (SchemaTable *const, listed, schema->tables) {
        const SchemaTable *table = *listed;
        if (!table->is_defined || table->partition_of != NULL)
            continue;
        text_add(&text, "  %s: %s", schema_table_name(arena, schema, table),
                 table->view.text != NULL ? "a view" : "a table");
        if (table_primary_key(table) != NULL)
            add_columns(&text, "primary key", &table_primary_key(table)->key);
        add_count(&text, table->has_uncounted_rows ? 0 : table->rows, "row", "rows");
        add_count(&text, table->indexes.count, "index", "indexes");
        add_count(&text, table->partitions, "partition", "partitions");
        VEC_EACH (ForeignKey *const, key, table->references)
            if (!(*key)->is_dropped)
                text_add(&text, "; refers to %s", schema_table_name(arena, schema, (*key)->parent));
        VEC_EACH (const Trigger, trigger, table->triggers)
            if (!trigger->is_disabled)
                text_add(&text, "; trigger %s", trigger->name);
        text_add(&text, "\n");
    }
    return text.bytes;
}
