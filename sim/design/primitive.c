#include "design/primitive.h"

const Primitive PRIMITIVES[] = {
    {"read", "value = read FIELD", OP_READ, 0, 0, true},
    {"write", "write FIELD, VALUE", OP_WRITE, 0, 1, false},
    {"cas", "old = cas FIELD, EXPECTED, NEW", OP_CAS, 0, 2, true},
    {"fetch_add", "old = fetch_add FIELD, AMOUNT", OP_FETCH, OPERATOR_ADD, 1, true},
    {"fetch_or", "old = fetch_or FIELD, BITS", OP_FETCH, OPERATOR_BIT_OR, 1, true},
    {"fetch_and", "old = fetch_and FIELD, BITS", OP_FETCH, OPERATOR_BIT_AND, 1, true},
    {"exchange", "old = exchange FIELD, NEW", OP_EXCHANGE, 0, 1, true},
    {"fence", "fence", OP_FENCE, 0, 0, false},
    {"scan", "scan NAME", OP_SCAN, 0, 0, false},
    {"copy_from", "copy_from FIELD", OP_COPY_FROM, 0, 0, false},
    {"copy_to", "copy_to FIELD", OP_COPY_TO, 0, 0, false},
    {"work", "work COST, or work COST, TIMES", OP_WORK, 0, 0, false},
    {"work_stated", "work_stated", OP_WORK_STATED, 0, 0, false},
    {"spin", "spin TURNS", OP_SPIN, 0, 1, false},
    {"spin_on", "turns = spin_on FIELD, VALUE, MAX_TURNS", OP_SPIN_ON, 0, 2, true},
    {"nap", "nap FIELD, TIME", OP_NAP, 0, 1, false},
    {"random", "value = random BOUND", OP_RANDOM, 0, 1, true},
    {"enqueue", "enqueue FIELD, MODE", OP_ENQUEUE, 0, 1, false},
    {"enqueue_first", "enqueue_first FIELD, MODE", OP_ENQUEUE_FIRST, 0, 1, false},
    {"dequeue", "was_queued = dequeue FIELD", OP_DEQUEUE, 0, 0, true},
    {"first_waiter", "mode = first_waiter FIELD", OP_FIRST_WAITER, 0, 0, true},
    {"next_waiter", "backend = next_waiter FIELD, BACKEND", OP_NEXT_WAITER, 0, 1, true},
    {"last_waiter_on", "backend = last_waiter_on FIELD", OP_LAST_WAITER, 0, 0, true},
    {"pick", "pick FIELD", OP_PICK, 0, 0, false},
    {"pick_all", "pick_all FIELD, MODE", OP_PICK_ALL, 0, 1, false},
    {"next_picked", "backend = next_picked", OP_NEXT_PICKED, 0, 0, true},
    {"sleep", "sleep FIELD", OP_SLEEP, 0, 0, false},
    {"wake", "wake BACKEND", OP_WAKE, 0, 1, false},
    {"acquired", "acquired FIELD, MODE", OP_ACQUIRED, 0, 1, false},
    {"released", "mode = released FIELD", OP_RELEASED, 0, 0, true},
    {"snapshot", "snapshot", OP_SNAPSHOT, 0, 0, false},
    {"flush", "flush", OP_FLUSH, 0, 0, false},
    {"lock_row", "waited = lock_row", OP_LOCK_ROW, 0, 0, true},
    {"unlock_rows", "unlock_rows", OP_UNLOCK_ROWS, 0, 0, false},
};

const size_t PRIMITIVE_COUNT = COUNT_OF(PRIMITIVES);

const Primitive *primitive_find(const char *name) {
    for (size_t i = 0; i < PRIMITIVE_COUNT; i++)
        if (text_equal(PRIMITIVES[i].name, name))
            return &PRIMITIVES[i];
    return NULL;
}
