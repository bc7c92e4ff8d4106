#include "scenario/tables.h"

#include <string.h>
#include <strings.h>

#define PGBENCH_TABLES "models/workloads/pgbench-tables.yaml"
#define TPCC_TABLES "models/workloads/tpcc-tables.yaml"

#define MOST_ROWS UINT64_C(1000000000000)

static const TableSpec UNDECLARED = {.rows = 1000000, .row_bytes = 100};

/* A row must fit into a page of 8 kB, with both their headers. */
static const Param PARAMS[] = {
    PARAM(TableSpec, rows, PARAM_BIG_COUNT, 1, MOST_ROWS, NULL, NULL),
    PARAM(TableSpec, row_bytes, PARAM_COUNT, 1, 8000, NULL, NULL),
    PARAM(TableSpec, columns, PARAM_COUNT, 1, 1600, NULL, NULL),
    PARAM(TableSpec, indexes, PARAM_COUNT, 0, MAX_RELATIONS - 1, NULL, NULL),
    PARAM(TableSpec, partitions, PARAM_COUNT, 0, MAX_RELATIONS - 1, NULL, NULL),
    PARAM(TableSpec, serial, PARAM_SWITCH, 0, 1, NULL, NULL),
    PARAM(TableSpec, unlogged, PARAM_SWITCH, 0, 1, NULL, NULL),
};
static const ParamTable TABLE_PARAMS = {PARAMS, COUNT_OF(PARAMS)};
static const char *const KEYS[] = {"rows",      "indexes", "partitions", "partition_key", "key",
                                   "row_bytes", "columns", "serial",     "unlogged",      NULL};

bool key_is_of_table(const char *key) {
    return strncasecmp(key, TABLE_PREFIX, strlen(TABLE_PREFIX)) == 0;
}

static const char *last_part(const char *key) {
    return strrchr(key, '.') + 1;
}

/* Like a script, a key may name the table's schema, which is ignored. */
static const char *table_of(Arena *arena, const char *key) {
    const char *end = last_part(key) - 1;
    const char *start = end;
    while (start > key && start[-1] != '.')
        start--;
    return start == key ? "" : arena_copy(arena, start, (size_t)(end - start));
}

const char *table_key_canonical(Arena *arena, const char *key) {
    const char *table = table_of(arena, key);
    for (const char *const *known = KEYS; *known != NULL && *table != '\0'; known++)
        if (same_word(*known, last_part(key)))
            return arena_printf(arena, TABLE_PREFIX "%s.%s", table, *known);
    return NULL;
}

bool table_key_unknown(const char *key, Origin origin, Error *error) {
    if (last_part(key) == key + strlen(TABLE_PREFIX) || key[strlen(TABLE_PREFIX)] == '.')
        return BAD_INPUT(error, origin, "write tables.NAME.KEY, as in tables.orders.indexes",
                         "'%.100s' does not name both a table and a key", key);
    error_unknown(error, origin, "key of a table", last_part(key), KEYS, COUNT_OF(KEYS) - 1);
    return false;
}

void table_key_declare(Arena *arena, Schema *schema, const Setting *setting) {
    if (!key_is_of_table(setting->key) || !same_word(last_part(setting->key), "key"))
        return;
    schema->digest =
        digest_text(digest_text(DIGEST_START + schema->digest, setting->key), setting->text);
    VEC_PUSH(arena, schema->declared_keys,
             (DeclaredKey){table_of(arena, setting->key), lower_case(arena, setting->text)});
}

const Param *table_param_find(const char *key) {
    return param_find(&TABLE_PARAMS, last_part(key));
}

const Yaml *tables_flatten(Arena *arena, const Yaml *tables, Error *error) {
    Yaml *flat = NEW(arena, Yaml);
    flat->kind = YAML_MAP;
    if (!yaml_expect(tables, YAML_MAP, error))
        return NULL;
    VEC_EACH (const Yaml, table, tables->children) {
        if (!yaml_expect_keys(table, KEYS, error))
            return NULL;
        VEC_EACH (const Yaml, entry, table->children) {
            VEC_PUSH(arena, flat->children, *entry);
            VEC_LAST(flat->children)->key =
                arena_printf(arena, TABLE_PREFIX "%s.%s", table->key, entry->key);
        }
    }
    return flat;
}

typedef struct Builder {
    Arena *arena;
    Catalog *catalog;
    TableSpec *specs;
    bool *is_used; /* by the workload */
    const SchemaTable **defined;
    Origin *origins; /* of each table's last setting */
    Error *error;
} Builder;

/* A table that is searched has an index, unless the scenario says otherwise. */
static void read_uses(const Builder *builder, const Workload *workload) {
    for (size_t i = 0; i < builder->catalog->tables.count; i++)
        builder->specs[i] = UNDECLARED;
    VEC_EACH (const Statement *const, statement, workload->statements) {
        VEC_EACH (const TableUse, use, (*statement)->uses) {
            builder->is_used[use->table] = true;
            builder->defined[use->table] = use->defined;
            if (use->selection != SELECT_ALL)
                builder->specs[use->table].indexes = 1;
        }
    }
}

/* A longer row is compressed, or its long values are kept elsewhere. */
static void read_defined(const SchemaTable *table, TableSpec *spec) {
    enum { TOAST_THRESHOLD = 2000 };
    const SchemaIndex *primary = table_primary_key(table);
    uint32_t bytes = 0;
    VEC_EACH (const SchemaColumn, column, table->columns)
        bytes += column->bytes;
    if (bytes > 0)
        spec->row_bytes = bytes < TOAST_THRESHOLD ? bytes : TOAST_THRESHOLD;
    spec->indexes = (uint32_t)table->indexes.count;
    spec->has_known_indexes = true;
    spec->partitions = table->partitions;
    spec->partition_key = table->partition_key;
    spec->key = primary != NULL ? primary->key.items[0] : NULL;
    spec->unlogged = table->is_unlogged;
    if (table->rows > 0 && !table->has_uncounted_rows && !spec->declared) {
        spec->rows = table->rows < MOST_ROWS ? table->rows : MOST_ROWS;
        spec->declared = true;
    }
}

static bool put(const Builder *builder, TableSpec *spec, const char *key, const char *text,
                Origin origin) {
    const Param *param = param_find(&TABLE_PARAMS, key);
    spec->declared = true;
    spec->has_known_indexes &= !word_among(key, "indexes key");
    if (param != NULL)
        return param_set(param, spec, text, origin, builder->error);
    *(text_equal(key, "key") ? &spec->key : &spec->partition_key) =
        lower_case(builder->arena, text);
    return strpbrk(text, ",()") == NULL ||
           BAD_INPUT(builder->error, origin, "name one column; of several, the first",
                     "%s cannot be '%.100s'", key, text);
}

static bool read_built_in_tables(const Builder *builder, const char *path, uint32_t scale) {
    const Yaml *root = yaml_read(builder->arena, source_built_in(path), builder->error);
    if (root == NULL)
        return false;
    VEC_EACH (const Yaml, table, root->children) {
        const size_t id = strings_find(&builder->catalog->tables, table->key);
        if (id == builder->catalog->tables.count)
            continue;
        VEC_EACH (const Yaml, entry, table->children) {
            const bool scales = text_equal(entry->key, "rows_per_scale");
            if (!put(builder, &builder->specs[id], scales ? "rows" : entry->key, entry->text,
                     entry->origin))
                return false;
            builder->specs[id].rows *= scales ? scale : 1;
        }
    }
    return true;
}

/* A name without its schema stands for each table of that name. */
static bool read_given(const Builder *builder, const Setting *setting) {
    const Strings *tables = &builder->catalog->tables;
    const char *name = table_of(builder->arena, setting->key);
    const bool is_exact = strings_have(tables, name);
    bool is_known = schema_table(&builder->catalog->schema, NULL, name) != NULL;
    for (size_t id = 0; id < tables->count; id++) {
        const char *own = builder->defined[id] != NULL && strchr(tables->items[id], ':') == NULL
                              ? builder->defined[id]->id.name
                              : tables->items[id];
        if (!(is_exact ? text_equal : same_word)(own, name))
            continue;
        is_known = true;
        builder->origins[id] = setting->origin;
        if (!put(builder, &builder->specs[id], last_part(setting->key), setting->text,
                 setting->origin))
            return false;
    }
    if (is_known)
        return true;
    const char *used = text_join(builder->arena, tables->items, tables->count, ", ");
    const char *hint =
        arena_printf(builder->arena, "correct the name, or take it out; the scripts use %.300s",
                     tables->count > 0 ? used : "no table");
    return BAD_INPUT(builder->error, setting->origin, hint, "no script uses the table '%.100s'",
                     name);
}

static bool complete(const Builder *builder, size_t id) {
    TableSpec *spec = &builder->specs[id];
    const char *name = builder->catalog->tables.items[id];
    if (spec->key == NULL)
        spec->key = spec->partition_key;
    /* PostgreSQL wants the partition key in the primary key. */
    if (spec->partitions > 0 && spec->partition_key == NULL)
        spec->partition_key = spec->key;
    if (spec->partitions > 0 && spec->partition_key == NULL)
        warn(builder->arena, &builder->catalog->warnings, builder->origins[id],
             arena_printf(builder->arena,
                          "%.100s has no partition_key, so every search visits all its partitions",
                          name));
    const uint64_t relations = (uint64_t)(spec->partitions + 1) * (spec->indexes + 1);
    return relations <= MAX_RELATIONS ||
           BAD_INPUT(builder->error, builder->origins[id], "use fewer partitions or indexes",
                     "%.100s makes %.0f relations with its partitions and indexes; the limit is %d",
                     name, (double)relations, MAX_RELATIONS);
}

static bool scans_for_rows(const Builder *builder, const TableUse *use) {
    return builder->specs[use->table].has_known_indexes && !use->has_index &&
           use->selection != SELECT_ALL && use->action != ROW_INSERT && use->defined != NULL &&
           use->defined->view.text == NULL;
}

static void warn_of_unknown_sizes(const Builder *builder, const Workload *workload) {
    VEC_EACH (const Statement *const, statement, workload->statements)
        VEC_EACH (const TableUse, use, (*statement)->uses)
            if (((use->action == ROW_READ && use->selection == SELECT_ALL) ||
                 scans_for_rows(builder, use)) &&
                !(*statement)->stated && !builder->specs[use->table].declared)
                warn(builder->arena, &builder->catalog->warnings, (*statement)->origin,
                     arena_printf(builder->arena,
                                  "no %s %.100s, but its size is not known, so one page is read; "
                                  "`tables` gives its rows",
                                  use->selection == SELECT_ALL ? "condition restricts"
                                                               : "index serves this search of",
                                  builder->catalog->tables.items[use->table]));
}

static void describe(Arena *arena, const char *name, const TableSpec *spec, SizedTables *schema) {
    for (const char *const *key = KEYS; *key != NULL; key++) {
        const Param *param = param_find(&TABLE_PARAMS, *key);
        const char *text = param != NULL ? param_format(arena, param, param_get(param, spec))
                           : text_equal(*key, "key") ? spec->key
                                                     : spec->partition_key;
        /* A calibration from before this key lists the others, and must still match. */
        if (text != NULL && (spec->unlogged || !text_equal(*key, "unlogged")))
            VEC_PUSH(arena, schema->described,
                     (Setting){.key = arena_printf(arena, TABLE_PREFIX "%s.%s", name, *key),
                               .text = text});
    }
    if (spec->indexes > schema->most_indexes)
        schema->most_indexes = spec->indexes;
    if (spec->partitions > schema->most_partitions)
        schema->most_partitions = spec->partitions;
}

static Digest request_of(const Catalog *catalog, const Workload *workload, uint32_t scale,
                         const Settings *given) {
    Digest request = digest_number(digest_text(DIGEST_START, workload->name), scale);
    VEC_EACH (const Setting, setting, *given)
        if (key_is_of_table(setting->key))
            request = digest_text(digest_text(request, setting->key), setting->text);
    return digest_number(request, (int64_t)catalog->tables.count);
}

const SizedTables *tables_build(Arena *arena, Catalog *catalog, const Workload *workload,
                                uint32_t scale, const Settings *given, const SizedTables *last,
                                Error *error) {
    const Digest request = request_of(catalog, workload, scale, given);
    if (last != NULL && last->request == request)
        return last;
    const size_t count = catalog->tables.count;
    const Builder builder = {arena,
                             catalog,
                             NEW_ARRAY(arena, TableSpec, count),
                             NEW_ARRAY(arena, bool, count),
                             NEW_ARRAY(arena, const SchemaTable *, count),
                             NEW_ARRAY(arena, Origin, count),
                             error};
    read_uses(&builder, workload);
    if (!read_built_in_tables(&builder, PGBENCH_TABLES, scale) ||
        !read_built_in_tables(&builder, TPCC_TABLES, scale))
        return NULL;
    for (size_t id = 0; id < count; id++) {
        if (builder.defined[id] != NULL) {
            builder.origins[id] = (Origin){catalog->schema.source->path, 0};
            read_defined(builder.defined[id], &builder.specs[id]);
        }
    }
    VEC_EACH (const Setting, setting, *given)
        if (key_is_of_table(setting->key) && !read_given(&builder, setting))
            return NULL;
    warn_of_unknown_sizes(&builder, workload);
    SizedTables *schema = NEW(arena, SizedTables);
    *schema = (SizedTables){.request = request, .specs = builder.specs};
    for (size_t id = 0; id < count; id++) {
        if (!complete(&builder, id))
            return NULL;
        if (builder.is_used[id] && (builder.specs[id].declared || builder.defined[id] != NULL))
            describe(arena, catalog->tables.items[id], &builder.specs[id], schema);
    }
    schema->digest = digest_text(DIGEST_START, settings_json(arena, &schema->described));
    return schema;
}
