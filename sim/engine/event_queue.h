/*
 * The event queue: a tournament tree over a fixed set of slots, each with at most one event.
 * Events of equal time leave in the order in which they were set.
 */
#pragma once

#include "base/units.h"

typedef uint32_t Slot;

/*
 * Time, sequence number and slot in one integer, from the top down, so that a match is a single
 * comparison and the winner carries its slot up the tree.
 */
__extension__ typedef unsigned __int128 EventKey;

enum { SLOT_BITS = 20 };

typedef struct EventQueue {
    EventKey *tree; /* the root is at 1, and the leaves begin at `leaves` */
    uint32_t leaves;
    uint64_t sequence;
} EventQueue;

void event_queue_init(EventQueue *queue, Arena *arena, uint32_t slots);

/* Sets or moves the slot's event. NEVER cancels it. */
static inline void event_queue_set(EventQueue *queue, Slot slot, Time time) {
    EventKey *const tree = queue->tree;
    EventKey key = (EventKey)(uint64_t)time << 64 | (queue->sequence++ << SLOT_BITS | slot);
    size_t node = (size_t)queue->leaves + slot;
    for (; node > 1; node >>= 1) {
        tree[node] = key;
        const EventKey rival = tree[node ^ 1];
        key = rival < key ? rival : key;
    }
    tree[1] = key;
}

/* The first event stays in the queue until its slot is set again. NEVER if there is none. */
static inline Time event_queue_first_time(const EventQueue *queue) {
    return (Time)(queue->tree[1] >> 64);
}

static inline Slot event_queue_first_slot(const EventQueue *queue) {
    return (Slot)queue->tree[1] & ((1U << SLOT_BITS) - 1);
}
