#include "predict/stages.h"

#include <math.h>

#include "predict/comparison.h"
#include "predict/footprint.h"
#include "predict/guesses.h"
#include "predict/throughput.h"
#include "run/version.h"
#include "scenario/inputs.h"

/* A TPS is mostly in doubt by its constants. A gain mostly is not, so it starts with fewer. */
enum { FIRST_MEMBERS_OF_GAIN = 4, MEMBERS_OF_TPS = 8 };

/* More members are run if the verdict would change with this many times their spread, or a part. */
static const double SPREAD_IN_DOUBT = 1.5;

/* If one of a few members has under 40% of the gain, or 2.5 times it, others may have the other
 * sign. */
static const double WIDE_SCATTER = 0.9;

typedef struct Agenda {
    Prediction *prediction;
    Jobs due;
} Agenda;

static const Point *point_at(const Agenda *agenda, size_t index) {
    return &agenda->prediction->plan->points.items[index];
}

static Job *add_job(Agenda *agenda, Job job) {
    Arena *arena = agenda->prediction->plan->scenario->arena;
    Job *kept = NEW(arena, Job);
    *kept = job;
    VEC_PUSH(arena, agenda->due, kept);
    return kept;
}

static void want_trials(Agenda *agenda, size_t index, size_t count) {
    const Scenario *scenario = agenda->prediction->plan->scenario;
    Runs *runs = &agenda->prediction->runs[index];
    while (runs->trials.count < count) {
        Job *job =
            add_job(agenda, job_for_trial(scenario->arena, &scenario->params,
                                          point_at(agenda, index), (uint32_t)runs->trials.count));
        VEC_PUSH(scenario->arena, runs->trials, job);
    }
}

static size_t members_available(const Prediction *prediction, const Runs *runs) {
    const size_t wanted = prediction->plan->scenario->verdict_options.ensemble;
    const size_t drawn = runs->ensemble != NULL ? runs->ensemble->members.count - 1 : 0;
    return drawn < wanted ? drawn : wanted;
}

static void want_members(Agenda *agenda, size_t index, size_t count) {
    const Scenario *scenario = agenda->prediction->plan->scenario;
    Runs *runs = &agenda->prediction->runs[index];
    while (runs->members.count < count &&
           runs->members.count < members_available(agenda->prediction, runs)) {
        Job *job = add_job(agenda, job_for_member(scenario->arena, &scenario->params,
                                                  point_at(agenda, index), runs->ensemble,
                                                  (uint32_t)runs->members.count + 1));
        VEC_PUSH(scenario->arena, runs->members, job);
    }
}

static void want_members_of_pair(Agenda *agenda, size_t index, size_t count) {
    want_members(agenda, plan_case_of(agenda->prediction->plan, index).baseline, count);
    if (!agenda->prediction->runs[index].is_identical)
        want_members(agenda, index, count);
}

static bool run_due(Agenda *agenda, Runner *runner, Error *error) {
    const size_t count = agenda->due.count;
    agenda->due.count = 0;
    return jobs_run_each(runner, &agenda->prediction->plan->scenario->params, agenda->due.items,
                         count, error);
}

/* Rows that were fitted with another model, machine or script say nothing of today's error. */
static const Misses *misses_that_hold(const Scenario *scenario, const MachineModel *machine) {
    const Calibration *calibration = machine->calibration;
    return calibration != NULL && calibration->model != NULL &&
                   text_equal(calibration->model, MODEL_REVISION) &&
                   calibration_changed_inputs(scenario, machine).count == 0
               ? &calibration->misses
               : NULL;
}

/* Neighbouring points mostly share their ensemble. */
static void choose_ensemble(Prediction *prediction, size_t index) {
    const Scenario *scenario = prediction->plan->scenario;
    const Point *point = &prediction->plan->points.items[index];
    Runs *runs = &prediction->runs[index];
    if (scenario->verdict_options.ensemble == 0)
        return;
    const bool same_machine = index > 0 && point[-1].machine == point->machine;
    runs->misses = same_machine ? runs[-1].misses : misses_that_hold(scenario, point->machine);
    runs->ensemble =
        same_machine && point[-1].workload == point->workload
            ? runs[-1].ensemble
            : point_ensemble(scenario->arena, point, scenario->verdict_options.ensemble);
}

/* Cases mostly have the designs of the one before, and reading two programs takes a while. */
static void compare_programs(Prediction *prediction, size_t index) {
    const Plan *plan = prediction->plan;
    const Point *point = &plan->points.items[index];
    const Point *baseline = &plan->points.items[plan_case_of(plan, index).baseline];
    const ptrdiff_t back = -(ptrdiff_t)plan->designs;
    Runs *runs = &prediction->runs[index];
    runs->is_identical = points_are_identical(plan->scenario, point, baseline);
    if (index >= plan->designs && point[back].design == point->design &&
        baseline[back].design == baseline->design) {
        runs->differs_only_in_work = runs[back].differs_only_in_work;
        runs->touched = runs[back].touched;
        return;
    }
    runs->differs_only_in_work =
        differs_only_in_work(point->config.program, baseline->config.program);
    runs->touched =
        touched_places(plan->scenario->arena, point->config.program, baseline->config.program);
}

static Digest digest_ensemble(Digest digest, const Ensemble *ensemble) {
    VEC_EACH (const double *const, member, ensemble->members)
        for (size_t i = 0; i < ensemble->keys.count; i++)
            digest = digest_number(digest, llround(1e6 * log(fmax((*member)[i], 1e-9))));
    return digest;
}

static void name_study(Prediction *prediction) {
    const Plan *plan = prediction->plan;
    const Scenario *scenario = plan->scenario;
    Digest id = digest_text(digest_text(DIGEST_START, scenario->source->text), scenario->title);
    id = digest_number(digest_number(id, prediction->question),
                       llround(scenario->verdict_options.margin * 1e9));
    id = digest_number(id, scenario->verdict_options.ensemble);
    for (size_t i = 0; i < plan->points.count; i++) {
        const Point *point = &plan->points.items[i];
        const Runs *runs = &prediction->runs[i];
        id = digest_text(digest_text(id, point->design->name),
                         job_for_trial(scenario->arena, &scenario->params, point, 0).key);
        if (runs->ensemble != NULL && (i == 0 || runs[-1].ensemble != runs->ensemble))
            id = digest_ensemble(id, runs->ensemble);
    }
    prediction->study.id = digest_hex(scenario->arena, digest_text(digest_text(id, scenario->name),
                                                                   plan_rows_digest(plan, NULL)));
}

static bool is_compared(const Prediction *prediction, size_t index) {
    return prediction->question != QUESTION_TPS && !plan_is_baseline(prediction->plan, index);
}

/* The point as if its release did the private work of its baseline's. */
static void want_old_work(Agenda *agenda, size_t index) {
    const Plan *plan = agenda->prediction->plan;
    const Point *baseline = point_at(agenda, plan_case_of(plan, index).baseline);
    if (agenda->prediction->runs[index].ensemble == NULL ||
        baseline->config.factors.release_factor ==
            point_at(agenda, index)->config.factors.release_factor ||
        releases_between(baseline, point_at(agenda, index)) == 0)
        return;
    Point *point = NEW(plan->scenario->arena, Point);
    *point = *point_at(agenda, index);
    point->config.factors.release_factor = baseline->config.factors.release_factor;
    agenda->prediction->runs[index].old_work =
        add_job(agenda, job_for_trial(plan->scenario->arena, &plan->scenario->params, point, 0));
}

static bool want_guesses(Agenda *agenda, size_t index, Error *error) {
    Scenario *scenario = agenda->prediction->plan->scenario;
    Runs *runs = &agenda->prediction->runs[index];
    if (runs->ensemble == NULL)
        return true;
    VEC_EACH (const Constant *const, guess, point_at(agenda, index)->design->guesses) {
        GuessRuns tried = {.guess = *guess};
        for (size_t end = 0; end < 2; end++) {
            const Point *point =
                point_at_end(scenario, point_at(agenda, index), *guess, end, error);
            if (point == NULL)
                return false;
            tried.ends[end] =
                add_job(agenda, job_for_trial(scenario->arena, &scenario->params, point, 0));
        }
        VEC_PUSH(scenario->arena, runs->guesses, tried);
    }
    return true;
}

static bool can_be_compared(const Prediction *prediction, size_t index) {
    const Runs *runs = &prediction->runs[index];
    return is_compared(prediction, index) && runs->trials.count > 0 &&
           prediction->faults[index] == NULL && first_result(runs)->transactions > 0 &&
           first_result(&prediction->runs[plan_case_of(prediction->plan, index).baseline])
                   ->transactions > 0;
}

static bool is_worth_members(const Prediction *prediction, size_t index) {
    if (prediction->question == QUESTION_TPS) {
        if (prediction->runs[index].trials.count == 0)
            return false;
        /* A row says nothing of each group's share. */
        if (prediction->plan->points.items[index].config.groups.count > 1)
            return true;
        const Forecast forecast = tps_forecast(prediction, index, SKIP_NOTHING);
        return !rows_pin_down(&forecast, &prediction->error);
    }
    if (!can_be_compared(prediction, index))
        return false;
    const Comparison comparison = comparison_at(prediction, index, metric_at(prediction, index));
    return !comparison.is_bounded && !rows_pin_down(&comparison.forecast, &prediction->error);
}

/* The budget: all trials of a point together take no more than its max_events. */
static size_t trials_affordable(const Point *point, const Runs *runs, size_t done) {
    double events = 0;
    for (size_t i = 0; i < done; i++)
        events += (double)runs->trials.items[i]->result.events;
    return (size_t)fmin((double)done * (double)point->config.control.max_events / fmax(events, 1),
                        MAX_TRIALS);
}

static bool constants_decide(const Comparison *comparison) {
    if (comparison->forecast.members.count < FEWEST_TO_CORRELATE &&
        distribution_scatter(&comparison->distribution) > WIDE_SCATTER)
        return true;
    /* No further member would narrow a guess, or the doubt about the link. */
    Comparison known = *comparison;
    known.distribution.guessed = known.distribution.link = (Sides){0, 0};
    Distribution narrower = known.distribution;
    Distribution wider = known.distribution;
    narrower.constants_factor = 1 / SPREAD_IN_DOUBT;
    wider.constants_factor = SPREAD_IN_DOUBT;
    double shares[DOUBT_COUNT];
    const Verdict verdict = comparison_verdict(comparison, &narrower);
    return comparison_doubts(&known, shares) == DOUBT_CONSTANTS &&
           (verdict == VERDICT_CANNOT_TELL || verdict != comparison_verdict(comparison, &wider));
}

typedef struct Wish {
    size_t trials;
    size_t members;
} Wish;

static Wish wish_of(const Prediction *prediction, size_t index) {
    if (!can_be_compared(prediction, index))
        return (Wish){0, 0};
    const Comparison comparison = comparison_at(prediction, index, metric_at(prediction, index));
    const size_t done = comparison.runs->trials.count;
    const size_t trials = (size_t)fmin(
        fmin((double)trials_affordable(comparison.point, comparison.runs, done),
             (double)trials_affordable(comparison.baseline_point, comparison.baseline, done)),
        ceil(1.5 * (double)done));
    if (comparison.noise_decides && trials > done)
        return (Wish){trials, 0};
    const size_t members = comparison.runs->members.count;
    const bool was_worth_members = members > 0 && !comparison.is_bounded;
    if (was_worth_members && members < members_available(prediction, comparison.runs) &&
        constants_decide(&comparison))
        return (Wish){0, members < FEWEST_TO_CORRELATE ? FEWEST_TO_CORRELATE : 5 * members / 2};
    return (Wish){0, 0};
}

/* All wishes come first, since a baseline that is shared must not have runs that are still due. */
static size_t want_more(Agenda *agenda, Wish *wishes) {
    const Plan *plan = agenda->prediction->plan;
    size_t open = 0;
    for (size_t i = 0; i < plan->points.count; i++)
        if (wishes[i].trials + wishes[i].members > 0)
            wishes[i] = wish_of(agenda->prediction, i);
    for (size_t i = 0; i < plan->points.count; i++) {
        open += wishes[i].trials + wishes[i].members > 0;
        want_trials(agenda, i, wishes[i].trials);
        want_trials(agenda, plan_case_of(plan, i).baseline, wishes[i].trials);
        want_members_of_pair(agenda, i, wishes[i].members);
    }
    return open;
}

static bool narrow_verdicts(Agenda *agenda, Runner *runner, Error *error) {
    const Plan *plan = agenda->prediction->plan;
    Wish *wishes = NEW_ARRAY(plan->scenario->arena, Wish, plan->points.count);
    for (size_t i = 0; i < plan->points.count; i++)
        wishes[i].trials = 1;
    for (size_t open = want_more(agenda, wishes); open > 0; open = want_more(agenda, wishes)) {
        if (runner->progress != NULL)
            fprintf(runner->progress, "%zu verdict%s still open: %zu more runs\n", open,
                    open > 1 ? "s are" : " is", agenda->due.count);
        if (!run_due(agenda, runner, error))
            return false;
    }
    return true;
}

bool stages_run(Prediction *prediction, Shard shard, Runner *runner, Error *error) {
    const Plan *plan = prediction->plan;
    Agenda agenda = {.prediction = prediction};
    size_t most = 0;
    for (size_t i = 0; i < plan->points.count; i++) {
        choose_ensemble(prediction, i);
        most += 1 + members_available(prediction, &prediction->runs[i]);
    }
    if (most > MAX_SIMULATIONS)
        return BAD_INPUT(error, ((Origin){plan->scenario->source->path, 1}),
                         "shorten some list, or lower `ensemble`",
                         "points times ensemble make %zu simulations; the limit is %d", most,
                         MAX_SIMULATIONS);
    name_study(prediction);
    for (size_t i = 0; i < plan->points.count; i++) {
        if (is_compared(prediction, i))
            compare_programs(prediction, i);
        if (plan_case_of(plan, i).number % shard.count != shard.index ||
            prediction->runs[i].is_identical)
            continue;
        want_trials(&agenda, i, 1);
        if (is_compared(prediction, i))
            want_old_work(&agenda, i);
        if (!want_guesses(&agenda, i, error))
            return false;
    }
    if (!run_due(&agenda, runner, error))
        return false;
    bool *needs_members = NEW_ARRAY(plan->scenario->arena, bool, plan->points.count);
    for (size_t i = 0; i < plan->points.count; i++)
        needs_members[i] = is_worth_members(prediction, i);
    for (size_t i = 0; i < plan->points.count; i++)
        if (needs_members[i] && prediction->question == QUESTION_TPS)
            want_members(&agenda, i, MEMBERS_OF_TPS);
        else if (needs_members[i])
            want_members_of_pair(&agenda, i, FIRST_MEMBERS_OF_GAIN);
    return run_due(&agenda, runner, error) && narrow_verdicts(&agenda, runner, error);
}

bool stages_add_members(Prediction *prediction, size_t index, size_t count, Runner *runner,
                        Error *error) {
    Agenda agenda = {.prediction = prediction};
    want_members_of_pair(&agenda, index, count);
    return run_due(&agenda, runner, error);
}
