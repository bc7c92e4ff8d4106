#include "output/sheet_text.h"

#include <inttypes.h>
#include <math.h>

static bool is_shown(const Sheet *sheet, const SheetRow *row) {
    return row->key != NULL && (!sheet_compares(sheet) || row->gain.baseline != NULL);
}

static const char *basis_of(const Sheet *sheet, const SheetRow *row) {
    return sheet_compares(sheet) ? row->gain.basis : row->basis;
}

/* NULL if the rows differ in it. */
static const char *common_basis(const Sheet *sheet) {
    const char *basis = NULL;
    VEC_EACH (const SheetRow, row, sheet->rows) {
        if (is_shown(sheet, row) && basis != NULL && !text_equal(basis, basis_of(sheet, row)))
            return NULL;
        if (is_shown(sheet, row))
            basis = basis_of(sheet, row);
    }
    return basis;
}

static int tps_decimals(double tps) {
    return tps >= 1000 ? 0 : tps >= 1 ? 2 : 6;
}

static void add_complete_result(Grid *grid, const Result *result) {
    const int decimals = tps_decimals(result->tps) + 1;
    grid_number(grid, "tps", result->tps, decimals);
    grid_number(grid, "tps_low", result->tps_low, decimals);
    grid_number(grid, "tps_high", result->tps_high, decimals);
    grid_number(grid, "latency_ms", result->latency_ms, 6);
    grid_number(grid, "p99_ms", result->p99_ms, 6);
    grid_cell(grid, "transactions", "%" PRIu64, result->transactions);
    grid_number(grid, "snapshots_per_txn", result->snapshots_per_txn, 3);
    grid_number(grid, "scans_per_txn", result->scans_per_txn, 3);
    grid_cell(grid, "status", "%s", STATUS_NAMES[result->status]);
}

static void add_brief_result(Grid *grid, const Result *result) {
    const int decimals = tps_decimals(result->tps);
    grid_number(grid, "tps", result->tps, decimals);
    grid_number(grid, "low", result->tps_low, decimals);
    grid_number(grid, "high", result->tps_high, decimals);
    grid_number(grid, "latency_ms", result->latency_ms, 3);
    grid_number(grid, "p99_ms", result->p99_ms, 3);
    grid_cell(grid, "status", "%s", STATUS_NAMES[result->status]);
}

static void add_gain(Grid *grid, const SheetRow *row, bool complete) {
    const Gain *gain = &row->gain;
    if (complete)
        grid_cell(grid, "baseline", "%s", gain->baseline);
    grid_number(grid, "baseline_tps", gain->baseline_tps,
                tps_decimals(gain->baseline_tps) + complete);
    grid_number(grid, "tps", row->result.tps, tps_decimals(row->result.tps) + complete);
    if (complete) {
        grid_number(grid, "gain_pct", gain->percent, 3);
        grid_number(grid, "gain_low", gain->low, 3);
        grid_number(grid, "gain_high", gain->high, 3);
    } else {
        grid_cell(grid, "gain", "%+.1f%%", gain->percent);
        grid_cell(grid, "interval", "%+.1f to %+.1f", gain->low, gain->high);
    }
    grid_cell(grid, "verdict", "%s", gain->verdict);
}

static void add_observed(Grid *grid, const Sheet *sheet, const SheetRow *row, bool complete) {
    const bool compares = sheet_compares(sheet);
    const double percent =
        compares ? sheet_observed_gain(sheet, row) : 100 * (row->result.tps / row->observed - 1);
    if (!compares)
        grid_number(grid, complete ? "observed_tps" : "observed", row->observed,
                    tps_decimals(row->observed) + complete);
    if (complete || isnan(percent))
        grid_number(grid,
                    compares ? (complete ? "observed_gain_pct" : "observed")
                             : (complete ? "error_pct" : "error"),
                    percent, 2);
    else
        grid_cell(grid, compares ? "observed" : "error", "%+.1f%%", percent);
}

Grid sheet_grid(Arena *arena, const Sheet *sheet, bool complete) {
    Grid grid = {.arena = arena};
    const Strings keys = sheet_keys(arena, sheet, complete ? KEYS_ALL : KEYS_VARYING);
    const bool with_observed = sheet_has_observations(sheet);
    const bool with_basis = complete || common_basis(sheet) == NULL;
    VEC_EACH (const SheetRow, row, sheet->rows) {
        if (!is_shown(sheet, row))
            continue;
        grid_row(&grid);
        VEC_EACH (const char *const, key, keys)
            grid_cell(&grid, *key, "%s", settings_text(&row->settings, *key));
        grid_cell(&grid, "design", "%s", row->design);
        if (sheet_compares(sheet))
            add_gain(&grid, row, complete);
        else
            (complete ? add_complete_result : add_brief_result)(&grid, &row->result);
        if (with_observed && !complete)
            add_observed(&grid, sheet, row, complete);
        if (with_basis)
            grid_cell(&grid, "basis", "%s", basis_of(sheet, row));
        if (with_observed && complete)
            add_observed(&grid, sheet, row, complete);
    }
    return grid;
}

const char *sheet_common_settings(Arena *arena, const Sheet *sheet) {
    if (sheet->rows.count == 0)
        return "";
    const Strings keys = sheet_keys(arena, sheet, KEYS_COMMON);
    const char *common = row_describe(arena, &sheet->rows.items[0].settings, &keys);
    return sheet_compares(sheet)
               ? arena_printf(arena, "baseline %s, %s", sheet->rows.items[0].design, common)
               : common;
}

static void remark_on_errors(Arena *arena, const Sheet *sheet, Strings *remarks) {
    Strings designs = {0};
    Strings parts = {0};
    VEC_EACH (const SheetRow, row, sheet->rows)
        strings_intern(arena, &designs, row->design);
    VEC_EACH (const char *const, design, designs) {
        double sum = 0;
        double count = 0;
        VEC_EACH (const SheetRow, row, sheet->rows) {
            if (row->key != NULL && !isnan(row->observed) && text_equal(row->design, *design)) {
                sum += fabs(row->result.tps / row->observed - 1);
                count++;
            }
        }
        if (count > 0)
            VEC_PUSH(arena, parts,
                     arena_printf(arena, "%.1f%% for %s", 100 * sum / count, *design));
    }
    if (parts.count > 0)
        VEC_PUSH(arena, *remarks,
                 arena_printf(arena, "Mean error against the observed TPS: %s.",
                              text_join(arena, parts.items, parts.count, ", ")));
}

Strings sheet_remarks(Arena *arena, const Sheet *sheet) {
    Strings remarks = {0};
    const char *basis = common_basis(sheet);
    VEC_PUSH(arena, remarks,
             basis != NULL ? arena_printf(arena, "Intervals are 95%%. Basis: %s.", basis)
                           : "Intervals are 95%.");
    remark_on_errors(arena, sheet, &remarks);
    VEC_EACH (const char *const, note, sheet->notes)
        VEC_PUSH(arena, remarks, *note);
    if (*sheet->credit != '\0')
        VEC_PUSH(arena, remarks, arena_printf(arena, "Observed by %s.", sheet->credit));
    return remarks;
}

void sheet_write(const Sheet *sheet, Format format, Text *text) {
    const Grid grid = sheet_grid(text->arena, sheet, !format_is_for_people(format));
    if (format_is_for_people(format)) {
        text_add_wrapped(text, sheet->title);
        text_add_wrapped(text, sheet_common_settings(text->arena, sheet));
        text_add(text, "\n");
    }
    grid_write(&grid, format, text);
    if (format_is_for_people(format)) {
        const Strings remarks = sheet_remarks(text->arena, sheet);
        text_add(text, "\n");
        text_add_remarks(text, &remarks);
    }
}
