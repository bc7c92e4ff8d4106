#include <stdlib.h>
#include <string.h>

#include "import/activity.h"
#include "import/perf_report.h"
#include "import/rows.h"
#include "import/statement_script.h"
#include "import/survey.h"
#include "input.h"
#include "workload/script.h"

/* Whatever the statements were, the script that is written must be one that can be read. */
static void import_statements(Arena *arena, const Source *source) {
    Error error;
    Strings warnings = {0};
    StatementStatsList list = {0};
    Text script = text_new(arena);
    Catalog catalog = catalog_new(arena);
    if (statement_stats_read(arena, source, &list, &warnings, &error) &&
        statement_script_write(&list, &script, &warnings, &error) &&
        script_read(arena, &catalog, &(Source){"script", script.bytes, false}, &error) == NULL)
        abort();
}

static void import_profile(Arena *arena, const Source *source) {
    Error error;
    Strings warnings = {0};
    if (is_activity(source))
        activity_add(arena, source, &(ActivitySamples){0}, &warnings, &error);
    if (is_perf_report(arena, source))
        perf_report_read(arena, source, &(PerfReport){0}, &warnings, &error);
}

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
        import_statements(&arena, source);
        import_profile(&arena, source);
    }
    arena_free(&arena);
    return 0;
}
