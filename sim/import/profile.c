#include "import/profile.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "import/activity.h"
#include "import/perf_report.h"
#include "workload/token.h"

enum { FEW_SAMPLES = 400 };

/* A smaller share is mostly the sampling's noise. */
static const double LEAST_SHARE = 0.005;

/*
 * The routines whose own time means the same in the model as in perf, with the functions that the
 * model counts in each. Others, such as ExecutorRun, also stand for all the work of their callees.
 */
static const struct {
    const char *routine;
    const char *symbols;
} ROUTINES[] = {{"GetSnapshotData", "GetSnapshotData GetSnapshotDataReuse"},
                {"TransactionIdIsInProgress", "TransactionIdIsInProgress"},
                {"LWLockAcquire", "LWLockAcquire LWLockAttemptLock LWLockQueueSelf"},
                {"LWLockRelease", "LWLockRelease LWLockReleaseInternal"},
                {"LWLockWakeup", "LWLockWakeup"},
                {"LWLockDequeueSelf", "LWLockDequeueSelf"},
                {"BufferLockAcquire",
                 "BufferLockAcquire BufferLockAttempt BufferLockQueueSelf LockBufferInternal"},
                {"BufferLockUnlock", "BufferLockUnlock UnlockBuffer"},
                {"BufferUnlockRelease", "UnlockReleaseBuffer"},
                {"BufferLockWakeup", "BufferLockWakeup"},
                {"PinBuffer", "PinBuffer UnpinBuffer UnpinBufferNoOwner"},
                {"s_lock", "s_lock perform_spin_delay spin_delay tas LWLockWaitListLock"}};

/* Names through 12, where more than their spelling has changed. */
static const char *const RENAMED[][2] = {
    {"LWLock/CLogControlLock", "LWLock/XactSLRU"},
    {"LWLock/SubtransControlLock", "LWLock/SubtransSLRU"},
    {"LWLock/MultiXactOffsetControlLock", "LWLock/MultiXactOffsetSLRU"},
    {"LWLock/MultiXactMemberControlLock", "LWLock/MultiXactMemberSLRU"},
    {"LWLock/clog", "LWLock/XactBuffer"},
    {"LWLock/subtrans", "LWLock/SubtransBuffer"},
    {"LWLock/multixact_offset", "LWLock/MultiXactOffsetBuffer"},
    {"LWLock/multixact_member", "LWLock/MultiXactMemberBuffer"},
    {"LWLock/AsyncCtlLock", "LWLock/NotifySLRU"},
    {"LWLock/AsyncQueueLock", "LWLock/NotifyQueue"},
    {"IPC/ClogGroupUpdate", "IPC/XactGroupUpdate"}};

/* The server has one event for the sleeps on all spinlocks. In the model it is their type. */
static const char SPIN_DELAY[] = "SpinDelay";

const char *wait_renamed(Arena *arena, const char *wait) {
    const char *event = wait + strcspn(wait, "/");
    const bool is_lwlock = text_starts(lower_case(arena, wait), "lwlock");
    wait = is_lwlock ? arena_printf(arena, "LWLock%s", event) : wait;
    for (size_t i = 0; i < COUNT_OF(RENAMED); i++)
        wait = same_word(wait, RENAMED[i][0]) ? RENAMED[i][1] : wait;
    char *name = arena_printf(arena, "%s", wait);
    size_t length = 0;
    for (const char *c = name; *c != '\0'; c++)
        if (*c != '_')
            name[length++] = *c;
    name[length] = '\0';
    if (is_lwlock && text_ends(lower_case(arena, name), "lock"))
        name[length - strlen("lock")] = '\0';
    return name;
}

static const char *wait_key(Arena *arena, const char *wait) {
    return lower_case(arena, wait_renamed(arena, wait));
}

static void add_column(Arena *arena, Profile *profile, const char *prefix, const Share *share) {
    if (share->amount >= LEAST_SHARE)
        VEC_PUSH(arena, profile->columns,
                 (Share){arena_printf(arena, "%s%s", prefix, share->name), share->amount});
}

static bool has_routine(const Program *program, const char *routine) {
    VEC_EACH (const Step, step, program->steps)
        if (text_equal(program->symbols.items[step->symbol].routine, routine))
            return true;
    return false;
}

static void add_cpu(Arena *arena, const PerfReport *report, const Program *program,
                    Profile *profile) {
    Shares shares = {0};
    VEC_EACH (const Share, symbol, report->symbols)
        for (size_t i = 0; i < COUNT_OF(ROUTINES); i++)
            if (word_among(symbol->name, ROUTINES[i].symbols) &&
                has_routine(program, ROUTINES[i].routine))
                VEC_PUSH(arena, shares, (Share){ROUTINES[i].routine, symbol->amount});
    shares = shares_added_up(arena, &shares);
    VEC_EACH (const Share, share, shares)
        add_column(arena, profile, "cpu_pct.", &(Share){share->name, fmin(share->amount, 1)});
    if (!isnan(report->idle))
        VEC_PUSH(arena, profile->columns, (Share){"idle_cpu_pct", report->idle});
}

static void add_waits(Arena *arena, const ActivitySamples *activity, double whole,
                      const Program *program, Profile *profile) {
    Strings events = {0};
    Strings keys = {0};
    VEC_EACH (const Step, step, program->steps)
        if (step_wait_event(program, step) != NULL)
            strings_intern(arena, &events, step_wait_event(program, step));
    /* Samples of an older server are read against the newest base, unless a design is named. */
    strings_intern(arena, &events, "LWLock/BufferContent");
    VEC_EACH (const char *const, event, events)
        VEC_PUSH(arena, keys, wait_key(arena, *event));
    VEC_PUSH(arena, events, SPIN_DELAY);
    VEC_PUSH(arena, keys, wait_key(arena, "Timeout/SpinDelay"));
    Shares known = {0};
    const Shares waits = shares_added_up(arena, &activity->waits);
    VEC_EACH (const Share, wait, waits) {
        const size_t index = strings_find(&keys, wait_key(arena, wait->name));
        if (index < keys.count)
            VEC_PUSH(arena, known, (Share){events.items[index], wait->amount / whole});
        else if (wait->amount / whole >= LEAST_SHARE)
            VEC_PUSH(arena, profile->unmodelled, (Share){wait->name, wait->amount / whole});
    }
    known = shares_added_up(arena, &known);
    VEC_EACH (const Share, share, known)
        add_column(arena, profile, "wait_pct.", share);
}

/* What the waits are shares of: all samples of the backends that the model calls its clients. */
static bool count_whole(Arena *arena, const ActivitySamples *activity, uint32_t clients,
                        Origin origin, double *whole, Strings *warnings, Error *error) {
    const bool by_clients = clients > 0 && !isnan(activity->moments);
    const double busy = activity->samples - activity->idle_samples;
    /* The sampler's own backend is one more. */
    if (by_clients && busy > (clients + 1) * activity->moments)
        return BAD_INPUT(error, origin, "give the number of connections that send queries",
                         "on average %.1f backends were busy, which is more than %u clients",
                         busy / activity->moments, clients);
    *whole = by_clients ? fmax(clients * activity->moments, busy) : activity->samples;
    if (!by_clients && activity->idle_samples == 0)
        warn(arena, warnings, origin,
             "no backend waits for its client; if only active ones were sampled, the shares are "
             "too high, so keep the time of each sample and give --set clients=N");
    if (*whole < FEW_SAMPLES)
        warn(arena, warnings, origin,
             arena_printf(arena, "with only %.0f samples, a share may be off by %.0f points",
                          *whole, 100 / sqrt(*whole)));
    return true;
}

bool profile_read(Arena *arena, const Sources *files, const Program *program, uint32_t clients,
                  Profile *profile, Strings *warnings, Error *error) {
    ActivitySamples activity = {0};
    Origin samples = NOWHERE;
    bool has_report = false;
    *profile = (Profile){0};
    VEC_EACH (const Source *const, file, *files) {
        const Origin whole = {(*file)->path, 0};
        PerfReport report;
        if (is_activity(*file)) {
            samples = whole;
            if (!activity_add(arena, *file, &activity, warnings, error))
                return false;
            continue;
        }
        if (!is_perf_report(arena, *file))
            return BAD_INPUT(error, whole,
                             "give the output of perf report --stdio, with its symbols; or samples "
                             "of pg_stat_activity, with a header that names wait_event_type and "
                             "wait_event",
                             "this is neither a report of perf nor samples of pg_stat_activity");
        if (has_report)
            return BAD_INPUT(error, whole, "import each by itself",
                             "this is a second report of perf, and a row has room for one");
        has_report = true;
        if (!perf_report_read(arena, *file, &report, warnings, error))
            return false;
        add_cpu(arena, &report, program, profile);
    }
    double whole = 0;
    if (activity.samples > 0 &&
        !count_whole(arena, &activity, clients, samples, &whole, warnings, error))
        return false;
    add_waits(arena, &activity, whole, program, profile);
    return true;
}
