#include "formats/records.h"

#include <sqlite3.h>
#include <string.h>

static const char HINT[] = "save the result whole, best with psql --csv";

typedef struct Record {
    Strings names;
    InputRow row;
} Record;

bool begins_expanded(const char *line) {
    return text_starts(skip_spaces(line), "-[ RECORD ");
}

bool begins_json(const char *line) {
    const char *rest = line + strspn(line, "[{ \t");
    return rest > skip_spaces(line) && (*rest == '"' || rest[*rest == '+'] == '\0');
}

static bool add_record(Arena *arena, const Record *record, InputTable *table, Error *error) {
    if (table->rows.count == 0)
        table->header = (InputRow){record->row.origin, record->names};
    const Strings *header = &table->header.cells;
    for (size_t i = 0; i < record->names.count; i++)
        if (i == header->count || !text_equal(record->names.items[i], header->items[i]))
            return BAD_INPUT(error, record->row.origin, HINT,
                             "this record has other fields than the first");
    VEC_PUSH(arena, table->rows, record->row);
    return record->names.count == header->count ||
           BAD_INPUT(error, record->row.origin, HINT, "this record is cut short");
}

/* Its fields are the rows of an aligned table, such as "calls | 20". */
static Record take_expanded(Lines *lines) {
    static const char *COLUMNS[] = {"name", "query"};
    Record record = {.row.origin = next_origin(lines)};
    lines->next++;
    while (lines->next < lines->all.count && !begins_expanded(lines->all.items[lines->next])) {
        const Strings field = cells_take_ruled(lines, &(Strings){COLUMNS, 2, 2});
        if (field.count == 2) {
            VEC_PUSH(lines->arena, record.names, field.items[0]);
            VEC_PUSH(lines->arena, record.row.cells, field.items[1]);
        }
    }
    return record;
}

/* One array of all the values that follow, without the '+' and the footer that psql adds. */
static const char *json_text(const Lines *lines) {
    Text json = text_new(lines->arena);
    char last = '[';
    text_add(&json, "[");
    for (size_t i = lines->next; i < lines->all.count; i++) {
        const char *line = skip_spaces(lines->all.items[i]);
        size_t length = strlen(line);
        while (length > 0 && strchr("+ \t", line[length - 1]) != NULL)
            length--;
        if (*line == '(')
            break;
        if (length > 0 && strchr("}]", last) != NULL && strchr("{[", *line) != NULL)
            text_add(&json, ",");
        text_add(&json, "%.*s\n", (int)length, line);
        if (length > 0)
            last = line[length - 1];
    }
    text_add(&json, "]");
    return json.bytes;
}

static const char *column_text(Arena *arena, sqlite3_stmt *fields, int column) {
    const char *text = (const char *)sqlite3_column_text(fields, column);
    return text != NULL ? text_trim(arena, text, strlen(text)) : "";
}

/* SQLite does not tell a value's line, so a row's is where its landmark next stands. */
static void find_line(const char **at, const char *name, Origin *origin) {
    const size_t length = strlen(name);
    for (; **at != '\0'; ++*at) {
        origin->line += **at == '\n';
        if (**at == '"' && strncmp(*at + 1, name, length) == 0 && (*at)[length + 1] == '"') {
            ++*at;
            return;
        }
    }
}

static bool read_json(const Lines *lines, const char *const *landmarks, InputTable *table,
                      Error *error) {
    Arena *arena = lines->arena;
    const char *json = json_text(lines);
    Origin origin = next_origin(lines);
    sqlite3 *db = NULL;
    sqlite3_stmt *fields = NULL;
    sqlite3_open(":memory:", &db);
    sqlite3_prepare_v2(db,
                       "SELECT r.id, f.key, f.atom FROM json_tree(?) r, json_each(r.value) f "
                       "WHERE r.type = 'object' AND typeof(r.key) = 'integer'",
                       -1, &fields, NULL);
    sqlite3_bind_text(fields, 1, json, -1, SQLITE_STATIC);
    bool ok = true;
    int status = sqlite3_step(fields);
    while (ok && status == SQLITE_ROW) {
        Record record = {0};
        const sqlite3_int64 id = sqlite3_column_int64(fields, 0);
        for (; status == SQLITE_ROW && sqlite3_column_int64(fields, 0) == id;
             status = sqlite3_step(fields)) {
            VEC_PUSH(arena, record.names, column_text(arena, fields, 1));
            VEC_PUSH(arena, record.row.cells, column_text(arena, fields, 2));
        }
        const size_t landmark = cells_find(&record.names, landmarks);
        if (landmark >= record.names.count)
            continue;
        find_line(&json, record.names.items[landmark], &origin);
        record.row.origin = origin;
        ok = add_record(arena, &record, table, error);
    }
    ok = ok && (status == SQLITE_DONE ||
                BAD_INPUT(error, origin, HINT, "the JSON that begins here cannot be read: %s",
                          sqlite3_errmsg(db)));
    sqlite3_finalize(fields);
    sqlite3_close(db);
    return ok;
}

bool records_read(Lines *lines, const char *const *landmarks, InputTable *table, Error *error) {
    const bool is_json = begins_json(lines->all.items[lines->next]);
    *table = (InputTable){.separator = '|', .headers = is_json};
    if (is_json)
        return read_json(lines, landmarks, table, error);
    while (lines->next < lines->all.count) {
        table->headers += strstr(lines->all.items[lines->next], "RECORD 1 ") != NULL;
        const Record record = take_expanded(lines);
        if (!add_record(lines->arena, &record, table, error))
            return false;
    }
    return true;
}
