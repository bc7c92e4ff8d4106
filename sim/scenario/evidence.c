#include "scenario/evidence.h"

#include <math.h>

#include "base/text.h"
#include "run/profile.h"

double evidence_simulated(const Evidence *evidence, const Config *config, const Result *result,
                          const Counters *counters) {
    const double transactions = fmax((double)counters->transactions, 1);
    switch (evidence->kind) {
    case EVIDENCE_ROUTINE_CPU:
        return profile_cpu_share(config, counters, evidence->name);
    case EVIDENCE_IDLE_CPU:
        return result->idle_cpu;
    case EVIDENCE_WAIT:
        return profile_wait_share(config, counters, evidence->name);
    case EVIDENCE_BLOCKS:
        return profile_block_share(config, counters, evidence->name);
    case EVIDENCE_SWITCHES:
        return counters->switches / transactions;
    default:
        return counters->cpu_busy / transactions / MICROSECOND;
    }
}

static const char *value_in_words(Arena *arena, const Evidence *evidence, double value) {
    return evidence_is_share(evidence) ? arena_printf(arena, "%.0f%%", 100 * value)
                                       : arena_printf(arena, "%.1f", value);
}

const char *evidence_against(Arena *arena, const Evidence *evidence, const char *source,
                             double simulated) {
    static const char *const WORDS[] = {
        [EVIDENCE_ROUTINE_CPU] = "of the CPU time in ",
        [EVIDENCE_IDLE_CPU] = "idle CPU",
        [EVIDENCE_WAIT] = "of the backends waiting for ",
        [EVIDENCE_BLOCKS] = "of the acquisitions sleeping on ",
        [EVIDENCE_SWITCHES] = "context switches for each transaction",
        [EVIDENCE_CPU_MICROSECONDS] = "us of CPU for each transaction"};
    return arena_printf(arena, "%s %s%s, and %s gives %s",
                        value_in_words(arena, evidence, evidence->value), WORDS[evidence->kind],
                        evidence->name, source, value_in_words(arena, evidence, simulated));
}
