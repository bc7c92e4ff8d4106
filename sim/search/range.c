#include "search/range.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "scenario/keys.h"

/* From this ratio between its ends, a range is searched by factors and not by steps. */
static const double WIDE = 10;

/* A range that begins at zero is searched by factors from this share of its end on. */
static const double NEAR_ZERO = 1e-3;

/* Values are rounded to the power of ten below this step in position. */
static const double FINEST_STEP = 1.0 / 128;

bool is_range(const char *text) {
    text = skip_spaces(text);
    return strstr(text, "..") != NULL && (isdigit((unsigned char)*text) || *text == '-');
}

const char *range_first_text(Arena *arena, const char *text) {
    return text_trim(arena, text, (size_t)(strstr(text, "..") - text));
}

static bool read_param_ends(const Param *param, const char *const ends[2], Range *range,
                            Error *error) {
    static const Dimension DIMENSIONS[] = {[PARAM_PERCENT] = DIMENSION_PERCENT,
                                           [PARAM_FREQUENCY] = DIMENSION_FREQUENCY,
                                           [PARAM_SIZE] = DIMENSION_SIZE,
                                           [PARAM_TIME] = DIMENSION_TIME};
    if (param->type == PARAM_SWITCH || param->type == PARAM_CHOICE ||
        param->role == ROLE_RUN_CONTROL)
        return BAD_INPUT(error, range->origin, "list its values, with commas between them",
                         "%s has no range to search", param->name);
    range->dimension = DIMENSIONS[param->type];
    range->whole = param->type == PARAM_COUNT || param->type == PARAM_BIG_COUNT ||
                   range->dimension == DIMENSION_SIZE || range->dimension == DIMENSION_TIME;
    return param_parse(param, ends[0], range->origin, &range->low, error) &&
           param_parse(param, ends[1], range->origin, &range->high, error);
}

/* Of the clients, or of a design's parameter, where only the ends' units tell what they are. */
static bool read_free_ends(Arena *arena, const char *ends[2], Range *range, Error *error) {
    static const Dimension DIMENSIONS[] = {DIMENSION_NONE, DIMENSION_TIME, DIMENSION_SIZE};
    range->whole =
        !(text_equal(range->key, "clients") && text_ends(ends[0], "x") && text_ends(ends[1], "x"));
    for (size_t i = 0; i < 2 && !range->whole; i++) {
        range->suffix = "x";
        ends[i] = arena_copy(arena, ends[i], strlen(ends[i]) - 1);
    }
    for (size_t i = 0; i < COUNT_OF(DIMENSIONS); i++) {
        range->dimension = DIMENSIONS[i];
        if (quantity_parse(ends[0], range->dimension, &range->low) &&
            quantity_parse(ends[1], range->dimension, &range->high) && fabs(range->high) < 0x1p62)
            return !range->whole || range->dimension == DIMENSION_TIME ||
                   (range->low == round(range->low) && range->high == round(range->high)) ||
                   BAD_INPUT(error, range->origin, "write whole numbers, or times such as 1.5us",
                             "%.100s cannot take a fraction", range->key);
    }
    return BAD_INPUT(error, range->origin,
                     "give both ends in one kind of unit, as in 1..1000, 2us..1ms or 0.5x..4x",
                     "cannot read the range from '%.50s' to '%.50s'", ends[0], ends[1]);
}

bool range_read(Arena *arena, const ConfigParams *params, const Setting *setting, Range *range,
                Error *error) {
    const char *last = strstr(setting->text, "..") + 2;
    const char *ends[2] = {range_first_text(arena, setting->text),
                           text_trim(arena, last, strlen(last))};
    *range = (Range){
        .key = key_canonical(arena, params, setting->key), .origin = setting->origin, .suffix = ""};
    if (range->key == NULL || *ends[1] == '.' || strchr(setting->text, ',') != NULL)
        return BAD_INPUT(error, range->origin, "write KEY=LOW..HIGH, as in clients=1..1000",
                         "cannot search %.100s=%.100s", setting->key, setting->text);
    const Param *param = config_param_find(params, range->key);
    return (param != NULL ? read_param_ends(param, ends, range, error)
                          : read_free_ends(arena, ends, range, error)) &&
           (range->low < range->high || BAD_INPUT(error, range->origin, "write the lower end first",
                                                  "the range %.100s does not rise", setting->text));
}

/* What is added to a value before its logarithm is taken; NAN if the scale is linear. */
static double log_offset(const Range *range) {
    if (range->low == 0)
        return range->whole && range->high < WIDE ? NAN
                                                  : fmax(range->high * NEAR_ZERO, range->whole);
    return range->low > 0 && range->high >= WIDE * range->low ? 0 : NAN;
}

static double exact_value(const Range *range, double position) {
    const double offset = log_offset(range);
    const double low = range->low + offset;
    return isnan(offset) ? range->low + position * (range->high - range->low)
                         : low * pow((range->high + offset) / low, position) - offset;
}

double range_position(const Range *range, double value) {
    const double offset = log_offset(range);
    const double low = range->low + offset;
    return isnan(offset) ? (value - range->low) / (range->high - range->low)
                         : log((value + offset) / low) / log((range->high + offset) / low);
}

double range_value(const Range *range, double position) {
    if (position <= 0 || position >= 1)
        return position <= 0 ? range->low : range->high;
    const double value = exact_value(range, position);
    const double finest = exact_value(range, position + FINEST_STEP) - value;
    /* Sizes are written in binary units, and often have to be aligned. */
    const double step = range->dimension == DIMENSION_SIZE ? exp2(ceil(log2(4 * finest)))
                                                           : pow(10, floor(log10(finest)));
    const double unit = range->whole ? fmax(step, 1) : step;
    return fmin(fmax(round(value / unit) * unit + 0, range->low), range->high);
}

const char *range_text(Arena *arena, const Range *range, double value) {
    if (range->dimension == DIMENSION_NONE && range->whole)
        return arena_printf(arena, "%.0f", value);
    return arena_printf(arena, "%s%s", quantity_format(arena, value, range->dimension),
                        range->suffix);
}
