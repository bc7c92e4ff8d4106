#include "search/break_even.h"

#include <math.h>

enum { GRID = 9, GRID_OF_OTHER_RANGES = 3, BISECTIONS = 7, MOST_LINES = 36 };

/* In half-widths of a 95% interval. One of nine candidates would too often stray by one. */
static const double BEYOND_LUCK = 1.5;

/* The candidates that differ in the first range alone, and where their gain passes a level. */
typedef struct Line {
    Candidate *through;
    double level;     /* 0; or the margin, on a line that only gains or only loses */
    Candidate *below; /* the nearest values on each side; NULL if the level is not passed */
    Candidate *above;
    Candidate *named;
} Line;

static double excess(const Candidate *candidate, double level) {
    return candidate_gain(candidate).value - level;
}

/* 1 or -1 if its gain is clearly above or below the level, and otherwise 0. */
static int side_of(const Candidate *candidate, double level) {
    const double beyond = excess(candidate, level);
    return fabs(beyond) > BEYOND_LUCK * candidate_gain(candidate).noise ? (beyond > 0 ? 1 : -1) : 0;
}

static Candidates admitted_on(Race *race, const Line *line) {
    const Candidates all = race_line(race, line->through, 0);
    Candidates admitted = {0};
    VEC_EACH (Candidate *const, candidate, all)
        if (race_admits(race, *candidate))
            VEC_PUSH(race->arena, admitted, *candidate);
    return admitted;
}

static bool bracket_zero(const Candidates *candidates, Line *line) {
    Candidate *decided = NULL;
    VEC_EACH (Candidate *const, at, *candidates) {
        if (decided != NULL && side_of(*at, 0) * side_of(decided, 0) < 0) {
            *line = (Line){line->through, 0, decided, *at, NULL};
            return true;
        }
        if (side_of(*at, 0) != 0)
            decided = *at;
    }
    return false;
}

/* Looks outwards from the first candidate that is clearly beyond the margin, for one within it. */
static bool bracket_margin(const Candidates *candidates, double level, int side, Line *line) {
    size_t clear = 0;
    while (clear < candidates->count && side_of(candidates->items[clear], level) != side)
        clear++;
    if (clear == candidates->count)
        return false;
    for (size_t distance = 1; distance < candidates->count; distance++) {
        Candidate *const *at = &candidates->items[clear];
        if (distance <= clear && side * excess(*(at - distance), level) < 0)
            *line = (Line){line->through, level, *(at - distance), *(at - distance + 1), NULL};
        else if (clear + distance < candidates->count && side * excess(at[distance], level) < 0)
            *line = (Line){line->through, level, at[distance - 1], at[distance], NULL};
        if (line->below != NULL)
            return true;
    }
    return false;
}

static bool bisect(Race *race, Line *line) {
    const bool rises = excess(line->above, line->level) > 0;
    for (int step = 0; step < BISECTIONS; step++) {
        Candidate *middle = race_between(race, line->below, line->above, 0);
        if (middle == NULL)
            break;
        if (!race_run(race))
            return false;
        if (candidate_fault(middle) == NULL && side_of(middle, line->level) == 0)
            race_want(middle, 3);
        if (!race_run(race))
            return false;
        if (!race_admits(race, middle))
            break;
        *((excess(middle, line->level) > 0) == rises ? &line->above : &line->below) = middle;
        /* Inside the noise, further steps would only follow luck. */
        if (fabs(excess(middle, line->level)) < candidate_gain(middle).noise / 3)
            break;
    }
    return true;
}

static bool follow(Race *race, Line *line) {
    const double margin = log1p(race->plan->scenario->verdict_options.margin);
    Candidates candidates = admitted_on(race, line);
    VEC_EACH (Candidate *const, at, candidates)
        if (side_of(*at, 0) == 0)
            race_want(*at, 2);
    if (!race_run(race))
        return false;
    candidates = admitted_on(race, line);
    if (bracket_zero(&candidates, line) || bracket_margin(&candidates, -margin, -1, line) ||
        bracket_margin(&candidates, margin, 1, line)) {
        if (!bisect(race, line))
            return false;
        line->named =
            fabs(excess(line->below, line->level)) < fabs(excess(line->above, line->level))
                ? line->below
                : line->above;
        return true;
    }
    /* Of those that are as near to zero as the nearest, the first: so luck does not choose. */
    VEC_EACH (Candidate *const, at, candidates)
        if (line->named == NULL || fabs(excess(line->named, 0)) - fabs(excess(*at, 0)) >
                                       BEYOND_LUCK * candidates_difference(line->named, *at).noise)
            line->named = *at;
    return true;
}

/* The nearest candidate in that direction whose side is clear; NULL if there is none. */
static Candidate *nearest_clear(Race *race, const Line *line, double direction) {
    const Candidates candidates = admitted_on(race, line);
    const Candidate *from = direction < 0 ? line->below : line->above;
    Candidate *nearest = NULL;
    VEC_EACH (Candidate *const, at, candidates)
        if (direction * ((*at)->values[0] - from->values[0]) >= 0 &&
            side_of(*at, line->level) * excess(from, line->level) > 0 &&
            (nearest == NULL || direction < 0))
            nearest = *at;
    return nearest;
}

/* The first candidate past the crossing, in that direction, that is clearly on the wrong side. */
static const Candidate *turn_back(Race *race, const Line *line, double direction) {
    const Candidates candidates = admitted_on(race, line);
    const Candidate *from = direction < 0 ? line->below : line->above;
    const Candidate *nearest = NULL;
    VEC_EACH (Candidate *const, at, candidates)
        if (direction * ((*at)->values[0] - from->values[0]) > 0 &&
            side_of(*at, line->level) * excess(from, line->level) < 0 &&
            (nearest == NULL || direction < 0))
            nearest = *at;
    return nearest;
}

/* A row of the line whose verdict denies what the race found; NULL if there is none. */
static const Candidate *dissenting_row(Race *race, const Finalists *finalists, const Line *line,
                                       bool rises) {
    const Candidates candidates = admitted_on(race, line);
    VEC_EACH (Candidate *const, at, candidates) {
        if (!finalists_have(finalists, *at))
            continue;
        const double past = (*at)->values[0] - line->named->values[0];
        const double claim = line->level != 0 ? line->level : rises ? past : -past;
        const Verdict verdict = finalist_gain(finalists, *at)->verdict;
        if ((verdict == VERDICT_FASTER && claim < 0) || (verdict == VERDICT_SLOWER && claim > 0))
            return *at;
    }
    return NULL;
}

static const char *answer_of(Race *race, const Finalists *finalists, const Line *line) {
    Text answer = text_new(race->arena);
    const char *where = race_describe(race, line->named);
    const char *result = finalist_result(finalists, line->named);
    if (line->below == NULL) {
        text_add(&answer, "There is no break-even in this range. It comes nearest at %s: %s.",
                 where, result);
        return answer.bytes;
    }
    const bool rises = excess(line->above, line->level) > excess(line->below, line->level);
    const Candidate *dissent = dissenting_row(race, finalists, line, rises);
    if (dissent != NULL)
        return arena_printf(race->arena,
                            "No break-even was confirmed. The race put one near %s, but %s then "
                            "gave %s. A finer `precision` may settle it.",
                            where, race_describe(race, dissent),
                            finalist_result(finalists, dissent));
    if (line->level == 0)
        text_add(&answer, "The break-even is near %s: %s. It wins %s that and loses %s it.", where,
                 result, rises ? "above" : "below", rises ? "below" : "above");
    else
        text_add(
            &answer,
            "It never clearly %s in this range, and it %s more than the margin of %g%% %s about "
            "%s: %s.",
            line->level < 0 ? "wins" : "loses", line->level < 0 ? "loses" : "gains",
            100 * race->plan->scenario->verdict_options.margin,
            rises == (line->level > 0) ? "above" : "below", where, result);
    const Candidate *low = nearest_clear(race, line, -1);
    const Candidate *high = nearest_clear(race, line, 1);
    if (low != NULL && high != NULL)
        text_add(&answer, " With the best constants, it lies between %s and %s.",
                 race_value_text(race, low, 0), race_value_text(race, high, 0));
    for (int direction = -1; direction <= 1; direction += 2) {
        const Candidate *back = turn_back(race, line, direction);
        if (back != NULL)
            text_add(&answer, " That no longer holds at %s.", race_value_text(race, back, 0));
    }
    return answer.bytes;
}

bool break_even_find(Race *race, Finalists *finalists) {
    const Plan *plan = race->plan;
    if (race->ranges.count == 0)
        return BAD_INPUT(race->error, ((Origin){"--find", 0}),
                         "add --vary KEY=LOW..HIGH; over machines, try --find smallest-machine",
                         "a break-even needs a range");
    const double count = (double)(plan->points.count - (race->one_design ? 0 : plan_cases(plan))) *
                         pow(GRID_OF_OTHER_RANGES, (double)race->ranges.count - 1);
    if (count > MOST_LINES)
        return BAD_INPUT(race->error, ((Origin){plan->scenario->source->path, 1}),
                         "shorten some list with --set, or vary fewer keys",
                         "that asks for %.0f break-evens; the limit is %d", count, MOST_LINES);
    if (!race_start(race, (uint32_t[MAX_RANGES]){GRID, GRID_OF_OTHER_RANGES, GRID_OF_OTHER_RANGES,
                                                 GRID_OF_OTHER_RANGES}))
        return false;
    VEC(Line) lines = {0};
    VEC_EACH (Candidate *const, candidate, race->candidates)
        if ((*candidate)->values[0] == race->ranges.items[0].low)
            VEC_PUSH(race->arena, lines, (Line){.through = *candidate});
    const Line *first = NULL;
    VEC_EACH (Line, line, lines) {
        if (!follow(race, line))
            return false;
        if (line->named != NULL && (first == NULL || (first->below == NULL && line->below != NULL)))
            first = line;
    }
    if (first == NULL)
        return finalists_compare(race, finalists);
    finalists_add(race, finalists, first->named);
    VEC_EACH (const Line, line, lines)
        if (line->below != NULL)
            finalists_add(race, finalists, line->named);
    const size_t found = finalists->list.count;
    if (first->below != NULL && lines.count == 1) {
        finalists_add(race, finalists, nearest_clear(race, first, -1));
        finalists_add(race, finalists, nearest_clear(race, first, 1));
    }
    if (!finalists_compare(race, finalists))
        return false;
    Study *study = &finalists->prediction.study;
    study->answer = answer_of(race, finalists, first);
    if (lines.count > 1 && first->below != NULL)
        study->answer =
            arena_printf(race->arena, "%s Of the %zu cases, %zu have such a point, and a row.",
                         study->answer, lines.count, found);
    return true;
}
