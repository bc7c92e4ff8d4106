#include "import/configuration.h"

#include <string.h>

#include "design/settings.h"
#include "formats/table.h"
#include "server/load.h"
#include "workload/token.h"

static const char *const RENAMED[][2] = {{"default_transaction_isolation", "isolation"},
                                         {"default_pool_size", "pool_size"}};

/* Of the hundreds that the model lacks, those that change contention once they are turned on. */
static const char WORTH_NAMING[] =
    "synchronous_standby_names wal_compression "
    "reserve_pool_size reserve_pool max_db_connections max_user_connections";

static const char NAME_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789_.%";

bool configuration_add(Arena *arena, Configuration *configuration, const ParamTable *params,
                       Setting given, Error *error) {
    const char *name = given.key;
    const char *text = lower_case(arena, given.text);
    for (size_t i = 0; i < COUNT_OF(RENAMED); i++)
        name = same_word(name, RENAMED[i][0]) ? RENAMED[i][1] : name;
    const Param *param = param_find(params, name);
    if (param == NULL &&
        (*text == '\0' || word_among(text, "0 off") || !word_among(name, WORTH_NAMING)))
        return true;
    double value = 0;
    if (param != NULL && param->type != PARAM_CHOICE) {
        Param unlimited = *param;
        unlimited.max = (double)INT64_MAX;
        if (!param_parse(&unlimited, given.text, given.origin, &value, error))
            return false;
    }
    Error beyond_model;
    if (param != NULL && param_parse(param, given.text, given.origin, &value, &beyond_model))
        settings_put(arena, &configuration->keys,
                     (Setting){param->name, param_format(arena, param, value), given.origin, NULL});
    else
        warn(arena, &configuration->warnings, given.origin,
             arena_printf(arena, "%s = %.100s is not modelled", given.key, given.text));
    return true;
}

static void add_defaults(Arena *arena, Configuration *configuration, const ParamTable *params) {
    for (const Param *param = params->items; param < params->items + params->count; param++)
        if (param->server_preset != NULL &&
            settings_find(&configuration->keys, param->name) == NULL)
            settings_put_text(arena, &configuration->keys, param->name, param->server_preset);
}

/* "name = value", with or without the sign and quotes. It returns what follows the value. */
static const char *read_pair(Arena *arena, const char *at, Setting *pair) {
    const size_t length = strcspn(at, " \t=");
    pair->key = lower_case(arena, arena_copy(arena, at, length));
    at = skip_spaces(at + length);
    at = skip_spaces(at + (*at == '='));
    const char quote[] = {(char)(*at == '\'' || *at == '"' ? *at++ : '\0'), '\0'};
    pair->text = arena_copy(arena, at, strcspn(at, *quote != '\0' ? quote : " \t#;"));
    at += strlen(pair->text);
    return skip_spaces(at + (*quote != '\0' && *at == *quote));
}

/* A line of pgbouncer.ini that describes a database or a user, with its own pool's settings. */
static void read_pool(Arena *arena, const char *line, Origin origin, Settings *own) {
    for (const char *at = skip_spaces(strchr(line, '=') + 1);
         *at != '\0' && strchr("#;", *at) == NULL;) {
        Setting pair = {.origin = origin};
        at = read_pair(arena, at, &pair);
        VEC_PUSH(arena, *own, pair);
    }
}

static bool read_lines(Arena *arena, Configuration *configuration, const Source *source,
                       Error *error) {
    const ParamTable *params = &SERVER_PARAMS;
    bool lists_pools = false;
    size_t assignments = 0;
    Settings own = {0};
    for (Lines lines = lines_of(arena, source); lines.next < lines.all.count; lines.next++) {
        const char *line = skip_spaces(lines.all.items[lines.next]);
        Setting pair = {.origin = next_origin(&lines)};
        line += strspn(line, "> ");
        if (*line == '[') {
            params = &POOL_PARAMS;
            lists_pools = !text_starts(lower_case(arena, line), "[pgbouncer]");
        }
        if (strchr("#;[", *line) != NULL)
            continue;
        const char *rest = read_pair(arena, line, &pair);
        assignments +=
            strchr(line, '=') != NULL && pair.key[strspn(pair.key, NAME_LETTERS)] == '\0';
        if (word_among(pair.key, "include include_dir include_if_exists %include")) {
            warn(arena, &configuration->warnings, pair.origin,
                 "what this includes is not read; name those files too, in the server's order");
        } else if (lists_pools && strchr(line, '=') != NULL) {
            read_pool(arena, line, pair.origin, &own);
        } else {
            /* So "8 GB" is one value. */
            if (strchr("#;", *rest) == NULL)
                pair.text = text_trim(arena, arena_printf(arena, "%s %s", pair.text, rest),
                                      strlen(pair.text) + 1 + strcspn(rest, "#;"));
            if (!configuration_add(arena, configuration, params, pair, error))
                return false;
        }
    }
    VEC_EACH (const Setting, pair, own) {
        if (own.items[0].origin.line != VEC_LAST(own)->origin.line &&
            param_find(params, pair->key) != NULL)
            warn(arena, &configuration->warnings, pair->origin,
                 "this pool has settings of its own; write them in if it is the busy one");
        else if (!configuration_add(arena, configuration, params, *pair, error))
            return false;
    }
    add_defaults(arena, configuration, params);
    return assignments > 0 || BAD_INPUT(error, ((Origin){source->path, 0}),
                                        "give postgresql.conf, pgbouncer.ini, or the columns name "
                                        "and setting of pg_settings",
                                        "no line sets anything");
}

bool configuration_read(Arena *arena, Configuration *configuration, const Source *source,
                        Error *error) {
    static const char *const SETTING[] = {"setting", NULL};
    InputTable table;
    if (!table_is_in(source, SETTING))
        return read_lines(arena, configuration, source, error);
    if (!table_read(arena, source, TABLE_OF_QUERY, SETTING, &table, &configuration->warnings,
                    error))
        return false;
    const size_t name = cells_find(&table.header.cells, (const char *const[]){"name", NULL});
    const size_t value = cells_find(&table.header.cells, SETTING);
    if (name == NO_COLUMN)
        return BAD_INPUT(error, table.header.origin, "select name and setting from pg_settings",
                         "there is no column named 'name'");
    VEC_EACH (const InputRow, row, table.rows)
        if (!configuration_add(
                arena, configuration, &SERVER_PARAMS,
                (Setting){row->cells.items[name], row->cells.items[value], row->origin, NULL},
                error))
            return false;
    return true;
}
