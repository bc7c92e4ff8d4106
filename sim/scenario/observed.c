#include "scenario/observed.h"

#include <math.h>

#include "formats/number_style.h"
#include "formats/table.h"
#include "scenario/repeats.h"

typedef struct Reader {
    Arena *arena;
    const ConfigParams *params;
    const Source *named_in;
    Observed *observed;
    Strings *warnings;
    Error *error;
    const Source *source;
    InputTable table;
    Column *columns;
    DecimalMark mark;
} Reader;

static bool is_missing(const char *cell) {
    return *cell == '\0' || text_equal(cell, "-") || same_word(cell, "n/a") ||
           same_word(cell, "na") || same_word(cell, "null");
}

static bool is_read(const Column *column) {
    return column->role != COLUMN_IGNORED && column->role != COLUMN_REMARK;
}

/* Names of designs, machines and files are not numbers, whatever they look like. */
static bool is_numeric(const Reader *reader, const Column *column) {
    return is_read(column) &&
           (column->role != COLUMN_SETTING || text_equal(column->name, "clients") ||
            text_starts(column->name, "tables.") ||
            config_param_find(reader->params, column->name) != NULL);
}

/* Such columns may hold anything, so they count only if they agree. */
static DecimalMark mark_of_ignored_columns(const Reader *reader) {
    bool seen[MARK_COMMA + 1] = {false};
    VEC_EACH (const InputRow, row, reader->table.rows)
        for (size_t i = 0; i < row->cells.count; i++)
            if (reader->columns[i].role == COLUMN_IGNORED)
                seen[decimal_mark_of(row->cells.items[i])] = true;
    return seen[MARK_POINT] == seen[MARK_COMMA] ? MARK_UNKNOWN
           : seen[MARK_POINT]                   ? MARK_POINT
                                                : MARK_COMMA;
}

static bool find_decimal_mark(Reader *reader) {
    VEC_EACH (const InputRow, row, reader->table.rows) {
        for (size_t i = 0; i < row->cells.count; i++) {
            const DecimalMark mark = is_numeric(reader, &reader->columns[i])
                                         ? decimal_mark_of(row->cells.items[i])
                                         : MARK_UNKNOWN;
            if (mark != MARK_UNKNOWN && reader->mark != MARK_UNKNOWN && mark != reader->mark)
                return BAD_INPUT(
                    reader->error, row->origin,
                    "write all numbers with a decimal point and no thousands separators",
                    "'%.50s' has another decimal mark than the numbers before it",
                    row->cells.items[i]);
            if (mark != MARK_UNKNOWN)
                reader->mark = mark;
        }
    }
    if (reader->mark == MARK_UNKNOWN)
        reader->mark = mark_of_ignored_columns(reader);
    return true;
}

static const char *plain_cell(const Reader *reader, const Column *column, const char *cell,
                              Origin origin) {
    if (!is_numeric(reader, column))
        return cell;
    /* A TPS of 755.187 is common enough; "1.000" clients, or a semicolon, points to another locale.
     */
    const Param *param =
        column->role == COLUMN_SETTING ? config_param_find(reader->params, column->name) : NULL;
    const bool whole = column->role == COLUMN_SETTING &&
                       (param == NULL || param->type == PARAM_COUNT) && !text_ends(cell, "x");
    const char *plain =
        number_plain(reader->arena, cell, reader->mark, whole || reader->table.separator == ';',
                     origin, reader->error);
    const bool counts = whole || column->role == COLUMN_TPS || column->role == COLUMN_DESIGN_TPS ||
                        (param != NULL && text_equal(param->name, "rate"));
    return plain != NULL && counts ? number_in_full(reader->arena, plain) : plain;
}

static bool read_number(const Reader *reader, const char *what, const char *cell, double low,
                        double high, Origin origin, double *value) {
    const Param param = {.name = what, .type = PARAM_REAL, .min = low, .max = high};
    return param_parse(&param, cell, origin, value, reader->error);
}

/* With or without its sign. */
static bool read_percent(const Reader *reader, const char *cell, double low, double high,
                         Origin origin, double *fraction) {
    const char *number = text_split(reader->arena, cell, '%').items[0];
    if (!read_number(reader, "a percentage", number, low, high, origin, fraction))
        return false;
    *fraction /= 100;
    return true;
}

static bool read_evidence(const Reader *reader, const char *cell, Origin origin,
                          Evidence *evidence) {
    return evidence_is_share(evidence)
               ? read_percent(reader, cell, 0, 100, origin, &evidence->value)
               : read_number(reader, "a figure for each transaction", cell, 1e-3, 1e12, origin,
                             &evidence->value);
}

static bool read_cell(const Reader *reader, const Column *column, const char *cell,
                      Observation *row) {
    switch (column->role) {
    case COLUMN_SETTING:
        VEC_PUSH(reader->arena, row->settings,
                 (Setting){column->name, cell, row->origin, reader->source});
        return true;
    case COLUMN_TPS:
    case COLUMN_DESIGN_TPS:
        return read_number(reader, "tps", cell, 1e-6, 1e10, row->origin, &row->tps);
    case COLUMN_SPREAD:
        return read_percent(reader, cell, 0, 1000, row->origin, &row->spread);
    case COLUMN_GAIN_LOW:
    case COLUMN_GAIN_HIGH:
        return read_percent(reader, cell, -99, 1e6, row->origin,
                            column->role == COLUMN_GAIN_LOW ? &row->gain_low : &row->gain_high);
    case COLUMN_EVIDENCE:
        VEC_PUSH(reader->arena, row->evidence, (Evidence){column->evidence, column->name, 0});
        return read_evidence(reader, cell, row->origin, VEC_LAST(row->evidence));
    default:
        return true;
    }
}

/* `wide` is the one design's column that this observation takes, or NULL. */
static bool read_observation(const Reader *reader, const InputRow *cells, const Column *wide) {
    Observation row = {.origin = cells->origin, .tps = NAN, .gain_low = NAN, .gain_high = NAN};
    for (size_t i = 0; i < cells->cells.count; i++) {
        const Column *column = &reader->columns[i];
        if (is_missing(cells->cells.items[i]) ||
            (column->role == COLUMN_DESIGN_TPS && column != wide)) {
            if (column->role == COLUMN_SETTING &&
                (text_equal(column->name, "clients") || text_equal(column->name, "design")))
                return BAD_INPUT(reader->error, row.origin,
                                 "fill it in on every row, or take the row out",
                                 "this row does not give its %s", column->name);
            continue;
        }
        const char *cell = plain_cell(reader, column, cells->cells.items[i], row.origin);
        if (cell == NULL || !read_cell(reader, column, cell, &row))
            return false;
    }
    if (wide != NULL)
        settings_put(
            reader->arena, &row.settings,
            (Setting){"design", wide->name, reader->table.header.origin, reader->named_in});
    if (row.gain_low > row.gain_high)
        return BAD_INPUT(reader->error, row.origin, "swap them", "gain_low is above gain_high");
    if (!observation_has_measurement(&row))
        warn(reader->arena, reader->warnings, row.origin,
             "a measurement is missing here, and is left out");
    else
        VEC_PUSH(reader->arena, reader->observed->rows, row);
    return true;
}

/* Finds a spreadsheet's errors. */
static bool screen_row(const Reader *reader, const InputRow *row) {
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *cell = row->cells.items[i];
        if (is_read(&reader->columns[i]) && is_spreadsheet_error(cell))
            return BAD_INPUT(reader->error, row->origin,
                             "mend the cell, or take the row out; '-' is a missing measurement",
                             "'%.50s' under '%.100s' is a spreadsheet's error, not a value", cell,
                             reader->table.header.cells.items[i]);
    }
    return true;
}

static bool read_row(Reader *reader, const InputRow *row) {
    if (!screen_row(reader, row))
        return false;
    bool any_wide = false;
    for (const Column *column = reader->columns; column < reader->columns + row->cells.count;
         column++) {
        any_wide |= column->role == COLUMN_DESIGN_TPS;
        if (column->role == COLUMN_DESIGN_TPS && !read_observation(reader, row, column))
            return false;
    }
    return any_wide || read_observation(reader, row, NULL);
}

static bool same_column(const Column *a, const Column *b) {
    const bool tps_twice = (a->role == COLUMN_TPS && b->role == COLUMN_DESIGN_TPS) ||
                           (a->role == COLUMN_DESIGN_TPS && b->role == COLUMN_TPS);
    return tps_twice || (is_read(a) && a->role == b->role && a->evidence == b->evidence &&
                         (a->name == NULL || same_word(a->name, b->name)));
}

static bool read_header(Reader *reader, const Yaml *meanings) {
    const InputRow *header = &reader->table.header;
    reader->columns = NEW_ARRAY(reader->arena, Column, header->cells.count);
    for (size_t i = 0; meanings != NULL && i < meanings->children.count; i++) {
        const Yaml *meaning = &meanings->children.items[i];
        bool found = false;
        VEC_EACH (const char *const, heading, header->cells)
            found |= same_word(*heading, meaning->key);
        if (!found)
            return UNKNOWN(reader->error, meaning->origin, "column", meaning->key, header->cells);
    }
    for (size_t i = 0; i < header->cells.count; i++) {
        const Yaml *meaning = meanings != NULL ? yaml_get(meanings, header->cells.items[i]) : NULL;
        if (!column_read(reader->arena, reader->params, &reader->observed->labels,
                         meaning != NULL ? meaning->text : header->cells.items[i],
                         meaning != NULL ? meaning->origin : header->origin, &reader->columns[i],
                         reader->error))
            return false;
        for (size_t before = 0; before < i; before++)
            if (same_column(&reader->columns[before], &reader->columns[i]))
                return BAD_INPUT(reader->error, header->origin,
                                 "keep one, or map the other to ignore under `columns`",
                                 "the columns '%.100s' and '%.100s' hold the same thing",
                                 header->cells.items[before], header->cells.items[i]);
    }
    return true;
}

static bool read_table(Reader reader, const Yaml *node) {
    static const char *const KEYS[] = {"file", "columns", NULL};
    const Yaml *meanings = yaml_get(node, "columns");
    if (!(node->kind == YAML_MAP ? yaml_expect_keys(node, KEYS, reader.error)
                                 : yaml_expect(node, YAML_SCALAR, reader.error)) ||
        (meanings != NULL && !yaml_expect(meanings, YAML_MAP, reader.error)))
        return false;
    /* Headings that the user has named pick one table out of a mail that has several. */
    Strings landmarks = {0};
    for (size_t i = 0; meanings != NULL && i < meanings->children.count; i++)
        VEC_PUSH(reader.arena, landmarks, meanings->children.items[i].key);
    const bool named = landmarks.count > 0;
    VEC_PUSH(reader.arena, landmarks, NULL);
    reader.source = source_open(reader.arena, &TABLE_FILES, yaml_text(node, "file", node->text),
                                reader.named_in, node->origin, reader.error);
    if (reader.source == NULL ||
        !table_read(reader.arena, reader.source, TABLE_OF_NUMBERS,
                    named ? landmarks.items : COLUMN_LANDMARKS, &reader.table, reader.warnings,
                    reader.error) ||
        !read_header(&reader, meanings) || !find_decimal_mark(&reader))
        return false;
    sources_add(reader.arena, &reader.observed->files, reader.source);
    const size_t before = reader.observed->rows.count;
    VEC_EACH (const InputRow, row, reader.table.rows)
        if (!read_row(&reader, row))
            return false;
    return reader.observed->rows.count > before ||
           BAD_INPUT(reader.error, reader.table.header.origin,
                     "it needs a tps column, or one for each design, and a row",
                     "the table holds no measurement");
}

bool observed_read(Arena *arena, const ConfigParams *params, const Yaml *node,
                   const Source *named_in, Observed *observed, Strings *warnings, Error *error) {
    const Reader reader = {.arena = arena,
                           .params = params,
                           .named_in = named_in,
                           .observed = observed,
                           .warnings = warnings,
                           .error = error};
    if (node->kind != YAML_LIST && !read_table(reader, node))
        return false;
    for (size_t i = 0; node->kind == YAML_LIST && i < node->children.count; i++)
        if (!read_table(reader, &node->children.items[i]))
            return false;
    repeats_merge(arena, observed, warnings);
    return true;
}
