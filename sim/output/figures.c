#include "output/figures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "output/captions.h"
#include "output/series_figures.h"
#include "output/study_text.h"
#include "results/facets.h"

enum { PANELS_PER_FIGURE = 12, MAX_PAGES = 8, MAX_LABELLED_TICKS = 9, MAX_MAP_ROWS = 60 };

/* The pixels of a panel's width that are not its x axis. */
enum { PANEL_MARGINS = 110 };

/* What a figure's values are. */
typedef enum Subject { SUBJECT_TPS, SUBJECT_GAIN, SUBJECT_LATENCY_CHANGE } Subject;

static const struct {
    const char *label;
    const char *name_ending;
} SUBJECTS[] = {{"transactions per second", ""},
                {"gain over the baseline (%)", "-gain"},
                {"change in latency (%); below 0 is better", "-latency"}};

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

/* Each compared row is drawn as the figure that its verdict is about. */
static bool is_about(const StudyRow *row, Subject subject) {
    if (subject == SUBJECT_TPS)
        return row->key != NULL;
    return row->gain.baseline != NULL &&
           gain_is_of_latency(&row->gain) == (subject == SUBJECT_LATENCY_CHANGE);
}

static Change value_of(const StudyRow *row, Subject subject) {
    return subject == SUBJECT_TPS
               ? (Change){row->result.tps, row->result.tps_low, row->result.tps_high}
               : gain_judged(&row->gain);
}

static size_t rows_about(const Study *study, Subject subject) {
    size_t count = 0;
    VEC_EACH (const StudyRow, row, study->rows)
        count += is_about(row, subject);
    return count;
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

/* A number is left out if it would run into an earlier one. The scale is in pixels for a unit. */
static Strings labels_that_fit(const Painter *painter, bool logarithmic, double scale) {
    static const double DIGIT_WIDTH = 8;
    const Facets *facets = &painter->facets;
    Strings labels = {0};
    VEC_EACH (const char *const, value, facets->x_values) {
        bool fits = true;
        for (size_t i = 0; i < labels.count; i++) {
            const double here = facet_x(facets, *value);
            const double there = facet_x(facets, facets->x_values.items[i]);
            const double apart = scale * fabs(logarithmic ? log(here / there) : here - there);
            const double digits = (double)(strlen(*value) + strlen(labels.items[i]) + 1);
            fits &= *labels.items[i] == '\0' || apart >= DIGIT_WIDTH * digits / 2;
        }
        VEC_PUSH(painter->arena, labels, fits ? *value : "");
    }
    return labels;
}

static void add_x_axis(const Painter *painter, double pixels, Text *data) {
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
    const Strings labels =
        labelled && facets->x_is_numeric
            ? labels_that_fit(painter, logarithmic,
                              pixels / (logarithmic ? log(high / low) : high - low))
            : facets->x_values;
    gnuplot_tick_labels(data, "tick_label", &labels);
}

static void add_points(const Painter *painter, Subject subject, size_t first_panel, Text *data) {
    Text simulated = text_new(painter->arena);
    Text observed = text_new(painter->arena);
    for (const Placed *at = painter->placed; at < painter->placed + painter->study->rows.count;
         at++) {
        const StudyRow *row = at->row;
        const double seen = subject == SUBJECT_TPS    ? row->observed
                            : subject == SUBJECT_GAIN ? study_observed_gain(painter->study, row)
                                                      : NAN;
        if (at->panel < first_panel || at->panel >= first_panel + PANELS_PER_FIGURE)
            continue;
        const char *where = arena_printf(painter->arena, "%zu %zu %.12g",
                                         at->panel - first_panel + 1, at->design + 1, at->x);
        const Change value = value_of(row, subject);
        if (is_about(row, subject))
            text_add(&simulated, "%s %g %g %g\n", where, value.percent, value.low, value.high);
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

/* No panel has a design at two values of x, as when each machine runs one number of clients. */
static bool has_no_curves(const Painter *painter) {
    for (size_t i = 1; i < painter->study->rows.count; i++) {
        const Placed *at = &painter->placed[i];
        if (at->panel == at[-1].panel && at->design == at[-1].design && at->x != at[-1].x)
            return false;
    }
    return true;
}

static void add_curves(Painter *painter, Subject subject, size_t page) {
    Arena *arena = painter->arena;
    const Facets *facets = &painter->facets;
    const size_t first = page * PANELS_PER_FIGURE;
    const size_t left = facets->panels.count - first;
    const Strings panels = {facets->panels.items + first,
                            left < PANELS_PER_FIGURE ? left : PANELS_PER_FIGURE, 0};
    const unsigned columns = panels.count == 4 ? 2 : panels.count < 3 ? (unsigned)panels.count : 3;
    const unsigned rows = ((unsigned)panels.count + columns - 1) / columns;
    const unsigned width = columns == 1 ? 900 : 520 * columns;
    const double axis_width = (double)width / columns - PANEL_MARGINS;
    Text data = text_new(arena);
    const unsigned titles_height = captions_add_panels(&data, &panels, axis_width);
    const unsigned panels_height =
        (rows == 1 && columns == 1 ? 440 : 340 * rows) + titles_height * rows;
    const unsigned legend_height = 18 * (unsigned)facets->designs.count;
    const unsigned height =
        add_frame(painter, curves_key(painter), width, panels_height + legend_height + 64, &data);
    add_x_axis(painter, axis_width, &data);
    const bool gains = subject != SUBJECT_TPS;
    gnuplot_text(&data, "y_label", SUBJECTS[subject].label);
    /* A band needs two points, so gains and lone points get bars too. */
    text_add(&data, "first_design = %d\nwith_bars = %d\n", 1 + (gains && facets->designs.count > 1),
             gains || has_no_curves(painter));
    gnuplot_texts(&data, "design", &facets->designs);
    text_add(&data, "gains = %d\npanel_rows = %u\npanel_columns = %u\n", gains, rows, columns);
    add_points(painter, subject, first, &data);
    const char *name =
        arena_printf(arena, "%s%s%s", painter->study->name, SUBJECTS[subject].name_ending,
                     page > 0 ? arena_printf(arena, "-%zu", page + 1) : "");
    VEC_PUSH(arena, painter->figures, (Figure){name, "plots/curves.gp", data.bytes, width, height});
}

/* The row's panel, then that further key if it is not NULL, then its design if there are several.
 */
static const char *line_label(const Painter *painter, const StudyRow *row, const char *last_key) {
    Arena *arena = painter->arena;
    const Strings *keys = &painter->facets.panel_keys;
    Strings parts = {0};
    for (size_t i = 0; i < keys->count + (last_key != NULL); i++) {
        const char *key = i < keys->count ? keys->items[i] : last_key;
        const char *value = settings_text(&row->settings, key);
        const bool needs_key =
            value[0] <= '9' || text_equal(value, "on") || text_equal(value, "off");
        VEC_PUSH(arena, parts, needs_key ? arena_printf(arena, "%s %s", key, value) : value);
    }
    if (painter->facets.designs.count > 2)
        VEC_PUSH(arena, parts, row->design);
    return text_join(arena, parts.items, parts.count, ", ");
}

static const char *of_the_design(const Painter *painter) {
    return painter->facets.designs.count > 2
               ? ""
               : arena_printf(painter->arena, " of %s", *VEC_LAST(painter->facets.designs));
}

/* Where there is no curve to draw, the cases stand below each other on one scale. */
static void add_forest(Painter *painter, Subject subject) {
    Arena *arena = painter->arena;
    Strings lines = {0};
    Strings results = {0};
    Text gains = text_new(arena);
    size_t longest = 0;
    VEC_EACH (const StudyRow, row, painter->study->rows) {
        if (!is_about(row, subject))
            continue;
        const Change change = value_of(row, subject);
        const char *label = line_label(painter, row, painter->facets.x_key);
        const int decimals = tps_decimals(change.percent);
        const bool with_design = subject == SUBJECT_TPS && painter->facets.designs.count == 2;
        VEC_PUSH(arena, lines,
                 with_design ? arena_printf(arena, "%s, %s", label, row->design) : label);
        VEC_PUSH(arena, results,
                 subject == SUBJECT_TPS
                     ? arena_printf(arena, "%.*f (%.*f to %.*f)", decimals, change.percent,
                                    decimals, change.low, decimals, change.high)
                     : arena_printf(arena, "%+.1f (%+.1f to %+.1f), %s", change.percent, change.low,
                                    change.high, VERDICT_NAMES[row->gain.verdict]));
        longest = strlen(*VEC_LAST(lines)) > longest ? strlen(*VEC_LAST(lines)) : longest;
        text_add(&gains, "%zu %g %g %g %zu\n", lines.count, change.percent, change.low, change.high,
                 strings_find(&painter->facets.designs, row->design) + 1);
    }
    Text data = text_new(arena);
    const unsigned width = (unsigned)fmin(800 + 8 * (double)longest, 2400);
    const char *key = arena_printf(arena, "Dots: the simulated %s%s. Bars: 95%% intervals.",
                                   subject == SUBJECT_TPS ? "TPS" : "effect",
                                   subject == SUBJECT_TPS ? "" : of_the_design(painter));
    const unsigned height = add_frame(painter, key, width, 110 + 28 * (unsigned)lines.count, &data);
    gnuplot_text(&data, "y_label", SUBJECTS[subject].label);
    gnuplot_tick_labels(&data, "line", &lines);
    gnuplot_tick_labels(&data, "result", &results);
    text_add(&data, "gains = %d\n# line, value, low, high, design\n$values << END\n%sEND\n",
             subject != SUBJECT_TPS, gains.bytes);
    VEC_PUSH(
        arena, painter->figures,
        (Figure){arena_printf(arena, "%s%s", painter->study->name, SUBJECTS[subject].name_ending),
                 "plots/forest.gp", data.bytes, width, height});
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
        const Change change = gain_judged(&row->gain);
        const size_t known = lines.count;
        const size_t line = strings_intern(arena, &lines, line_label(painter, row, NULL));
        column = line == known ? 1 : column + 1;
        columns = column > columns ? column : columns;
        largest = fmax(largest, fabs(change.percent));
        const bool decided = row->gain.verdict == VERDICT_FASTER ||
                             row->gain.verdict == VERDICT_SLOWER ||
                             row->gain.verdict == VERDICT_NO_DIFFERENCE;
        text_add(&cells, "%zu %zu %g %d %zu %g %g %d\n", column, line + 1, change.percent, decided,
                 strings_find(&painter->facets.x_values,
                              settings_text(&row->settings, painter->facets.x_key)) +
                     1,
                 change.low, change.high, gain_is_of_latency(&row->gain));
    }
    if (lines.count == 0 || lines.count > MAX_MAP_ROWS)
        return;
    Text data = text_new(arena);
    const unsigned width = (unsigned)fmax(900, 440 + 110 * (double)columns);
    const char *key = arena_printf(
        arena, "Gain%s (%%) with its 95%% interval, by %s. In brackets: cannot tell.%s",
        of_the_design(painter), painter->facets.x_key,
        rows_about(painter->study, SUBJECT_LATENCY_CHANGE) > 0
            ? " Under a rate, a cell has the change in latency."
            : "");
    const unsigned height = add_frame(painter, key, width, 90 + 54 * (unsigned)lines.count, &data);
    gnuplot_tick_labels(&data, "line", &lines);
    gnuplot_texts(&data, "x_value", &painter->facets.x_values);
    text_add(&data, "map_columns = %zu\nlargest = %g\n", columns, largest);
    text_add(&data,
             "# column, line, gain, whether there is a verdict, x value, low, high, whether of "
             "latency\n$cells << END\n%sEND\n",
             cells.bytes);
    VEC_PUSH(arena, painter->figures,
             (Figure){arena_printf(arena, "%s-map", painter->study->name), "plots/map.gp",
                      data.bytes, width, height});
}

/* Observations are drawn only beside curves. */
static void add_subject(Painter *painter, Subject subject, bool prefers_forest) {
    const size_t count = rows_about(painter->study, subject);
    if (count == 0)
        return;
    if (prefers_forest && count <= MAX_MAP_ROWS && !study_has_observations(painter->study)) {
        add_forest(painter, subject);
        return;
    }
    for (size_t page = 0;
         page < MAX_PAGES && page * PANELS_PER_FIGURE < painter->facets.panels.count; page++)
        add_curves(painter, subject, page);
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
    /* A search's rows are a few scattered finalists, of which only the gains matter. */
    const bool searched = text_equal(study->command, "search");
    const bool lone = has_no_curves(&painter);
    const bool mapped = study_compares(study) && facets->panels.count > 1 && !searched;
    const bool unordered = searched || lone || !facets->x_is_numeric;
    if (mapped && !lone)
        add_map(&painter);
    add_subject(&painter, SUBJECT_GAIN, unordered);
    add_subject(&painter, SUBJECT_LATENCY_CHANGE, unordered);
    if (!searched && !study_has_windows(study))
        add_subject(&painter, SUBJECT_TPS, lone && facets->panels.count > 1);
    if (mapped && lone)
        add_map(&painter);
    series_figures_add(arena, study, &painter.figures);
    return painter.figures;
}
