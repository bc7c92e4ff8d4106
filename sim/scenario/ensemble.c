#include "scenario/ensemble.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/yaml_write.h"
#include "scenario/keys.h"

/* Stored calibrations may have a gain_misfit, which is not used. */
static const char *const KEYS[] = {"machine",  "model",          "on",     "evidence", "rows",
                                   "misfit",   "gain_misfit",    "domain", "fitted",   "constants",
                                   "ensemble", "machine_digest", "files",  "misses",   NULL};
static const Param ROWS = PARAM(Calibration, rows, PARAM_COUNT, 0, 1e6, NULL, NULL);
static const Param MISFIT = PARAM(Calibration, misfit, PARAM_PERCENT, 0, 100, NULL, NULL);

Ensemble ensemble_from_belief(Arena *arena, const Belief *belief, size_t draws) {
    Ensemble ensemble = {0};
    const double *scores = belief_draws(arena, belief, draws);
    VEC_EACH (const Prior, prior, belief->priors)
        VEC_PUSH(arena, ensemble.keys, prior->key);
    VEC_PUSH(arena, ensemble.members, belief_constants(arena, &belief->priors, belief->mean));
    for (size_t member = 0; member < draws; member++)
        VEC_PUSH(arena, ensemble.members,
                 belief_constants(arena, &belief->priors, scores + member * belief->priors.count));
    return ensemble;
}

static bool damaged(Error *error, Origin origin, const char *problem) {
    return BAD_INPUT(error, origin, "`pgcontend calibrate` writes this section; run it again",
                     "the calibration %s", problem);
}

/*
 * Format 2 had chase_factor, which scaled 15 ns for a step along a wait queue. That step is now a
 * cost like any other, which user_factor scales.
 */
static bool migrate_chase_factor(Arena *arena, const Strings *names, const Yaml *list,
                                 Ensemble *ensemble, Error *error) {
    static const Param FACTOR = {.name = "chase_factor", .type = PARAM_REAL, .max = 100};
    const size_t chase = strings_find(names, FACTOR.name);
    const size_t user = strings_find(&ensemble->keys, "user_factor");
    if (chase == names->count)
        return true;
    for (size_t i = 0; i < ensemble->members.count; i++) {
        const Yaml *cell = &list->children.items[i].children.items[chase];
        double *values = NEW_ARRAY(arena, double, ensemble->keys.count + 1);
        memcpy(values, ensemble->members.items[i], ensemble->keys.count * sizeof *values);
        ensemble->members.items[i] = values;
        double factor = 0;
        if (!param_parse(&FACTOR, cell->text, cell->origin, &factor, error))
            return false;
        values[ensemble->keys.count] =
            15 * NANOSECOND * factor / (user < ensemble->keys.count ? fmax(values[user], 0.01) : 1);
    }
    VEC_PUSH(arena, ensemble->keys, "cost.follow_link");
    return true;
}

static bool read_members(Arena *arena, const ConfigParams *params, Strings names, const Yaml *list,
                         Ensemble *ensemble, Error *error) {
    if (list->children.count == 0 || list->children.count > MAX_MEMBERS)
        return damaged(error, list->origin, "has no members, or more than 1000");
    VEC_EACH (const char *const, name, names)
        if (!key_is_retired(*name))
            VEC_PUSH(arena, ensemble->keys, *name);
    VEC_EACH (const Yaml, member, list->children) {
        double *values = NEW_ARRAY(arena, double, names.count);
        if (member->children.count != names.count)
            return damaged(error, member->origin, "needs one value for each constant here");
        for (size_t i = 0, kept = 0; i < names.count; i++) {
            const Param *param = config_param_find(params, names.items[i]);
            if (key_is_retired(names.items[i]))
                continue;
            if (param == NULL || param->role != ROLE_CONSTANT)
                return damaged(error, list->origin, "names something that is not a constant");
            if (!param_parse(param, member->children.items[i].text, member->origin, &values[kept++],
                             error))
                return false;
        }
        VEC_PUSH(arena, ensemble->members, values);
    }
    return migrate_chase_factor(arena, &names, list, ensemble, error);
}

static Strings texts_of(Arena *arena, const Yaml *list) {
    Strings texts = {0};
    for (size_t i = 0; list != NULL && i < list->children.count; i++)
        VEC_PUSH(arena, texts, list->children.items[i].text);
    return texts;
}

static const Yaml *section_in_file(Arena *arena, const Yaml *name, const Source *source,
                                   Error *error) {
    const Yaml *root = source != NULL ? yaml_read(arena, source, error) : NULL;
    const Yaml *section = root != NULL ? yaml_get(root, "calibration") : NULL;
    if (root != NULL && section == NULL)
        damaged(error, name->origin, "is not in that file");
    return section;
}

const Calibration *calibration_read(Arena *arena, const ConfigParams *params, const Yaml *node,
                                    const Source *named_in, Error *error) {
    const Source *source = NULL;
    if (node->kind == YAML_SCALAR) {
        source = source_open(arena, &SCENARIO_FILES, node->text, named_in, node->origin, error);
        if ((node = section_in_file(arena, node, source, error)) == NULL)
            return NULL;
    }
    Calibration *calibration = NEW(arena, Calibration);
    *calibration = (Calibration){.machine = yaml_text(node, "machine", ""),
                                 .on = yaml_text(node, "on", NULL),
                                 .model = yaml_text(node, "model", NULL),
                                 .rows_digest = yaml_text(node, "evidence", ""),
                                 .machine_digest = yaml_text(node, "machine_digest", NULL),
                                 .source = source,
                                 .fitted = texts_of(arena, yaml_get(node, "fitted"))};
    const Yaml *members = yaml_get(node, "ensemble");
    const Yaml *domain = yaml_get(node, "domain");
    if (!yaml_expect_keys(node, KEYS, error) ||
        (members == NULL && !damaged(error, node->origin, "has no ensemble")) ||
        !read_members(arena, params, texts_of(arena, yaml_get(node, "constants")), members,
                      &calibration->ensemble, error) ||
        !param_set(&ROWS, calibration, yaml_text(node, "rows", "0"), node->origin, error) ||
        !param_set(&MISFIT, calibration, yaml_text(node, "misfit", "0"), node->origin, error) ||
        !misses_read(arena, yaml_get(node, "misses"), &calibration->misses, error) ||
        (domain != NULL && !yaml_expect(domain, YAML_MAP, error)))
        return NULL;
    const Yaml *files = yaml_get(node, "files");
    for (size_t i = 0; files != NULL && i < files->children.count; i++) {
        const Yaml *file = &files->children.items[i];
        VEC_PUSH(
            arena, calibration->files,
            (Setting){.key = yaml_text(file, "name", ""), .text = yaml_text(file, "digest", "")});
    }
    for (size_t i = 0; domain != NULL && i < domain->children.count; i++) {
        Settings seen = {0};
        VEC_EACH (const Yaml, value, domain->children.items[i].children)
            VEC_PUSH(arena, seen,
                     (Setting){.key = domain->children.items[i].key, .text = value->text});
        if (seen.count > 0)
            VEC_PUSH(arena, calibration->domain, seen);
    }
    return calibration;
}

static const char *flow_list(Arena *arena, const Strings *texts) {
    Strings quoted = {0};
    VEC_EACH (const char *const, text, *texts)
        VEC_PUSH(arena, quoted, yaml_quoted(arena, *text));
    return arena_printf(arena, "[%s]", text_join(arena, quoted.items, quoted.count, ", "));
}

void calibration_write(Text *text, const ConfigParams *params, const Calibration *calibration) {
    Arena *arena = text->arena;
    const Ensemble *ensemble = &calibration->ensemble;
    text_add(text, "calibration:\n  machine: %s\n", yaml_quoted(arena, calibration->machine));
    if (calibration->model != NULL)
        text_add(text, "  model: %s\n", yaml_quoted(arena, calibration->model));
    if (calibration->machine_digest != NULL)
        text_add(text, "  machine_digest: \"%s\"\n", calibration->machine_digest);
    if (calibration->files.count > 0)
        text_add(text, "  files:\n");
    VEC_EACH (const Setting, file, calibration->files)
        text_add(text, "    - {name: %s, digest: \"%s\"}\n", yaml_quoted(arena, file->key),
                 file->text);
    if (calibration->on != NULL)
        text_add(text, "  on: %s\n", yaml_quoted(arena, calibration->on));
    text_add(text, "  evidence: \"%s\"\n  rows: %u\n  misfit: %.1f%%\n", calibration->rows_digest,
             calibration->rows, 100 * calibration->misfit);
    misses_write(text, &calibration->misses);
    text_add(text, "  domain:%s\n", calibration->domain.count == 0 ? " {}" : "");
    VEC_EACH (const Settings, seen, calibration->domain) {
        Strings values = {0};
        VEC_EACH (const Setting, value, *seen)
            VEC_PUSH(arena, values, value->text);
        text_add(text, "    %s: %s\n", seen->items[0].key, flow_list(arena, &values));
    }
    text_add(text, "  fitted: %s\n  constants: %s\n", flow_list(arena, &calibration->fitted),
             flow_list(arena, &ensemble->keys));
    text_add(text, "  ensemble:  # the best set first\n");
    VEC_EACH (const double *const, member, ensemble->members) {
        Strings values = {0};
        for (size_t i = 0; i < ensemble->keys.count; i++)
            VEC_PUSH(arena, values,
                     param_format_rounded(arena, config_param_find(params, ensemble->keys.items[i]),
                                          (*member)[i]));
        text_add(text, "    - %s\n", flow_list(arena, &values));
    }
}

static Settings *seen_values(const Calibration *calibration, const char *key) {
    VEC_EACH (Settings, seen, calibration->domain)
        if (text_equal(seen->items[0].key, key))
            return seen;
    return NULL;
}

static bool within(const Settings *seen, const char *text) {
    bool above = false;
    bool below = false;
    VEC_EACH (const Setting, value, *seen) {
        if (text_equal(value->text, text))
            return true;
        above |= is_plain_number(text) && strtod(value->text, NULL) > strtod(text, NULL);
        below |= is_plain_number(text) && strtod(value->text, NULL) < strtod(text, NULL);
    }
    return above && below;
}

bool calibration_saw(const Calibration *calibration, const char *key, const char *text) {
    const Settings *seen = calibration != NULL ? seen_values(calibration, key) : NULL;
    return seen != NULL && within(seen, text);
}

void domain_add(Arena *arena, Calibration *calibration, const Settings *conditions) {
    VEC_EACH (const Setting, condition, *conditions) {
        Settings *seen = seen_values(calibration, condition->key);
        if (seen == NULL) {
            VEC_PUSH(arena, calibration->domain, (Settings){0});
            seen = VEC_LAST(calibration->domain);
        }
        if (within(seen, condition->text))
            continue;
        /* Of numbers, the two ends are enough. */
        if (seen->count == 2 && is_plain_number(condition->text)) {
            const double value = strtod(condition->text, NULL);
            const bool first_is_nearer = fabs(strtod(seen->items[0].text, NULL) - value) <
                                         fabs(strtod(seen->items[1].text, NULL) - value);
            seen->items[first_is_nearer ? 0 : 1] = *condition;
        } else {
            VEC_PUSH(arena, *seen, *condition);
        }
    }
}

Strings domain_exceeded(Arena *arena, const Calibration *calibration, const Settings *conditions) {
    Strings keys = {0};
    VEC_EACH (const Setting, condition, *conditions) {
        const Settings *seen = seen_values(calibration, condition->key);
        if (seen != NULL && !within(seen, condition->text))
            VEC_PUSH(arena, keys, condition->key);
    }
    return keys;
}
