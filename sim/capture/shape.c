#include "capture/shape.h"

#include <string.h>

#include "design/settings.h"

enum { MAX_SHAPE_BYTES = 32 << 20, MAX_LISTED = 16 };

/* What stands for a constant in a shape's text. */
enum { BARE_KEY = 1, QUOTED_KEY, BARE_VALUE, QUOTED_VALUE };
static const char MARKS[] = {BARE_KEY, QUOTED_KEY, BARE_VALUE, QUOTED_VALUE, '\0'};

/* Any other statement keeps only its first word, since a bare word in it may be a value. */
static const char KEPT_WHOLE[] = "select insert update delete with values table call merge ( begin "
                                 "start lock truncate copy show";
static const char MAINTENANCE[] =
    "alter analyze cluster comment create drop grant refresh reindex revoke vacuum";
static const char COMMANDS[] =
    "checkpoint close deallocate declare discard execute explain fetch move prepare";

static const char BEFORE_KEYS[] = "select where on values having call from using";
static const char BEFORE_VALUES[] = "set limit offset fetch order group returning";

typedef struct Shaper {
    Arena *scratch;
    KeyValues parameters;
    Text text;
    Shape shape;
    KeyValues keys;
} Shaper;

static void add_words(Shaper *shaper, const char *words) {
    text_add_bytes(&shaper->text, words, strlen(words));
    shaper->shape.digest = digest_text(shaper->shape.digest, words);
}

/* A colon before a name, as in the slice a[1:n], would make a variable of pgbench's. */
static void add_token(Shaper *shaper, const Token *token) {
    const bool has_colon = token->kind == TOKEN_VARIABLE;
    text_add_bytes(&shaper->text, ": ", has_colon ? 2 : 0);
    text_add_bytes(&shaper->text, token->start + has_colon,
                   (size_t)(token->end - token->start) - has_colon);
    shaper->shape.digest = digest_text(shaper->shape.digest, token->text);
}

/* The length of a sleep goes into a note, from the statement's duration. */
static void add_literal(Shaper *shaper, const Literal *literal, bool is_key, bool is_sleep) {
    if (is_sleep) {
        add_words(shaper, "0");
        return;
    }
    is_key &= shaper->keys.count < MAX_SHAPE_KEYS;
    const char mark = (char)((is_key ? BARE_KEY : BARE_VALUE) + literal->is_string);
    text_add_bytes(&shaper->text, &mark, 1);
    shaper->shape.strings += literal->is_string;
    shaper->shape.digest = digest_text(shaper->shape.digest, "?");
    if (!is_key)
        return;
    /* A parameter that the log leaves out is taken to differ each time. */
    VEC_PUSH(shaper->scratch, shaper->keys,
             literal->parameter == 0 ? literal->value
             : literal->parameter <= shaper->parameters.count
                 ? shaper->parameters.items[literal->parameter - 1]
                 : 0);
}

static void note_word(Shape *shape, const Token *first, const Token *word) {
    const bool locks_rows = word > first && token_among(word - 1, "for key");
    shape->writes |=
        token_among(word, "insert update delete merge") || (locks_rows && token_is(word, "share"));
    if (!token_is(word + 1, "("))
        return;
    shape->sleeps |= text_starts(word->text, "pg_sleep");
    shape->may_wait |= text_starts(word->text, "pg_advisory_");
    shape->session_locks +=
        text_starts(word->text, "pg_advisory_lock") - text_starts(word->text, "pg_advisory_unlock");
}

/* A long list would make a new shape of each length. */
static const Token *after_long_list(const Token *first, const Token *comma) {
    Literal literal;
    while (token_is(comma, ",") && literal_at(first, comma + 1, &literal) &&
           token_among(literal.last + 1, ", ) ]"))
        comma = literal.last + 1;
    return comma;
}

static void add_tokens(Shaper *shaper, const Token *first, const Token *end) {
    bool are_keys = true;
    bool has_table = false;
    bool calls = false;
    size_t listed = 0; /* one more than the commas so far in IN (...) or ARRAY[...] */
    for (const Token *at = first; at < end; at++) {
        if (listed > 0 && token_is(at, ",") && ++listed > MAX_LISTED)
            at = after_long_list(first, at);
        if (at > first && (at->start > at[-1].end || token_is(at - 1, ":")))
            text_add_bytes(&shaper->text, " ", 1);
        Literal literal;
        if (!names_sequence(first, at) && literal_at(first, at, &literal)) {
            add_literal(shaper, &literal, are_keys,
                        at >= first + 2 && token_is(at - 2, "pg_sleep"));
            at = literal.last;
            continue;
        }
        if (at->kind == TOKEN_WORD) {
            note_word(&shaper->shape, first, at);
            are_keys =
                token_among(at, BEFORE_KEYS) || (are_keys && !token_among(at, BEFORE_VALUES));
            has_table |= token_is(at, "from") && !token_is(at + 2, "(");
            calls |= token_is(at + 1, "(");
        } else if (token_among(at, "( [ ) ]")) {
            listed = at > first && token_among(at - 1, "in array");
        }
        add_token(shaper, at);
    }
    shaper->shape.may_wait |=
        shaper->shape.writes || (calls && !has_table && !shaper->shape.sleeps);
}

/* Only a setting that the model has keeps its value, and then as the model spells it. */
static void add_set(Shaper *shaper, const Token *first, const Token *end) {
    const bool is_local = token_is(first + 1, "local");
    const Token *name = first + 1 + token_among(first + 1, "local session");
    if (token_among(name, "transaction characteristics constraints")) {
        add_tokens(shaper, first, end);
        return;
    }
    const Param *param = name < end ? param_find(&SERVER_PARAMS, name->text) : NULL;
    const char *value = "DEFAULT";
    if (param != NULL && name + 3 == end) {
        const size_t quotes = name[2].kind == TOKEN_STRING;
        const char *given =
            arena_copy(shaper->scratch, name[2].text + quotes, strlen(name[2].text) - 2 * quotes);
        double number = 0;
        Error unshown;
        if (param_parse(param, given, NOWHERE, &number, &unshown))
            value =
                arena_printf(shaper->scratch, "'%s'", param_format(shaper->scratch, param, number));
    }
    add_words(shaper, arena_printf(shaper->scratch, "SET %s%s TO %s", is_local ? "LOCAL " : "",
                                   param != NULL ? param->name : "application_name", value));
}

/* Most forms of ALTER TABLE take the strongest lock, so one of them stands for those. */
static void add_command(Shaper *shaper, const Token *first, const Token *end) {
    bool is_strong = token_is(first, "alter") && token_is(first + 1, "table");
    for (const Token *at = first; at < end; at++) {
        is_strong &= !token_among(at, "validate statistics attach concurrently");
        /* What a migration does once must not add up to a kind that seems to recur. */
        if (token_among(first, MAINTENANCE) && at->kind != TOKEN_STRING && at->kind != TOKEN_NUMBER)
            shaper->shape.digest = digest_text(shaper->shape.digest, at->text);
    }
    const Token *table = is_strong ? first + 2 : end;
    while (table + 1 < end && (token_among(table, "if exists only .") || token_is(table + 1, ".")))
        table++;
    if (table < end && (table->kind == TOKEN_WORD || table->kind == TOKEN_QUOTED_NAME))
        add_words(shaper,
                  arena_printf(shaper->scratch, "ALTER TABLE %s ADD COLUMN c int", table->text));
    else
        add_words(shaper, token_among(first, MAINTENANCE) || token_among(first, COMMANDS)
                              ? first->text
                              : "unknown");
}

static void add_statement(Shaper *shaper, const Token *first, const Token *end) {
    /* Drivers number their savepoints, and a channel's name may be a customer's. */
    static const struct {
        const char *words;
        const char *text;
        ShapeRole role;
    } FIXED[] = {{"commit end", "COMMIT", SHAPE_COMMIT},
                 {"rollback abort", "ROLLBACK", SHAPE_COMMIT},
                 {"savepoint", "SAVEPOINT s", SHAPE_UTILITY},
                 {"release", "RELEASE s", SHAPE_UTILITY},
                 {"notify", "NOTIFY channel", SHAPE_UTILITY},
                 {"listen", "LISTEN channel", SHAPE_UTILITY},
                 {"unlisten", "UNLISTEN channel", SHAPE_UTILITY},
                 {"do", "DO 'BEGIN END'", SHAPE_QUERY}};
    Shape *shape = &shaper->shape;
    shape->role = SHAPE_UTILITY;
    shape->may_wait = shape->locks_table = token_among(first, "lock truncate alter");
    if (token_is(first, "rollback") &&
        (token_is(first + 1, "to") || (first + 2 < end && token_is(first + 2, "to")))) {
        shape->role = SHAPE_ROLLBACK_TO;
        add_words(shaper, "ROLLBACK TO s");
        return;
    }
    const bool prepares = token_is(first, "prepare") && token_is(first + 1, "transaction");
    for (size_t i = 0; i < COUNT_OF(FIXED); i++) {
        if (prepares || token_among(first, FIXED[i].words)) {
            shape->role = FIXED[i].role;
            shape->may_wait = shape->role == SHAPE_QUERY;
            add_words(shaper, FIXED[i].text);
            return;
        }
    }
    if (token_among(first, "set reset")) {
        add_set(shaper, first, end);
    } else if (token_among(first, KEPT_WHOLE)) {
        shape->role = token_among(first, "begin start") ? SHAPE_BEGIN : SHAPE_QUERY;
        add_tokens(shaper, first, end);
    } else {
        shape->may_wait = true;
        add_command(shaper, first, end);
    }
}

static Shape *interned(Shapes *shapes, const Shaper *shaper) {
    Shape *shape = digest_map_find(&shapes->by_digest, shaper->shape.digest);
    if (shapes->bytes > MAX_SHAPE_BYTES)
        return shape;
    /* pg_stat_statements has "interval $1", where only a string is valid. */
    if (shape != NULL && shaper->shape.strings > shape->strings &&
        shaper->keys.count == shape->keys) {
        shape->text = arena_copy(shapes->arena, shaper->text.bytes, shaper->text.length);
        shape->strings = shaper->shape.strings;
        shapes->bytes += shaper->text.length;
    }
    if (shape != NULL)
        return shape;
    shape = NEW(shapes->arena, Shape);
    *shape = shaper->shape;
    shape->text = arena_copy(shapes->arena, shaper->text.bytes, shaper->text.length);
    shape->keys = (uint32_t)shaper->keys.count;
    shapes->bytes += sizeof *shape + shaper->text.length;
    digest_map_add(shapes->arena, &shapes->by_digest, shape->digest, shape);
    VEC_PUSH(shapes->arena, shapes->all, shape);
    return shape;
}

/* From "$1 = 'a', $2 = NULL", or from the arguments of an EXECUTE. */
static KeyValues values_among(Arena *scratch, const Tokens *tokens) {
    KeyValues values = {0};
    VEC_EACH (const Token, at, *tokens) {
        Literal literal = {.last = at};
        if ((literal_at(tokens->items, at, &literal) && literal.parameter == 0) ||
            token_among(at, "null true false"))
            VEC_PUSH(scratch, values, literal.value);
        at = literal.last;
    }
    return values;
}

static bool has_marks(const Token *first, const Token *end) {
    for (const Token *at = first; at < end; at++)
        if ((at->kind != TOKEN_STRING || names_sequence(first, at)) &&
            strpbrk(at->text, MARKS) != NULL)
            return true;
    return false;
}

bool shapes_read(Shapes *shapes, Arena *scratch, const char *sql, const char *detail,
                 ShapedStatements *statements) {
    Tokens tokens = {0};
    Tokens details = {0};
    if (!sql_tokens(scratch, sql, &tokens))
        return false;
    const Token *first = tokens.items;
    KeyValues parameters = {0};
    if (*detail != '\0' && sql_tokens(scratch, detail, &details)) {
        const bool executes = token_is(first, "execute") && token_is(details.items, "prepare");
        parameters = values_among(scratch, executes ? &tokens : &details);
        if (executes)
            for (first = details.items; first->kind != TOKEN_END && !token_is(first++, "as");)
                continue;
    }
    while (first->kind != TOKEN_END) {
        const Token *end = first;
        while (end->kind != TOKEN_END && !token_is(end, ";"))
            end++;
        if (end > first) {
            Shaper shaper = {scratch, parameters, text_new(scratch), {.digest = DIGEST_START}, {0}};
            add_statement(&shaper, first, end);
            Shape *shape = has_marks(first, end) ? NULL : interned(shapes, &shaper);
            if (shape == NULL || shape->keys != shaper.keys.count)
                return false;
            VEC_PUSH(scratch, *statements, (ShapedStatement){shape, shaper.keys});
        }
        first = end + (end->kind != TOKEN_END);
    }
    return true;
}

const char *shape_sql(Arena *arena, const Shape *shape, const char *const *keys) {
    Text sql = text_new(arena);
    for (const char *at = shape->text; *at != '\0'; at++) {
        const char *quote = *at == QUOTED_KEY || *at == QUOTED_VALUE ? "'" : "";
        if (strchr(MARKS, *at) == NULL)
            text_add_bytes(&sql, at, 1);
        else if (keys == NULL)
            text_add(&sql, "$1");
        else
            text_add(&sql, "%s%s%s", quote, *at <= QUOTED_KEY ? *keys++ : "1", quote);
    }
    return sql.bytes;
}

double shape_active_samples(const Shape *shape) {
    return shape->seen[DOING_WORK] + shape->seen[DOING_LOCK_WAIT] + shape->seen[DOING_COMMIT_WAIT] +
           shape->seen[DOING_OTHER_WAIT];
}
