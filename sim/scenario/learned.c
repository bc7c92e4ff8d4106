#include "scenario/learned.h"

#include <assert.h>
#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/*
 * By a constant's scope, the share of its prior's variance that each effect has before the fit.
 * Assumed. The fit then estimates the spread of every effect but the first.
 */
static const double VARIANCE_SHARES[SCOPE_COUNT][SCOPE_COUNT] = {
    [SCOPE_ALL] = {1, 0, 0, 0},
    [SCOPE_FAMILY] = {0.6, 0.4, 0, 0},
    [SCOPE_MACHINE] = {0.4, 0.2, 0.4, 0},
    [SCOPE_EXPERIMENT] = {0.2, 0, 0, 0.8}};

size_t effects_find(const Effects *effects, Effect effect) {
    size_t i = 0;
    while (i < effects->count && !(effects->items[i].scope == effect.scope &&
                                   text_equal(effects->items[i].key, effect.key) &&
                                   text_equal(effects->items[i].owner, effect.owner)))
        i++;
    return i;
}

double effect_spread(const Spreads *spreads, const Prior *prior, Scope scope) {
    if (!prior->is_preset)
        return scope == prior->scope ? 1 : 0;
    VEC_EACH (const Spread, spread, *spreads)
        if (spread->scope == scope && text_equal(spread->key, prior->key))
            return spread->deviation;
    return sqrt(VARIANCE_SHARES[prior->scope][scope]);
}

Belief learned_belief(Arena *arena, const Learned *learned, const Priors *priors,
                      const char *family) {
    Belief belief = belief_extended(arena, &(Belief){0}, priors);
    const size_t count = priors->count;
    const size_t effects = learned->effects.count;
    /* For each constant and scope, the effect that was learned; `effects` if none was. */
    size_t *known = NEW_ARRAY(arena, size_t, count * SCOPE_COUNT);
    for (size_t i = 0; i < count; i++) {
        const Prior *prior = &priors->items[i];
        belief.covariance[i * count + i] = 0;
        for (Scope scope = 0; scope < SCOPE_COUNT; scope++) {
            const Effect effect = {prior->key, scope, scope == SCOPE_ALL ? "" : family};
            const size_t found = prior->is_preset && scope <= SCOPE_FAMILY
                                     ? effects_find(&learned->effects, effect)
                                     : effects;
            known[i * SCOPE_COUNT + scope] = found;
            if (found < effects)
                belief.mean[i] += learned->mean[found];
            else
                belief.covariance[i * count + i] +=
                    pow(effect_spread(&learned->spreads, prior, scope), 2);
        }
    }
    for (size_t a = 0; a < count * SCOPE_COUNT; a++)
        for (size_t b = 0; known[a] < effects && b < count * SCOPE_COUNT; b++)
            if (known[b] < effects)
                belief.covariance[a / SCOPE_COUNT * count + b / SCOPE_COUNT] +=
                    learned->covariance[known[a] * effects + known[b]];
    return belief;
}

double learned_release_factor(const Learned *learned, const Design *design) {
    double factor = 1;
    VEC_EACH (const ReleaseStep, step, learned->releases) {
        bool is_taken = false;
        VEC_EACH (const Layer, layer, design->layers)
            is_taken |= layer->kind == LAYER_BASE && text_equal(layer->name, step->base);
        factor /= is_taken ? 1 : step->factor;
    }
    return factor;
}

bool learned_knows_family(const Learned *learned, const char *family) {
    VEC_EACH (const Effect, effect, learned->effects)
        if (effect->scope == SCOPE_FAMILY && text_equal(effect->owner, family))
            return true;
    return false;
}

static bool damaged(Error *error, Origin origin) {
    return BAD_INPUT(error, origin, "`pgcontend learn` writes this file",
                     "the learned constants are damaged");
}

static bool read_effects(Arena *arena, const Yaml *list, Learned *learned, Error *error) {
    const size_t count = list->children.count;
    if (count == 0)
        return true;
    gsl_matrix *factor = matrix_new(arena, count, count);
    learned->mean = NEW_ARRAY(arena, double, count);
    for (size_t i = 0; i < count; i++) {
        const Yaml *entry = &list->children.items[i];
        const char *family = yaml_text(entry, "family", "");
        VEC_PUSH(arena, learned->effects,
                 (Effect){yaml_text(entry, "constant", ""),
                          *family == '\0' ? SCOPE_ALL : SCOPE_FAMILY, family});
        learned->mean[i] = strtod(yaml_text(entry, "mean", "0"), NULL);
        const Strings row = text_split(arena, yaml_text(entry, "factor", ""), ' ');
        if (row.count != i + 1)
            return damaged(error, entry->origin);
        for (size_t column = 0; column <= i; column++)
            gsl_matrix_set(factor, i, column, strtod(row.items[column], NULL) / 1000);
    }
    gsl_matrix *covariance = matrix_new(arena, count, count);
    gsl_blas_dgemm(CblasNoTrans, CblasTrans, 1, factor, factor, 0, covariance);
    learned->covariance = covariance->data;
    return true;
}

const Learned *learned_read(Arena *arena, const Source *source, Error *error) {
    const Yaml *root = yaml_read(arena, source, error);
    if (root == NULL)
        return NULL;
    const Yaml *spreads = yaml_get(root, "spreads");
    const Yaml *effects = yaml_get(root, "effects");
    if (spreads == NULL || effects == NULL) {
        damaged(error, root->origin);
        return NULL;
    }
    Learned *learned = NEW(arena, Learned);
    VEC_EACH (const Yaml, entry, spreads->children)
        for (Scope scope = 0; scope < SCOPE_COUNT; scope++)
            if (yaml_get(entry, "between") != NULL &&
                text_equal(yaml_text(entry, "between", ""), SCOPE_NAMES[scope]))
                VEC_PUSH(arena, learned->spreads,
                         (Spread){yaml_text(entry, "constant", ""), scope,
                                  strtod(yaml_text(entry, "deviation", "1"), NULL)});
    const Yaml *releases = yaml_get(root, "releases");
    for (size_t i = 0; releases != NULL && i < releases->children.count; i++) {
        const Yaml *entry = &releases->children.items[i];
        VEC_PUSH(arena, learned->releases,
                 (ReleaseStep){yaml_text(entry, "base", ""),
                               strtod(yaml_text(entry, "factor", "1"), NULL)});
    }
    return read_effects(arena, effects, learned, error) ? learned : NULL;
}

const Learned *learned_built_in(void) {
    static Arena arena;
    static const Learned *learned;
    Error error;
    if (learned == NULL)
        learned = learned_read(&arena, source_built_in(LEARNED_FILE), &error);
    assert(learned != NULL);
    return learned;
}

static void write_effects(Text *text, const Learned *learned) {
    const size_t count = learned->effects.count;
    gsl_matrix *factor = matrix_new(text->arena, count, count);
    memcpy(factor->data, learned->covariance, count * count * sizeof(double));
    gsl_linalg_cholesky_decomp1(factor);
    for (size_t i = 0; i < count; i++) {
        const Effect *effect = &learned->effects.items[i];
        text_add(text, "  - {constant: %s, ", effect->key);
        if (effect->scope == SCOPE_FAMILY)
            text_add(text, "family: %s, ", effect->owner);
        text_add(text, "mean: %.3f, factor: \"", learned->mean[i]);
        for (size_t column = 0; column <= i; column++)
            text_add(text, "%ld%s", lround(1000 * gsl_matrix_get(factor, i, column)),
                     column < i ? " " : "\"}\n");
    }
}

void learned_write(Text *text, const Learned *learned) {
    text_add(text,
             "# Written by pgcontend learn; sim/fit/README.md has the method. All figures are in\n"
             "# scores: 0 is a preset's value, and 1 a standard deviation of its prior.\n"
             "spreads:\n");
    VEC_EACH (const Spread, spread, learned->spreads)
        text_add(text, "  - {constant: %s, between: %s, deviation: %.3f}\n", spread->key,
                 SCOPE_NAMES[spread->scope], spread->deviation);
    text_add(text, "# Each factor is a row of the covariance's Cholesky factor, in thousandths.\n"
                   "effects:\n");
    if (learned->effects.count > 0)
        write_effects(text, learned);
    if (learned->releases.count > 0)
        text_add(text, "# Private work, over that of the release before. These are plain "
                       "factors.\nreleases:\n");
    VEC_EACH (const ReleaseStep, step, learned->releases)
        text_add(text, "  - {base: %s, factor: %.3f}\n", step->base, step->factor);
}
