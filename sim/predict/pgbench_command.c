#include "predict/pgbench_command.h"

#include <ctype.h>
#include <string.h>

static void add_shell_word(Text *text, const char *word) {
    bool plain = true;
    for (const char *c = word; *c != '\0'; c++)
        plain &= isalnum((unsigned char)*c) || strchr("-_./@=", *c) != NULL;
    text_add(text, plain ? " " : " '");
    for (; *word != '\0'; word++)
        text_add(text, *word == '\'' ? "'\\''" : "%c", *word);
    text_add(text, "%s", plain ? "" : "'");
}

static void add_scripts(Text *text, const ClientGroup *group) {
    VEC_EACH (const WeightedScript, part, group->mix) {
        const Source *source = part->script->source;
        const char *name = source_name(text->arena, source);
        const bool pgbench_has_it = source->built_in && text_starts(source->text, "-- pgbench -b");
        const char *script = pgbench_has_it     ? name
                             : source->built_in ? arena_printf(text->arena, "%s.sql", name)
                                                : source->path;
        text_add(text, pgbench_has_it ? " -b" : " -f");
        add_shell_word(text, group->mix.count > 1
                                 ? arena_printf(text->arena, "%s@%g", script, part->weight)
                                 : script);
    }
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
        for (size_t i = BUILT_IN_VARIABLES; i < config->catalog->initial_values.count; i++) {
            text_add(&text, " -D");
            add_shell_word(&text,
                           arena_printf(arena, "%s=%.15g", config->catalog->variables.items[i],
                                        value_real(config->catalog->initial_values.items[i])));
        }
        add_scripts(&text, group);
        text_add(&text, "%s%s", load->client_location == CLIENT_REMOTE ? " -h SERVER" : "",
                 group < VEC_LAST(config->groups) ? " &" : "");
    }
    return text.bytes;
}
