#include "remarks/pgbench_setup.h"

#include <string.h>

#include "formats/yaml.h"
#include "remarks/disk_reads.h"
#include "scenario/config_params.h"
#include "scenario/tables.h"

enum {
    DEFAULT_MAX_CONNECTIONS = 100,
    DEFAULT_SHARED_BUFFERS = 128 << 20,
    SPARE_CONNECTIONS = 5 /* a server reserves some for superusers */
};

/* The commands, or a comment of their own, have these. Any other is said to be lacking. */
static const char *const REPEATED[] = {
    "protocol",  "scale",           "pgbench_threads", "idle",      "synchronous_commit",
    "isolation", "xmin_age",        "malloc_trims",    "rate",      "think_time",
    "reconnect", "client_location", "pool_size",       "pool_mode", "poolers",
    "duration",  "pooler_location", "window",          "max_tries", "standby_latency",
    NULL};

static bool is_among(const char *const *names, const char *name) {
    while (*names != NULL && !text_equal(*names, name))
        names++;
    return *names != NULL;
}

/* The settings that differ from their defaults: the server's, or those that nothing repeats. */
static void add_changed(Arena *arena, const Config *config, bool of_the_server, Strings *list) {
    Config defaults = {0};
    for (const ConfigPart *part = CONFIG_PARTS; part < CONFIG_PARTS + CONFIG_PART_COUNT; part++) {
        const ParamTable *table = part->table;
        void *preset = (char *)&defaults + part->offset;
        params_preset(table, preset);
        for (const Param *param = table->items; param < table->items + table->count; param++) {
            const double value = param_get(param, (const char *)config + part->offset);
            if (param->role == ROLE_SETTING && value != param_get(param, preset) &&
                !is_among(REPEATED, param->name) && (table == &SERVER_PARAMS) == of_the_server)
                VEC_PUSH(
                    arena, *list,
                    arena_printf(arena, "%s = %s", param->name, param_format(arena, param, value)));
        }
    }
}

static void add_list(Text *text, const char *opening, const Strings *list) {
    if (list->count > 0)
        text_add(text, "# %s %s.\n", opening,
                 text_join(text->arena, list->items, list->count, ", "));
}

/* Where a zero leaves the choice to the model, the server's default may not be enough. */
static void add_server_settings(Text *text, const Config *config) {
    Arena *arena = text->arena;
    const Load *load = &config->load;
    const uint32_t connections = config_backends(config) + load->idle + SPARE_CONNECTIONS;
    const double data = data_bytes(config);
    Strings needs = {0};
    if (config->settings.max_connections == 0 && connections > DEFAULT_MAX_CONNECTIONS)
        VEC_PUSH(arena, needs, arena_printf(arena, "max_connections = %u", connections));
    if (config->settings.shared_buffers == 0 && data > DEFAULT_SHARED_BUFFERS)
        VEC_PUSH(arena, needs,
                 arena_printf(arena, "shared_buffers above %s", bytes_in_words(arena, data)));
    add_changed(arena, config, true, &needs);
    add_list(text, "The server needs", &needs);
    if (config->settings.max_wal_size == 0 && config_writes(config))
        text_add(text, "# No checkpoint may fall in the run: raise max_wal_size.\n");
    if (!config->settings.malloc_trims)
        text_add(text, "# Start the server with MALLOC_TOP_PAD_=67108864.\n");
}

static void add_places(Text *text, const Config *config) {
    const Load *load = &config->load;
    if (config->pool.pool_size > 0) {
        text_add(text,
                 "# Connect through PgBouncer, with pool_mode = %s and default_pool_size = %u",
                 config->pool.pool_mode == POOL_SESSION ? "session" : "transaction",
                 config->pool.pool_size);
        if (config->pool.poolers > 1)
            text_add(text, ", in each of %u processes with so_reuseport = 1", config->pool.poolers);
        text_add(text, "%s.\n",
                 config->pool.pooler_location == CLIENT_REMOTE ? ", on a machine of its own" : "");
    }
    if (config->pool.pool_size > 0 && load->idle > 0)
        text_add(text, "# The idle connections go to the server itself.\n");
    if (config->settings.standby_latency > 0)
        text_add(
            text, "# Name a standby in synchronous_standby_names, %s away.\n",
            quantity_format(text->arena, (double)config->settings.standby_latency, DIMENSION_TIME));
    if (config_has_standby(config))
        text_add(text, "# Put the standby's host in STANDBY.\n");
    if (load->client_location == CLIENT_REMOTE)
        text_add(text, "# Run these on another machine, with the server in PGHOST.\n");
    if (load->client_location == CLIENT_LOOPBACK)
        text_add(text, "# Set PGHOST to localhost, so that they connect by TCP.\n");
}

/* The tables that `pgbench -i` makes. Its --partitions splits the first. */
static const Yaml *pgbench_tables(Arena *arena) {
    Error unused;
    return yaml_read(arena, source_built_in("models/workloads/pgbench-tables.yaml"), &unused);
}

static const TableSpec *spec_of(const Config *config, const char *table) {
    const size_t id = strings_find(&config->catalog->tables, table);
    return id < config->catalog->tables.count ? &config->tables[id] : NULL;
}

static uint32_t partitions_to_make(const Config *config, const Yaml *first) {
    const TableSpec *spec = spec_of(config, first->key);
    return spec != NULL ? spec->partitions : 0;
}

static uint32_t indexes_to_add(const Config *config, const Yaml *table) {
    const TableSpec *spec = spec_of(config, table->key);
    const uint32_t made = text_equal(yaml_text(table, "indexes", "0"), "0") ? 0 : 1;
    return spec != NULL && spec->indexes > made ? spec->indexes - made : 0;
}

static bool is_key_of(Arena *arena, const Setting *setting, const char *table, const char *key) {
    return same_word(setting->key, arena_printf(arena, TABLE_PREFIX "%s.%s", table, key));
}

/* Whether it is a setting of one of pgbench's tables, and the commands make the table otherwise. */
static bool table_lacks(Arena *arena, const Config *config, const Yaml *tables,
                        const Setting *setting) {
    const char *key = strrchr(setting->key, '.') + 1;
    VEC_EACH (const Yaml, table, tables->children) {
        if (!is_key_of(arena, setting, table->key, key))
            continue;
        if (text_equal(key, "partitions"))
            return table != tables->children.items && partitions_to_make(config, table) > 0;
        if (text_equal(key, "indexes") && indexes_to_add(config, table) > 0)
            return false;
        return !same_word(setting->text,
                          yaml_text(table, text_equal(key, "partition_key") ? "key" : key, ""));
    }
    return false;
}

static const char *table_in_words(Arena *arena, const Point *point, const char *table) {
    Strings facts = {0};
    VEC_EACH (const Setting, setting, point->schema->described) {
        const char *key = strrchr(setting->key, '.') + 1;
        if (is_key_of(arena, setting, table, key) && !text_equal(setting->text, "off") &&
            (!text_equal(setting->text, "0") || text_equal(key, "indexes")))
            VEC_PUSH(arena, facts, arena_printf(arena, "%s %s", key, setting->text));
    }
    return facts.count == 0 ? table
                            : arena_printf(arena, "%s (%s)", table,
                                           text_join(arena, facts.items, facts.count, ", "));
}

bool pgbench_has_schema_for(Arena *arena, const Source *script) {
    return script->built_in && source_built_in(arena_printf(arena, "models/schemas/%s-tables.sql",
                                                            source_name(arena, script))) != NULL;
}

static void add_own_tables(Text *text, const Point *point, const Yaml *tables) {
    Strings own = {0};
    VEC_EACH (const Statement *const, statement, point->workload->statements) {
        const Source *script = source_built_in((*statement)->origin.file);
        if (script != NULL && pgbench_has_schema_for(text->arena, script))
            continue;
        VEC_EACH (const TableUse, use, (*statement)->uses) {
            const char *name = point->config.catalog->tables.items[use->table];
            if (yaml_get(tables, name) == NULL)
                strings_intern(text->arena, &own, table_in_words(text->arena, point, name));
        }
    }
    add_list(text, "The scripts need tables that pgbench does not make:", &own);
}

static void add_what_is_lacking(Text *text, const Point *point, const Yaml *tables) {
    Arena *arena = text->arena;
    const Config *config = &point->config;
    Strings lacking = {0};
    add_changed(arena, config, false, &lacking);
    VEC_EACH (const ClientGroup, group, config->groups) {
        if (group->think_time > 0)
            strings_intern(
                arena, &lacking,
                arena_printf(arena, "think_time = %s%s",
                             quantity_format(arena, (double)group->think_time, DIMENSION_TIME),
                             group->rate == 0 ? " (-R stands in for it)" : ""));
        if (group->jitter > 0)
            strings_intern(
                arena, &lacking,
                arena_printf(arena, "jitter = %s",
                             quantity_format(arena, (double)group->jitter, DIMENSION_TIME)));
    }
    Strings constants = {0};
    VEC_EACH (const Setting, setting, point->given) {
        const char *said = arena_printf(arena, "%s = %s", setting->key, setting->text);
        if (key_is_of_table(setting->key) && table_lacks(arena, config, tables, setting))
            VEC_PUSH(arena, lacking, said);
        if (param_find(&MACHINE_PARAMS, setting->key) != NULL ||
            param_find(&WORK_PARAMS, setting->key) != NULL || text_starts(setting->key, "cost.") ||
            text_starts(setting->key, RELEASE_FACTOR_PREFIX) || key_is_statement_time(setting->key))
            VEC_PUSH(arena, constants, said);
    }
    if (config->load.xmin_age > 0 && config_writes(config))
        VEC_PUSH(arena, lacking, "the row versions that pile up while a transaction grows old");
    add_list(text, "The machine is taken to have", &constants);
    add_list(text, "These commands lack", &lacking);
}

void pgbench_add_requirements(Text *text, const Point *point) {
    const Yaml *tables = pgbench_tables(text->arena);
    add_server_settings(text, &point->config);
    add_places(text, &point->config);
    add_own_tables(text, point, tables);
    add_what_is_lacking(text, point, tables);
}

void pgbench_add_tables(Text *text, const Point *point) {
    const Config *config = &point->config;
    const Yaml *tables = pgbench_tables(text->arena);
    const uint32_t partitions = partitions_to_make(config, tables->children.items);
    text_add(text, "pgbench -i -s %u", config->load.scale);
    if (partitions > 0)
        text_add(text, " --partitions=%u", partitions);
    /* As in the model, no statement searches or changes what the further indexes hold. */
    VEC_EACH (const Yaml, table, tables->children)
        if (indexes_to_add(config, table) > 0)
            text_add(text, "\nfor i in $(seq %u); do psql -c 'CREATE INDEX ON %s (filler)'; done",
                     indexes_to_add(config, table), table->key);
}
