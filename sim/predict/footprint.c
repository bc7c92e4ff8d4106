#include "predict/footprint.h"

static bool is_skipped(const Step *step) {
    return step->op == OP_WORK_LITERAL;
}

/* The program without its literal work, with the jumps renumbered. */
static Digest digest_without_work(const Program *program) {
    Arena arena = {0};
    StepId *numbers = NEW_ARRAY(&arena, StepId, program->steps.count + 1);
    for (size_t i = 0; i < program->steps.count; i++)
        numbers[i + 1] = numbers[i] + !is_skipped(&program->steps.items[i]);
    Program bare = *program;
    bare.steps.items = NEW_ARRAY(&arena, Step, program->steps.count);
    bare.steps.count = 0;
    VEC_EACH (const Step, step, program->steps) {
        if (is_skipped(step))
            continue;
        Step *copy = &bare.steps.items[bare.steps.count++];
        *copy = *step;
        if (step->op >= OP_JUMP_UNLESS && step->op <= OP_CALL)
            copy->subject = numbers[step->subject];
        /* That is only how far the write lies from its read. */
        if (step->op == OP_WRITE)
            copy->b.constant = 0;
    }
    const Digest digest = program_digest(&bare);
    arena_free(&arena);
    return digest;
}

bool differs_only_in_work(const Program *program, const Program *baseline) {
    return digest_without_work(program) == digest_without_work(baseline);
}

/* Sums the literal work from that step up to the next other one, and moves past both. */
static double take_work(const Program *program, size_t *at) {
    double sum = 0;
    for (; *at < program->steps.count && is_skipped(&program->steps.items[*at]); ++*at)
        sum += (double)program->steps.items[*at].b.constant *
               (double)later(program->steps.items[*at].a.constant, 1);
    ++*at;
    return sum;
}

bool only_adds_work(const Program *program, const Program *baseline) {
    if (!differs_only_in_work(program, baseline))
        return false;
    bool adds = false;
    for (size_t at = 0, old_at = 0; at < program->steps.count;) {
        const double more = take_work(program, &at) - take_work(baseline, &old_at);
        if (more < 0)
            return false;
        adds |= more > 0;
    }
    return adds;
}

/* Shared subroutines lie among their callers' steps, from a call's target to its return. */
static StepId *owners_of_steps(Arena *arena, const Program *program) {
    const size_t count = program->steps.count;
    bool *is_called = NEW_ARRAY(arena, bool, count);
    VEC_EACH (const Step, step, program->steps)
        if (step->op == OP_CALL)
            is_called[step->subject] = true;
    StepId *owners = NEW_ARRAY(arena, StepId, count);
    StepId *outer = NEW_ARRAY(arena, StepId, count);
    StepId owner = NO_ENTRY;
    for (StepId at = 0; at < count; at++) {
        if (is_called[at]) {
            outer[at] = owner;
            owner = at;
        }
        owners[at] = owner;
        if (program->steps.items[at].op == OP_RETURN && owner != NO_ENTRY)
            owner = outer[owner];
    }
    return owners;
}

/* By step: the sum of the digests of the conditions that it lies under. */
static Digest *guards_of_steps(Arena *arena, const Program *program) {
    Digest *guards = NEW_ARRAY(arena, Digest, program->steps.count + 1);
    for (StepId at = 0; at < program->steps.count; at++) {
        const Step *step = &program->steps.items[at];
        guards[at] += at > 0 ? guards[at - 1] : 0;
        if (step->op != OP_JUMP_UNLESS || step->subject <= at)
            continue;
        const Digest condition = digest_number(
            digest_number(digest_number(DIGEST_START, step->operation), step->a.constant),
            step->b.constant);
        guards[at + 1] += condition;
        guards[step->subject] -= condition;
    }
    return guards;
}

/* The ways to a step, as if every call were inlined: their number, and their conditions' sum. */
typedef struct Ways {
    uint64_t count;
    Digest guards;
} Ways;

typedef struct CallGraph {
    const StepId *owners;
    const Digest *guards;
    Ways *into; /* by a subroutine's first step */
} CallGraph;

static Ways ways_to(const CallGraph *graph, StepId at) {
    const StepId owner = graph->owners[at];
    if (owner == NO_ENTRY)
        return (Ways){1, graph->guards[at]};
    const Ways into = graph->into[owner];
    return (Ways){into.count,
                  into.guards + into.count * (graph->guards[at] - graph->guards[owner])};
}

/* Every call of a subroutine comes after its end, so going backwards meets callers first. */
static CallGraph call_graph_of(Arena *arena, const Program *program) {
    const CallGraph graph = {owners_of_steps(arena, program), guards_of_steps(arena, program),
                             NEW_ARRAY(arena, Ways, program->steps.count)};
    for (StepId at = (StepId)program->steps.count; at-- > 0;) {
        const Step *step = &program->steps.items[at];
        if (step->op == OP_CALL) {
            const Ways ways = ways_to(&graph, at);
            graph.into[step->subject].count += ways.count;
            graph.into[step->subject].guards += ways.guards;
        }
    }
    return graph;
}

/* By field: its layout, and all that is done to it under which conditions, in no order. */
static Digest *fingerprints_of(Arena *arena, const Program *program) {
    Digest *prints = NEW_ARRAY(arena, Digest, program->fields.count);
    for (uint32_t id = 0; id < program->fields.count; id++)
        prints[id] = field_digest(DIGEST_START, program, id);
    const CallGraph graph = call_graph_of(arena, program);
    for (StepId at = 0; at < program->steps.count; at++) {
        const Step *step = &program->steps.items[at];
        const Ways ways = ways_to(&graph, at);
        const Digest use = digest_number(digest_number(DIGEST_START, step->op), step->operation) *
                           (ways.count + ways.guards);
        if (step_names_field(step))
            prints[step->subject] += use;
        else if (step_scans(step))
            VEC_EACH (const FieldId, id, program->scans.items[step->subject].reads)
                prints[*id] += use;
    }
    return prints;
}

static void add_touched(Arena *arena, const Program *const programs[2],
                        const Digest *const prints[2], Strings *places) {
    for (size_t id = 0; id < programs[0]->fields.count; id++) {
        const char *name = programs[0]->fields.items[id].name;
        bool is_same = false;
        for (size_t other = 0; other < programs[1]->fields.count; other++)
            is_same |= prints[0][id] == prints[1][other] &&
                       text_equal(name, programs[1]->fields.items[other].name);
        if (!is_same)
            strings_intern(arena, places, name);
    }
    VEC_EACH (const Scan, scan, programs[0]->scans)
        VEC_EACH (const FieldId, id, scan->reads)
            if (strings_find(places, programs[0]->fields.items[*id].name) < places->count)
                strings_intern(arena, places, scan->name);
}

Strings touched_places(Arena *arena, const Program *program, const Program *baseline) {
    Arena scratch = {0};
    const Digest *own = fingerprints_of(&scratch, program);
    const Digest *old = fingerprints_of(&scratch, baseline);
    Strings places = {0};
    add_touched(arena, (const Program *const[]){program, baseline},
                (const Digest *const[]){own, old}, &places);
    add_touched(arena, (const Program *const[]){baseline, program},
                (const Digest *const[]){old, own}, &places);
    arena_free(&scratch);
    return places;
}

double share_in_places(const PlaceTimes *times, const Strings *places) {
    double inside = 0;
    double all = 0;
    VEC_EACH (const PlaceTime, time, *times) {
        const bool is_shared =
            !text_equal(time->place, PLACE_PRIVATE) && !text_equal(time->place, PLACE_LITERAL_WORK);
        all += time->seconds;
        if (places != NULL ? strings_find(places, time->place) < places->count : is_shared)
            inside += time->seconds;
    }
    return all > 0 ? inside / all : 0;
}

double seconds_in_place(const PlaceTimes *times, const char *place) {
    VEC_EACH (const PlaceTime, time, *times)
        if (text_equal(time->place, place))
            return time->seconds;
    return 0;
}
