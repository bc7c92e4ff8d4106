#include "fit/hierarchy.h"

#include <math.h>

#include "fit/releases.h"

/* Each estimate of the spreads rests on a solution, and changes the next. */
enum { SPREAD_ESTIMATES = 3 };

/* The assumed spread counts as so many effects, so that few machines cannot make it vanish. */
static const double ASSUMED_EFFECTS = 4;

/* How far leaving a machine out may move the others. Their emulators hold no further. */
static const double LEFT_OUT_REACH = 1;

static const MachineModel *machine_of(const Experiment *experiment) {
    return experiment->plan->points.items[0].machine;
}

static size_t unknown_for(Arena *arena, Hierarchy *hierarchy, const Experiment *experiment,
                          const Prior *prior, Scope scope) {
    const char *const owners[SCOPE_COUNT] = {"", machine_of(experiment)->family,
                                             machine_of(experiment)->name,
                                             experiment->plan->scenario->name};
    if (effect_spread(&(Spreads){0}, prior, scope) == 0)
        return NO_UNKNOWN;
    const Effect effect = {prior->key, scope, owners[scope]};
    const size_t index = effects_find(&hierarchy->effects, effect);
    if (index == hierarchy->effects.count) {
        VEC_PUSH(arena, hierarchy->effects, effect);
        VEC_PUSH(arena, hierarchy->priors, *prior);
    }
    return index;
}

Hierarchy hierarchy_new(Arena *arena, Experiment *experiments, size_t count) {
    Hierarchy hierarchy = {0};
    Part *parts = NEW_ARRAY(arena, Part, count);
    for (size_t i = 0; i < count; i++) {
        const Priors *priors = &experiments[i].belief.priors;
        parts[i].experiment = &experiments[i];
        parts[i].unknowns = arena_alloc(arena, priors->count, sizeof *parts[i].unknowns);
        for (size_t constant = 0; constant < priors->count; constant++)
            for (Scope scope = 0; scope < SCOPE_COUNT; scope++)
                parts[i].unknowns[constant][scope] = unknown_for(arena, &hierarchy, &experiments[i],
                                                                 &priors->items[constant], scope);
    }
    hierarchy.posterior = posterior_new(arena, hierarchy.effects.count);
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(arena, hierarchy.posterior.parts, parts[i]);
    return hierarchy;
}

/*
 * An effect counts by how much the rows have narrowed it (MacKay's rule), so one that they say
 * nothing about leaves the spread as it was assumed.
 */
static double estimate_spread(const Hierarchy *hierarchy, const Prior *prior, Scope scope) {
    const Posterior *posterior = &hierarchy->posterior;
    double squares = ASSUMED_EFFECTS * pow(effect_spread(&(Spreads){0}, prior, scope), 2);
    double count = ASSUMED_EFFECTS;
    for (size_t i = 0; i < posterior->count; i++) {
        const Effect *effect = &hierarchy->effects.items[i];
        if (effect->scope == scope && text_equal(effect->key, prior->key)) {
            squares += pow(posterior->mean[i], 2);
            count += 1 - gsl_matrix_get(posterior->covariance, i, i) *
                             gsl_matrix_get(posterior->prior_precision, i, i);
        }
    }
    return sqrt(squares / count);
}

static Spreads estimate_spreads(const Hierarchy *hierarchy) {
    Spreads spreads = {0};
    for (size_t i = 0; i < hierarchy->effects.count; i++) {
        const Effect *effect = &hierarchy->effects.items[i];
        const Prior *prior = &hierarchy->priors.items[i];
        bool is_due = effect->scope != SCOPE_ALL && prior->is_preset;
        VEC_EACH (const Spread, spread, spreads)
            is_due &= spread->scope != effect->scope || !text_equal(spread->key, effect->key);
        if (is_due)
            VEC_PUSH(hierarchy->posterior.arena, spreads,
                     (Spread){effect->key, effect->scope,
                              estimate_spread(hierarchy, prior, effect->scope)});
    }
    return spreads;
}

void hierarchy_solve(Hierarchy *hierarchy, double reach) {
    for (int estimate = 0; estimate < SPREAD_ESTIMATES; estimate++) {
        if (estimate > 0)
            hierarchy->spreads = estimate_spreads(hierarchy);
        for (size_t i = 0; i < hierarchy->effects.count; i++)
            gsl_matrix_set(hierarchy->posterior.prior_precision, i, i,
                           pow(effect_spread(&hierarchy->spreads, &hierarchy->priors.items[i],
                                             hierarchy->effects.items[i].scope),
                               -2));
        posterior_solve(&hierarchy->posterior, reach);
    }
}

Learned hierarchy_learned(const Hierarchy *hierarchy) {
    const Posterior *posterior = &hierarchy->posterior;
    Learned learned = {.spreads = hierarchy->spreads};
    VEC(size_t) kept = {0};
    for (size_t i = 0; i < posterior->count; i++) {
        const Effect *effect = &hierarchy->effects.items[i];
        if (effect->scope <= SCOPE_FAMILY && !text_starts(effect->key, RELEASE_FACTOR_PREFIX)) {
            VEC_PUSH(posterior->arena, kept, i);
            VEC_PUSH(posterior->arena, learned.effects, *effect);
        }
    }
    learn_release_steps(posterior, &learned);
    learned.mean = NEW_ARRAY(posterior->arena, double, kept.count);
    learned.covariance = NEW_ARRAY(posterior->arena, double, kept.count *kept.count);
    for (size_t a = 0; a < kept.count; a++) {
        learned.mean[a] = posterior->mean[kept.items[a]];
        for (size_t b = 0; b < kept.count; b++)
            learned.covariance[a * kept.count + b] =
                gsl_matrix_get(posterior->covariance, kept.items[a], kept.items[b]);
    }
    return learned;
}

Learned hierarchy_learned_without(const Hierarchy *hierarchy, const char *machine) {
    const Posterior *all = &hierarchy->posterior;
    Hierarchy rest = {
        posterior_new(all->arena, all->count), hierarchy->effects, hierarchy->priors, {0}};
    VEC_EACH (const Part, part, all->parts)
        VEC_PUSH(all->arena, rest.posterior.parts,
                 (Part){part->experiment, part->unknowns,
                        text_equal(machine_of(part->experiment)->name, machine)});
    for (size_t i = 0; i < all->count; i++)
        rest.posterior.mean[i] = all->mean[i];
    hierarchy_solve(&rest, LEFT_OUT_REACH);
    return hierarchy_learned(&rest);
}
