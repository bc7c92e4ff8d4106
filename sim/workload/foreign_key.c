#include "workload/foreign_key.h"

#include "workload/row_key.h"

/* NULL if the key is gone, or the schema does not have what it refers to. */
static const Strings *referenced_by(const ForeignKey *key) {
    const SchemaIndex *primary = table_primary_key(key->parent);
    const Strings *columns =
        key->referenced.count == 0 && primary != NULL ? &primary->key : &key->referenced;
    return !key->is_dropped && columns->count == key->columns.count ? columns : NULL;
}

/* Looks in the columns `to` for the row's values of `from`. False if one of them is NULL. */
static bool look_for(Arena *arena, TableUse *use, const Bindings *row, const Strings *from,
                     const Strings *to) {
    for (size_t i = 0; i < from->count; i++) {
        const Formula *value = bound_value(row, from->items[i]);
        if (value == &SQL_NULL)
            return false;
        bind_name(arena, &use->old_values, to->items[i], value);
    }
    use->columns = use->equal_columns = *to;
    use->selection = SELECT_SPREAD;
    if (!use_take_unique_key(arena, use, &use->old_values))
        use_take_key(arena, use, to, &use->old_values);
    return true;
}

bool foreign_key_check(Arena *arena, Catalog *catalog, const ForeignKey *key,
                       const RowChange *change, TableUse *use) {
    const Strings *referenced = referenced_by(key);
    if (referenced == NULL || change->event == ON_DELETE ||
        (change->event == ON_UPDATE && !strings_meet(change->changed, &key->columns)))
        return false;
    *use = use_of_table(arena, catalog, key->parent, ROW_KEY_SHARE);
    use->must_exist = true;
    return look_for(arena, use, &change->new_row, &key->columns, referenced);
}

bool foreign_key_action(Arena *arena, Catalog *catalog, const ForeignKey *key,
                        const RowChange *change, TableUse *use) {
    const Strings *referenced = referenced_by(key);
    if (referenced == NULL || change->event == ON_INSERT ||
        (change->event == ON_UPDATE && !strings_meet(change->changed, referenced)))
        return false;
    const ReferentialAction action = change->event == ON_DELETE ? key->on_delete : key->on_update;
    const bool only_looks = action == NO_ACTION || action == RESTRICT;
    *use = use_of_table(arena, catalog, key->child,
                        only_looks                                        ? ROW_KEY_SHARE
                        : action == CASCADE && change->event == ON_DELETE ? ROW_DELETE
                                                                          : ROW_UPDATE);
    /* If it found a child, the statement would fail. */
    use->rows = !only_looks;
    for (size_t i = 0; use->action == ROW_UPDATE && i < key->columns.count; i++) {
        const SchemaColumn *column = table_column(key->child, key->columns.items[i]);
        bind_name(arena, &use->set_values, key->columns.items[i],
                  action == CASCADE ? bound_value(&change->new_row, referenced->items[i])
                  : action == SET_DEFAULT && column != NULL ? column->preset
                                                            : &SQL_NULL);
        use->changed_columns = key->columns;
    }
    return look_for(arena, use, &change->old_row, referenced, &key->columns);
}
