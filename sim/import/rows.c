#include "import/rows.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MAX_NAMED_RUNS = 6, FIRST_ONE_PART_VERSION = 10, LAST_VERSION = 99 };

/* A quoted copy may lack its first lines, but it does not say anything else. */
static bool contradicts(const PgbenchRun *run, const PgbenchRun *other) {
    VEC_EACH (const Setting, setting, run->settings) {
        const Setting *twin = settings_find(&other->settings, setting->key);
        if (twin != NULL && !text_equal(twin->text, setting->text))
            return true;
    }
    return run->partitions != other->partitions || run->reconnects > other->reconnects ||
           (run->server != NULL && other->server != NULL &&
            !text_equal(run->server, other->server));
}

/* Six decimals do not come out the same twice. */
static PgbenchRuns without_copies(Arena *arena, const PgbenchRuns *runs, Strings *warnings) {
    Strings keys = {0};
    VEC_EACH (const PgbenchRun, run, *runs)
        VEC_PUSH(arena, keys,
                 arena_printf(arena, "%s %s", run->tps, settings_text(&run->settings, "clients")));
    const OccurrenceLists equal_tps = strings_group(arena, &keys);
    PgbenchRuns distinct = {0};
    VEC_EACH (const Occurrences, same, equal_tps) {
        const PgbenchRun *first = &runs->items[same->items[0]];
        VEC_EACH (const size_t, index, *same) {
            const PgbenchRun *run = &runs->items[*index];
            if (run == first || contradicts(run, first))
                VEC_PUSH(arena, distinct, *run);
            else
                warn(arena, warnings, run->origin,
                     "this run is left out: it is a second copy of one before");
        }
    }
    return distinct;
}

/* The base that is named for a version: pg96 for 9.6.24, and pg18 for 18.1 or 18beta1. */
static const char *release_of(Arena *arena, const char *version) {
    char *end = NULL;
    const unsigned long major = strtoul(version, &end, 10);
    return major < FIRST_ONE_PART_VERSION && *end == '.'
               ? arena_printf(arena, "pg%lu%lu", major, strtoul(end + 1, NULL, 10))
               : arena_printf(arena, "pg%lu", major);
}

static bool is_built_in(const char *design) {
    return source_find_built_in(&DESIGN_FILES, design) != NULL;
}

/* A version that is newer than every base is taken as the newest. */
static const char *nearest_base(Arena *arena, const PgbenchRun *run, Strings *warnings) {
    const char *release = release_of(arena, run->server);
    if (is_built_in(release))
        return release;
    const unsigned long major = strtoul(run->server, NULL, 10);
    const char *newest = "";
    for (unsigned long older = FIRST_ONE_PART_VERSION; older < major && older <= LAST_VERSION;
         older++) {
        const char *name = arena_printf(arena, "pg%lu", older);
        if (!is_built_in(name))
            break;
        newest = name;
    }
    warn(arena, warnings, run->origin,
         arena_printf(arena, "no base stands for PostgreSQL %.30s; its design is %s", run->server,
                      *newest != '\0' ? newest : "left empty"));
    return newest;
}

/* One --design cannot be right for several releases, so there it gives way to the banner. */
static const char *design_of(Arena *arena, const PgbenchRun *run, const char *design,
                             bool several_releases, Strings *warnings) {
    if (run->server == NULL)
        return design != NULL ? design : "";
    if (design == NULL)
        return nearest_base(arena, run, warnings);
    const char *base = text_split(arena, design, '+').items[0];
    if (same_word(base, release_of(arena, run->server)) || !is_built_in(base))
        return design;
    const char *used = several_releases ? nearest_base(arena, run, warnings) : design;
    warn(arena, warnings, run->origin,
         arena_printf(arena,
                      "--design says %.100s, but the report's banner says that the server "
                      "was %.30s (%s); its row has %.100s",
                      design, run->server, release_of(arena, run->server), used));
    return used;
}

static void name_designs(Arena *arena, ImportedRows *rows, const char *design, Strings *warnings) {
    const char *first = NULL;
    bool several = false;
    VEC_EACH (const ImportedRow, row, *rows) {
        if (row->first->server == NULL)
            continue;
        const char *release = release_of(arena, row->first->server);
        first = first != NULL ? first : release;
        several |= !text_equal(first, release);
    }
    for (size_t i = 0; i < rows->count; i++) {
        ImportedRow *row = &rows->items[i];
        const char *server = row->first->server;
        if (i > 0 && server != NULL && row[-1].first->server != NULL &&
            text_equal(server, row[-1].first->server))
            row->design = row[-1].design;
        else
            row->design = design_of(arena, row->first, design, several, warnings);
        if (server == NULL && design == NULL && first != NULL)
            warn(arena, warnings, row->first->origin,
                 "this report does not give the server's version, as others do; fill in its "
                 "design, or import it apart with --design");
    }
}

static const char *settings_key(Arena *arena, const PgbenchRun *run) {
    return arena_printf(arena, "%s %u %d %.9g", settings_json(arena, &run->settings),
                        run->partitions, run->reconnects, run->rate);
}

static void warn_of_spread(Arena *arena, const PgbenchRuns *runs, const Occurrences *same,
                           double spread, Strings *warnings) {
    Text named = text_new(arena);
    text_add(&named, "these runs differ by %.0f%% of their median:", 100 * spread);
    for (size_t i = 0; i < same->count && i < MAX_NAMED_RUNS; i++) {
        const PgbenchRun *run = &runs->items[same->items[i]];
        text_add(&named, "%s %s tps at %s:%u", i > 0 ? "," : "", run->tps, run->origin.file,
                 run->origin.line);
    }
    text_add(&named, "%s. ", same->count > MAX_NAMED_RUNS ? ", and more" : "");
    warn_about(arena, warnings, runs->items[same->items[0]].origin, named.bytes,
               "That is too much for repeats; if they are of different machines or settings, "
               "import them apart");
}

static ImportedRow row_of(Arena *arena, const PgbenchRuns *runs, const Occurrences *same,
                          Strings *warnings) {
    assert(runs->items != NULL);
    double *values = NEW_ARRAY(arena, double, same->count);
    for (size_t i = 0; i < same->count; i++)
        values[i] = strtod(runs->items[same->items[i]].tps, NULL);
    const ImportedRow row = {&runs->items[same->items[0]], same->count,
                             repeats_pool(values, same->count), "", ""};
    if (row.tps.spread > WIDEST_REPEATS)
        warn_of_spread(arena, runs, same, row.tps.spread, warnings);
    return row;
}

/* Each row's note gets the details that are not the same in all of these rows. */
static void note_differences(Arena *arena, ImportedRow *rows, const Occurrences *alike) {
    assert(rows != NULL);
    Strings differing = {0};
    const Settings *first = &rows[alike->items[0]].first->details;
    VEC_EACH (const size_t, index, *alike) {
        const Settings *both[] = {first, &rows[*index].first->details};
        for (size_t side = 0; side < COUNT_OF(both); side++)
            VEC_EACH (const Setting, detail, *both[side])
                if (!text_equal(detail->text, settings_text(both[1 - side], detail->key)))
                    strings_intern(arena, &differing, detail->key);
    }
    VEC_EACH (const size_t, index, *alike) {
        Strings parts = {0};
        VEC_EACH (const Setting, detail, rows[*index].first->details)
            if (strings_find(&differing, detail->key) < differing.count)
                VEC_PUSH(arena, parts, detail->text);
        rows[*index].note = text_join(arena, parts.items, parts.count, "; ");
    }
}

ImportedRows rows_from_runs(Arena *arena, const PgbenchRuns *runs, const char *design,
                            Strings *warnings) {
    const PgbenchRuns distinct = without_copies(arena, runs, warnings);
    Strings keys = {0};
    VEC_EACH (const PgbenchRun, run, distinct)
        VEC_PUSH(arena, keys,
                 arena_printf(arena, "%s %s", settings_key(arena, run),
                              settings_json(arena, &run->details)));
    const OccurrenceLists repeats = strings_group(arena, &keys);
    ImportedRows rows = {0};
    VEC_EACH (const Occurrences, same, repeats)
        VEC_PUSH(arena, rows, row_of(arena, &distinct, same, warnings));
    name_designs(arena, &rows, design, warnings);
    Strings columns = {0};
    VEC_EACH (const ImportedRow, row, rows)
        VEC_PUSH(arena, columns,
                 arena_printf(arena, "%s %s", row->design, settings_key(arena, row->first)));
    const OccurrenceLists look_alike = strings_group(arena, &columns);
    VEC_EACH (const Occurrences, alike, look_alike)
        note_differences(arena, rows.items, alike);
    return rows;
}
