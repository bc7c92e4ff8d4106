#include "remarks/pgbench_command.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "remarks/pgbench_setup.h"

enum { RUN_SECONDS = 60, CONNECTS_A_SECOND = 100 };

void text_add_shell_word(Text *text, const char *word) {
    bool plain = *word != '\0';
    for (const char *c = word; *c != '\0'; c++)
        plain &= isalnum((unsigned char)*c) || strchr("-_./@=,+%", *c) != NULL;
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
            text_add_shell_word(text, arena_printf(arena, "%s=%s", *spelling, number));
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
        text_add_shell_word(text, group->mix.count > 1 || strchr(script, '@') != NULL
                                      ? arena_printf(text->arena, "%s@%.0f", script,
                                                     fmax(round(part->weight * factor), 1))
                                      : script);
    }
    /* Only a built-in script makes pgbench look the scale up. */
    if (!any_built_in)
        text_add(text, " -s %u", scale);
}

/* A built-in script may insert numbers into a table that `pgbench -i` does not make. */
static void add_table_for(Text *text, const char *line) {
    static const char INSERT[] = "INSERT INTO ";
    const char *values = strstr(line, " VALUES (");
    if (!text_starts(line, INSERT) || values == NULL)
        return;
    const char *name = line + strlen(INSERT);
    Text create = text_new(text->arena);
    text_add(&create, "CREATE TABLE IF NOT EXISTS %.*s (", (int)strcspn(name, " "), name);
    const size_t columns = text_split(text->arena, values, ',').count;
    for (size_t i = 1; i <= columns; i++)
        text_add(&create, "c%zu int%s", i, i < columns ? ", " : ")");
    text_add(text, "\npsql -c");
    text_add_shell_word(text, create.bytes);
}

/* Scripts that are built into this program, but not into pgbench, are written out for it. */
static void add_script_files(Text *text, const Config *config) {
    Sources files = {0};
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            if (part->script->source->built_in && !pgbench_has(part->script->source))
                sources_add(text->arena, &files, part->script->source);
    VEC_EACH (const Source *const, file, files) {
        const char *name = source_name(text->arena, *file);
        if (pgbench_has_schema_for(text->arena, *file)) {
            text_add(
                text,
                "\npgcontend show %s > %s.sql\npgcontend show %s-tables.sql | psql -v scale=%u",
                name, name, name, config->load.scale);
            continue;
        }
        const Strings lines = text_split(text->arena, (*file)->text, '\n');
        text_add(text, "\nprintf '%%s\\n'");
        VEC_EACH (const char *const, line, lines)
            if (**line != '\0' && !text_starts(*line, "--"))
                text_add_shell_word(text, *line);
        text_add(text, " > %s.sql", name);
        VEC_EACH (const char *const, line, lines)
            add_table_for(text, *line);
    }
}

static void add_environment(Text *text, const ServerSettings *settings) {
    Strings options = {0};
    if (settings->synchronous_commit != SYNCHRONOUS_COMMIT_ON)
        VEC_PUSH(
            text->arena, options,
            arena_printf(text->arena, "-c synchronous_commit=%s",
                         param_format(text->arena, param_find(&SERVER_PARAMS, "synchronous_commit"),
                                      settings->synchronous_commit)));
    if (settings->isolation == ISOLATION_REPEATABLE_READ)
        VEC_PUSH(text->arena, options, "-c default_transaction_isolation=repeatable\\ read");
    if (options.count > 0)
        text_add(text, "PGOPTIONS='%s' ",
                 text_join(text->arena, options.items, options.count, " "));
}

/* The shell keeps its process in `holder`. */
static void add_open_transaction(Text *text, uint32_t age) {
    text_add(text,
             "\n# A transaction stays open, and %u XIDs go by.\n"
             "printf '%%s\\n' 'BEGIN;' 'SELECT txid_current();' '\\sleep 86400 s' 'END;' | "
             "pgbench -n -t 1 -f - &\nholder=$!\nsleep 1\n"
             "echo 'SELECT txid_current();' | PGOPTIONS='-c synchronous_commit=off' "
             "pgbench -n -t %u -f -",
             age, age);
}

static void add_idle_connections(Text *text, const Load *load, const SeriesSpec *series) {
    const uint32_t opening = 1 + load->idle / CONNECTS_A_SECOND;
    const double seconds =
        series->duration > 0 ? ceil(time_in(series->duration, SECOND)) : RUN_SECONDS;
    text_add(text,
             "\n# The idle connections, which need a moment to open.\n"
             "printf '%%s\\n' '\\sleep %.0f s' | pgbench -n -c %u -t 1 -f - &\nsleep %u",
             seconds + 2 * opening, load->idle, opening);
}

/* Starts the group's command when its time has come. Returns for how many seconds it runs. */
static double add_start(Text *text, const SeriesSpec *series, const ClientGroup *group) {
    if (group->from > 0)
        text_add(text, "sleep %.10g && ", time_in(group->from, SECOND));
    if (group->server == SERVER_STANDBY)
        text_add(text, "PGHOST=$STANDBY ");
    if (series->duration == 0)
        return RUN_SECONDS;
    const Time end = group->until > 0 ? earlier(group->until, series->duration) : series->duration;
    const double seconds = ceil(time_in(end - group->from, SECOND));
    /* pgbench would finish a sleep that the simulation cuts short. */
    VEC_EACH (const WeightedScript, part, group->mix) {
        VEC_EACH (const Command, command, part->script->commands) {
            if (command->kind == COMMAND_SLEEP) {
                text_add(text, "timeout %.0f env ", seconds + 1);
                return seconds;
            }
        }
    }
    return seconds;
}

const char *pgbench_command(Arena *arena, const Point *point) {
    const Config *config = &point->config;
    const Load *load = &config->load;
    Text text = text_new(arena);
    const bool waits = load->idle > 0 || config->groups.count > 1;
    pgbench_add_requirements(&text, point);
    pgbench_add_tables(&text, point);
    add_script_files(&text, config);
    if (load->xmin_age > 0)
        add_open_transaction(&text, load->xmin_age);
    /* Outside a shell of its own, `wait` would also wait for the open transaction. */
    if (load->xmin_age > 0 && waits)
        text_add(&text, "\n(");
    if (load->idle > 0)
        add_idle_connections(&text, load, &config->series);
    VEC_EACH (const ClientGroup, group, config->groups) {
        text_add(&text, "\n");
        const double seconds = add_start(&text, &config->series, group);
        add_environment(&text, &config->settings);
        text_add(&text, "pgbench -n -M %s -c %u -j %u -T %.0f%s",
                 settings_text(&point->shown, "protocol"), group->clients,
                 load_threads(load, group->clients), seconds, group->reconnects ? " -C" : "");
        if (config->series.duration > 0)
            text_add(&text, " -P %.0f", ceil(time_in(series_window(&config->series), SECOND)));
        if (group->rate > 0 || group->think_time > 0)
            text_add(&text, " -R %.10g",
                     group->rate > 0 ? group->rate
                                     : group->clients / time_in(group->think_time, SECOND));
        if (load->max_tries != 1)
            text_add(&text, " --max-tries=%u", load->max_tries);
        add_variables(&text, config->catalog, group);
        add_scripts(&text, group, load->scale);
        text_add(&text, "%s", group < VEC_LAST(config->groups) ? " &" : "");
    }
    if (waits)
        text_add(&text, "\nwait");
    if (load->xmin_age > 0)
        text_add(&text, "%s\nkill $holder", waits ? "\n)" : "");
    return text.bytes;
}
