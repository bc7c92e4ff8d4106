#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Arena lasting;
    static ConfigParams params;
    Arena arena = {0};
    Error error;
    const Source *source = fuzz_source(&arena, bytes, size);
    if (source != NULL && (params.table.count > 0 || config_params_load(&lasting, &params, &error)))
        observed_read(&arena, &params, &(Yaml){.text = source->path}, NULL, &(Observed){0},
                      &(Strings){0}, &error);
    arena_free(&arena);
    return 0;
}
