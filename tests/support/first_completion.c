#include "first_completion.h"

#include <criterion/criterion.h>

#include "machine/scheduler.h"
#include "run/node.h"

static void note(void *observer, const Completion *completion) {
    Completion *wanted = observer;
    if (completion->group == wanted->group)
        *wanted = *completion;
}

Completion first_completion(const Config *config, uint32_t group) {
    Arena arena = {0};
    Error error = {0};
    Counters counters = counters_new(&arena, config);
    Server *server = server_new(&arena, config, random_stream(1, 1), &counters, &arena, &error);
    Node node;
    Completion wanted = {.group = group};
    cr_assert(node_start(&node, server, 1), "%s", error.message);
    node.clients.on_completion = note;
    node.clients.observer = &wanted;
    while (wanted.latency == 0)
        cr_assert(machine_step(&server->machine) && !server->stopped, "%s", error.message);
    cr_assert_null(counters.incorrect);
    arena_free(&arena);
    return wanted;
}
