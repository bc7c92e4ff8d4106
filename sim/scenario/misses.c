#include "scenario/misses.h"

#include "base/param.h"
#include "formats/yaml_write.h"
#include "server/config.h"

static const char *const KEYS[] = {"design",    "over",     "clients", "idle", "load",
                                   "simulated", "observed", "spread",  NULL};

static const Param COUNTS[] = {PARAM(Site, clients, PARAM_COUNT, 1, MAX_CONNECTIONS, "", NULL),
                               PARAM(Site, idle, PARAM_COUNT, 0, MAX_CONNECTIONS, "0", NULL)};
static const Param FIGURES[] = {PARAM(Miss, simulated, PARAM_REAL, 1e-12, 1e12, "", NULL),
                                PARAM(Miss, observed, PARAM_REAL, 1e-12, 1e12, "", NULL),
                                PARAM(Miss, spread, PARAM_PERCENT, 0, 1000, "0", NULL)};

static bool read_params(const Yaml *node, ParamTable table, void *values, Error *error) {
    for (const Param *param = table.items; param < table.items + table.count; param++)
        if (!param_set(param, values, yaml_text(node, param->name, param->preset), node->origin,
                       error))
            return false;
    return true;
}

static bool read_miss(Arena *arena, const Yaml *node, Miss *miss, Error *error) {
    if (!yaml_expect_keys(node, KEYS, error))
        return false;
    miss->site.design = yaml_text(node, "design", "");
    miss->site.baseline = yaml_text(node, "over", NULL);
    const Yaml *load = yaml_get(node, "load");
    if (load != NULL && !yaml_expect(load, YAML_MAP, error))
        return false;
    for (size_t i = 0; load != NULL && i < load->children.count; i++)
        settings_put_text(arena, &miss->site.load, load->children.items[i].key,
                          load->children.items[i].text);
    return read_params(node, (ParamTable){COUNTS, COUNT_OF(COUNTS)}, &miss->site, error) &&
           read_params(node, (ParamTable){FIGURES, COUNT_OF(FIGURES)}, miss, error);
}

bool misses_read(Arena *arena, const Yaml *list, Misses *misses, Error *error) {
    if (list == NULL)
        return true;
    if (!yaml_expect(list, YAML_LIST, error))
        return false;
    VEC_EACH (const Yaml, node, list->children) {
        VEC_PUSH(arena, *misses, (Miss){0});
        if (!read_miss(arena, node, VEC_LAST(*misses), error))
            return false;
    }
    return true;
}

static void write_miss(Text *text, const Miss *miss) {
    Arena *arena = text->arena;
    const Site *site = &miss->site;
    text_add(text, "    - {design: %s", yaml_quoted(arena, site->design));
    if (site->baseline != NULL)
        text_add(text, ", over: %s", yaml_quoted(arena, site->baseline));
    text_add(text, ", clients: %u", site->clients);
    if (site->idle > 0)
        text_add(text, ", idle: %u", site->idle);
    text_add(text, ", simulated: %.7g, observed: %.7g", miss->simulated, miss->observed);
    if (miss->spread > 0)
        text_add(text, ", spread: %.2f%%", 100 * miss->spread);
    text_add(text, ", load: {");
    VEC_EACH (const Setting, setting, site->load)
        text_add(text, "%s%s: %s", setting > site->load.items ? ", " : "",
                 yaml_quoted(arena, setting->key), yaml_quoted(arena, setting->text));
    text_add(text, "}}\n");
}

void misses_write(Text *text, const Misses *misses) {
    if (misses->count > 0)
        text_add(text, "  misses:  # a row with `over` is a ratio of two designs' TPS\n");
    VEC_EACH (const Miss, miss, *misses)
        write_miss(text, miss);
}
