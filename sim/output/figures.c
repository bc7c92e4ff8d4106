#include "output/figures.h"

#include <math.h>
#include <stdlib.h>

#include "output/captions.h"
#include "output/facets.h"

enum { PANELS_PER_FIGURE = 12, MAX_PAGES = 8, MAX_LABELLED_TICKS = 9, MAX_MAP_ROWS = 60 };

typedef struct Placed {
    const StudyRow *row;
    size_t panel;
    size_t design;
    double x;
} Placed;

typedef struct Painter {
    Arena *arena;
    const Study *study;
    Facets facets;
    Placed *placed; /* by panel, design and x */
    Figures figures;
} Painter;

static int compare_placed(const void *left, const void *right) {
    const Placed *a = left;
    const Placed *b = right;
    if (a->panel != b->panel)
        return a->panel < b->panel ? -1 : 1;
    if (a->design != b->design)
        return a->design < b->design ? -1 : 1;
    return (a->x > b->x) - (a->x < b->x);
}

/* Begins a figure's data, and returns its height with the captions. */
static unsigned add_frame(const Painter *painter, const char *key, unsigned width, unsigned height,
                          Text *data) {
    const CaptionSpace captions = captions_add(data, painter->study, key, width);
    height += captions.above + captions.below;
    gnuplot_text(data, "x_label", painter->facets.x_key);
    text_add(data, "width = %u.0\nheight = %u.0\n", width, height);
    return height;
}

static const char *curves_key(const Painter *painter) {
    const char *credit = painter->study->credit;
    const char *simulated = painter->facets.x_is_numeric ? "Lines: simulated, with 95% bands."
                                                         : "Dots: simulated, with 95% intervals.";
    if (!study_has_observations(painter->study))
        return simulated;
    return arena_printf(painter->arena, "%s Circles: observed%s%s.", simulated,
                        *credit != '\0' ? " by " : "", credit);
}

static void add_x_axis(const Painter *painter, Text *data) {
    const Facets *facets = &painter->facets;
    double low = INFINITY;
    double high = -INFINITY;
    VEC_EACH (const char *const, value, facets->x_values) {
        low = fmin(low, facet_x(facets, *value));
        high = fmax(high, facet_x(facets, *value));
    }
    const bool logarithmic = facets->x_is_numeric && low > 0 && high >= 20 * low;
    const double margin = facets->x_is_numeric ? 0.03 * (high - low) : 0.5;
    text_add(data, "x_is_log = %d\nx_is_numeric = %d\nx_min = %.12g\nx_max = %.12g\n", logarithmic,
             facets->x_is_numeric, logarithmic ? low / 1.2 : low - margin,
             logarithmic ? high * 1.2 : high + margin);
    const bool labelled = !facets->x_is_numeric || facets->x_values.count <= MAX_LABELLED_TICKS;
    text_add(data, "ticks = %zu\narray tick_at[%zu]\n", labelled ? facets->x_values.count : 0,
             facets->x_values.count);
    for (size_t i = 0; i < facets->x_values.count; i++)
        text_add(data, "tick_at[%zu] = %.12g\n", i + 1, facet_x(facets, facets->x_values.items[i]));
    gnuplot_tick_labels(data, "tick_label", &facets->x_values);
}

static void add_points(const Painter *painter, bool gains, size_t first_panel, Text *data) {
    Text simulated = text_new(painter->arena);
    Text observed = text_new(painter->arena);
    for (const Placed *at = painter->placed; at < painter->placed + painter->study->rows.count;
         at++) {
        const StudyRow *row = at->row;
        const double seen = gains ? study_observed_gain(painter->study, row) : row->observed;
        if (at->panel < first_panel || at->panel >= first_panel + PANELS_PER_FIGURE)
            continue;
        const char *where = arena_printf(painter->arena, "%zu %zu %.12g",
                                         at->panel - first_panel + 1, at->design + 1, at->x);
        if (gains && row->gain.baseline != NULL)
            text_add(&simulated, "%s %g %g %g\n", where, row->gain.percent, row->gain.low,
                     row->gain.high);
        if (!gains && row->key != NULL)
            text_add(&simulated, "%s %g %g %g\n", where, row->result.tps, row->result.tps_low,
                     row->result.tps_high);
        if (!isnan(seen))
            text_add(&observed, "%s %g\n", where, seen);
    }
    text_add(data, "# panel, design, x, value, low, high\n$simulated << END\n%sEND\n",
             simulated.bytes);
    text_add(data, "$observed << END\n%s", observed.bytes);
    /* gnuplot warns of a series without points, so each gets one far outside the figure. */
    for (size_t i = 0; i < PANELS_PER_FIGURE * painter->facets.designs.count; i++)
        text_add(data, "%zu %zu 1e30 0\n", i % PANELS_PER_FIGURE + 1, i / PANELS_PER_FIGURE + 1);
    text_add(data, "END\n");
}

static void add_curves(Painter *painter, bool gains, size_t page) {
    Arena *arena = painter->arena;
    const Facets *facets = &painter->facets;
    const size_t first = page * PANELS_PER_FIGURE;
    const size_t left = facets->panels.count - first;
    const Strings panels = {facets->panels.items + first,
                            left < PANELS_PER_FIGURE ? left : PANELS_PER_FIGURE, 0};
    const unsigned columns = panels.count == 4 ? 2 : panels.count < 3 ? (unsigned)panels.count : 3;
    const unsigned rows = ((unsigned)panels.count + columns - 1) / columns;
    const unsigned width = columns == 1 ? 900 : 520 * columns;
    const unsigned panels_height = rows == 1 && columns == 1 ? 440 : 340 * rows;
    const unsigned legend_height = 18 * (unsigned)facets->designs.count;
    Text data = text_new(arena);
    const unsigned height =
        add_frame(painter, curves_key(painter), width, panels_height + legend_height + 64, &data);
    add_x_axis(painter, &data);
    gnuplot_text(&data, "y_label",
                 gains ? "gain over the baseline (%)" : "transactions per second");
    gnuplot_texts(&data, "panel", &panels);
    gnuplot_texts(&data, "design", &facets->designs);
    text_add(&data, "gains = %d\npanel_rows = %u\npanel_columns = %u\n", gains, rows, columns);
    add_points(painter, gains, first, &data);
    const char *name = arena_printf(arena, "%s%s%s", painter->study->name, gains ? "-gain" : "",
                                    page > 0 ? arena_printf(arena, "-%zu", page + 1) : "");
    VEC_PUSH(arena, painter->figures, (Figure){name, "plots/curves.gp", data.bytes, width, height});
}

/* A cell for each gain. Machines differ in their client counts, so each cell names its own. */
static void add_map(Painter *painter) {
    Arena *arena = painter->arena;
    Strings lines = {0};
    Text cells = text_new(arena);
    size_t column = 0;
    size_t columns = 0;
    double largest = 5;
    for (const Placed *at = painter->placed; at < painter->placed + painter->study->rows.count;
         at++) {
        const StudyRow *row = at->row;
        if (row->gain.baseline == NULL)
            continue;
        Strings parts = {0};
        VEC_EACH (const char *const, key, painter->facets.panel_keys)
            VEC_PUSH(arena, parts,
                     is_plain_number(settings_text(&row->settings, *key)) ||
                             settings_text(&row->settings, *key)[0] <= '9' ||
                             text_starts(*key, "sync")
                         ? arena_printf(arena, "%s %s", *key, settings_text(&row->settings, *key))
                         : settings_text(&row->settings, *key));
        if (painter->facets.designs.count > 2)
            VEC_PUSH(arena, parts, row->design);
        const size_t known = lines.count;
        const size_t line =
            strings_intern(arena, &lines, text_join(arena, parts.items, parts.count, ", "));
        column = line == known ? 1 : column + 1;
        columns = column > columns ? column : columns;
        largest = fmax(largest, fabs(row->gain.percent));
        const bool decided = row->gain.verdict == VERDICT_FASTER ||
                             row->gain.verdict == VERDICT_SLOWER ||
                             row->gain.verdict == VERDICT_NO_DIFFERENCE;
        text_add(&cells, "%zu %zu %g %d %zu\n", column, line + 1, row->gain.percent, decided,
                 strings_find(&painter->facets.x_values,
                              settings_text(&row->settings, painter->facets.x_key)) +
                     1);
    }
    if (lines.count == 0 || lines.count > MAX_MAP_ROWS)
        return;
    Text data = text_new(arena);
    const unsigned width = (unsigned)fmax(900, 440 + 90 * (double)columns);
    const char *subject = painter->facets.designs.count > 2
                              ? ""
                              : arena_printf(arena, " of %s", *VEC_LAST(painter->facets.designs));
    const char *key = arena_printf(arena, "Gain%s (%%), by %s. In brackets: cannot tell.", subject,
                                   painter->facets.x_key);
    const unsigned height = add_frame(painter, key, width, 90 + 38 * (unsigned)lines.count, &data);
    gnuplot_tick_labels(&data, "line", &lines);
    gnuplot_texts(&data, "x_value", &painter->facets.x_values);
    text_add(&data, "map_columns = %zu\nlargest = %g\n", columns, largest);
    text_add(&data,
             "# column, line, gain, whether there is a verdict, x value\n$cells << END\n%sEND\n",
             cells.bytes);
    VEC_PUSH(arena, painter->figures,
             (Figure){arena_printf(arena, "%s-map", painter->study->name), "plots/map.gp",
                      data.bytes, width, height});
}

Figures study_figures(Arena *arena, const Study *study) {
    Painter painter = {.arena = arena,
                       .study = study,
                       .facets = facets_of(arena, study),
                       .placed = NEW_ARRAY(arena, Placed, study->rows.count)};
    const Facets *facets = &painter.facets;
    for (size_t i = 0; i < study->rows.count; i++) {
        const StudyRow *row = &study->rows.items[i];
        painter.placed[i] = (Placed){row, facet_panel(arena, facets, row),
                                     strings_find(&facets->designs, row->design),
                                     facet_x(facets, settings_text(&row->settings, facets->x_key))};
    }
    qsort(painter.placed, study->rows.count, sizeof(Placed), compare_placed);
    const bool compares = study_compares(study) && facets->designs.count > 1;
    if (compares && facets->panels.count > 1)
        add_map(&painter);
    for (size_t page = 0; page < MAX_PAGES && page * PANELS_PER_FIGURE < facets->panels.count;
         page++) {
        if (compares)
            add_curves(&painter, true, page);
        add_curves(&painter, false, page);
    }
    return painter.figures;
}
