#include <string.h>

#include "import/rows.h"
#include "import/survey.h"
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    Error error;
    const Source *source = fuzz_source(&arena, bytes, size);
    if (source != NULL) {
        PgbenchRuns runs = {0};
        Strings warnings = {0};
        Survey survey = {.arena = &arena};
        Text text = text_new(&arena);
        if (pgbench_read(&arena, &(Sources){&source, 1, 1}, &runs, &warnings, &error))
            rows_from_runs(&arena, &runs, size % 2 == 0 ? "pg14" : NULL, &warnings);
        /* XML goes to hwloc, whose parser is not ours to mend. */
        if (strstr(source->text, "<topology") == NULL &&
            survey_read(&survey, &(Sources){&source, 1, 1}, &error))
            survey_write(&survey, &text);
    }
    arena_free(&arena);
    return 0;
}
