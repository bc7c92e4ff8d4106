#include "fit/evidence.h"

#include <math.h>

#include "run/profile.h"

/* A share is unexplained if it is missed by this many tolerances, and by this much of the whole. */
static const double TOLERANCES = 3;
static const double LEAST_MISS = 0.05;

static Strings known_names(Arena *arena, const Targets *targets, EvidenceKind kind) {
    Strings names = {0};
    const Program *previous = NULL;
    VEC_EACH (const Point, point, targets->points) {
        const Program *program = point->config.program;
        for (size_t i = 0; program != previous && i < program->steps.count; i++) {
            const Step *step = &program->steps.items[i];
            const char *name = kind == EVIDENCE_WAIT ? step_wait_event(program, step)
                                                     : program->symbols.items[step->symbol].routine;
            if (name != NULL)
                strings_intern(arena, &names, name);
        }
        previous = program;
    }
    return names;
}

static bool is_among(const Strings *names, const Evidence *evidence) {
    VEC_EACH (const char *const, name, *names)
        if ((evidence->kind == EVIDENCE_WAIT ? wait_event_is : same_word)(*name, evidence->name))
            return true;
    return false;
}

bool evidence_check_names(Arena *arena, const Targets *targets, Error *error) {
    const Strings events = known_names(arena, targets, EVIDENCE_WAIT);
    const Strings routines = known_names(arena, targets, EVIDENCE_ROUTINE_CPU);
    VEC_EACH (const Target, target, targets->all) {
        const Evidence *evidence = target->evidence;
        if (target->kind != TARGET_EVIDENCE || evidence->kind == EVIDENCE_IDLE_CPU)
            continue;
        const bool waits = evidence->kind == EVIDENCE_WAIT;
        const Strings *known = waits ? &events : &routines;
        if (!is_among(known, evidence))
            return UNKNOWN(error, targets->points.items[target->point].observed->origin,
                           waits ? "wait event" : "routine", evidence->name, *known);
    }
    return true;
}

Strings evidence_unexplained(Arena *arena, const Targets *targets, const double *values) {
    static const char *const WORDS[] = {[EVIDENCE_ROUTINE_CPU] = "of the CPU time in ",
                                        [EVIDENCE_IDLE_CPU] = "idle CPU",
                                        [EVIDENCE_WAIT] = "of the backends waiting for "};
    Strings sentences = {0};
    VEC_EACH (const Target, target, targets->all) {
        const double value = values[target - targets->all.items];
        if (target->kind != TARGET_EVIDENCE ||
            fabs(target_miss(target, value)) < TOLERANCES * target->tolerance ||
            fabs(target_share(value) - target->evidence->share) < LEAST_MISS)
            continue;
        const Origin origin = targets->points.items[target->point].observed->origin;
        VEC_PUSH(arena, sentences,
                 arena_printf(arena,
                              "Unexplained: %s:%u has %.0f%% %s%s, and the fit gives %.0f%%.",
                              origin.file, origin.line, 100 * target->evidence->share,
                              WORDS[target->evidence->kind], target->evidence->name,
                              100 * target_share(value)));
    }
    return sentences;
}
