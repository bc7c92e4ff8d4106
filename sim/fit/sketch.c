#include "fit/sketch.h"

#include <math.h>

enum { SHORT_CURVE = 3 };

/*
 * A row with a profile or a gain has more to tell than its neighbours can. So has a test of bare
 * hardware, whose curve jumps wherever a thread lands under another cache.
 */
static bool is_plain(const Point *point) {
    const Observation *row = point->observed;
    return point->config.test.hardware_test == HARDWARE_TEST_NONE && row != NULL && row->tps > 0 &&
           row->evidence.count == 0 && isnan(row->gain_low) && isnan(row->gain_high);
}

/* The plain rows of the same curve, by their clients. Returns their count. */
static size_t gather_curve(const Points *points, const Point *like, size_t *rows) {
    size_t count = 0;
    VEC_EACH (const Point, point, *points) {
        if (point->curve != like->curve || !is_plain(point))
            continue;
        size_t place = count++;
        for (; place > 0 && points->items[rows[place - 1]].clients > point->clients; place--)
            rows[place] = rows[place - 1];
        rows[place] = (size_t)(point - points->items);
    }
    return count;
}

static size_t next_anchor(const Point *points, const size_t *rows, size_t count, size_t anchor,
                          Gaps gaps) {
    const Point *from = &points[rows[anchor]];
    const uint32_t cpus = spec_cpus(&from->config.machine);
    const double widest_gap = from->clients < cpus ? gaps.part_load : gaps.full_load;
    size_t next = anchor + 1;
    while (next + 1 < count && points[rows[next + 1]].clients <= widest_gap * from->clients &&
           (from->clients >= cpus || points[rows[next]].clients < cpus))
        next++;
    return next;
}

/* What contention costs grows about in step with the clients, so the shares are linear in them. */
static void blend_curve(const Point *points, const size_t *rows, size_t count, Gaps gaps,
                        Blend *sketch) {
    for (size_t anchor = 0, next; anchor + 1 < count; anchor = next) {
        next = next_anchor(points, rows, count, anchor, gaps);
        const double fewest = points[rows[anchor]].clients;
        const double span = fmax(points[rows[next]].clients - fewest, 1);
        for (size_t i = anchor + 1; i < next; i++)
            sketch[rows[i]] =
                (Blend){rows[anchor], rows[next], (points[rows[i]].clients - fewest) / span,
                        sketch[rows[i]].base};
    }
}

Blend *sketch_new(Arena *arena, const Points *points, Gaps gaps) {
    Blend *sketch = NEW_ARRAY(arena, Blend, points->count);
    size_t *rows = NEW_ARRAY(arena, size_t, points->count);
    for (size_t i = 0; i < points->count; i++) {
        const Point *point = &points->items[i];
        sketch[i] = (Blend){i, i, 0, is_plain(point) ? log(point->observed->tps) : 0};
    }
    for (size_t i = 0; i < points->count; i++) {
        const size_t count = gather_curve(points, &points->items[i], rows);
        if (count > SHORT_CURVE && rows[0] == i)
            blend_curve(points->items, rows, count, gaps, sketch);
    }
    return sketch;
}

Blend *sketch_rebased(Arena *arena, const Blend *sketch, size_t points, const double *log_tps) {
    Blend *copy = NEW_ARRAY(arena, Blend, points);
    for (size_t i = 0; i < points; i++) {
        copy[i] = sketch[i];
        copy[i].base = log_tps[i];
    }
    return copy;
}

void sketch_fill_in(const Blend *sketch, size_t points, double *log_tps) {
    for (size_t i = 0; i < points; i++) {
        if (sketch_is_anchor(sketch, i))
            continue;
        const Blend *blend = &sketch[i];
        log_tps[i] = blend->base +
                     (1 - blend->share) * (log_tps[blend->below] - sketch[blend->below].base) +
                     blend->share * (log_tps[blend->above] - sketch[blend->above].base);
    }
}
