#include "workload/schema_objects.h"

#include "base/text.h"

static size_t bucket_of(const char *name) {
    return digest_text(DIGEST_START, name) % SCHEMA_BUCKETS;
}

static SchemaName *first_in_bucket(SchemaName *const *buckets, const char *name) {
    return buckets != NULL ? buckets[bucket_of(name)] : NULL;
}

static void add_name(Arena *arena, SchemaName ***buckets, SchemaName *id) {
    if (*buckets == NULL)
        *buckets = NEW_ARRAY(arena, SchemaName *, SCHEMA_BUCKETS);
    id->space = arena_printf(arena, "%s", id->space);
    id->name = arena_printf(arena, "%s", id->name);
    id->next = (*buckets)[bucket_of(id->name)];
    (*buckets)[bucket_of(id->name)] = id;
}

SchemaTable *schema_enter_table(Arena *arena, Schema *schema, const char *space, const char *name) {
    for (SchemaName *id = first_in_bucket(schema->table_names, name); id != NULL; id = id->next)
        if (text_equal(id->name, name) && text_equal(id->space, space))
            return (SchemaTable *)id;
    SchemaTable *table = NEW(arena, SchemaTable);
    table->id = (SchemaName){.space = space, .name = name};
    add_name(arena, &schema->table_names, &table->id);
    VEC_PUSH(arena, schema->tables, table);
    return table;
}

void schema_add_function(Arena *arena, Schema *schema, SchemaFunction function) {
    SchemaFunction *kept = NEW(arena, SchemaFunction);
    *kept = function;
    add_name(arena, &schema->function_names, &kept->id);
    schema->functions++;
}

/* 0 if it has another name. */
static int nearness(const SchemaName *id, const char *space, const char *name) {
    return !text_equal(id->name, name)                     ? 0
           : space != NULL && text_equal(id->space, space) ? 3
           : text_equal(id->space, "public")               ? 2
                                                           : 1;
}

SchemaTable *schema_table(const Schema *schema, const char *space, const char *name) {
    SchemaTable *found = NULL;
    int best = 1;
    for (SchemaName *id = first_in_bucket(schema->table_names, name); id != NULL; id = id->next) {
        if (((SchemaTable *)id)->is_defined && nearness(id, space, name) >= best) {
            found = (SchemaTable *)id;
            best = nearness(id, space, name);
        }
    }
    return found;
}

const SchemaFunction *schema_function(const Schema *schema, const char *space, const char *name,
                                      size_t arguments, bool *is_ambiguous) {
    const SchemaFunction *found = NULL;
    int best = 0;
    for (SchemaName *id = first_in_bucket(schema->function_names, name); id != NULL;
         id = id->next) {
        const SchemaFunction *function = (SchemaFunction *)id;
        if (arguments < function->least_arguments || arguments > function->most_arguments)
            continue;
        if (nearness(id, space, name) > best) {
            found = function;
            best = nearness(id, space, name);
            *is_ambiguous = false;
        } else if (found != NULL && nearness(id, space, name) == best) {
            *is_ambiguous |= !text_equal(function->signature, found->signature);
        }
    }
    return found;
}

const char *schema_table_name(Arena *arena, const Schema *schema, const SchemaTable *table) {
    return !table->is_defined || schema_table(schema, NULL, table->id.name) == table
               ? table->id.name
               : arena_printf(arena, "%s.%s", table->id.space, table->id.name);
}

const char *schema_declared_key(const Schema *schema, const char *table) {
    const char *column = NULL;
    VEC_EACH (const DeclaredKey, key, schema->declared_keys)
        if (same_word(key->table, table))
            column = key->column;
    return column;
}

SchemaColumn *table_column(const SchemaTable *table, const char *name) {
    for (size_t i = 0; table != NULL && i < table->columns.count; i++)
        if (text_equal(table->columns.items[i].name, name))
            return &table->columns.items[i];
    return NULL;
}

const SchemaIndex *table_primary_key(const SchemaTable *table) {
    VEC_EACH (const SchemaIndex, index, table->indexes)
        if (index->is_primary)
            return index;
    return NULL;
}

bool table_has_trigger(const SchemaTable *table, TriggerTiming timing, TriggerEvent event) {
    VEC_EACH (const Trigger, trigger, table->triggers)
        if (!trigger->is_disabled && trigger->timing == timing && (trigger->events & event) != 0)
            return true;
    return false;
}
