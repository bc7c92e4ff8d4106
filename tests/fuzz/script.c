#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    Error error;
    Catalog catalog = catalog_new(&arena);
    const Source *source = fuzz_source(&arena, bytes, size);
    /* Loading a design is slow, so only a script that reads well is also run. */
    if (source != NULL && script_read(&arena, &catalog, source, &error) != NULL)
        fuzz_scenario(&arena,
                      arena_printf(&arena,
                                   FUZZ_LOAD "designs: pg2011\nprotocol: prepared\nworkload: %s\n",
                                   source->path));
    arena_free(&arena);
    return 0;
}
