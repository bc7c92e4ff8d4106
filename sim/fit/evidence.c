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
        if ((evidence->kind == EVIDENCE_ROUTINE_CPU ? same_word : wait_event_is)(*name,
                                                                                 evidence->name))
            return true;
    return false;
}

bool evidence_check_names(Arena *arena, const Targets *targets, Error *error) {
    const Strings events = known_names(arena, targets, EVIDENCE_WAIT);
    const Strings routines = known_names(arena, targets, EVIDENCE_ROUTINE_CPU);
    VEC_EACH (const Target, target, targets->all) {
        const Evidence *evidence = target->evidence;
        if (target->kind != TARGET_EVIDENCE || *evidence->name == '\0')
            continue;
        const bool waits = evidence->kind != EVIDENCE_ROUTINE_CPU;
        const Strings *known = waits ? &events : &routines;
        if (!is_among(known, evidence))
            return UNKNOWN(error, targets->points.items[target->point].observed->origin,
                           waits ? "wait event" : "routine", evidence->name, *known);
    }
    return true;
}

Strings evidence_unexplained(Arena *arena, const Targets *targets, const double *values) {
    Strings sentences = {0};
    VEC_EACH (const Target, target, targets->all) {
        const double value = values[target - targets->all.items];
        if (target->kind != TARGET_EVIDENCE ||
            fabs(target_miss(target, value)) < TOLERANCES * target->tolerance ||
            fabs(target_evidence(target, value) - target->evidence->value) < LEAST_MISS)
            continue;
        const Origin origin = targets->points.items[target->point].observed->origin;
        VEC_PUSH(arena, sentences,
                 arena_printf(arena, "Unexplained: %s:%u has %s.", origin.file, origin.line,
                              evidence_against(arena, target->evidence, "the fit",
                                               target_evidence(target, value))));
    }
    return sentences;
}
