#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    const Source *source = fuzz_source(&arena, bytes, size);
    if (source != NULL)
        fuzz_scenario(&arena,
                      arena_printf(&arena, FUZZ_LOAD "workload: simple-update\ndesigns: pg13+%s\n",
                                   source->path));
    arena_free(&arena);
    return 0;
}
