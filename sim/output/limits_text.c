#include "output/limits_text.h"

#include <math.h>

#include "results/study.h"

enum { SHOWN_MISFITS = 4 };

/* Even so few deadlocks stall a server, since each lasts for deadlock_timeout. */
static const double LEAST_FAILED_PCT = 0.005;

static const char THE_LOAD[] = "the load offered";

static double percent(double log_ratio) {
    return 100 * expm1(log_ratio);
}

static double gain_pct(const Explanation *explanation, const Trial *trial) {
    return percent(trial_gain(trial, explanation->plain).value);
}

static const char *step_name(Arena *arena, const Chain *chain, uint32_t step, bool briefly) {
    const Suspects members = chain_step(arena, chain, step);
    Strings names = {0};
    VEC_EACH (const Suspect, member, members)
        VEC_PUSH(arena, names, briefly ? member->brief : member->name);
    if (briefly || names.count < 2)
        return text_join(arena, names.items, names.count, " + ");
    return arena_printf(arena, "%s and %s", text_join(arena, names.items, names.count - 1, ", "),
                        *VEC_LAST(names));
}

static bool keeps_to_schedule(const Explanation *explanation) {
    return trial_keeps_to_schedule(explanation->plain, &explanation->unpaced->config);
}

static bool only_the_load_limits(const Explanation *explanation) {
    return explanation->chain.limits.count == 0 && explanation->chain.rest == NULL &&
           (explanation->plain->cpu_use <= SATURATED || keeps_to_schedule(explanation));
}

const char *limit_name(Arena *arena, const Explanation *explanation) {
    const Resource *busiest = &explanation->plain->busiest;
    if (explanation->chain.limits.count > 0)
        return step_name(arena, &explanation->chain, 1, false);
    if (!only_the_load_limits(explanation))
        return "not found";
    if (busiest->use > SATURATED)
        return arena_printf(arena, "%s, although the server is busy (%s: %.0f%%)", THE_LOAD,
                            busiest->name, 100 * busiest->use);
    return arena_printf(arena, "%s: nothing in the %s is saturated", THE_LOAD,
                        explanation->misfits.count > 0 ? "model" : "server");
}

/* The suspect that alone gains clearly more than the first step; NULL if there is none. */
static const Trial *rival_of(const Explanation *explanation, const Trial *first) {
    const Trial *best = first;
    VEC_EACH (const Trial *const, alone, explanation->alone)
        best = (*alone)->result.tps > best->result.tps ? *alone : best;
    return gain_reaches(trial_gain(best, first), 0) ? best : NULL;
}

/* A reader who sees a larger figure among the suspects must be told why it is not the limit. */
static const char *rival_sentence(Arena *arena, const Explanation *explanation,
                                  const Trial *first) {
    const Trial *best = rival_of(explanation, first);
    if (best == NULL)
        return "";
    return arena_printf(arena, " Freeing only %s would give more, %+.1f%%%s.",
                        best->freed.items[0].name, gain_pct(explanation, best),
                        is_the_cpus(best->freed.items) ? ""
                                                       : ", though less of the latency goes to it");
}

/* The same holds for a reader who sees most of the latency go to something else. */
static void add_longest_wait(Text *text, const Explanation *explanation, const Trial *first) {
    const Breakdown *breakdown = &explanation->breakdown;
    const double most = MOST * explanation->plain->microseconds;
    if (explanation->unpaced == explanation->point &&
        breakdown_stage(breakdown, STAGE_SCHEDULE_LAG) > most && !keeps_to_schedule(explanation))
        text_add(text, " The clients fall behind the rate, so most of the latency is backlog.");
    const Slices *slices = &explanation->plain->result.slices;
    if (slices->count > 0 && slices->items[0].gauges[GAUGE_FAILED] >= LEAST_FAILED_PCT)
        text_add(text,
                 " Of the transactions, %.2f%% fail, by a deadlock, a timeout or a serialization "
                 "failure.",
                 slices->items[0].gauges[GAUGE_FAILED]);
    if (explanation->plain->paused > MOST)
        text_add(text, " The clients pause for %.0f%% of their time.",
                 100 * explanation->plain->paused);
    VEC_EACH (const Trial *const, alone, explanation->alone) {
        const Suspect *suspect = (*alone)->freed.items;
        if (suspect->microseconds <= most || (*alone)->failed ||
            suspect->what_if.kind == WHAT_IF_LINES || suspect->what_if.kind == WHAT_IF_LINK ||
            (first != NULL && suspects_find(&first->freed, suspect) < first->freed.count))
            continue;
        text_add(text, " Most of the latency goes to %s, but freeing only that gives %+.1f%% TPS.",
                 suspect->name, gain_pct(explanation, *alone));
        return;
    }
}

static const char *remedy_of(WhatIfKind kind) {
    static const char *const REMEDIES[] = {
        [WHAT_IF_NONE] = "more cores, or less work in each transaction",
        [WHAT_IF_LINES] = "fewer writes to those lines, or fewer readers of them",
        [WHAT_IF_LOCK] = "taking the lock less often, holding it more briefly, or partitioning it",
        [WHAT_IF_ROWS] = "spreading the changes over more rows, or committing sooner after them",
        [WHAT_IF_DISK] = "a faster disk for the WAL, or more work in each commit",
        [WHAT_IF_PGBENCH] = "more pgbench_threads, or pgbench on another machine",
        [WHAT_IF_POOL] = "a larger pool_size",
        [WHAT_IF_POOLER] = "more PgBouncer processes (poolers)",
        [WHAT_IF_POSTMASTER] = "keeping connections open, or a pooler (pool_size)",
        [WHAT_IF_MAX_CONNECTIONS] = "a higher max_connections",
        [WHAT_IF_LINK] = "fewer writes to shared lines, or as many cores on one socket",
        [WHAT_IF_NETWORK] = "more clients, fewer round trips, or clients nearer to the server",
        [WHAT_IF_STANDBY] = "a nearer standby, or more clients to share each wait for it",
        [WHAT_IF_READS] = "more memory, faster storage, or more clients to overlap the waits"};
    return REMEDIES[kind];
}

static void add_directions(Text *text, const Explanation *explanation, const Trial *first) {
    const bool has_remedy = explanation->remedies.count > 0 && explanation->remedies.items[0].helps;
    Strings remedies = {0};
    const Trial *const helpful[] = {first, first != NULL ? rival_of(explanation, first) : NULL};
    for (size_t i = 0; i < COUNT_OF(helpful) && helpful[i] != NULL; i++)
        VEC_EACH (const Suspect, suspect, helpful[i]->freed)
            if (!has_remedy || is_in_the_design(suspect))
                strings_intern(text->arena, &remedies, remedy_of(suspect->what_if.kind));
    if (!has_remedy && only_the_load_limits(explanation) &&
        explanation->plain->busiest.use <= SATURATED)
        VEC_PUSH(text->arena, remedies,
                 keeps_to_schedule(explanation) ? "a higher rate" : "more clients");
    if (remedies.count > 0)
        text_add(text, " What would help%s: %s.", has_remedy ? " in a patch" : "",
                 text_join(text->arena, remedies.items, remedies.count, "; and "));
}

const char *limit_id(Arena *arena, const Explanation *explanation) {
    const Suspects members = chain_step(arena, &explanation->chain, 1);
    Strings ids = {0};
    VEC_EACH (const Suspect, member, members)
        VEC_PUSH(arena, ids, suspect_id(arena, &explanation->point->config, member));
    return ids.count > 0                       ? text_join(arena, ids.items, ids.count, " + ")
           : only_the_load_limits(explanation) ? "load"
                                               : "none";
}

const Hold *limit_hold(const Explanation *explanation) {
    VEC_EACH (const Limit, limit, explanation->chain.limits)
        if (limit->step == 1 && limit->suspect.hold.kind != HOLD_NONE)
            return &limit->suspect.hold;
    return NULL;
}

const char *headroom_sentence(Arena *arena, const Explanation *explanation) {
    if (explanation->unpaced == explanation->point)
        return NULL;
    const double most = explanation->plain->result.tps;
    const double headroom = most / explanation->result.tps;
    const bool falls_behind = explanation->result.status == STATUS_OVERLOADED || headroom < 1;
    return arena_printf(
        arena,
        "%s Without the rate (rate=0) these connections reach a ceiling of %.0f TPS%s. The limit "
        "and the remedies are those of that ceiling.",
        falls_behind ? "The server falls behind the rate, so it has no headroom."
                     : "The server keeps up with the rate.",
        most, falls_behind ? "" : arena_printf(arena, ", which is %.1f times as much", headroom));
}

const char *limit_headline(Arena *arena, const Explanation *explanation) {
    const char *name = limit_name(arena, explanation);
    const Trial *first = chain_trial(&explanation->chain, 1);
    Text text = text_new(arena);
    if (first != NULL) {
        const Hold *hold = limit_hold(explanation);
        const bool together = first->freed.count > 1;
        text_add(&text, "The limit is %s%s.%s%s If %s were free: %.0f TPS (%+.1f%%).%s", name,
                 together ? ", which bind together" : "", hold != NULL ? " " : "",
                 hold != NULL ? hold_sentence(arena, &explanation->point->config, hold) : "",
                 together ? "they" : "that", first->result.tps, gain_pct(explanation, first),
                 rival_sentence(arena, explanation, first));
    } else if (only_the_load_limits(explanation)) {
        text_add(&text, "The limit is %s.", name);
    } else {
        text_add(&text,
                 "No limit was found: %snothing that was freed gains %.0f%% and more than its "
                 "noise.%s",
                 explanation->plain->cpu_use > SATURATED ? "the CPUs are busy, but " : "",
                 100 * LEAST_GAIN,
                 explanation->result.status == STATUS_CAPPED ? " A larger max_events may show one."
                                                             : "");
    }
    add_longest_wait(&text, explanation, first);
    add_directions(&text, explanation, first);
    return text.bytes;
}

const char *next_limit_sentence(Arena *arena, const Explanation *explanation) {
    const Trial *second = chain_trial(&explanation->chain, 2);
    return second == NULL ? NULL
                          : arena_printf(arena, "If %s were free too: %.0f TPS (%+.1f%%).",
                                         step_name(arena, &explanation->chain, 2, false),
                                         second->result.tps, gain_pct(explanation, second));
}

const char *setback_sentence(Arena *arena, const Explanation *explanation) {
    const Trial *before = explanation->plain;
    VEC_EACH (const Limit, limit, explanation->chain.limits) {
        if (gain_reaches(trial_gain(before, limit->trial), LEAST_GAIN))
            return arena_printf(arena,
                                "Freeing %s loses TPS until the rest of step %u is free too: a "
                                "queue in one place spares the next from a crowd.",
                                limit->suspect.name, limit->step);
        before = limit->trial;
    }
    return NULL;
}

const char *ceiling_name(Arena *arena, const Explanation *explanation) {
    const Chain *chain = &explanation->chain;
    if (chain->rest != NULL)
        return arena_printf(arena, "not reached: much time still goes to %s", chain->rest->name);
    if (trial_keeps_to_schedule(chain->ceiling, &explanation->unpaced->config))
        return THE_LOAD;
    return chain->ceiling->cpu_use > SATURATED       ? THE_CPUS
           : chain->ceiling->busiest.use > SATURATED ? chain->ceiling->busiest.name
                                                     : THE_LOAD;
}

const char *ceiling_sentence(Arena *arena, const Explanation *explanation) {
    const Trial *ceiling = explanation->chain.ceiling;
    const char *figure = arena_printf(arena, "%.0f TPS (%+.1f%%)", ceiling->result.tps,
                                      gain_pct(explanation, ceiling));
    const char *name = ceiling_name(arena, explanation);
    if (explanation->chain.rest != NULL)
        return arena_printf(arena, "The chain ends at %s, where much time still goes to %s.",
                            figure, explanation->chain.rest->name);
    return arena_printf(arena,
                        "Without contention, the same work reaches %s on this machine, set by %s. "
                        "A change that also removes work can go higher.",
                        figure, name);
}

const char *suspect_name(const Suspect *suspect, Format format) {
    return format == FORMAT_MAIL ? suspect->brief : suspect->name;
}

static void add_interval_cell(OutputTable *table, Sample gain) {
    output_cell(table, "interval", "%+.0f to %+.0f", floor(percent(gain.value - gain.noise)),
                ceil(percent(gain.value + gain.noise)));
}

void add_trial_cells(OutputTable *table, const Explanation *explanation, const Trial *trial,
                     Format format) {
    const Sample gain =
        trial == explanation->plain ? (Sample){0, 0} : trial_gain(trial, explanation->plain);
    output_number(table, "tps_if_free", trial->result.tps, 0);
    output_number(table, "gain_pct", percent(gain.value), 1);
    if (!format_is_for_people(format)) {
        output_number(table, "low_pct", percent(gain.value - gain.noise), 1);
        output_number(table, "high_pct", percent(gain.value + gain.noise), 1);
    } else if (trial->failed) {
        output_cell(table, "interval", "%s", "the run breaks");
    } else {
        add_interval_cell(table, gain);
    }
}

void limits_table(OutputTable *table, const Explanation *explanation, Format format) {
    VEC_EACH (const Limit, limit, explanation->chain.limits) {
        output_row(table);
        output_cell(table, "limit", "%s", suspect_name(&limit->suspect, format));
        output_cell(table, "step", "%u", limit->step);
        add_trial_cells(table, explanation, limit->trial, format);
    }
}

const char *misfits_paragraph(Arena *arena, const Explanation *explanations, size_t count) {
    Strings all = {0};
    for (size_t i = 0; i < count; i++)
        VEC_EACH (const char *const, misfit, explanations[i].misfits)
            strings_intern(arena, &all, *misfit);
    if (all.count == 0)
        return NULL;
    const size_t shown = all.count < SHOWN_MISFITS ? all.count : SHOWN_MISFITS;
    return arena_printf(
        arena,
        "The model does not explain this server. %s%s What follows is about the "
        "model, and the server's limit may be another. %s",
        text_join(arena, all.items, shown, " "),
        shown < all.count ? arena_printf(arena, " It misses %zu more.", all.count - shown) : "",
        explanations[0].point->machine->calibration == NULL
            ? "Try `pgcontend calibrate`, and look at the server's wait events."
            : "Look at the server's wait events.");
}

static Strings varying_keys(Arena *arena, const Explanation *explanations, size_t count,
                            Settings *common) {
    Strings keys = {0};
    for (size_t i = 0; i < count; i++)
        VEC_EACH (const Setting, setting, explanations[i].point->shown)
            for (size_t other = 0; other < count; other++)
                if (!text_equal(settings_text(&explanations[other].point->shown, setting->key),
                                setting->text))
                    strings_intern(arena, &keys, setting->key);
    VEC_EACH (const Setting, setting, explanations[0].point->shown)
        if (strings_find(&keys, setting->key) == keys.count)
            VEC_PUSH(arena, *common, *setting);
    return keys;
}

/* A mail splits a wide table and repeats only its first column, so that must name the case. */
static void add_case_cells(OutputTable *table, const Point *point, const Strings *keys,
                           bool with_design, Format format) {
    Strings headings = {0};
    Strings cells = {0};
    VEC_EACH (const char *const, key, *keys) {
        VEC_PUSH(table->arena, headings, *key);
        VEC_PUSH(table->arena, cells, settings_text(&point->shown, *key));
    }
    if (with_design) {
        VEC_PUSH(table->arena, headings, "design");
        VEC_PUSH(table->arena, cells, point->design->name);
    }
    if (format == FORMAT_MAIL)
        output_cell(table, text_join(table->arena, headings.items, headings.count, ", "), "%s",
                    text_join(table->arena, cells.items, cells.count, ", "));
    for (size_t i = 0; format != FORMAT_MAIL && i < cells.count; i++)
        output_cell(table, headings.items[i], "%s", cells.items[i]);
}

static void add_map_cells(OutputTable *table, const Explanation *explanation) {
    const Chain *chain = &explanation->chain;
    const Trial *first = chain_trial(chain, 1);
    output_number(table, "tps", explanation->result.tps, 0);
    output_number(table, "busy_pct", 100 * explanation->breakdown.cpu_use, 0);
    const CpuShare *hottest = explanation->breakdown.cpu.items;
    output_cell(table, "most_cpu", "%s",
                hottest != NULL ? arena_printf(table->arena, "%s %.0f%%", hottest->routine,
                                               100 * hottest->share)
                                : "");
    output_cell(table, "limit", "%s%s",
                first != NULL                       ? step_name(table->arena, chain, 1, true)
                : only_the_load_limits(explanation) ? THE_LOAD
                                                    : limit_name(table->arena, explanation),
                explanation->misfits.count > 0 ? " (misfit)" : "");
    output_number(table, "gain_pct", first != NULL ? gain_pct(explanation, first) : NAN, 0);
    if (first != NULL)
        add_interval_cell(table, trial_gain(first, explanation->plain));
    else
        output_cell(table, "interval", "%s", "");
    output_cell(table, "then", "%s", step_name(table->arena, chain, 2, true));
}

void limit_map_add(Arena *arena, const Explanation *explanations, size_t count, Format format,
                   Passages *passages) {
    Settings common = {0};
    const Strings keys = varying_keys(arena, explanations, count, &common);
    const Design *design = explanations[0].point->design;
    bool designs_differ = false;
    for (size_t i = 0; i < count; i++)
        designs_differ |= !text_equal(explanations[i].point->design->name, design->name);
    OutputTable table = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        const Point *point = explanations[i].point;
        output_row(&table);
        add_case_cells(&table, point, &keys, designs_differ, format);
        add_map_cells(&table, &explanations[i]);
    }
    Passage *heading =
        passages_add(arena, passages, PASSAGE_HEADING,
                     arena_printf(arena, "The limit in each case%s%s", designs_differ ? "" : " of ",
                                  designs_differ ? "" : design->name));
    VEC_PUSH(arena, heading->paragraphs, settings_in_words(arena, &common));
    passages_add(arena, passages, PASSAGE_PLAIN, NULL)->table = table;
    passages_add(
        arena, passages, PASSAGE_PLAIN,
        "busy_pct is the CPUs' use, and most_cpu the routine with the largest share of it. "
        "gain_pct is for freeing the limit, and 'then' binds next. Limits joined by + bind "
        "together.");
    for (size_t i = 0; i < count; i++)
        if (explanations[i].unpaced != explanations[i].point)
            VEC_LAST(*passages)->ending =
                "Under a rate, the limit is that of the ceiling (rate=0).";
}
