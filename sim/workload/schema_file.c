#include "workload/schema_file.h"

#include <string.h>

#include "workload/function_body.h"
#include "workload/schema_syntax.h"
#include "workload/schema_table.h"
#include "workload/sql_call.h"

enum { MAX_PARTITION_LEVELS = 16 };

/* They may stand between CREATE and the kind of object. */
static const char MODIFIERS[] =
    "or replace unique unlogged temp temporary global local constraint materialized recursive "
    "foreign";

typedef struct FileReader {
    SchemaReader tables;
    Strings *warnings;
    SqlCursor rest;
    Tokens tokens; /* of the statement, without its semicolon */
    Error *error;
} FileReader;

static const Token *kind_of_object(const FileReader *reader) {
    const Token *at = reader->tokens.items + 1;
    while (token_among(at, MODIFIERS))
        at++;
    return at;
}

static SqlText kept_text(const FileReader *reader) {
    const Token *first = reader->tokens.items;
    return (SqlText){arena_copy(reader->tables.arena, first->start,
                                (size_t)(VEC_LAST(reader->tokens)->end - first->start)),
                     first->origin};
}

static void warn_here(const FileReader *reader, const char *message) {
    warn(reader->tables.arena, reader->warnings, reader->tokens.items->origin, message);
}

/* The name that begins there, as [SPACE.]NAME, for a statement that may not be parsed. */
static PgQuery__RangeVar name_at(const FileReader *reader, const Token *at) {
    char *parts[2] = {NULL, NULL};
    size_t count = 0;
    do {
        const bool is_quoted = at->kind == TOKEN_QUOTED_NAME;
        parts[count++] = arena_copy(reader->tables.sql.scratch, at->text + is_quoted,
                                    strlen(at->text) - 2 * (size_t)is_quoted);
    } while (count < 2 && at->kind != TOKEN_END && token_is(at + 1, ".") && (at += 2) != NULL);
    PgQuery__RangeVar name = PG_QUERY__RANGE_VAR__INIT;
    name.relname = parts[count - 1];
    name.schemaname = count == 2 ? parts[0] : name.schemaname;
    name.relpersistence = arena_printf(reader->tables.sql.scratch, "p");
    return name;
}

static const Node *parse(const FileReader *reader, Error *error) {
    Arena *scratch = reader->tables.sql.scratch;
    const Token *first = reader->tokens.items;
    return sql_parse(scratch, scratch, &(Catalog){0}, first, first + reader->tokens.count, error);
}

static void add_function(FileReader *reader) {
    SchemaReader *tables = &reader->tables;
    const PgQuery__RangeVar name = name_at(reader, kind_of_object(reader) + 1);
    SchemaFunction function = {
        .id = {.space = *name.schemaname != '\0' ? name.schemaname : tables->space,
               .name = name.relname},
        .definition = kept_text(reader),
        .most_arguments = UINT32_MAX};
    Text signature = text_new(tables->sql.scratch);
    const Node *tree = parse(reader, &(Error){0});
    if (NODE_IS(tree, CREATE_FUNCTION_STMT)) {
        const PgQuery__CreateFunctionStmt *create = tree->create_function_stmt;
        uint32_t count = 0;
        bool is_variadic = false;
        for (size_t i = 0; i < create->n_parameters; i++) {
            const PgQuery__FunctionParameter *parameter = create->parameters[i]->function_parameter;
            if (!parameter_is_passed(create, parameter))
                continue;
            count++;
            function.least_arguments += parameter->defexpr == NULL;
            is_variadic |=
                parameter->mode == PG_QUERY__FUNCTION_PARAMETER_MODE__FUNC_PARAM_VARIADIC;
            text_add(&signature, "%s ",
                     last_name(parameter->arg_type->names, parameter->arg_type->n_names));
        }
        function.most_arguments = is_variadic ? UINT32_MAX : count;
        function.is_readable = word_among(function_language(create), "sql plpgsql");
    }
    function.signature = arena_printf(tables->arena, "%s", signature.bytes);
    schema_add_function(tables->arena, tables->schema, function);
}

static void drop_trigger(SchemaTable *table, const char *name) {
    size_t kept = 0;
    VEC_EACH (const Trigger, trigger, table->triggers)
        if (!text_equal(trigger->name, name))
            table->triggers.items[kept++] = *trigger;
    table->triggers.count = kept;
}

static void add_trigger(FileReader *reader, const PgQuery__CreateTrigStmt *create) {
    Arena *arena = reader->tables.arena;
    SchemaTable *table = schema_mention(&reader->tables, create->relation);
    const Trigger trigger = {.name = arena_printf(arena, "%s", create->trigname),
                             .definition = kept_text(reader),
                             .timing = (TriggerTiming)create->timing,
                             .events = (uint32_t)create->events,
                             .for_each_row = create->row};
    drop_trigger(table, trigger.name);
    VEC_PUSH(arena, table->triggers, trigger);
    Trigger *at = VEC_LAST(table->triggers);
    for (; at > table->triggers.items && strcmp(at[-1].name, trigger.name) > 0; at--)
        *at = at[-1];
    *at = trigger;
}

static void drop(const FileReader *reader, const PgQuery__DropStmt *statement) {
    const Schema *schema = reader->tables.schema;
    const bool of_trigger = statement->remove_type == PG_QUERY__OBJECT_TYPE__OBJECT_TRIGGER;
    for (size_t i = 0; i < statement->n_objects && NODE_IS(statement->objects[i], LIST); i++) {
        const PgQuery__List *name = statement->objects[i]->list;
        const size_t parts = name->n_items - of_trigger;
        SchemaTable *table = schema_table(
            schema, parts > 1 ? last_name(name->items, parts - 1) : reader->tables.space,
            last_name(name->items, parts));
        if (statement->remove_type == PG_QUERY__OBJECT_TYPE__OBJECT_INDEX) {
            VEC_EACH (SchemaTable *const, owner, schema->tables)
                table_drop_index(*owner, last_name(name->items, parts));
        } else if (table != NULL && of_trigger) {
            drop_trigger(table, last_name(name->items, name->n_items));
        } else if (table != NULL &&
                   (parts == 1 || text_equal(table->id.space, last_name(name->items, parts - 1)))) {
            table_drop(table);
        }
    }
}

/* Only VALUES and one generate_series() tell how many rows they give. */
static void count_rows(FileReader *reader, SchemaTable *table, const Node *query) {
    const PgQuery__SelectStmt *select = NODE_IS(query, SELECT_STMT) ? query->select_stmt : NULL;
    int64_t rows =
        select != NULL && select->n_values_lists > 0 ? (int64_t)select->n_values_lists : 1;
    bool is_known = select == NULL || (select->where_clause == NULL && select->larg == NULL &&
                                       select->limit_count == NULL && select->n_group_clause == 0);
    int64_t length = 1;
    for (size_t i = 0; select != NULL && i < select->n_target_list; i++)
        sql_series_length(&reader->tables.sql,
                          without_casts(select->target_list[i]->res_target->val), &length);
    rows *= length;
    for (size_t i = 0; select != NULL && is_known && i < select->n_from_clause; i++) {
        const Node *item = select->from_clause[i];
        is_known = NODE_IS(item, RANGE_FUNCTION) &&
                   sql_series_length(&reader->tables.sql,
                                     item->range_function->functions[0]->list->items[0], &length) &&
                   !__builtin_mul_overflow(rows, length, &rows);
    }
    table->rows += is_known ? (uint64_t)rows : 0;
    table->has_uncounted_rows |= !is_known;
}

static void read_insert(FileReader *reader) {
    const Node *tree = parse(reader, &(Error){0});
    const PgQuery__RangeVar name = name_at(reader, reader->tokens.items + 2);
    SchemaTable *table = schema_mention(&reader->tables, &name);
    if (NODE_IS(tree, INSERT_STMT))
        count_rows(reader, table, tree->insert_stmt->select_stmt);
    else
        table->has_uncounted_rows = true;
}

/* The data of COPY FROM STDIN are no SQL. They end with a line that holds "\.". */
static void read_copy(FileReader *reader) {
    const PgQuery__RangeVar name = name_at(reader, reader->tokens.items + 1);
    SchemaTable *table = schema_mention(&reader->tables, &name);
    bool has_data = false;
    VEC_EACH (const Token, token, reader->tokens)
        has_data |= token_is(token, "from") && token_is(token + 1, "stdin");
    table->has_uncounted_rows |= !has_data;
    SqlCursor *rest = &reader->rest;
    while (has_data && *(rest->at += strcspn(rest->at, "\n")) != '\0') {
        rest->origin.line++;
        has_data = !text_starts(++rest->at, "\\.");
        table->rows += has_data;
    }
}

static void apply(FileReader *reader, const Node *tree) {
    SchemaReader *tables = &reader->tables;
    if (NODE_IS(tree, CREATE_STMT))
        schema_create_table(tables, tree->create_stmt);
    else if (NODE_IS(tree, CREATE_FOREIGN_TABLE_STMT))
        schema_define(tables, tree->create_foreign_table_stmt->base_stmt->relation)->unfollowed =
            "its rows on another server, which is taken for this one";
    else if (NODE_IS(tree, CREATE_TABLE_AS_STMT))
        count_rows(reader, schema_define(tables, tree->create_table_as_stmt->into->rel),
                   tree->create_table_as_stmt->query);
    else if (NODE_IS(tree, ALTER_TABLE_STMT))
        schema_alter_table(tables, tree->alter_table_stmt);
    else if (NODE_IS(tree, INDEX_STMT))
        schema_create_index(tables, tree->index_stmt);
    else if (NODE_IS(tree, CREATE_TRIG_STMT))
        add_trigger(reader, tree->create_trig_stmt);
    else if (NODE_IS(tree, RULE_STMT))
        schema_mention(tables, tree->rule_stmt->relation)->unfollowed =
            "a rule, which is not applied here";
    else if (NODE_IS(tree, DROP_STMT))
        drop(reader, tree->drop_stmt);
    else if (NODE_IS(tree, RENAME_STMT) || NODE_IS(tree, ALTER_OBJECT_SCHEMA_STMT))
        warn_here(reader, "a new name is not followed, so the old one holds; a file from "
                          "pg_dump --schema-only has only the last");
}

/* A view is parsed when a script uses it, so one in a newer syntax does no harm until then. */
static void add_view(FileReader *reader, bool is_materialized) {
    const Token *at = kind_of_object(reader) + 1;
    const bool has_condition =
        token_is(at, "if") && token_is(at + 1, "not") && token_is(at + 2, "exists");
    const PgQuery__RangeVar name = name_at(reader, has_condition ? at + 3 : at);
    SchemaTable *view = schema_define(&reader->tables, &name);
    if (!is_materialized)
        view->view = kept_text(reader);
}

static void set_search_path(FileReader *reader) {
    for (size_t i = 3; i < reader->tokens.count; i++) {
        const Token *at = &reader->tokens.items[i];
        const bool is_quoted = at->kind == TOKEN_STRING || at->kind == TOKEN_QUOTED_NAME;
        const char *name = at->text + is_quoted;
        const size_t length = strcspn(name, "'\",");
        if (length > 0 && *name != '$') {
            reader->tables.space =
                token_is(at, "default") ? "public" : arena_copy(reader->tables.arena, name, length);
            return;
        }
    }
}

/* Owners, grants, comments and the like are not parsed, so their syntax may be of any release. */
static bool read_statement(FileReader *reader) {
    const Token *first = reader->tokens.items;
    const Token *kind = kind_of_object(reader);
    const bool creates = token_is(first, "create");
    if (creates && token_among(kind, "function procedure")) {
        add_function(reader);
    } else if (creates && token_is(kind, "view")) {
        add_view(reader, token_is(kind - 1, "materialized"));
    } else if (token_is(first, "insert") && token_is(first + 1, "into")) {
        read_insert(reader);
    } else if (token_is(first, "copy")) {
        read_copy(reader);
    } else if (token_is(first, "set") && token_is(first + 1, "search_path")) {
        set_search_path(reader);
    } else if (token_is(first, "do")) {
        warn_here(reader, "a DO block is not run, so whatever it defines is missing; a file from "
                          "pg_dump --schema-only has it all");
    } else if ((creates && token_among(kind, "table index trigger rule")) ||
               (token_is(first, "alter") && token_is(first + 1, "table")) ||
               (token_is(first, "drop") && token_among(kind, "table view index trigger"))) {
        const Node *tree = parse(reader, reader->error);
        if (tree == NULL && (tree = parse_simplified(reader->tables.sql.scratch, first)) == NULL)
            return false;
        apply(reader, tree);
    } else if (!token_among(first, "create alter drop comment grant revoke set reset select with "
                                   "begin start commit end rollback analyze analyse vacuum update "
                                   "delete truncate security refresh call cluster checkpoint")) {
        return parse(reader, reader->error) != NULL;
    }
    return true;
}

static bool is_within_limits(const FileReader *reader) {
    const SchemaTable *table = reader->tables.last;
    const Schema *schema = reader->tables.schema;
    const Origin origin = reader->tokens.items->origin;
    const char *hint = "dump only what the scripts use, with pg_dump's --schema or --table";
    if (table != NULL &&
        (table->columns.count > MAX_TABLE_PARTS || table->indexes.count > MAX_TABLE_PARTS ||
         table->references.count > MAX_TABLE_PARTS || table->triggers.count > MAX_TABLE_PARTS))
        return BAD_INPUT(reader->error, origin, "use fewer",
                         "%.100s has more than %d columns, indexes, foreign keys or triggers",
                         table->id.name, MAX_TABLE_PARTS);
    return schema->tables.count + schema->functions <= MAX_SCHEMA_OBJECTS ||
           BAD_INPUT(reader->error, origin, hint, "there are more than %d tables and functions",
                     MAX_SCHEMA_OBJECTS);
}

/* Rows are modelled in the topmost table. Older releases had indexes and triggers only below it. */
static void gather_partition(SchemaTable *table) {
    SchemaTable *root = table;
    for (int level = 0; root->partition_of != NULL && level < MAX_PARTITION_LEVELS; level++)
        root = root->partition_of;
    if (root == table || !root->is_defined || root->partition_of != NULL) {
        table->partition_of = NULL;
        return;
    }
    table->partition_of = root;
    root->partitions += table->partition_key == NULL;
    root->rows += table->rows;
    root->has_uncounted_rows |= table->has_uncounted_rows;
    if (table->indexes.count > root->indexes.count)
        root->indexes = table->indexes;
    if (table->triggers.count > root->triggers.count)
        root->triggers = table->triggers;
    if (root->references.count == 0)
        root->references = table->references;
}

bool schema_read(Arena *arena, Catalog *catalog, const Source *source, Error *error) {
    Arena scratch = {0};
    Schema *schema = &catalog->schema;
    Catalog without_variables = {0};
    FileReader reader = {
        .tables = {.arena = arena,
                   .schema = schema,
                   .sql = {.arena = arena, .scratch = &scratch, .catalog = &without_variables},
                   .space = "public"},
        .warnings = &catalog->warnings,
        .rest = {source->text, {source->path, 1}},
        .error = error};
    schema->source = source;
    schema->digest = digest_text(DIGEST_START + schema->digest, source->text);
    bool ok = true;
    while (ok && *reader.rest.at != '\0') {
        reader.tokens = (Tokens){0};
        ok = tokenize_statement(&scratch, &reader.rest, &reader.tokens, error);
        if (ok && reader.tokens.items->kind == TOKEN_META) {
            if (word_among(reader.tokens.items->text, "i ir include include_relative"))
                warn_here(&reader, "an included file is not read; join the files into one");
        } else if (ok && --reader.tokens.count > 0) {
            ok = read_statement(&reader) && is_within_limits(&reader);
        }
        arena_free(&scratch);
    }
    bool defines = schema->functions > 0;
    VEC_EACH (SchemaTable *const, table, schema->tables) {
        gather_partition(*table);
        defines |= (*table)->is_defined;
    }
    return ok && (defines || BAD_INPUT(error, ((Origin){source->path, 1}),
                                       "pg_dump --schema-only writes such a file",
                                       "the schema defines no table and no function"));
}

bool schema_load(Arena *arena, Catalog *catalog, const char *path, Origin origin, Error *error) {
    const Source *source = source_read_up_to(arena, path, MAX_SCHEMA_BYTES, origin, error);
    return source != NULL && schema_read(arena, catalog, source, error);
}
