#include "search/race.h"

#include <math.h>

#include "predict/comparison.h"
#include "predict/design_check.h"
#include "run/effort.h"

/* A run can report no noise at all, and its weight must stay finite. */
static const double LEAST_NOISE = 1e-6;

/* Taken from the logarithm of its TPS, this puts an overloaded point behind any that keeps up. */
static const double OVERLOAD_HANDICAP = 50;

static const char *message_of(const Race *race, const Error *error) {
    return arena_printf(race->arena, "%s", error->message);
}

/* `values` is NULL for the ranges' low ends. */
static bool build_point(const Race *race, size_t base, const double *values, Point *point,
                        Error *error) {
    Settings given = settings_copy(race->arena, &race->plan->points.items[base].given);
    for (size_t i = 0; i < race->ranges.count; i++) {
        const Range *range = &race->ranges.items[i];
        settings_put(
            race->arena, &given,
            (Setting){range->key,
                      range_text(race->arena, range, values != NULL ? values[i] : range->low),
                      range->origin, NULL});
    }
    return point_build(race->plan->scenario, &given, point, error);
}

static Entrant *entrant_of(Race *race, const Point *point, bool by_latency) {
    const char *identity = job_for_trial(race->arena, &race->plan->scenario->params, point, 0).key;
    VEC_EACH (Entrant *const, known, race->entrants)
        if (text_equal((*known)->identity, identity) && (*known)->by_latency == by_latency)
            return *known;
    Entrant *entrant = NEW(race->arena, Entrant);
    *entrant = (Entrant){.point = *point, .identity = identity, .by_latency = by_latency};
    VEC_PUSH(race->arena, race->entrants, entrant);
    return entrant;
}

static bool same_but_for(const Race *race, const Candidate *a, const Candidate *b, size_t range) {
    for (size_t i = 0; i < race->ranges.count; i++)
        if (i != range && a->values[i] != b->values[i])
            return false;
    return a->base == b->base;
}

static Candidate *enter(Race *race, Candidate wanted) {
    VEC_EACH (Candidate *const, known, race->candidates)
        if (same_but_for(race, *known, &wanted, MAX_RANGES))
            return *known;
    Candidate *candidate = NEW(race->arena, Candidate);
    *candidate = wanted;
    VEC_PUSH(race->arena, race->candidates, candidate);
    Error invalid;
    if (!build_point(race, wanted.base, wanted.values, &candidate->point, &invalid) ||
        !build_point(race, plan_case_of(race->plan, wanted.base).baseline,
                     race->one_design ? NULL : wanted.values, &candidate->baseline_point,
                     &invalid)) {
        candidate->fault = message_of(race, &invalid);
        return candidate;
    }
    const bool by_latency =
        is_paced(&candidate->point.config) && is_paced(&candidate->baseline_point.config);
    candidate->baseline = entrant_of(race, &candidate->baseline_point, by_latency);
    candidate->own =
        points_are_identical(race->plan->scenario, &candidate->point, &candidate->baseline_point)
            ? candidate->baseline
            : entrant_of(race, &candidate->point, by_latency);
    race_want(candidate, 1);
    return candidate;
}

bool race_start(Race *race, const uint32_t counts[MAX_RANGES]) {
    const Plan *plan = race->plan;
    size_t cells = 1;
    for (size_t i = 0; i < race->ranges.count; i++)
        cells *= counts[i];
    const size_t bases = plan->points.count - (race->one_design ? 0 : plan_cases(plan));
    if (bases * cells > MAX_FIRST_CANDIDATES)
        return BAD_INPUT(race->error, ((Origin){plan->scenario->source->path, 1}),
                         "shorten some list with --set, or vary fewer keys",
                         "the sweeps and ranges make %zu candidates to start from; the limit is %d",
                         bases * cells, MAX_FIRST_CANDIDATES);
    for (size_t base = 0; base < plan->points.count; base++) {
        for (size_t cell = 0; cell < cells && (race->one_design || !plan_is_baseline(plan, base));
             cell++) {
            Candidate wanted = {.base = base};
            for (size_t i = 0, rest = cell; i < race->ranges.count; rest /= counts[i++])
                wanted.values[i] = range_value(&race->ranges.items[i],
                                               (double)(rest % counts[i]) / (counts[i] - 1));
            enter(race, wanted);
        }
    }
    return race_run(race);
}

Candidate *race_between(Race *race, const Candidate *a, const Candidate *b, size_t range) {
    const Range *along = &race->ranges.items[range];
    Candidate wanted = {.base = a->base};
    for (size_t i = 0; i < race->ranges.count; i++)
        wanted.values[i] = a->values[i];
    wanted.values[range] = range_value(
        along,
        (range_position(along, a->values[range]) + range_position(along, b->values[range])) / 2);
    const bool inside =
        (wanted.values[range] - a->values[range]) * (wanted.values[range] - b->values[range]) < 0;
    return inside ? enter(race, wanted) : NULL;
}

void race_want(Candidate *candidate, uint32_t trials) {
    if (candidate->own == NULL || candidate_fault(candidate) != NULL)
        return;
    Entrant *const both[] = {candidate->own, candidate->baseline};
    for (size_t i = 0; i < COUNT_OF(both); i++)
        if (both[i]->trials_wanted < trials)
            both[i]->trials_wanted = trials;
}

static Job job_of_trial(const Race *race, const Entrant *entrant, uint32_t trial) {
    const Config *config = &entrant->point.config;
    const Effort effort =
        trial == 0 ? effort_of_first_look(config)
                   : (Effort){config->control.precision, config->control.max_events, false};
    Job job =
        job_for_repeat(race->arena, &race->plan->scenario->params, &entrant->point, effort, trial);
    job.may_fail = true;
    return job;
}

/* Behind its schedule, a run's latency only tells how long it ran. */
static Sample sample_of(const Entrant *entrant, const Job *job) {
    if (!entrant->falls_behind)
        return entrant->by_latency ? log_speed(&job->result) : log_tps(&job->result);
    const Sample tps = log_tps(&job->result);
    return (Sample){tps.value - (entrant->by_latency ? OVERLOAD_HANDICAP : 0), tps.noise};
}

static void add_trial(Entrant *entrant, const Job *job) {
    if (job->failed)
        entrant->fault = "its simulation fails; `pgcontend run` with these values says why";
    else if (job->result.incorrect)
        entrant->fault = "a snapshot missed a commit";
    else if (job->result.transactions == 0)
        entrant->fault = "no transaction finished";
    const bool falls_behind = job->result.status == STATUS_OVERLOADED;
    /* The two kinds of sample cannot be pooled. */
    if (entrant->by_latency && falls_behind != entrant->falls_behind)
        entrant->weight = entrant->weighted_sum = 0;
    entrant->falls_behind = falls_behind;
    const Sample sample = sample_of(entrant, job);
    const double weight = pow(fmax(sample.noise, LEAST_NOISE), -2);
    entrant->weight += weight;
    entrant->weighted_sum += weight * sample.value;
    entrant->trials++;
}

bool race_run(Race *race) {
    VEC(Job) jobs = {0};
    VEC_EACH (Entrant *const, at, race->entrants)
        for (uint32_t trial = (*at)->trials; trial < (*at)->trials_wanted; trial++)
            VEC_PUSH(race->arena, jobs, job_of_trial(race, *at, trial));
    if (jobs.count == 0)
        return true;
    if (!jobs_run(race->runner, &race->plan->scenario->params, jobs.items, jobs.count, race->error))
        return false;
    const Job *next = jobs.items;
    VEC_EACH (Entrant *const, at, race->entrants)
        for (; (*at)->trials < (*at)->trials_wanted; next++)
            add_trial(*at, next);
    return true;
}

static const char *fault_of_design(Race *race, const Design *design) {
    VEC_EACH (const CheckedDesign, known, race->checked)
        if (known->digest == design->digest)
            return known->fault;
    CheckedDesign checked = {design->digest, NULL};
    Error failure;
    const Error *incorrect = NULL;
    if (!design_check(race->arena, design, &incorrect, &failure))
        checked.fault = message_of(race, &failure);
    else if (incorrect != NULL)
        checked.fault =
            arena_printf(race->arena, "%s is incorrect: %s", design->name, incorrect->message);
    VEC_PUSH(race->arena, race->checked, checked);
    return checked.fault;
}

bool race_admits(Race *race, const Candidate *candidate) {
    if (candidate_fault(candidate) == NULL)
        candidate->baseline->fault = fault_of_design(race, candidate->baseline_point.design);
    if (candidate_fault(candidate) == NULL)
        candidate->own->fault = fault_of_design(race, candidate->point.design);
    return candidate_fault(candidate) == NULL;
}

const char *candidate_fault(const Candidate *candidate) {
    if (candidate->own == NULL)
        return candidate->fault;
    return candidate->own->fault != NULL ? candidate->own->fault : candidate->baseline->fault;
}

static Sample ratio_of(const Entrant *top, const Entrant *bottom) {
    if (top == bottom)
        return (Sample){0, 0};
    return log_ratio((Sample){top->weighted_sum / top->weight, 1 / sqrt(top->weight)},
                     (Sample){bottom->weighted_sum / bottom->weight, 1 / sqrt(bottom->weight)});
}

Sample candidate_gain(const Candidate *candidate) {
    return ratio_of(candidate->own, candidate->baseline);
}

Sample candidates_difference(const Candidate *a, const Candidate *b) {
    return log_ratio(ratio_of(a->own, b->own), ratio_of(a->baseline, b->baseline));
}

Candidates race_line(const Race *race, const Candidate *through, size_t range) {
    Candidates line = {0};
    VEC_EACH (Candidate *const, candidate, race->candidates) {
        if (!same_but_for(race, *candidate, through, range))
            continue;
        VEC_PUSH(race->arena, line, *candidate);
        for (Candidate **at = VEC_LAST(line);
             at > line.items && at[-1]->values[range] > at[0]->values[range]; at--) {
            at[0] = at[-1];
            at[-1] = *candidate;
        }
    }
    return line;
}

size_t race_range_of(const Race *race, const char *key) {
    size_t range = 0;
    while (range < race->ranges.count && !text_equal(race->ranges.items[range].key, key))
        range++;
    return range;
}

const char *race_value_text(const Race *race, const Candidate *candidate, size_t range) {
    return range_text(race->arena, &race->ranges.items[range], candidate->values[range]);
}

const char *race_describe(const Race *race, const Candidate *candidate) {
    const Plan *plan = race->plan;
    const Point *base = &plan->points.items[candidate->base];
    Settings said = {0};
    for (size_t i = 0; i < race->ranges.count; i++)
        settings_put_text(race->arena, &said, race->ranges.items[i].key,
                          race_value_text(race, candidate, i));
    VEC_EACH (const Setting, setting, base->given) {
        bool varies = false;
        VEC_EACH (Candidate *const, other, race->candidates)
            varies |=
                !text_equal(settings_text(&plan->points.items[(*other)->base].given, setting->key),
                            setting->text);
        if (varies)
            settings_put(race->arena, &said, *setting);
    }
    return said.count > 0 ? settings_in_words(race->arena, &said) : base->design->name;
}
