#include "capture/time_split.h"

#include <gsl/gsl_sort.h>
#include <math.h>

/* All in seconds. The first three are what the model charges by itself, from its costs. */
static const double PLANNING = 10e-6;
static const double MESSAGE_WORK = 8e-6;
static const double ROUND_TRIP = 30e-6;
/* These are assumed: a statement that finds its row by a key, and the most that logging adds. */
static const double PLAIN_STATEMENT = 100e-6;
static const double LOGGING = 60e-6;
static const double LONGEST_NETWORK_TRIP = 2e-3;
static const double CLOCK_TICK = 1e-3;

/*
 * Backends that use little of the CPUs, and still queue for them, queue behind other programs. The
 * model lacks those, so that time stays in the script. Between these shares, a part of it does.
 */
static const double LIGHT_USE = 0.1;
static const double HEAVY_USE = 0.3;

static const double LOW_QUANTILE = 0.05;
enum { ENOUGH_SAMPLES = 20 };

typedef struct Summary {
    double low;
    double calm; /* the mean of those that are not far above `low` */
} Summary;

static Summary summarise(const Kind *kind, size_t step, bool of_gaps) {
    Arena scratch = {0};
    const size_t count = kind->specimens.count;
    double *times = NEW_ARRAY(&scratch, double, count);
    for (size_t i = 0; i < count; i++)
        times[i] =
            (of_gaps ? kind->specimens.items[i].gaps : kind->specimens.items[i].durations)[step];
    gsl_sort(times, 1, count);
    Summary summary = {times[(size_t)(LOW_QUANTILE * (double)count)], 0};
    /* A gap is only known to a tick of the log's clock. */
    const double limit = of_gaps ? times[count / 4] + 1.5 * CLOCK_TICK : 3 * summary.low;
    size_t calm = 0;
    for (; calm == 0 || (calm < count && times[calm] <= limit); calm++)
        summary.calm += times[calm];
    summary.calm /= (double)calm;
    arena_free(&scratch);
    return summary;
}

static size_t last_step(const MixedKind *mixed) {
    return mixed->kind->step_count - 1;
}

#define EACH_STEP(mix, mixed, step)                                                                \
    VEC_EACH (const MixedKind, mixed, (mix)->kinds)                                                \
        for (size_t step = 0; (step) <= last_step(mixed); (step)++) /* NOLINT: a declaration */

/* By Little's law, from the samples in which the statement was doing that. */
static double time_from_samples(const Mix *mix, const Circumstances *seen, const Shape *shape,
                                double samples) {
    double calls = 0;
    EACH_STEP(mix, mixed, step) {
        calls += mixed->kind->steps[step].shape == shape ? seen->rate * mixed->share : 0;
    }
    return samples / seen->watch->looks / calls;
}

/* Under log_statement alone, a statement's time lies in the gap after it. */
static void read_times(const Mix *mix, const Circumstances *seen, const MixedKind *mixed,
                       size_t step) {
    const Kind *kind = mixed->kind;
    const Shape *shape = kind->steps[step].shape;
    StepTime *time = &mixed->times[step];
    time->elapsed = kind->duration_sums[step] / kind->weight;
    if (isnan(time->elapsed)) {
        time->elapsed =
            shape->role == SHAPE_QUERY && shape->view.calls > 0
                ? shape->view.time / shape->view.calls + PLANNING
                : fmax(time_from_samples(mix, seen, shape, shape_active_samples(shape)), 0);
        time->most = time->elapsed;
        time->least = fmin(time->elapsed, fmax(shape->view.least, PLAIN_STATEMENT));
    } else {
        const Summary durations = summarise(kind, step, false);
        time->least = fmin(durations.low, time->elapsed);
        time->most = durations.calm;
    }
    if (step == 0 || kind->steps[step].is_joined)
        return;
    const Shape *before = kind->steps[step - 1].shape;
    const double untimed = isnan(kind->duration_sums[step - 1]) ? time[-1].elapsed : 0;
    time->gap = fmax(kind->gap_sums[step] / kind->weight - untimed, 0);
    if (seen->watch->looks > 0 && (seen->has_coarse_clock || untimed > time->gap))
        time->gap = fmax(time_from_samples(mix, seen, before, before->seen[DOING_PAUSE]), 0);
    time->calm_gap = seen->has_coarse_clock || untimed > 0
                         ? time->gap
                         : fmin(fmax(summarise(kind, step, true).calm, 0), time->gap);
}

/* The step commits a transaction that has written. */
static bool flushes(const Kind *kind, size_t step) {
    if (!kind->steps[step].commits)
        return false;
    for (size_t i = step + 1; i-- > 0 && (i == step || !kind->steps[i].commits);)
        if (kind->steps[i].shape->writes ||
            (kind->steps[i].shape->may_wait && kind->steps[i].shape->session_locks == 0))
            return true;
    return false;
}

typedef struct Commits {
    double rate;
    double mean; /* of their time, without a wait for a standby */
    double low;
} Commits;

/* A COMMIT tells more than a statement that commits alone, whose time includes its work. */
static Commits commits_of(const Mix *mix, const Circumstances *seen) {
    Commits sums[2] = {{0}};
    EACH_STEP(mix, mixed, step) {
        if (!flushes(mixed->kind, step))
            continue;
        const Shape *shape = mixed->kind->steps[step].shape;
        const StepTime *time = &mixed->times[step];
        const bool is_alone = shape->role != SHAPE_COMMIT;
        const double other =
            seen->standby_wait + (is_alone ? fmax(shape->view.least, PLAIN_STATEMENT) : 0);
        const double rate = seen->rate * mixed->share;
        sums[is_alone].rate += rate;
        sums[is_alone].mean += rate * ((is_alone ? time->most : time->elapsed) - other);
        sums[is_alone].low += rate * (time->least - other);
    }
    const Commits *best = &sums[sums[0].rate == 0];
    return (Commits){sums[0].rate + sums[1].rate, best->mean / best->rate, best->low / best->rate};
}

static Latencies flush_of(const Mix *mix, const Circumstances *seen) {
    const Watch *watch = seen->watch;
    const double flushes_a_second = watch->flushes / watch->seconds;
    const bool counts = watch->flushes >= ENOUGH_SAMPLES;
    if (counts && watch->flush_time > 0)
        return (Latencies){watch->flush_time / watch->flushes, "the server's timing of the WAL",
                           NAN};
    /* The busier the disk is, the fewer samples tell how busy. */
    const double idle = fmax(1 - watch->flushing_samples / watch->looks, 0);
    if (counts && watch->flushing_samples >= ENOUGH_SAMPLES * fmax(3 * idle, 1))
        return (Latencies){watch->flushing_samples / watch->looks / flushes_a_second,
                           "the number of flushes, and the samples that caught one", NAN};
    const Commits commits = commits_of(mix, seen);
    if (!seen->commits_flush || isnan(commits.mean))
        return (Latencies){NAN, NULL, NAN};
    /* A commit that finds a flush under way waits for the rest of it, and then for its own. */
    const bool is_serial = watch->commit_samples >= ENOUGH_SAMPLES &&
                           watch->flushing_samples > 0.9 * watch->commit_samples;
    const double flushes_waited =
        is_serial ? 1 : 1 + 0.8 * fmin(commits.rate * commits.mean / 2, 1);
    return (Latencies){fmax(fmax(commits.mean / flushes_waited, commits.low), 1e-6),
                       "the time that commits took", NAN};
}

/* If all of a statement's executions queued for a lock, even its quickest shows no work. */
static void bound_locker(const Circumstances *seen, const MixedKind *mixed, const Shape *shape,
                         StepTime *time) {
    const double always_running = time->least * seen->rate * mixed->share;
    const bool is_suspect = shape->view.least > 0
                                ? time->least > 10 * (shape->view.least + PLANNING)
                                : shape->writes && always_running > 1;
    if (is_suspect)
        time->least = time->most = fmin(time->least, fmax(2 * shape->view.least, PLAIN_STATEMENT));
}

static void bound_work(const Circumstances *seen, const MixedKind *mixed, size_t step, double flush,
                       bool tables_are_locked) {
    const Shape *shape = mixed->kind->steps[step].shape;
    StepTime *time = &mixed->times[step];
    const double samples = seen->watch->looks > 0 ? shape_active_samples(shape) : 0;
    if (shape->role == SHAPE_COMMIT) {
        time->least = time->most = 0;
        return;
    }
    if (shape->sleeps) {
        time->waits = fmax((shape->may_wait ? time->most : time->elapsed) - PLAIN_STATEMENT / 2, 0);
        time->least = time->most = PLAIN_STATEMENT / 2;
        return;
    }
    if (shape->view.io_time > 0)
        time->waits = fmin(shape->view.io_time / shape->view.calls, time->elapsed);
    else if (samples > 0 && shape->seen[DOING_OTHER_WAIT] >= 3)
        time->waits = time->elapsed * shape->seen[DOING_OTHER_WAIT] / samples;
    if (seen->commits_flush && flushes(mixed->kind, step)) {
        const double commit = fmax(flush, 0) + seen->standby_wait;
        time->least = fmax(time->least - commit, fmin(time->least, PLAIN_STATEMENT / 2));
        time->most = fmax(time->most - commit, time->least);
    }
    if (samples >= ENOUGH_SAMPLES) {
        const double working = time->elapsed * fmax(shape->seen[DOING_WORK], 1) / samples;
        time->most =
            shape->seen[DOING_LOCK_WAIT] > samples / 2 ? fmin(working, time->most) : working;
    } else if (shape->may_wait || tables_are_locked) {
        bound_locker(seen, mixed, shape, time);
    } else {
        time->most = time->elapsed;
    }
    time->most = fmax(fmin(time->most, time->elapsed - time->waits), 0);
    time->least = fmin(time->least, time->most);
}

/* On c CPUs that are each busy for a share u of the time, about cu / (1 - u^c) want to run. */
static double cpus_in_use(double runnable, double cpus) {
    double low = 0;
    double high = 1;
    for (int i = 0; i < 30; i++) {
        const double use = (low + high) / 2;
        *(cpus * use / (1 - pow(use, cpus)) < runnable ? &low : &high) = use;
    }
    return cpus * low;
}

static double within(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

/* All statements together used as much CPU time as the backends had, and queued for the rest. */
static void share_out_cpu(const Mix *mix, const Circumstances *seen) {
    StepTime sum = {0};
    double messages = 0;
    EACH_STEP(mix, mixed, step) {
        const StepTime *time = &mixed->times[step];
        sum.least += mixed->share * time->least;
        sum.most += mixed->share * time->most;
        sum.gap += mixed->share * (time->gap - time->calm_gap);
        messages += mixed->share * !mixed->kind->steps[step].is_joined;
    }
    const Watch *watch = seen->watch;
    const double transactions = seen->rate * watch->seconds;
    const bool is_measured = watch->cpu_time > 0;
    const double used = is_measured ? watch->cpu_time / transactions - messages * MESSAGE_WORK
                                    : cpus_in_use(seen->rate * sum.most, seen->cpus) / seen->rate;
    const double part = within((used - sum.least) / (sum.most - sum.least), 0, 1);
    const double scale = is_measured ? within(used / sum.least, 0.1, 1) : 1;
    const double outside = within((used - sum.most) / messages, 0, LOGGING);
    /* A client on this host queues for a CPU about as long as its backend does. */
    const double queued = is_measured ? 2 * watch->queue_time / transactions : sum.most - used;
    const double use = watch->cpu_time / watch->seconds / seen->cpus;
    const double own = is_measured ? within((use - LIGHT_USE) / (HEAVY_USE - LIGHT_USE), 0, 1) : 1;
    const double gaps_queued = own * within(queued / sum.gap, 0, 1);
    const double planning = seen->protocol == PROTOCOL_PREPARED ? 0 : PLANNING;
    EACH_STEP(mix, mixed, step) {
        StepTime *time = &mixed->times[step];
        const double gap = time->gap - gaps_queued * (time->gap - time->calm_gap);
        /* What a lone write used beyond its own time went to its flush, which the model charges. */
        const bool is_flushed = seen->commits_flush && flushes(mixed->kind, step);
        const double logging =
            step == 0 ? outside * !is_flushed : within(gap - ROUND_TRIP, 0, outside);
        const double work = scale * time->least + part * (time->most - time->least);
        time->waits += (1 - own) * (time->most - work);
        /* The model follows a function to its sleep, unless a note gives the waits. */
        if (mixed->kind->steps[step].shape->sleeps_inside)
            time->waits = 0;
        time->work = fmax(work + logging - planning, 1e-6);
        time->pause = step == 0 ? 0 : fmax(gap - logging - ROUND_TRIP, 0);
    }
}

/* The shortest pause that is common is taken for the network's. Drivers send BEGIN ahead. */
static double take_out_network(const Mix *mix) {
    double trip = NAN;
    EACH_STEP(mix, mixed, step) {
        const Execution *steps = mixed->kind->steps;
        if (step > 0 && !steps[step].is_joined && steps[step - 1].shape->role != SHAPE_BEGIN &&
            mixed->kind->count >= ENOUGH_SAMPLES)
            trip = fmin(trip, fmin(mixed->times[step].pause, LONGEST_NETWORK_TRIP));
    }
    EACH_STEP(mix, mixed, step) {
        mixed->times[step].pause = fmax(mixed->times[step].pause - fmax(trip, 0), 0);
    }
    return trip / 2;
}

Latencies times_split(Arena *arena, const Mix *mix, const Circumstances *seen, Strings *warnings) {
    bool tables_are_locked = false;
    EACH_STEP(mix, mixed, step) {
        read_times(mix, seen, mixed, step);
        tables_are_locked |= mixed->kind->steps[step].shape->locks_table;
    }
    Latencies latencies = flush_of(mix, seen);
    EACH_STEP(mix, mixed, step) {
        bound_work(seen, mixed, step, latencies.flush, tables_are_locked);
    }
    share_out_cpu(mix, seen);
    if (seen->has_remote_clients)
        latencies.network = take_out_network(mix);
    if (seen->has_coarse_clock && mix->kinds.count > 0)
        warn(arena, warnings, NOWHERE,
             "the log does not show milliseconds, so the pauses inside transactions are rough; "
             "put %m in log_line_prefix");
    return latencies;
}
