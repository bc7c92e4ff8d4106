#include "remarks/disk_reads.h"

#include <math.h>

#include "server/planner.h"

/* Assumed: few servers have less memory for each hardware thread. Range: 0.5 to 8 GB. */
static const double LEAST_MEMORY_PER_CPU = 0x1p30;

typedef struct Survey {
    const Config *config;
    const AccessPlan **plans;
    double *pages; /* by table */
} Survey;

static void add_statement(const Survey *survey, const Statement *statement) {
    for (size_t i = 0; i < statement->uses.count; i++) {
        const AccessPlan *plan = &survey->plans[statement->id][i];
        const int64_t *facts = plan->facts;
        const bool inserts = facts[FACT_INSERTS] != 0;
        const int64_t indexes = inserts || facts[FACT_CHANGES_INDEX] != 0
                                    ? later(facts[FACT_INDEXES] - facts[FACT_ASCENDS], 0)
                                    : facts[FACT_USES_INDEX];
        /* As in the buffer pool, a variable in a table's name gives each backend its own. */
        const double copies =
            statement->uses.items[i].name_parts.count > 0 ? config_backends(survey->config) : 1;
        const double pages =
            (inserts ? 0 : (double)plan->heap_pages) + (double)indexes * (double)plan->leaf_pages;
        survey->pages[plan->table] = fmax(survey->pages[plan->table], copies * pages);
    }
    VEC_EACH (const Statement, nested, statement->nested)
        add_statement(survey, nested);
}

double data_bytes(const Config *config) {
    Arena scratch = {0};
    const size_t tables = config->catalog->tables.count;
    const Survey survey = {config, plan_statements(&scratch, config),
                           NEW_ARRAY(&scratch, double, tables)};
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            VEC_EACH (const Command, command, part->script->commands)
                if (command->kind == COMMAND_STATEMENT)
                    add_statement(&survey, command->statement);
    double pages = 0;
    for (size_t table = 0; table < tables; table++)
        pages += survey.pages[table];
    arena_free(&scratch);
    return pages * PAGE_BYTES;
}

const char *bytes_in_words(Arena *arena, double bytes) {
    static const char *const UNITS[] = {"B", "kB", "MB", "GB", "TB"};
    size_t unit = 0;
    for (; bytes >= 1000 && unit + 1 < COUNT_OF(UNITS); unit++)
        bytes /= 1024;
    return arena_printf(arena, bytes < 999 ? "%.3g%s" : "%.0f%s", bytes, UNITS[unit]);
}

/* What a real server may have to read from its disk, or 0. */
static double bytes_at_risk(const Config *config, double data) {
    const double buffers = (double)config->settings.shared_buffers;
    const double cached = buffers > 0 ? fmax(buffers, LEAST_MEMORY_PER_CPU)
                                      : LEAST_MEMORY_PER_CPU * spec_cpus(&config->machine);
    return data > cached ? data - buffers : 0;
}

void disk_reads_note(const Plan *plan, Strings *notes) {
    Arena *arena = plan->scenario->arena;
    const ServerSettings *worst = NULL;
    double most = 0;
    double data = 0;
    bool varies = false;
    VEC_EACH (const Point, point, plan->points) {
        const double own = data_bytes(&point->config);
        const double at_risk = bytes_at_risk(&point->config, own);
        varies |= point > plan->points.items && at_risk != most;
        if (at_risk > most) {
            worst = &point->config.settings;
            most = at_risk;
            data = own;
        }
    }
    if (worst == NULL)
        return;
    const char *misses =
        worst->shared_buffers == 0
            ? "With shared_buffers 0, the model takes all of it to be in shared buffers"
            : arena_printf(arena,
                           "%.1f%% of it does not fit in shared_buffers of %s, and the model "
                           "finds every such page in the kernel's cache",
                           fmax(floor(1000 * most / data), 1) / 10,
                           bytes_in_words(arena, (double)worst->shared_buffers));
    VEC_PUSH(arena, *notes,
             arena_printf(arena,
                          "Disk reads are left out. %she load reads from %s of tables and indexes. "
                          "%s. A server with less memory than that may be many times slower.",
                          varies ? "In the worst case, t" : "T", bytes_in_words(arena, data),
                          misses));
}
