#include "engine/timers.h"

#include <assert.h>

static bool precedes(const Timer *a, const Timer *b) {
    return a->time != b->time ? a->time < b->time : a->sequence < b->sequence;
}

void timers_init(Timers *timers, Arena *arena) {
    *timers = (Timers){.arena = arena, .first_time = NEVER};
}

void timers_add(Timers *timers, Time time, TimerCallback *callback, void *context, void *subject) {
    const Timer timer = {time, timers->sequence++, callback, context, subject};
    VEC_PUSH(timers->arena, timers->heap, timer);
    Timer *const heap = timers->heap.items;
    size_t hole = timers->heap.count - 1;
    for (; hole > 0 && precedes(&timer, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = timer;
    timers->first_time = heap[0].time;
}

void timers_fire(Timers *timers) {
    assert(timers->heap.count > 0);
    Timer *const heap = timers->heap.items;
    const Timer first = heap[0];
    const size_t count = --timers->heap.count;
    const Timer last = heap[count];
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && precedes(&heap[child + 1], &heap[child]);
        if (!precedes(&heap[child], &last))
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    timers->first_time = count > 0 ? heap[0].time : NEVER;
    first.callback(first.context, first.subject);
}
