#include "explain/chain.h"

#include <math.h>
#include <string.h>

#include "explain/budget.h"

enum { MAX_FREED = 6, MAX_ATTEMPTS = 7 };
_Static_assert((int)MAX_FREED <= (int)MAX_WHAT_IFS, "a run must be able to free the whole chain");

/* Nothing cheaper than this share of the latency is added to the chain. */
static const double LEAST_SHARE = 0.03;
static const double COSTLY_SHARE = 0.1;

/* One gain is slight beside another if its logarithm is less than this share of the other's. */
static const double SLIGHT = 0.25;

/* Two limits are joined if both gain this much more than Amdahl's law gives for separate costs. */
static const double SYNERGY = 1.1;

typedef struct Builder {
    Trials *trials;
    Suspects order; /* in which they are freed */
    Suspect cpus;
    Chain chain;
} Builder;

static const Trial *first_free(const Builder *builder, size_t count) {
    return trials_run(builder->trials, &(Suspects){builder->order.items, count, 0});
}

static const Trial *with_one_more(const Builder *builder, const Trial *trial, const Suspect *more) {
    Suspects freed = {0};
    VEC_EACH (const Suspect, suspect, trial->freed)
        VEC_PUSH(builder->trials->arena, freed, *suspect);
    VEC_PUSH(builder->trials->arena, freed, *more);
    return trials_run(builder->trials, &freed);
}

bool cpus_are_suspect(const Trials *trials, const Trial *trial) {
    return trial->cpu_use > SATURATED && 2 * spec_cpus(&trials->point->config.machine) <= MAX_CPUS;
}

static bool keeps_to_schedule(const Builder *builder, const Trial *trial) {
    return trial_keeps_to_schedule(trial, &builder->trials->point->config);
}

static bool is_spent(const Builder *builder) {
    return chain_is_spent(builder->trials->point, builder->trials->events);
}

/*
 * What is known to help alone comes first, even if something else is costlier. A pool's queue is
 * costly whenever anything behind it is slow, so it gives way to what helps far more.
 */
static const Suspect *first_to_free(const Builder *builder) {
    const Trial *plain = first_free(builder, 0);
    const Suspect *pool = NULL;
    double pools_gain = 0;
    VEC_EACH (const Suspect, suspect, plain->left) {
        const Sample gain = trial_gain(with_one_more(builder, plain, suspect), plain);
        if (!gain_reaches(gain, LARGE_GAIN) || pools_gain >= SLIGHT * gain.value)
            continue;
        if (suspect->what_if.kind != WHAT_IF_POOL)
            return suspect;
        pool = suspect;
        pools_gain = gain.value;
    }
    return pool;
}

/* Frees the costliest thing, looks at where the time goes then, and so on. */
static void free_in_turn(Builder *builder) {
    Arena *arena = builder->trials->arena;
    const Suspect *first = first_to_free(builder);
    if (first != NULL)
        VEC_PUSH(arena, builder->order, *first);
    Suspects broke = {0};
    while (builder->order.count < MAX_FREED && builder->order.count + broke.count < MAX_ATTEMPTS &&
           !is_spent(builder)) {
        const Trial *latest = first_free(builder, builder->order.count);
        const Suspect *next = NULL;
        VEC_EACH (const Suspect, suspect, latest->left)
            if (next == NULL && suspects_find(&broke, suspect) == broke.count)
                next = suspect;
        if (next == NULL || next->share < LEAST_SHARE || keeps_to_schedule(builder, latest))
            return;
        if (with_one_more(builder, latest, next)->failed)
            VEC_PUSH(arena, broke, *next);
        else
            VEC_PUSH(arena, builder->order, *next);
    }
}

/* All are logarithms of gains. Each of two separate costs takes its share off the time. */
static bool is_beyond_amdahl(double joint, double first, double second) {
    const double time_left = exp(-first) + exp(-second) - 1;
    return time_left > 0 && joint > SYNERGY * -log(time_left);
}

/* Whether the one after the first `end` binds together with those from `start` on. */
static bool next_belongs(const Builder *builder, size_t start, size_t end) {
    if (end == builder->order.count)
        return false;
    const Trial *before = first_free(builder, start);
    const double own = trial_gain(first_free(builder, end), before).value;
    const double joint = trial_gain(first_free(builder, end + 1), before).value;
    if (own < SLIGHT * joint)
        return true;
    if (!is_beyond_amdahl(joint, own, own / 2))
        return false;
    const Trial *next_alone = with_one_more(builder, before, &builder->order.items[end]);
    const double other = trial_gain(next_alone, before).value;
    /* If the next gains nothing alone, it only waits behind these, and is a step of its own. */
    return other > own / 2 && is_beyond_amdahl(joint, own, other);
}

/* How many must be free for the next clear gain over the first `start`; 0 if there is none. */
static size_t end_of_step(const Builder *builder, size_t start, double least) {
    const Trial *before = first_free(builder, start);
    for (size_t end = start + 1; end <= builder->order.count; end++)
        if (gain_reaches(trial_gain(first_free(builder, end), before), least) &&
            !next_belongs(builder, start, end))
            return end;
    return 0;
}

/* Moves those that the step's gain does not need to just after it, and returns its new end. */
static size_t put_off_bystanders(Builder *builder, size_t start, size_t end) {
    Suspect *order = builder->order.items;
    const Trial *before = first_free(builder, start);
    const double whole = trial_gain(first_free(builder, end), before).value;
    for (size_t i = end - 1; i-- > start && (start == 0 || !is_spent(builder));) {
        Suspects others = {0};
        for (size_t other = 0; other < end; other++)
            if (other != i)
                VEC_PUSH(builder->trials->arena, others, order[other]);
        const Sample gain = trial_gain(trials_run(builder->trials, &others), before);
        if (gain_reaches(gain, LEAST_GAIN) && whole - gain.value < SLIGHT * whole) {
            const Suspect bystander = order[i];
            memmove(&order[i], &order[i + 1], (end - i - 1) * sizeof *order);
            order[--end] = bystander;
        }
    }
    return end;
}

static void add_limit(Builder *builder, const Suspect *suspect, uint32_t step, const Trial *trial) {
    VEC_PUSH(builder->trials->arena, builder->chain.limits, (Limit){*suspect, step, trial});
}

static void find_steps(Builder *builder) {
    size_t start = 0;
    for (uint32_t step = 1;; step++) {
        size_t end = end_of_step(builder, start, LARGE_GAIN);
        /* Where several lines share the limit, even all of them may give little. */
        if (end == 0 && first_free(builder, start)->paused <= MOST)
            end = end_of_step(builder, start, LEAST_GAIN);
        if (end > 0)
            end = put_off_bystanders(builder, start, end);
        for (; start < end; start++)
            add_limit(builder, &builder->order.items[start], step, first_free(builder, start + 1));
        if (end > 0)
            continue;
        const Trial *last = first_free(builder, start);
        const Trial *more_cores = cpus_are_suspect(builder->trials, last)
                                      ? with_one_more(builder, last, &builder->cpus)
                                      : NULL;
        if (more_cores != NULL && gain_reaches(trial_gain(more_cores, last), LEAST_GAIN))
            add_limit(builder, &builder->cpus, step, more_cores);
        return;
    }
}

/* On a busy machine every stall costs a little. That does not make it the limit. */
static bool only_cpus_matter(Builder *builder) {
    const Trial *plain = first_free(builder, 0);
    if (!cpus_are_suspect(builder->trials, plain))
        return false;
    const Trial *more_cores = with_one_more(builder, plain, &builder->cpus);
    const Sample gain = trial_gain(more_cores, plain);
    if (!gain_reaches(gain, LARGE_GAIN))
        return false;
    for (size_t count = 1; count <= builder->order.count; count++)
        if (trial_gain(first_free(builder, count), plain).value >= SLIGHT * gain.value)
            return false;
    add_limit(builder, &builder->cpus, 1, more_cores);
    return true;
}

/* The best run on this machine, after one more that also frees what was too cheap for the chain. */
static const Trial *find_ceiling(const Builder *builder) {
    const Trial *last = first_free(builder, builder->order.count);
    Suspects all = {0};
    VEC_EACH (const Suspect, suspect, last->freed)
        VEC_PUSH(builder->trials->arena, all, *suspect);
    VEC_EACH (const Suspect, suspect, last->left)
        if (suspect->share < LEAST_SHARE && all.count < MAX_WHAT_IFS)
            VEC_PUSH(builder->trials->arena, all, *suspect);
    if (!is_spent(builder))
        trials_run(builder->trials, &all);
    const Trial *best = last;
    VEC_EACH (const Trial *const, trial, builder->trials->done)
        if (suspects_find(&(*trial)->freed, &builder->cpus) == (*trial)->freed.count &&
            (*trial)->result.tps > best->result.tps)
            best = *trial;
    return best;
}

Chain chain_of(Trials *trials) {
    Builder builder = {.trials = trials, .cpus = the_cpus(&trials->point->config)};
    free_in_turn(&builder);
    Chain *chain = &builder.chain;
    if (!keeps_to_schedule(&builder, first_free(&builder, 0)) && !only_cpus_matter(&builder))
        find_steps(&builder);
    chain->ceiling = find_ceiling(&builder);
    const Suspects *left = &chain->ceiling->left;
    if (left->count > 0 && left->items[0].share >= COSTLY_SHARE &&
        !keeps_to_schedule(&builder, chain->ceiling) && chain->ceiling->paused <= MOST)
        chain->rest = left->items;
    return *chain;
}

Suspects chain_step(Arena *arena, const Chain *chain, uint32_t step) {
    Suspects members = {0};
    VEC_EACH (const Limit, limit, chain->limits)
        if (limit->step == step)
            VEC_PUSH(arena, members, limit->suspect);
    return members;
}

const Trial *chain_trial(const Chain *chain, uint32_t step) {
    const Trial *trial = NULL;
    VEC_EACH (const Limit, limit, chain->limits)
        trial = limit->step == step ? limit->trial : trial;
    return trial;
}
