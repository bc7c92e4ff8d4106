#include "output/seen_waits.h"

#include <math.h>

#include "output/captions.h"

enum { SHOWN_WAITS = 8, WIDTH = 800, PIXELS_PER_WAIT = 46, AXES = 120 };

/* Of the largest wait. */
static const double LEAST_SHOWN = 0.005;

static double size_of(const WaitPair *pair) {
    return fmax(pair->seen, pair->simulated);
}

static size_t shown_waits(const Footing *footing) {
    size_t count = 0;
    while (count < footing->waits.count && count < SHOWN_WAITS &&
           size_of(&footing->waits.items[count]) >= LEAST_SHOWN * size_of(footing->waits.items))
        count++;
    return count;
}

OutputTable seen_waits_table(Arena *arena, const Footing *footing, Format format) {
    OutputTable table = {.arena = arena};
    const size_t count = format_is_for_people(format) ? shown_waits(footing) : footing->waits.count;
    for (size_t i = 0; i < count; i++) {
        const WaitPair *pair = &footing->waits.items[i];
        output_row(&table);
        output_cell(&table, "wait", "%s", pair->name);
        output_number(&table, "seen", pair->seen, 2);
        output_number(&table, "simulated", pair->simulated, 2);
        output_cell(&table, "missed", "%s", pair->is_missed ? "yes" : "no");
    }
    return table;
}

Figure seen_waits_figure(const Scenario *scenario, const Footing *footing) {
    Arena *arena = scenario->arena;
    const size_t count = shown_waits(footing);
    Strings names = {0};
    Text rows = text_new(arena);
    double most = LEAST_SHOWN;
    for (size_t i = 0; i < count; i++) {
        const WaitPair *pair = &footing->waits.items[i];
        VEC_PUSH(arena, names,
                 arena_printf(arena, "%s%s", pair->name, pair->is_missed ? " (missed)" : ""));
        text_add(&rows, "%zu %.4g %.4g\n", i + 1, pair->seen, pair->simulated);
        most = fmax(most, size_of(pair));
    }
    Text data = text_new(arena);
    const Captions words = {
        arena_printf(arena, "%s: the waits that were seen, and the model's", scenario->title),
        arena_printf(arena, "%s, %u clients; %s%.0f TPS simulated", footing->point->design->name,
                     config_clients(&footing->point->config),
                     isnan(footing->seen_tps)
                         ? ""
                         : arena_printf(arena, "%.0f TPS seen, ", footing->seen_tps),
                     footing->model_tps),
        "Backends that wait for their client are left out.",
        footing->kind == FOOTING_FIRM ? "The model misses none of them by far."
        : footing->kind == FOOTING_NO_TRANSACTIONS
            ? "The transactions are unknown, so no limit is named."
            : "The model does not explain this server."};
    const CaptionSpace space = captions_add_words(&data, words, WIDTH);
    const unsigned height = PIXELS_PER_WAIT * (unsigned)count + AXES + space.above + space.below;
    gnuplot_tick_labels(&data, "wait", &names);
    text_add(&data,
             "width = %d.0\nheight = %u.0\nmost = %.4g\n"
             "# wait, seen, simulated\n$waits << END\n%sEND\n",
             WIDTH, height, 1.1 * most, rows.bytes);
    return (Figure){arena_printf(arena, "%s-seen-waits", scenario->name), "plots/seen-waits.gp",
                    data.bytes, WIDTH, height};
}
