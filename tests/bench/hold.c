/* The hold model on this project's engine. Usage: hold PENDING EVENTS */
#include <stdlib.h>

#include "draws.h"
#include "engine/event_queue.h"

int main(int count, char **arguments) {
    if (count != 3)
        return EXIT_FAILURE;
    const Slot pending = (Slot)strtoul(arguments[1], NULL, 10);
    Arena arena = {0};
    EventQueue queue;
    Time now = 0;
    event_queue_init(&queue, &arena, pending);
    for (Slot slot = 0; slot < pending; slot++)
        event_queue_set(&queue, slot, next_hold_time());
    for (uint64_t left = strtoull(arguments[2], NULL, 10); left > 0; left--) {
        now = event_queue_first_time(&queue);
        event_queue_set(&queue, event_queue_first_slot(&queue), now + next_hold_time());
    }
    report_hold(now);
    arena_free(&arena);
    return EXIT_SUCCESS;
}
