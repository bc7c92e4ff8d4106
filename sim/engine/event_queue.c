#include "engine/event_queue.h"

#include <assert.h>

void event_queue_init(EventQueue *queue, Arena *arena, uint32_t slots) {
    assert(slots > 0 && slots <= 1U << SLOT_BITS);
    uint32_t leaves = 1;
    while (leaves < slots)
        leaves *= 2;
    *queue = (EventQueue){.tree = NEW_ARRAY(arena, EventKey, 2 * (size_t)leaves), .leaves = leaves};
    for (size_t node = 1; node < 2 * (size_t)leaves; node++)
        queue->tree[node] = (EventKey)NEVER << 64;
}
