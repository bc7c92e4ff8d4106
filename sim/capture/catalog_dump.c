#include "capture/catalog_dump.h"

#include <math.h>
#include <string.h>

#include "base/source.h"

enum { MAX_ROUNDS = 8, TRIES = 3, MAX_TABLES = 900 };

/* In the order in which they are written. */
typedef enum Section {
    SECTION_FUNCTION,
    SECTION_TABLE,
    SECTION_KEY,
    SECTION_LINK,
    SECTION_COUNT
} Section;
enum { SECTION, DEFINITION, BODY, NAME, ROWS, ROW_BYTES, PARTITIONS };

/* A DELETE looks into the tables that refer to its own. */
static const char REFERRING[] = "DISTINCT c.relname FROM pg_constraint JOIN pg_class c ON c.oid = "
                                "conrelid JOIN pg_class p ON p.oid = confrelid WHERE p.relname = "
                                "ANY (%s) AND NOT EXISTS (SELECT FROM pg_inherits WHERE inhrelid = "
                                "c.oid)";

typedef struct Dumper {
    Connection *connection;
    Arena *arena;
    Ranks *ranks;
    DigestMap met;
    Strings unasked; /* names that may be of tables or functions */
    Text sections[SECTION_COUNT];
    CatalogDump *dump;
    Strings *warnings;
} Dumper;

static void meet_name(Dumper *dumper, const char *name) {
    const Digest digest = digest_text(DIGEST_START, name);
    if (digest_map_find(&dumper->met, digest) == NULL) {
        digest_map_add(dumper->arena, &dumper->met, digest, dumper);
        VEC_PUSH(dumper->arena, dumper->unasked,
                 connection_quoted(dumper->connection, dumper->arena, name));
    }
}

static void meet_names(Dumper *dumper, const Tokens *tokens) {
    VEC_EACH (const Token, token, *tokens) {
        if (token->kind == TOKEN_WORD)
            meet_name(dumper, token->text);
        if (token->kind != TOKEN_QUOTED_NAME)
            continue;
        Text name = text_new(dumper->arena);
        for (const char *c = token->start + 1; c < token->end - 1; c += 1 + (*c == '"'))
            text_add_bytes(&name, c, 1);
        meet_name(dumper, name.bytes);
    }
}

/* Lines keep their indentation. A comment leaves only its line break. */
static void add_spacing(Text *sql, const Token *token) {
    const char *line = token->start;
    while (line > token[-1].end && (line[-1] == ' ' || line[-1] == '\t'))
        line--;
    if (line > token[-1].end && line[-1] == '\n')
        text_add(sql, "\n%.*s", (int)(token->start - line), line);
    else if (token->start > token[-1].end)
        text_add(sql, " ");
}

/* These say how much a function does, and not to which row. */
static bool is_amount(const Token *first, const Token *at) {
    return at->kind == TOKEN_NUMBER && at > first &&
           (token_is(at - 1, "limit") || (at > first + 1 && token_is(at - 2, "pg_sleep")) ||
            (token_is(at - 1, "in") && strstr(at->text, "..") != NULL));
}

static void add_rank(Ranks *ranks, Text *sql, const Literal *literal, bool is_error_code) {
    if (is_error_code)
        text_add(sql, "'P0001'");
    else
        text_add(sql, literal->is_string ? "'%u'" : "%u", rank_of(ranks, literal->value));
}

/* NULL if it cannot be read. */
static const char *without_constants(Dumper *dumper, const char *text) {
    Tokens tokens = {0};
    if (!sql_tokens(dumper->arena, text, &tokens))
        return NULL;
    meet_names(dumper, &tokens);
    Text sql = text_new(dumper->arena);
    const Token *first = tokens.items;
    for (const Token *at = first; at->kind != TOKEN_END; at++) {
        Literal literal;
        if (at > first)
            add_spacing(&sql, at);
        if (token_is(at, "raise") && !token_among(at + 1, "; . , ) =")) {
            const bool has_level = token_among(at + 1, "debug log info notice warning");
            text_add(&sql, "RAISE %s ''", has_level ? at[1].text : "exception");
            while (at[1].kind != TOKEN_END && !token_is(at + 1, ";"))
                at++;
        } else if (names_sequence(first, at) || is_amount(first, at) ||
                   !literal_at(first, at, &literal) || literal.parameter > 0) {
            const bool is_parameter = token_is(at, "$") && at[1].kind == TOKEN_NUMBER;
            text_add_bytes(&sql, at->start, (size_t)(at[is_parameter].end - at->start));
            at += is_parameter;
        } else {
            add_rank(dumper->ranks, &sql, &literal, at > first && token_is(at - 1, "sqlstate"));
            at = literal.last;
        }
    }
    return sql.bytes;
}

static void add_object(Dumper *dumper, const Strings *row) {
    const Section section = (Section)row_number(row, SECTION);
    const char *definition = without_constants(dumper, row->items[DEFINITION]);
    const char *body = without_constants(dumper, row->items[BODY]);
    if (definition == NULL || body == NULL || strstr(body, "$body$") != NULL) {
        warn(dumper->arena, dumper->warnings, NOWHERE,
             "a function or an index cannot be read, and is missing from the schema");
        return;
    }
    text_add(&dumper->sections[section],
             section == SECTION_FUNCTION ? "\n%s AS $body$\n%s\n$body$;\n" : "\n%s%s;\n",
             definition, body);
    if (section == SECTION_TABLE && dumper->dump->tables.count < MAX_TABLES)
        VEC_PUSH(dumper->arena, dumper->dump->tables,
                 (TableSize){row->items[NAME], fmax(row_number(row, ROWS), 1),
                             fmin(fmax(row_number(row, ROW_BYTES), 1), 8000),
                             row_number(row, PARTITIONS)});
}

static const char *unasked_array(const Dumper *dumper) {
    return arena_printf(
        dumper->arena, "ARRAY[%s]::name[]",
        text_join(dumper->arena, dumper->unasked.items, dumper->unasked.count, ","));
}

static const char *with_value(Arena *arena, const char *sql, const char *variable,
                              const char *value) {
    Text text = text_new(arena);
    for (const char *at = strstr(sql, variable); at != NULL; at = strstr(sql, variable)) {
        text_add(&text, "%.*s%s", (int)(at - sql), sql, value);
        sql = at + strlen(variable);
    }
    text_add(&text, "%s", sql);
    return text.bytes;
}

/* A definition may need a lock that is hard to get on a sick server. */
static bool ask_for_objects(Dumper *dumper, Rows *rows, Error *error) {
    Arena *arena = dumper->arena;
    const char *partitioning = dumper->connection->version >= 100000
                                   ? "' PARTITION BY ' || pg_get_partkeydef(t.id)"
                                   : "''";
    /* The names come last, since one of them might hold the other variable's. */
    const char *query = with_value(arena, source_built_in("sim/capture/catalog.sql")->text,
                                   ":partitioning", partitioning);
    query = arena_printf(arena, "* FROM (\n%s) o",
                         with_value(arena, query, ":names", unasked_array(dumper)));
    dumper->unasked.count = 0;
    for (int i = 0; i < TRIES; i++)
        if (connection_select(dumper->connection, arena, query, rows, error))
            return true;
    return false;
}

bool catalog_dump(Connection *connection, Ranks *ranks, const Strings *statements,
                  CatalogDump *dump, Strings *warnings, Error *error) {
    Arena *arena = ranks->arena;
    Dumper dumper = {connection, arena, ranks, .dump = dump, .warnings = warnings};
    *dump = (CatalogDump){0};
    for (Section section = 0; section < SECTION_COUNT; section++)
        dumper.sections[section] = text_new(arena);
    bool deletes = false;
    VEC_EACH (const char *const, statement, *statements) {
        Tokens tokens = {0};
        if (sql_tokens(arena, *statement, &tokens))
            meet_names(&dumper, &tokens);
        VEC_EACH (const Token, token, tokens)
            deletes |= token_is(token, "delete");
    }
    Rows rows = {0};
    if (deletes &&
        !connection_select(connection, arena,
                           arena_printf(arena, REFERRING, unasked_array(&dumper)), &rows, error))
        return false;
    VEC_EACH (const Strings, row, rows)
        meet_name(&dumper, row->items[0]);
    for (int round = 0; round < MAX_ROUNDS && dumper.unasked.count > 0; round++) {
        if (!ask_for_objects(&dumper, &rows, error))
            return false;
        VEC_EACH (const Strings, row, rows)
            add_object(&dumper, row);
    }
    Text sql = text_new(arena);
    text_add(&sql, "-- What the load touches, from the server's catalog. Each constant is replaced "
                   "by a rank, and\n-- defaults, checks and comments are left out.\n");
    for (Section section = 0; section < SECTION_COUNT; section++)
        text_add(&sql, "%s", dumper.sections[section].bytes);
    dump->sql = sql.bytes;
    return true;
}
