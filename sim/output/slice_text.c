#include "output/slice_text.h"

#include <math.h>

bool study_is_sliced(const Study *study) {
    return !study_compares(study) && (study->by_group || study_has_windows(study));
}

static bool is_shown(const Study *study, const Slice *slice) {
    return (slice->group != NULL) == study->by_group;
}

static bool has_gauge(const Study *study, Gauge gauge) {
    VEC_EACH (const StudyRow, row, study->rows)
        VEC_EACH (const Slice, slice, row->result.slices)
            if (!isnan(slice->gauges[gauge]))
                return true;
    return false;
}

static void add_gauge(OutputTable *table, Gauge gauge, double value, bool complete) {
    const char *name = GAUGE_NAMES[gauge];
    const int decimals = text_ends(name, "_ms") ? (complete ? 6 : 3)
                         : gauge <= GAUGE_TPS_HIGH
                             ? (value > 0 ? tps_decimals(value) + complete : 0)
                         : gauge == GAUGE_TRANSACTIONS ? 0
                                                       : complete;
    /* A result has this gauge only if something failed. */
    if (gauge == GAUGE_FAILED)
        output_number(table, name, fmax(value, 0), complete ? 3 : 1);
    else
        output_number(table, name, value, decimals);
}

void slice_add_extras(OutputTable *table, const Study *study, const StudyRow *row, bool complete) {
    const Slices *slices = &row->result.slices;
    for (Gauge gauge = GAUGE_TRANSACTIONS + 1; gauge < GAUGE_COUNT; gauge++)
        if (!study_has_windows(study) && has_gauge(study, gauge) &&
            !(complete && gauge == GAUGE_FAILED))
            add_gauge(table, gauge, slices->count > 0 ? slices->items[0].gauges[gauge] : NAN,
                      false);
}

void slice_add_failures(OutputTable *table, const StudyRow *row) {
    const Slices *slices = &row->result.slices;
    add_gauge(table, GAUGE_FAILED, slices->count > 0 ? slices->items[0].gauges[GAUGE_FAILED] : 0,
              true);
}

static bool is_for_people(Gauge gauge) {
    return gauge != GAUGE_MEDIAN && gauge != GAUGE_TRANSACTIONS && gauge != GAUGE_POSTMASTER_CPU;
}

OutputTable slice_table(Arena *arena, const Study *study, bool complete) {
    OutputTable table = {.arena = arena};
    const Strings keys = study_keys(arena, study, complete ? KEYS_ALL : KEYS_VARYING);
    const bool has_windows = study_has_windows(study);
    bool with_design = complete;
    VEC_EACH (const StudyRow, row, study->rows)
        with_design |= !text_equal(row->design, study->rows.items[0].design);
    bool shown[GAUGE_COUNT];
    for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++)
        shown[gauge] = (complete || is_for_people(gauge)) &&
                       (gauge <= GAUGE_TRANSACTIONS || has_gauge(study, gauge));
    VEC_EACH (const StudyRow, row, study->rows) {
        VEC_EACH (const Slice, slice, row->result.slices) {
            if (!is_shown(study, slice))
                continue;
            output_row(&table);
            VEC_EACH (const char *const, key, keys)
                output_cell(&table, *key, "%s", settings_text(&row->settings, *key));
            if (with_design)
                output_cell(&table, "design", "%s", row->design);
            if (study->by_group)
                output_cell(&table, "group", "%s", slice->group);
            if (has_windows)
                output_cell(&table, "time_s", "%s",
                            isnan(slice->time_s) ? ""
                                                 : arena_printf(arena, "%.10g", slice->time_s));
            for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++)
                if (shown[gauge])
                    add_gauge(&table, gauge, slice->gauges[gauge], complete);
            output_cell(&table, "status", "%s", STATUS_NAMES[slice->status]);
            if (complete)
                output_cell(&table, "basis", "%s", row->basis);
        }
    }
    return table;
}
