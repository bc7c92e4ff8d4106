#include "search/optimum.h"

#include <math.h>

enum {
    ROUNDS = 6,
    ROUNDS_THAT_ALWAYS_REFINE = 2, /* a peak may lie between two values that tie */
    CONTENDERS = 3,                /* that get another trial in a round */
    MOST_TRIALS = 3,
    BISECTIONS = 4
};

/* The values of each range to start from, by how many ranges there are. */
static const uint32_t GRID[MAX_RANGES + 1] = {0, 9, 5, 3, 3};

/*
 * In half-widths of a 95% interval. The leader is the luckiest of many, so a tie is judged at three
 * standard deviations and not at two.
 */
static const double BEYOND_LUCK = 1.5;

/* Ties that span less of a range than this lie on a slope, and not on a plateau. */
static const double NARROW = 0.12;

typedef struct Climb {
    Race *race;
    Aim aim;
    Candidate *leader;
} Climb;

static double score(const Climb *climb, const Candidate *candidate) {
    return (double)climb->aim * candidate_gain(candidate).value;
}

static bool is_behind(const Climb *climb, const Candidate *candidate, double half_widths) {
    if (candidate_fault(candidate) != NULL)
        return true;
    const Sample lead = candidates_difference(climb->leader, candidate);
    return (double)climb->aim * lead.value > half_widths * lead.noise;
}

static bool ties(const Climb *climb, const Candidate *candidate) {
    return !is_behind(climb, candidate, BEYOND_LUCK);
}

static double margin_of(const Climb *climb) {
    return climb->race->plan->scenario->verdict_options.margin;
}

static bool is_as_good(const Climb *climb, const Candidate *candidate) {
    return candidate_fault(candidate) == NULL &&
           score(climb, climb->leader) - score(climb, candidate) <= log1p(margin_of(climb));
}

/* The one that scores highest, or lowest if `sign` is -1, of those that pass the design check. */
static Candidate *extreme(const Climb *climb, double sign) {
    for (;;) {
        Candidate *best = NULL;
        VEC_EACH (Candidate *const, candidate, climb->race->candidates)
            if (candidate_fault(*candidate) == NULL &&
                (best == NULL || sign * score(climb, *candidate) > sign * score(climb, best)))
                best = *candidate;
        if (best == NULL || race_admits(climb->race, best))
            return best;
    }
}

static bool run_and_rank(Climb *climb) {
    if (!race_run(climb->race))
        return false;
    climb->leader = extreme(climb, 1);
    return true;
}

static void retry_contenders(const Climb *climb) {
    for (int place = 0; place < CONTENDERS; place++) {
        Candidate *next = NULL;
        VEC_EACH (Candidate *const, at, climb->race->candidates)
            if (!is_behind(climb, *at, 1) && (*at)->own->trials_wanted == (*at)->own->trials &&
                (*at)->own->trials < MOST_TRIALS &&
                (next == NULL || score(climb, *at) > score(climb, next)))
                next = *at;
        if (next != NULL)
            race_want(next, next->own->trials + 1);
    }
}

static size_t place_in(const Candidates *line, const Candidate *candidate) {
    size_t place = 0;
    while (place < line->count && line->items[place] != candidate)
        place++;
    return place;
}

/* The nearest value of any candidate serves, since the leader's own line may have no other. */
static void refine_towards(const Climb *climb, size_t range, double direction, bool always) {
    const Candidate *leader = climb->leader;
    const Candidate *nearest = NULL;
    double least = INFINITY;
    VEC_EACH (Candidate *const, other, climb->race->candidates) {
        const double distance = direction * ((*other)->values[range] - leader->values[range]);
        const bool has_run = (*other)->own == NULL || (*other)->own->trials > 0;
        if ((*other)->base == leader->base && has_run && distance > 0 && distance < least) {
            nearest = *other;
            least = distance;
        }
    }
    if (nearest != NULL && (always || is_behind(climb, nearest, 1)))
        race_between(climb->race, leader, nearest, range);
}

static bool climb_to_the_top(Climb *climb) {
    const size_t ranges = climb->race->ranges.count;
    climb->leader = extreme(climb, 1);
    for (size_t round = 0; round < ROUNDS + ranges && climb->leader != NULL; round++) {
        retry_contenders(climb);
        for (size_t range = 0; range < ranges && round < ROUNDS; range++) {
            refine_towards(climb, range, -1, round < ROUNDS_THAT_ALWAYS_REFINE);
            refine_towards(climb, range, 1, round < ROUNDS_THAT_ALWAYS_REFINE);
        }
        if (!run_and_rank(climb))
            return false;
    }
    return true;
}

/* Earlier in the plan, or else lower in the first range in which they differ. */
static bool is_smaller(const Candidate *a, const Candidate *b) {
    for (size_t i = 0; a->base == b->base && i < MAX_RANGES; i++)
        if (a->values[i] != b->values[i])
            return a->values[i] < b->values[i];
    return a->base < b->base;
}

/* Of those that pass the test and the design check; on that candidate's base, unless it is NULL. If
 * there is none, the leader. */
static Candidate *smallest(const Climb *climb, const Candidate *like,
                           bool (*passes)(const Climb *, const Candidate *)) {
    for (;;) {
        Candidate *least = NULL;
        VEC_EACH (Candidate *const, at, climb->race->candidates)
            if ((like == NULL || (*at)->base == like->base) && passes(climb, *at) &&
                (least == NULL || is_smaller(*at, least)))
                least = *at;
        if (least == NULL)
            return climb->leader;
        if (race_admits(climb->race, least))
            return least;
    }
}

static bool narrow_the_smallest(Climb *climb) {
    Race *race = climb->race;
    for (int step = 0; step < BISECTIONS && race->ranges.count > 0 && climb->leader != NULL;
         step++) {
        Candidate *least = smallest(climb, climb->leader, is_as_good);
        const Candidates line = race_line(race, least, 0);
        const size_t place = place_in(&line, least);
        race_want(least, 2);
        if (place > 0)
            race_between(race, line.items[place - 1], least, 0);
        if (!run_and_rank(climb))
            return false;
    }
    return true;
}

/* The candidates on one line that the race cannot tell from its leader. */
typedef struct Ties {
    Candidate *first;
    Candidate *last;
    Candidate *named;
} Ties;

/*
 * Which of them led is luck, so the choice rests on their values alone: the middle of a peak, the
 * end of a slope, and the smallest value of a plateau.
 */
static Ties ties_of(const Climb *climb) {
    Race *race = climb->race;
    Candidate *least = smallest(climb, NULL, ties);
    if (race->ranges.count == 0)
        return (Ties){least, least, least};
    const Candidates line = race_line(race, least, 0);
    Candidates tied = {0};
    VEC_PUSH(race->arena, tied, least);
    VEC_EACH (Candidate *const, at, line)
        if (*at != least && ties(climb, *at))
            VEC_PUSH(race->arena, tied, *at);
    Ties found = {least, *VEC_LAST(tied), least};
    const double from = range_position(race->ranges.items, least->values[0]);
    const double to = range_position(race->ranges.items, found.last->values[0]);
    const bool at_the_top = found.last == *VEC_LAST(line);
    if (least == line.items[0] || (at_the_top && to - from > NARROW))
        return found;
    const double aim = at_the_top ? to : (from + to) / 2;
    VEC_EACH (Candidate *const, at, tied)
        if (fabs(range_position(race->ranges.items, (*at)->values[0]) - aim) <
            fabs(range_position(race->ranges.items, found.named->values[0]) - aim))
            found.named = *at;
    if (!race_admits(race, found.named))
        found.named = least;
    return found;
}

/* The race has refined around a lucky leader, so the middle of a peak may not have been tried. */
static bool try_the_middle(Climb *climb) {
    if (climb->leader == NULL)
        return true;
    const Ties tied = ties_of(climb);
    Candidate *middle =
        tied.first != tied.last ? race_between(climb->race, tied.first, tied.last, 0) : NULL;
    if (middle != NULL)
        race_want(middle, 2);
    return run_and_rank(climb);
}

/* By how much the row of `a` is nearer to the aim than that of `b`. */
static Sample lead_in_rows(const Climb *climb, const Finalists *finalists, const Candidate *a,
                           const Candidate *b) {
    const Sample lead = a == b ? (Sample){0, 0} : finalists_difference(finalists, a, b);
    return (Sample){(double)climb->aim * lead.value, lead.noise};
}

static bool is_ahead_again(const Climb *climb, const Finalists *finalists, const Candidate *a,
                           const Candidate *b) {
    const Sample lead = lead_in_rows(climb, finalists, a, b);
    return lead.value > lead.noise;
}

static Candidate *top_row(const Climb *climb, const Finalists *finalists) {
    Candidate *top = finalists->list.items[0];
    VEC_EACH (Candidate *const, at, finalists->list)
        top = lead_in_rows(climb, finalists, *at, top).value > 0 ? *at : top;
    return top;
}

static bool rows_differ(const Climb *climb, const Finalists *finalists) {
    const Candidate *top = top_row(climb, finalists);
    VEC_EACH (Candidate *const, at, finalists->list) {
        const Sample lead = lead_in_rows(climb, finalists, top, *at);
        if (lead.value > fmax(lead.noise, log1p(margin_of(climb))))
            return true;
    }
    return false;
}

/* A tie in the race counts only if the rows do not break it. */
static bool still_ties(const Climb *climb, const Finalists *finalists, const Candidate *named,
                       const Candidate *other) {
    return other == named ||
           (ties(climb, named) && ties(climb, other) &&
            !(finalists_have(finalists, other) && is_ahead_again(climb, finalists, named, other)));
}

static bool is_valid(const Climb *climb, const Candidate *candidate) {
    (void)climb;
    return candidate_fault(candidate) == NULL;
}

/* The ties need not lie together, so only those with no loser between them make a span. */
static void add_ties(const Climb *climb, const Finalists *finalists, Candidate *named,
                     Text *answer) {
    const Race *race = climb->race;
    const Candidates line =
        race->ranges.count > 0 ? race_line(race, named, 0) : (Candidates){&named, 1, 0};
    size_t first = place_in(&line, named);
    size_t last = first;
    while (first > 0 && still_ties(climb, finalists, named, line.items[first - 1]))
        first--;
    while (last + 1 < line.count && still_ties(climb, finalists, named, line.items[last + 1]))
        last++;
    if (first < last)
        text_add(answer, " Values%s%s from %s to %s cannot be told apart.",
                 race->ranges.count > 1 ? " of " : "",
                 race->ranges.count > 1 ? race->ranges.items[0].key : "",
                 race_value_text(race, line.items[first], 0),
                 race_value_text(race, line.items[last], 0));
    VEC_EACH (Candidate *const, other, race->candidates) {
        const size_t place = place_in(&line, *other);
        const bool is_apart =
            (*other)->base != named->base || place < first || (place > last && place < line.count);
        if (is_apart && still_ties(climb, finalists, named, *other)) {
            text_add(answer, " It ties with %s.", race_describe(race, *other));
            return;
        }
    }
}

static void add_reservations(const Climb *climb, const Finalists *finalists, Candidate *named,
                             Text *answer) {
    const Race *race = climb->race;
    add_ties(climb, finalists, named, answer);
    for (size_t i = 0; i < race->ranges.count; i++)
        if (named->values[i] == race->ranges.items[i].high)
            text_add(answer, " The range of %s ends there, so a wider one may have more.",
                     race->ranges.items[i].key);
}

static const char *answer_of(const Climb *climb, const Finalists *finalists, Candidate *named,
                             const Candidate *modest) {
    const Race *race = climb->race;
    const Verdict verdict = finalist_gain(finalists, named)->verdict;
    const bool best = climb->aim == AIM_BEST;
    Text answer = text_new(race->arena);
    text_add(&answer, "%s %s: %s.",
             best ? (verdict == VERDICT_FASTER ? "The best is" : "No gain is certain. The best is")
                  : (verdict == VERDICT_SLOWER ? "The worst regression is at"
                                               : "No regression is certain. The worst is"),
             race_describe(race, named), finalist_result(finalists, named));
    add_reservations(climb, finalists, named, &answer);
    if (!is_smaller(modest, named))
        return answer.bytes;
    const double margin = margin_of(climb);
    text_add(&answer, " The smallest that %s within the margin of %g%% of it is %s: %s.",
             lead_in_rows(climb, finalists, named, modest).value > log1p(margin)
                 ? "seemed, but was not confirmed,"
                 : "comes",
             100 * margin, race_describe(race, modest), finalist_result(finalists, modest));
    return answer.bytes;
}

bool optimum_find(Race *race, Aim aim, Finalists *finalists) {
    const uint32_t count = GRID[race->ranges.count];
    Climb climb = {race, aim, NULL};
    if (!race_start(race, (uint32_t[MAX_RANGES]){count, count, count, count}) ||
        !climb_to_the_top(&climb) || !narrow_the_smallest(&climb) || !try_the_middle(&climb))
        return false;
    if (climb.leader == NULL)
        return finalists_compare(race, finalists);
    Candidate *named = ties_of(&climb).named;
    Candidate *modest = smallest(&climb, race->ranges.count > 0 ? named : NULL, is_as_good);
    Candidate *last = extreme(&climb, -1);
    finalists_add(race, finalists, named);
    if (is_smaller(modest, named))
        finalists_add(race, finalists, modest);
    finalists_add(race, finalists, last);
    if (!finalists_compare(race, finalists))
        return false;

    /* A winner that cannot beat the race's last a second time has won by luck. */
    Candidate *first = smallest(&climb, NULL, is_valid);
    bool has_winner = is_ahead_again(&climb, finalists, named, last);
    if (!has_winner) {
        finalists_add(race, finalists, first);
        if (!finalists_compare(race, finalists))
            return false;
        has_winner = rows_differ(&climb, finalists);
    }
    /* The race's choice gives way to any row that has now beaten it. */
    named = has_winner ? top_row(&climb, finalists) : first;
    finalists_promote(finalists, named);
    if (!finalists_compare(race, finalists))
        return false;
    finalists->prediction.study.answer =
        has_winner
            ? answer_of(&climb, finalists, named,
                        finalists_have(finalists, modest) ? modest : named)
            : arena_printf(race->arena,
                           "No candidate is %s than another, as far as these runs can tell. The "
                           "first is %s: %s.",
                           aim == AIM_BEST ? "better" : "worse", race_describe(race, first),
                           finalist_result(finalists, first));
    return true;
}
