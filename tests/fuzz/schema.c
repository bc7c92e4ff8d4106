#include "input.h"

#include "workload/describe.h"
#include "workload/row_identity.h"
#include "workload/schema_file.h"

enum { MOST_USED = 8 };

/* libpg_query leaks a byte whenever it refuses a body in PL/pgSQL. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer chose this name */
const char *__lsan_default_suppressions(void) {
    return "leak:pg_query_raw_parse";
}

/* A schema is mostly parsed when it is used, so this writes to its tables and calls its functions.
 */
static const char *script_for(Arena *arena, const Schema *schema) {
    Text text = text_new(arena);
    text_add(&text, "\\set a 1\nSELECT transfer(:a, 2), f(:a), f();\n");
    for (size_t i = 0; i < schema->tables.count && i < MOST_USED; i++) {
        const char *name = schema->tables.items[i]->id.name;
        text_add(
            &text,
            "INSERT INTO \"%s\" VALUES (:a, 2), (3, 4) ON CONFLICT DO NOTHING;\n"
            "UPDATE \"%s\" SET id = 2 WHERE id IN (:a, 3);\nDELETE FROM \"%s\" WHERE id = :a;\n",
            name, name, name);
    }
    return text.bytes;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    Error error;
    Catalog catalog = catalog_new(&arena);
    const Source *source = fuzz_source(&arena, bytes, size);
    if (source != NULL && schema_read(&arena, &catalog, source, &error)) {
        const Source text = {.path = "s.sql", .text = script_for(&arena, &catalog.schema)};
        const Script *script = script_read(&arena, &catalog, &text, &error);
        schema_describe(&arena, &catalog.schema);
        if (script != NULL) {
            rows_identify(&arena, &catalog, script->statements.items, script->statements.count);
            script_describe(&arena, &catalog, script);
        }
    }
    arena_free(&arena);
    return 0;
}
