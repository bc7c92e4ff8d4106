#include "remarks/refusal.h"

#include <math.h>

#include "remarks/caveats.h"

static const char CAVEAT[] = "too_little_seen";

static const char CAPTURE_TRANSACTIONS[] =
    "set log_transaction_sample_rate (0.01 is enough on a busy server), and run `pgcontend import "
    "server` with --log";

static const char *next_capture(Arena *arena, const WaitPair *pair) {
    if (pair->simulated > pair->seen)
        return "The scripts lock or work more than the application does. Capture for longer, so "
               "that its keys and times are better known";
    if (text_equal(pair->name, ON_CPU))
        return "Some work is missing from the scripts, or the machine is slower or busier than its "
               "file says. Capture again with pg_stat_statements, and check the machine";
    if (text_equal(pair->name, "WAL flushes"))
        return "Time the WAL's disk with pg_test_fsync, and give that as flush_time";
    if (text_equal(pair->name, "reads and writes"))
        return "Turn track_io_timing on, and capture again";
    if (text_equal(pair->name, "the standby"))
        return "Give half of pg_stat_replication's write_lag as standby_latency";
    return arena_printf(arena,
                        "What takes those locks is missing from the scripts. To capture it while "
                        "the server waits, %s",
                        CAPTURE_TRANSACTIONS);
}

/* What the model lacks says more than what it has in its place. */
static const char *missed_waits(Arena *arena, const Footing *footing) {
    const WaitPair *telling = NULL;
    Strings parts = {0};
    VEC_EACH (const WaitPair, pair, footing->waits) {
        if (!pair->is_missed)
            continue;
        if (telling == NULL || (telling->simulated > telling->seen && pair->seen > pair->simulated))
            telling = pair;
        VEC_PUSH(arena, parts,
                 arena_printf(arena, "%.1f backends %s%s, and the model has %.1f", pair->seen,
                              text_equal(pair->name, ON_CPU) ? "on a " : "waiting for ", pair->name,
                              pair->simulated));
    }
    return telling == NULL ? NULL
                           : arena_printf(arena, "It had on average %s. %s.",
                                          text_join(arena, parts.items, parts.count, "; it had "),
                                          next_capture(arena, telling));
}

const char *refusal_in_words(Arena *arena, const Footing *footing) {
    static const char WITHHELD[] = "so no limit, headroom or verdict is given";
    if (footing->kind == FOOTING_FIRM)
        return NULL;
    const char *place = arena_printf(arena, "%s:%u", footing->origin.file, footing->origin.line);
    if (footing->kind == FOOTING_NO_TRANSACTIONS)
        return arena_printf(arena,
                            "The transactions of this load are unknown (%s), %s. Statements alone "
                            "do not tell which "
                            "rows are hot, or for how long they stay locked. To capture that, %s.",
                            place, WITHHELD, CAPTURE_TRANSACTIONS);
    return arena_printf(
        arena,
        "The model does not explain this server. It misses the %s (%s), %s. %s If you have changed "
        "the load on purpose, take the waits out of that file.",
        footing->kind == FOOTING_TOO_SLOW ? "rate that was seen" : "waits that were seen", place,
        WITHHELD,
        footing->kind == FOOTING_TOO_SLOW
            ? arena_printf(arena,
                           "The server did %.0f TPS, and the model cannot pass %.0f. Check the "
                           "machine and flush_time, or capture for longer.",
                           footing->seen_tps, footing->model_tps)
            : missed_waits(arena, footing));
}

void refusal_apply(const Plan *plan, const Footing *footing, Study *study) {
    Arena *arena = plan->scenario->arena;
    if (footing->kind == FOOTING_FIRM)
        return;
    study->answer =
        arena_printf(arena, "%s The figures are about the model, and not about the server.",
                     refusal_in_words(arena, footing));
    study->title = arena_printf(arena, "%s (the model only: too little was seen)", study->title);
    study->notes = study->caveats = (Strings){0};
    caveats_add(plan, study);
    VEC_PUSH(arena, study->caveats, CAVEAT);
    VEC_EACH (StudyRow, row, study->rows) {
        Gain *gain = &row->gain;
        if (gain->verdict == VERDICT_NONE || gain->verdict == VERDICT_INCORRECT)
            continue;
        gain->verdict = VERDICT_CANNOT_TELL;
        gain->p_win = gain->p_loss = gain->benchmark_runs = NAN;
        gain->summary = "Unknown: too little of the server's load was seen.";
    }
}

bool study_is_refused(const Study *study) {
    return strings_find(&study->caveats, CAVEAT) < study->caveats.count;
}
