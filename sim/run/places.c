#include "run/places.h"

#include <math.h>

/* The fields come first, then the scans, and then these. */
enum { LITERAL_WORK, PRIVATE, OTHER_PLACES };

static size_t place_of_step(const Program *program, const Step *step) {
    if (step_names_field(step))
        return step->subject;
    if (step_scans(step))
        return program->fields.count + step->subject;
    return program->fields.count + program->scans.count +
           (step->op == OP_WORK_LITERAL ? LITERAL_WORK : PRIVATE);
}

static const char *name_of_place(const Program *program, size_t place) {
    if (place < program->fields.count)
        return program->fields.items[place].name;
    place -= program->fields.count;
    if (place < program->scans.count)
        return program->scans.items[place].name;
    return place - program->scans.count == LITERAL_WORK ? PLACE_LITERAL_WORK : PLACE_PRIVATE;
}

PlaceTimes places_of_run(Arena *arena, const Program *program, const Counters *counters) {
    const size_t count = program->fields.count + program->scans.count + OTHER_PLACES;
    double *times = NEW_ARRAY(arena, double, count);
    times[count - OTHER_PLACES + PRIVATE] =
        counters->stages[STAGE_SOCKET_CPU] + counters->stages[STAGE_PGBENCH_CPU];
    for (size_t i = 0; i < program->steps.count; i++) {
        const StepCounts *counts = &counters->steps[i];
        /* A background process mostly waits for work, and holds nobody up by that. */
        const double time = (double)counts->cpu + (i < program->backend_steps ? counts->waited : 0);
        if (time > 0)
            times[place_of_step(program, &program->steps.items[i])] += time;
    }
    PlaceTimes places = {0};
    for (size_t place = 0; place < count; place++)
        if (times[place] > 0)
            VEC_PUSH(arena, places,
                     (PlaceTime){name_of_place(program, place),
                                 times[place] / SECOND / fmax((double)counters->transactions, 1)});
    return places;
}

PlaceTimes places_copy(Arena *arena, const PlaceTimes *places) {
    PlaceTimes copy = {0};
    VEC_EACH (const PlaceTime, place, *places)
        VEC_PUSH(arena, copy, *place);
    return copy;
}
