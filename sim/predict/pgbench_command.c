#include "predict/pgbench_command.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static void add_shell_word(Text *text, const char *word) {
    bool plain = true;
    for (const char *c = word; *c != '\0'; c++)
        plain &= isalnum((unsigned char)*c) || strchr("-_./@=", *c) != NULL;
    text_add(text, plain ? " " : " '");
    for (; *word != '\0'; word++)
        text_add(text, *word == '\'' ? "'\\''" : "%c", *word);
    text_add(text, "%s", plain ? "" : "'");
}

/* pgbench takes only whole weights that fit an int. A power of ten keeps them readable. */
static double weight_factor(const ClientGroup *group) {
    static const double LARGEST = 1e9;
    double heaviest = 0;
    VEC_EACH (const WeightedScript, part, group->mix)
        heaviest = fmax(heaviest, part->weight);
    double factor = 1;
    while (heaviest * factor > LARGEST)
        factor /= 10;
    VEC_EACH (const WeightedScript, part, group->mix)
        while (heaviest * factor * 10 <= LARGEST && factor < 1e300 &&
               fabs(round(part->weight * factor) / (part->weight * factor) - 1) > 1e-6)
            factor *= 10;
    return factor;
}

static bool pgbench_has(const Source *source) {
    return source->built_in && text_starts(source->text, "-- pgbench -b");
}

/* A scenario's variables may be in any letter case, but pgbench's must be as the script has them.
 */
static Strings spellings_of(Arena *arena, const ClientGroup *group, const char *name) {
    const size_t length = strlen(name);
    Strings spellings = {0};
    VEC_EACH (const WeightedScript, part, group->mix)
        for (const char *at = part->script->source->text; (at = strchr(at, ':')) != NULL; at++)
            if (strncasecmp(at + 1, name, length) == 0 && !isalnum((unsigned char)at[1 + length]) &&
                at[1 + length] != '_')
                strings_intern(arena, &spellings, arena_copy(arena, at + 1, length));
    return spellings;
}

static void add_variables(Text *text, const Catalog *catalog, const ClientGroup *group) {
    Arena *arena = text->arena;
    for (size_t i = BUILT_IN_VARIABLES; i < catalog->initial_values.count; i++) {
        const Value value = catalog->initial_values.items[i];
        const double real = value_real(value);
        const char *number = !value.is_real        ? arena_printf(arena, "%.0f", real)
                             : real == round(real) ? arena_printf(arena, "%.1f", real)
                                                   : arena_printf(arena, "%.15g", real);
        const Strings spellings = spellings_of(arena, group, catalog->spellings.items[i]);
        VEC_EACH (const char *const, spelling, spellings) {
            text_add(text, " -D");
            add_shell_word(text, arena_printf(arena, "%s=%s", *spelling, number));
        }
    }
}

static void add_scripts(Text *text, const ClientGroup *group, uint32_t scale) {
    const double factor = weight_factor(group);
    bool any_built_in = false;
    VEC_EACH (const WeightedScript, part, group->mix) {
        const Source *source = part->script->source;
        const char *name = source_name(text->arena, source);
        const bool pgbench_has_it = pgbench_has(source);
        any_built_in |= pgbench_has_it;
        const char *script = pgbench_has_it     ? name
                             : source->built_in ? arena_printf(text->arena, "%s.sql", name)
                                                : source->path;
        text_add(text, pgbench_has_it ? " -b" : " -f");
        add_shell_word(text, group->mix.count > 1 || strchr(script, '@') != NULL
                                 ? arena_printf(text->arena, "%s@%.0f", script,
                                                fmax(round(part->weight * factor), 1))
                                 : script);
    }
    /* Only a built-in script makes pgbench look the scale up. */
    if (!any_built_in)
        text_add(text, " -s %u", scale);
}

const char *pgbench_command(Arena *arena, const Point *point) {
    const Config *config = &point->config;
    const Load *load = &config->load;
    Text text = text_new(arena);
    text_add(&text, "pgbench -i -s %u", load->scale);
    if (load->idle > 0)
        text_add(&text,
                 "\necho '\\sleep 1000 s' | pgbench -n -c %u -t 1 -f - &   # the idle connections",
                 load->idle);
    VEC_EACH (const ClientGroup, group, config->groups) {
        const uint32_t threads = load_threads(load, group->clients);
        text_add(&text, "\n%spgbench -n -M %s -c %u -j %u -T 60",
                 load->synchronous_commit ? "" : "PGOPTIONS='-c synchronous_commit=off' ",
                 settings_text(&point->shown, "protocol"), group->clients, threads);
        if (group->rate > 0 || group->think_time > 0)
            text_add(&text, " -R %g",
                     group->rate > 0 ? group->rate
                                     : group->clients / time_in(group->think_time, SECOND));
        add_variables(&text, config->catalog, group);
        add_scripts(&text, group, load->scale);
        text_add(&text, "%s%s", load->client_location == CLIENT_REMOTE ? " -h SERVER" : "",
                 group < VEC_LAST(config->groups) ? " &" : "");
    }
    return text.bytes;
}
