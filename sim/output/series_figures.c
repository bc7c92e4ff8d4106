#include "output/series_figures.h"

#include <math.h>

#include "clients/activity.h"
#include "output/captions.h"

enum {
    MAX_POINTS = 7, /* the palette's colours */
    MAX_GROUPS_DRAWN = 4,
    MAX_STATES = 9,
    MIN_TRANSACTIONS = 20, /* fewer make no curve */
    WIDTH = 1100,
    LEGEND_LINE = 18
};

typedef struct Chart {
    Arena *arena;
    const Study *study;
    VEC(const StudyRow *) rows;
    Strings labels; /* of the rows */
    size_t rows_left_out;
    double duration;
} Chart;

static Chart chart_of(Arena *arena, const Study *study) {
    Chart chart = {.arena = arena, .study = study};
    const Strings keys = study_keys(arena, study, KEYS_VARYING);
    VEC_EACH (const StudyRow, row, study->rows) {
        const Slices *slices = &row->result.slices;
        if (slices->count == 0 || isnan(slices->items[0].time_s))
            continue;
        if (chart.rows.count == MAX_POINTS) {
            chart.rows_left_out++;
            continue;
        }
        VEC_PUSH(arena, chart.rows, row);
        VEC_PUSH(arena, chart.labels,
                 keys.count == 0 ? row->design
                                 : arena_printf(arena, "%s, %s", row->design,
                                                row_describe(arena, &row->settings, &keys)));
        chart.duration = fmax(chart.duration, VEC_LAST(*slices)->time_s);
    }
    return chart;
}

/* Begins a figure with panels in two columns, or in one if it has only one. */
static Figure frame(const Chart *chart, const char *key, const Strings *panels, size_t legend_lines,
                    Text *data) {
    const unsigned columns = panels->count > 1 ? 2 : 1;
    const unsigned rows = ((unsigned)panels->count + columns - 1) / columns;
    if (chart->rows_left_out > 0)
        key = arena_printf(chart->arena, "%s Points left out: %zu.", key, chart->rows_left_out);
    const CaptionSpace captions = captions_add(data, chart->study, key, WIDTH);
    const unsigned legend = LEGEND_LINE * (unsigned)legend_lines;
    const unsigned height =
        (rows == 1 ? 400 : 250 * rows) + legend + 50 + captions.above + captions.below;
    gnuplot_texts(data, "panel", panels);
    text_add(data, "width = %d.0\nheight = %u.0\npanel_rows = %u\npanel_columns = %u\n", WIDTH,
             height, rows, columns);
    text_add(data, "duration = %.12g\nlegend = below + 12 + %u\n", chart->duration, legend);
    return (Figure){.width = WIDTH, .height = height};
}

static bool is_of_group(const Slice *slice, const char *group) {
    return slice->group == NULL || group == NULL ? slice->group == group
                                                 : text_equal(slice->group, group);
}

static double sum_of(const Chart *chart, const char *group, Gauge gauge) {
    double sum = 0;
    VEC_EACH (const StudyRow *const, row, chart->rows)
        VEC_EACH (const Slice, slice, (*row)->result.slices)
            sum += is_of_group(slice, group) ? fmax(slice->gauges[gauge], 0) : 0;
    return sum;
}

typedef struct Curves {
    Strings panels;
    Text values;
} Curves;

static void add_panel(const Chart *chart, Curves *curves, const char *group, Gauge gauge,
                      const char *title) {
    VEC_PUSH(chart->arena, curves->panels,
             group != NULL ? arena_printf(chart->arena, "%s: %s", group, title) : title);
    for (size_t line = 0; line < chart->rows.count; line++) {
        /* gnuplot warns of a curve without points, so each has one outside the figure. */
        text_add(&curves->values, "%zu %zu -1e9 0 0 0\n\n", curves->panels.count, line + 1);
        VEC_EACH (const Slice, slice, chart->rows.items[line]->result.slices) {
            if (is_of_group(slice, group) && isnan(slice->gauges[gauge]))
                text_add(&curves->values, "\n");
            else if (is_of_group(slice, group))
                text_add(&curves->values, "%zu %zu %.12g %g %g %g\n", curves->panels.count,
                         line + 1, slice->time_s, slice->gauges[gauge],
                         slice->gauges[gauge == GAUGE_TPS ? GAUGE_TPS_LOW : gauge],
                         slice->gauges[gauge == GAUGE_TPS ? GAUGE_TPS_HIGH : gauge]);
        }
        text_add(&curves->values, "\n");
    }
}

/* The groups that have a curve; or else NULL alone, for all together. */
static Strings groups_to_draw(const Chart *chart) {
    Strings names = {0};
    VEC_EACH (const StudyRow *const, row, chart->rows)
        VEC_EACH (const Slice, slice, (*row)->result.slices)
            if (slice->group != NULL)
                strings_intern(chart->arena, &names, slice->group);
    Strings drawn = {0};
    VEC_EACH (const char *const, name, names)
        if (names.count > 1 && sum_of(chart, *name, GAUGE_TRANSACTIONS) >=
                                   MIN_TRANSACTIONS * (double)chart->rows.count)
            VEC_PUSH(chart->arena, drawn, *name);
    if (drawn.count == 0 || drawn.count > MAX_GROUPS_DRAWN) {
        drawn.count = 0;
        VEC_PUSH(chart->arena, drawn, NULL);
    }
    return drawn;
}

static Figure curves_over_time(const Chart *chart) {
    static const char *const TITLES[GAUGE_COUNT] = {
        [GAUGE_CPU] = "busy CPUs (%)",
        [GAUGE_CONNECTIONS] = "backends",
        [GAUGE_XID_AGE] = "oldest transaction or snapshot (age in XIDs)",
        [GAUGE_BACKLOG] = "transactions behind their rate",
        [GAUGE_REFUSED] = "refused logins per second",
        [GAUGE_POOL_WAIT] = "wait for the pool (ms)",
        [GAUGE_FAILED] = "failed transactions (%)",
        [GAUGE_REPLAY_LAG] = "replay lag (ms)"};
    Curves curves = {.values = text_new(chart->arena)};
    const Strings groups = groups_to_draw(chart);
    VEC_EACH (const char *const, group, groups) {
        add_panel(chart, &curves, *group, GAUGE_TPS, "transactions per second");
        add_panel(chart, &curves, *group, GAUGE_P99, "99th percentile of latency (ms)");
    }
    bool falls_behind = false;
    VEC_EACH (const StudyRow *const, row, chart->rows)
        falls_behind |= (*row)->result.status == STATUS_OVERLOADED;
    for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++)
        if (TITLES[gauge] != NULL && sum_of(chart, NULL, gauge) > 0 &&
            (gauge != GAUGE_BACKLOG || falls_behind))
            add_panel(chart, &curves, NULL, gauge, TITLES[gauge]);
    Text data = text_new(chart->arena);
    Figure figure = frame(
        chart,
        "Each dot is one simulated window, drawn at its end. A band is the 95% interval of TPS.",
        &curves.panels, chart->labels.count, &data);
    gnuplot_texts(&data, "line", &chart->labels);
    text_add(&data, "# panel, line, second, value, low, high\n$values << END\n%sEND\n",
             curves.values.bytes);
    figure.name = arena_printf(chart->arena, "%s-series", chart->study->name);
    figure.drawing = "plots/series.gp";
    figure.data = data.bytes;
    return figure;
}

/* The commonest first, but for CPU, which lies at the bottom as in a monitoring tool's chart. */
static Strings states_to_draw(const Chart *chart) {
    Activities totals = {0};
    VEC_EACH (const StudyRow *const, row, chart->rows)
        VEC_EACH (const Slice, slice, (*row)->result.slices)
            VEC_EACH (const Activity, activity, slice->activities)
                activities_add(chart->arena, &totals, activity->state, activity->clients);
    Strings states = {0};
    VEC_PUSH(chart->arena, states, STATE_ON_CPU);
    VEC_PUSH(chart->arena, states, STATE_RUNNABLE);
    for (;;) {
        const Activity *most = NULL;
        VEC_EACH (const Activity, total, totals)
            if (strings_find(&states, total->state) == states.count &&
                (most == NULL || total->clients > most->clients))
                most = total;
        if (most == NULL)
            return states;
        VEC_PUSH(chart->arena, states, states.count < MAX_STATES ? most->state : "others");
        if (states.count > MAX_STATES)
            return states;
    }
}

static void add_stacks(const Slices *slices, size_t panel, const Strings *states, Text *boxes) {
    double began = 0;
    VEC_EACH (const Slice, slice, *slices) {
        if (slice->group != NULL)
            continue;
        double clients[MAX_STATES + 1] = {0};
        VEC_EACH (const Activity, activity, slice->activities)
            clients[earlier((int64_t)strings_find(states, activity->state), MAX_STATES)] +=
                activity->clients;
        double top = 0;
        for (size_t state = 0; state < states->count; state++) {
            text_add(boxes, "%zu %zu %.12g %.12g %g %g\n", panel, state + 1, began, slice->time_s,
                     top, top + clients[state]);
            top += clients[state];
        }
        began = slice->time_s;
    }
}

static Figure stacked_waits(const Chart *chart) {
    const Strings states = states_to_draw(chart);
    Text boxes = text_new(chart->arena);
    for (size_t i = 0; i < chart->rows.count; i++)
        add_stacks(&chart->rows.items[i]->result.slices, i + 1, &states, &boxes);
    Text data = text_new(chart->arena);
    Figure figure = frame(
        chart, "What the clients that are in a transaction are doing, on average in each window.",
        &chart->labels, (states.count + 2) / 3, &data);
    gnuplot_texts(&data, "state", &states);
    text_add(&data, "# panel, state, from and to which second, bottom, top\n$boxes << END\n%sEND\n",
             boxes.bytes);
    figure.name = arena_printf(chart->arena, "%s-waits", chart->study->name);
    figure.drawing = "plots/waits.gp";
    figure.data = data.bytes;
    return figure;
}

void series_figures_add(Arena *arena, const Study *study, Figures *figures) {
    const Chart chart = chart_of(arena, study);
    if (chart.rows.count == 0)
        return;
    VEC_PUSH(arena, *figures, curves_over_time(&chart));
    VEC_PUSH(arena, *figures, stacked_waits(&chart));
}
