/*
 * Timers: any number of one-shot callbacks, in a binary heap. They are kept apart from the event
 * queue, so that thousands of sleepers do not deepen the tree that every step climbs.
 */
#pragma once

#include "base/units.h"

typedef void TimerCallback(void *context, void *subject);

typedef struct Timer {
    Time time;
    uint64_t sequence;
    TimerCallback *callback;
    void *context;
    void *subject;
} Timer;

typedef struct Timers {
    Arena *arena;
    VEC(Timer) heap;
    uint64_t sequence;
    Time first_time; /* NEVER if there is no timer */
} Timers;

void timers_init(Timers *timers, Arena *arena);
void timers_add(Timers *timers, Time time, TimerCallback *callback, void *context, void *subject);

/* Removes the first timer, and then calls it. */
void timers_fire(Timers *timers);
