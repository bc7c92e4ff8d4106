#include "predict/footing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "predict/runner.h"
#include "run/profile.h"

/*
 * Near its limit a server's waits grow steeply with the load. So the model may show them at a rate
 * that is this much higher or lower, which is about the error that its TPS is allowed.
 */
static const double RATE_FACTOR = 1.4;

/* A miss is by this factor, and by both this share of all that is busy and half a backend. */
static const double MISS_FACTOR = 2;
static const double SHARE_OF_BUSY = 0.2;
static const double LEAST_BACKENDS = 0.5;

/* Of one or two backends, half a one would be most. */
static const double LEAST_SHARE = 0.15;

/* The standard deviations of sampling that are allowed for, with several waits to look at. */
static const double DEVIATIONS = 2.6;

static const Effort EFFORT = {0.03, 2000000, false};

/* Events that are one wait, which the model and a server may divide differently. NULL for idling.
 */
static const char *wait_named(const char *event) {
    static const struct {
        const char *event;
        const char *name;
    } KINDS[] = {{"Lock/transactionid", "row locks"},
                 {"Lock/tuple", "row locks"},
                 {"IO/WALSync", "WAL flushes"},
                 {"IO/WALWrite", "WAL flushes"},
                 {"IO/WALInitSync", "WAL flushes"},
                 {"IO/WALInitWrite", "WAL flushes"},
                 {"LWLock/WALWrite", "WAL flushes"},
                 {"IO", "reads and writes"},
                 {"Lock/relation", "table locks"},
                 {"IPC/SyncRep", "the standby"},
                 {"CPU", ON_CPU},
                 {"Client", NULL}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const char *slash = strchr(KINDS[i].event, '/');
        if (wait_event_is(event, KINDS[i].event) || (slash != NULL && same_word(event, slash + 1)))
            return KINDS[i].name;
    }
    return event;
}

typedef struct Judge {
    Arena *arena;
    Footing *footing;
    double backends;  /* of which shares were seen */
    bool is_complete; /* a wait that is not listed was not seen */
    Error *error;
} Judge;

static WaitPair *pair_named(const Judge *judge, const char *name) {
    VEC_EACH (WaitPair, pair, judge->footing->waits)
        if (same_word(pair->name, name))
            return pair;
    VEC_PUSH(judge->arena, judge->footing->waits, (WaitPair){.name = name});
    return VEC_LAST(judge->footing->waits);
}

static double simulated_backends(const Job *job, const char *name) {
    const Program *program = job->config->program;
    const Counters *counters = job->counters;
    const bool is_cpu = text_equal(name, ON_CPU);
    double time =
        is_cpu ? counters->stages[STAGE_SOCKET_CPU] + counters->stages[STAGE_PREEMPTED] : 0;
    for (size_t i = 0; i < program->backend_steps; i++) {
        const StepCounts *counts = &counters->steps[i];
        const char *event =
            counts->waited > 0 ? step_wait_event(program, &program->steps.items[i]) : NULL;
        if (is_cpu)
            time += (double)counts->cpu;
        else if (event != NULL &&
                 (wait_event_is(event, name) ||
                  (wait_named(event) != NULL && same_word(wait_named(event), name))))
            time += counts->waited;
    }
    return time / (double)counters->elapsed;
}

static bool simulate_at(const Judge *judge, double rate_factor, Job *job) {
    const Point *point = judge->footing->point;
    Config *config = NEW(judge->arena, Config);
    *config = config_with_effort(&point->config, EFFORT);
    memset(&config->groups, 0, sizeof config->groups);
    VEC_EACH (const ClientGroup, group, point->config.groups) {
        VEC_PUSH(judge->arena, config->groups, *group);
        VEC_LAST(config->groups)->rate *= rate_factor;
    }
    *job = job_for_point(point);
    job->config = config;
    job->keep_in = judge->arena;
    return job_run(job, judge->error);
}

/* Wilson's interval. The backends of one look wait together, so a look counts as one sample. */
static void allow_for_sampling(const Judge *judge, uint32_t samples, WaitPair *pair) {
    const double share = fmin(pair->seen / judge->backends, 1);
    const double k = samples > 0 ? DEVIATIONS * DEVIATIONS / samples : 0;
    const double half = sqrt(k * share * (1 - share) + k * k / 4);
    pair->seen_low = judge->backends * fmax((share + k / 2 - half) / (1 + k), 0);
    pair->seen_high = judge->backends * (share + k / 2 + half) / (1 + k);
}

static bool far_exceeds(const Judge *judge, double more, double fewer, double busy) {
    return more > MISS_FACTOR * fewer &&
           more - fewer >
               fmax(SHARE_OF_BUSY * busy, fmin(LEAST_BACKENDS, LEAST_SHARE * judge->backends));
}

/* The waits that this run has far too little of, or far too much. */
static void find_misses(const Judge *judge, const Job *job, bool too_little, bool *misses) {
    const Footing *footing = judge->footing;
    double seen = 0;
    double simulated = 0;
    VEC_EACH (const WaitPair, pair, footing->waits) {
        seen += pair->seen;
        simulated += simulated_backends(job, pair->name);
    }
    /* What a table does not list may have been busy too. */
    const double busy = judge->is_complete ? fmax(seen, simulated) : judge->backends;
    for (size_t i = 0; i < footing->waits.count; i++) {
        const WaitPair *pair = &footing->waits.items[i];
        const double backends = simulated_backends(job, pair->name);
        misses[i] = too_little ? far_exceeds(judge, pair->seen_low, backends, busy)
                               : far_exceeds(judge, backends, pair->seen_high, busy);
    }
}

/* A miss stands only if another rate does not mend it. */
static bool judge_side(const Judge *judge, const Job *at_rate, bool too_little) {
    Footing *footing = judge->footing;
    const size_t count = footing->waits.count;
    bool *misses = NEW_ARRAY(judge->arena, bool, 2 * count);
    find_misses(judge, at_rate, too_little, misses);
    const bool is_behind = !too_little && at_rate->result.status == STATUS_OVERLOADED;
    if (memchr(misses, true, count) == NULL && !is_behind)
        return true;
    Job moved = *at_rate;
    if (footing->point->config.load.rate > 0 &&
        !simulate_at(judge, too_little ? RATE_FACTOR : 1 / RATE_FACTOR, &moved))
        return false;
    find_misses(judge, &moved, too_little, misses + count);
    for (size_t i = 0; i < count; i++)
        if (misses[i] && misses[count + i]) {
            footing->waits.items[i].is_missed = true;
            footing->kind = FOOTING_OTHER_WAITS;
        }
    if (is_behind && judge->is_complete && footing->model_tps < footing->seen_tps / RATE_FACTOR)
        footing->kind = FOOTING_TOO_SLOW;
    return true;
}

static int compare_pairs(const void *left, const void *right) {
    const WaitPair *a = left;
    const WaitPair *b = right;
    const double first = fmax(a->seen, a->simulated);
    const double second = fmax(b->seen, b->simulated);
    return (first < second) - (first > second);
}

static void add_seen(const Judge *judge, const Evidence *evidence) {
    const char *name = evidence->kind == EVIDENCE_WAIT ? wait_named(evidence->name) : NULL;
    if (name != NULL)
        pair_named(judge, name)->seen += evidence->value * judge->backends;
}

static bool judge_waits(const Judge *judge, uint32_t samples) {
    Footing *footing = judge->footing;
    const Program *program = footing->point->config.program;
    Job job;
    if (!simulate_at(judge, 1, &job))
        return false;
    footing->model_tps = job.result.tps;
    for (size_t i = 0; judge->is_complete && i < program->backend_steps; i++)
        if (job.counters->steps[i].waited > 0)
            add_seen(judge, &(Evidence){EVIDENCE_WAIT,
                                        step_wait_event(program, &program->steps.items[i]), 0});
    if (judge->is_complete)
        pair_named(judge, ON_CPU);
    VEC_EACH (WaitPair, pair, footing->waits) {
        pair->simulated = simulated_backends(&job, pair->name);
        allow_for_sampling(judge, samples, pair);
    }
    if (footing->waits.count > 1)
        qsort(footing->waits.items, footing->waits.count, sizeof(WaitPair), compare_pairs);
    return judge_side(judge, &job, true) && judge_side(judge, &job, false);
}

/* With the rate and the clients that were seen. The plan's own, if the file needs a --set. */
static const Point *point_as_captured(const Plan *plan) {
    const Scenario *own = plan->scenario;
    const Capture *capture = &own->capture;
    Arena *arena = own->arena;
    Error ignored;
    Plan written;
    Scenario *scenario = scenario_from_source(arena, own->source, &(Settings){0}, &ignored);
    if (scenario == NULL || !plan_build(scenario, &written, &ignored)) {
        scenario = plan->scenario;
        written = *plan;
    }
    Settings given = settings_copy(arena, &written.points.items[0].given);
    if (capture->rate > 0)
        settings_put_text(arena, &given, "rate", arena_printf(arena, "%.9g", capture->rate));
    if (capture->clients > 0 && workload_takes_clients(written.points.items[0].workload))
        settings_put_text(arena, &given, "clients", arena_printf(arena, "%u", capture->clients));
    settings_put_text(arena, &given, "duration", "0");
    Point *point = NEW(arena, Point);
    return point_build(scenario, &given, point, &ignored) ? point : NULL;
}

static bool judge_capture(const Plan *plan, Footing *footing, Error *error) {
    const Capture *capture = &plan->scenario->capture;
    footing->point = point_as_captured(plan);
    if (footing->point == NULL)
        return true;
    footing->origin = yaml_get(plan->scenario->root, "captured")->origin;
    footing->seen_tps = capture->rate > 0 ? capture->rate : NAN;
    const Judge judge = {plan->scenario->arena, footing,
                         capture->clients > 0 ? capture->clients
                                              : config_clients(&footing->point->config),
                         true, error};
    VEC_EACH (const Evidence, wait, capture->waits)
        add_seen(&judge, wait);
    return judge_waits(&judge, capture->samples);
}

/* Of an observed table, the row that waits most. */
static bool judge_table(const Plan *plan, Footing *footing, Error *error) {
    double most = -1;
    VEC_EACH (const Point, measured, plan->measured) {
        double waiting = -1;
        VEC_EACH (const Evidence, evidence, measured->observed->evidence)
            waiting =
                evidence->kind == EVIDENCE_WAIT ? fmax(waiting, 0) + evidence->value : waiting;
        if (waiting > most && measured->config.series.duration == 0) {
            most = waiting;
            footing->point = measured;
        }
    }
    if (footing->point == NULL)
        return true;
    const Observation *row = footing->point->observed;
    footing->origin = row->origin;
    footing->seen_tps = row->tps;
    const Judge judge = {plan->scenario->arena, footing, config_clients(&footing->point->config),
                         false, error};
    VEC_EACH (const Evidence, evidence, row->evidence)
        add_seen(&judge, evidence);
    return judge_waits(&judge, 0);
}

static bool writes_or_locks(const Statement *statement) {
    bool does =
        statement->advisory.action != ADVISORY_NONE || statement->call || statement->takes_xid;
    VEC_EACH (const TableUse, use, statement->uses)
        does |= use->action != ROW_READ;
    return does;
}

/* Reads keep no lock that matters, so they are the same load in any transactions. */
static Origin where_transactions_lack(const Plan *plan, const Workload *workload) {
    Origin said = plan->scenario->capture.lacks_transactions
                      ? yaml_get(plan->scenario->root, "captured")->origin
                      : NOWHERE;
    bool matters = false;
    VEC_EACH (const Statement *const, statement, workload->statements) {
        matters |= writes_or_locks(*statement);
        said = said.file == NULL && (*statement)->transaction_unknown ? (*statement)->origin : said;
    }
    return matters ? said : NOWHERE;
}

bool footing_of(const Plan *plan, Footing *footing, Error *error) {
    *footing = (Footing){.seen_tps = NAN, .model_tps = NAN};
    if (!(plan->scenario->capture.waits.count > 0 ? judge_capture : judge_table)(plan, footing,
                                                                                 error))
        return false;
    for (size_t i = 0; i < plan->points.count; i++) {
        const Workload *workload = plan->points.items[i].workload;
        const Origin said = i == 0 || workload != plan->points.items[i - 1].workload
                                ? where_transactions_lack(plan, workload)
                                : NOWHERE;
        if (said.file != NULL) {
            footing->kind = FOOTING_NO_TRANSACTIONS;
            footing->origin = said;
            break;
        }
    }
    return true;
}
