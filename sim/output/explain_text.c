#include "output/explain_text.h"

#include <math.h>

#include "output/limits_text.h"
#include "output/remedies_text.h"
#include "output/seen_waits.h"
#include "remarks/refusal.h"
#include "results/study.h"

enum {
    SHOWN_PARTS = 12,
    SHOWN_LOCKS = 6,
    SHOWN_LINES = 5,
    SHOWN_ROUTINES = 8,
    SHOWN_DIFFERENCES = 6
};

typedef struct Section {
    const char *name;
    const char *caption;
    OutputTable table;
    const char *ending; /* a sentence under the table, or NULL */
} Section;

typedef VEC(Section) Sections;

static OutputTable *new_section(Arena *arena, Sections *sections, const char *name,
                                const char *caption) {
    VEC_PUSH(arena, *sections, (Section){name, caption, {.arena = arena}, NULL});
    return &VEC_LAST(*sections)->table;
}

static void add_time(OutputTable *table, const Breakdown *breakdown, TimePart part) {
    output_row(table);
    output_cell(table, "part", "%s", part.name);
    output_cell(table, "kind", "%s", part.kind);
    output_number(table, "us", part.microseconds, 3);
    output_number(table, "share_pct", 100 * part.microseconds / breakdown->total_microseconds, 1);
}

static void add_times(OutputTable *table, const Breakdown *breakdown, size_t shown) {
    TimePart rest = {"all others", "", 0};
    for (size_t i = 0; i < breakdown->parts.count; i++) {
        if (i < shown)
            add_time(table, breakdown, breakdown->parts.items[i]);
        else
            rest.microseconds += breakdown->parts.items[i].microseconds;
    }
    if (rest.microseconds > 0)
        add_time(table, breakdown, rest);
    if (shown < SIZE_MAX)
        add_time(table, breakdown, (TimePart){"total", "", breakdown->total_microseconds});
}

static void add_locks(OutputTable *table, const Breakdown *breakdown, size_t shown) {
    for (size_t i = 0; i < breakdown->locks.count && i < shown; i++) {
        const LockUse *lock = &breakdown->locks.items[i];
        output_row(table);
        output_cell(table, "lock", "%s", lock->name);
        output_number(table, "acquisitions", lock->acquisitions > 0 ? lock->acquisitions : NAN, 2);
        output_number(table, "retries", lock->retries, 2);
        output_number(table, "blocks", lock->blocks, 3);
        output_number(table, "hold_us", lock->hold_microseconds, 3);
        output_number(table, "cost_us", lock->cost_microseconds, 3);
    }
}

static void add_names(OutputTable *table, const char *heading, const Strings *names, size_t shown) {
    const size_t count = names->count < shown ? names->count : shown;
    output_cell(table, heading, "%s%s", text_join(table->arena, names->items, count, " "),
                count < names->count ? " ..." : "");
}

static void add_lines(OutputTable *table, const Breakdown *breakdown, size_t shown) {
    for (size_t i = 0;
         i < breakdown->lines.count && i < shown && breakdown->lines.items[i].misses > 0; i++) {
        const LineUse *line = &breakdown->lines.items[i];
        output_row(table);
        output_cell(table, "line", "%s", line->name);
        output_number(table, "misses", line->misses, 2);
        output_number(table, "stall_us", line->stall_microseconds, 3);
        output_cell(table, "sharing", "%s", is_falsely_shared(line) ? "false sharing" : "");
        add_names(table, "fields", &line->fields, shown);
        add_names(table, "readers", &line->readers, shown < SIZE_MAX ? 2 : shown);
        add_names(table, "writers", &line->writers, shown < SIZE_MAX ? 3 : shown);
    }
}

static void add_counts(OutputTable *table, const Breakdown *breakdown) {
    VEC_EACH (const Count, count, breakdown->counts) {
        output_row(table);
        output_cell(table, "count", "%s", count->name);
        output_number(table, "per_txn", count->amount, 3);
    }
}

static void add_cpu(OutputTable *table, const Breakdown *breakdown, size_t shown) {
    for (size_t i = 0; i < breakdown->cpu.count && i < shown; i++) {
        output_row(table);
        output_cell(table, "routine", "%s", breakdown->cpu.items[i].routine);
        output_number(table, "cpu_pct", 100 * breakdown->cpu.items[i].share, 1);
    }
}

static void add_use(OutputTable *table, const Breakdown *breakdown) {
    VEC_EACH (const Resource, resource, breakdown->resources) {
        output_row(table);
        output_cell(table, "resource", "%s", resource->name);
        output_number(table, "busy_pct", 100 * resource->use, 1);
    }
}

static void add_suspects(OutputTable *table, const Explanation *explanation, Format format) {
    VEC_EACH (const Trial *const, alone, explanation->alone) {
        output_row(table);
        output_cell(table, "suspect", "%s", suspect_name((*alone)->freed.items, format));
        add_trial_cells(table, explanation, *alone, format);
    }
}

static void add_differences(OutputTable *table, const Breakdown *own, const Breakdown *baseline) {
    Strings names = {0};
    VEC_EACH (const TimePart, part, own->parts)
        strings_intern(table->arena, &names, part->name);
    VEC_EACH (const TimePart, part, baseline->parts)
        strings_intern(table->arena, &names, part->name);
    while (table->rows.count < SHOWN_DIFFERENCES && names.count > 0) {
        const char **largest = names.items;
        VEC_EACH (const char *, name, names)
            if (fabs(breakdown_part(own, *name) - breakdown_part(baseline, *name)) >
                fabs(breakdown_part(own, *largest) - breakdown_part(baseline, *largest)))
                largest = name;
        output_row(table);
        output_cell(table, "part", "%s", *largest);
        output_number(table, "baseline_us", breakdown_part(baseline, *largest), 3);
        output_number(table, "us", breakdown_part(own, *largest), 3);
        output_number(table, "change_us",
                      breakdown_part(own, *largest) - breakdown_part(baseline, *largest), 3);
        *largest = names.items[--names.count];
    }
}

static Sections sections_of(Arena *arena, const Explanation *explanation,
                            const Explanation *baseline, Format format) {
    const bool complete = !format_is_for_people(format);
    const Breakdown *breakdown = &explanation->breakdown;
    Sections sections = {0};
    limits_table(
        new_section(
            arena, &sections, "limits",
            "The chain of limits: TPS if each and all before it were free, with a 95% interval:"),
        explanation, format);
    const char *setback = setback_sentence(arena, explanation);
    const char *ceiling = ceiling_sentence(arena, explanation);
    VEC_LAST(sections)->ending =
        setback != NULL ? arena_printf(arena, "%s %s", setback, ceiling) : ceiling;
    add_suspects(new_section(arena, &sections, "suspects", "TPS if one thing were free:"),
                 explanation, format);
    add_times(new_section(arena, &sections, "time",
                          explanation->unpaced != explanation->point
                              ? "At the rate, a transaction's latency, by routine and wait event:"
                              : "A transaction's latency, by routine and wait event:"),
              breakdown, complete ? SIZE_MAX : SHOWN_PARTS);
    add_locks(new_section(arena, &sections, "locks",
                          "Locks, for each transaction (hold time is for each acquisition):"),
              breakdown, complete ? SIZE_MAX : SHOWN_LOCKS);
    add_lines(
        new_section(arena, &sections, "lines", "The hottest cache lines, for each transaction:"),
        breakdown, complete ? SIZE_MAX : SHOWN_LINES);
    add_counts(new_section(arena, &sections, "counts",
                           "Counts to hold against a real server, for each transaction:"),
               breakdown);
    add_cpu(new_section(arena, &sections, "cpu",
                        "Shares of the busy CPU time, as perf would show them:"),
            breakdown, complete ? SIZE_MAX : SHOWN_ROUTINES);
    add_use(new_section(arena, &sections, "use", "Use of the machine:"), breakdown);
    if (baseline != NULL)
        add_differences(
            new_section(arena, &sections, "differences",
                        arena_printf(arena, "What differs from %s (%+.1f%% TPS):",
                                     baseline->point->design->name,
                                     100 * (explanation->result.tps / baseline->result.tps - 1))),
            breakdown, &baseline->breakdown);
    return sections;
}

static void add_remedies(Arena *arena, const Explanation *explanation, Passages *passages) {
    const Strings paragraphs = remedy_paragraphs(arena, explanation);
    if (explanation->remedies.count == 0)
        return;
    Passage *passage = passages_add(
        arena, passages, PASSAGE_PLAIN,
        paragraphs.count > 0 ? "Remedies, each simulated alone, with a 95% interval of its gain:"
                             : NULL);
    passage->numbered = paragraphs;
    passage->ending = vain_remedies_sentence(arena, explanation);
}

void footing_add_passage(Arena *arena, const Footing *footing, Format format, Passages *passages) {
    if (footing->waits.count > 0)
        passages_add(arena, passages, PASSAGE_PLAIN,
                     "The backends in each wait, on average, at the load that was seen:")
            ->table = seen_waits_table(arena, footing, format);
}

/* The server's insides say nothing about a limit that lies in the application or the hardware. */
static bool is_worth_showing(const Section *section, const Explanation *explanation) {
    const bool is_of_insides = word_among(section->name, "locks lines counts cpu");
    VEC_EACH (const Limit, limit, explanation->chain.limits)
        if (limit->step == 1 && (is_in_the_design(&limit->suspect) || is_the_cpus(&limit->suspect)))
            return true;
    return !is_of_insides || explanation->chain.limits.count == 0;
}

void explanation_add_passages(Arena *arena, const Explanation *explanation, const Telling *telling,
                              Passages *passages) {
    const Point *point = explanation->point;
    const Result *result = &explanation->result;
    Passage *heading = passages_add(
        arena, passages, PASSAGE_HEADING,
        arena_printf(arena, "%s: %.0f TPS, latency %.3f us (%s)", point->design->name, result->tps,
                     1000 * result->latency_ms, STATUS_NAMES[result->status]));
    VEC_PUSH(arena, heading->paragraphs, settings_in_words(arena, &point->shown));
    Passage *answer =
        passages_add(arena, passages, PASSAGE_ANSWER, headroom_sentence(arena, explanation));
    VEC_PUSH(arena, answer->paragraphs, limit_headline(arena, explanation));
    add_remedies(arena, explanation, passages);
    if (telling->footing != NULL)
        footing_add_passage(arena, telling->footing, telling->format, passages);
    const Sections sections = sections_of(arena, explanation, telling->baseline, telling->format);
    VEC_EACH (const Section, section, sections) {
        const bool is_empty = section->table.rows.count == 0;
        if ((is_empty && section->ending == NULL) ||
            !(telling->is_full || is_worth_showing(section, explanation)))
            continue;
        Passage *passage =
            passages_add(arena, passages, PASSAGE_PLAIN, is_empty ? NULL : section->caption);
        passage->table = section->table;
        passage->ending = section->ending;
    }
}

static void add_flat(OutputTable *flat, const Point *point, const char *section, const char *name,
                     const char *metric, const char *value) {
    output_row(flat);
    VEC_EACH (const Setting, setting, point->shown)
        if (flat->rows.count == 1 ||
            strings_find(&flat->headings, setting->key) == VEC_LAST(flat->rows)->count)
            output_cell(flat, setting->key, "%s", setting->text);
    while (flat->rows.count > 1 &&
           !text_equal(flat->headings.items[VEC_LAST(flat->rows)->count], "design"))
        output_cell(flat, "", "%s", "");
    const char *const headings[] = {"design", "section", "name", "metric", "value"};
    const char *const cells[] = {point->design->name, section, name, metric, value};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        output_cell(flat, headings[i], "%s", cells[i]);
}

static void add_flat_table(OutputTable *flat, const Point *point, const char *section,
                           const OutputTable *table) {
    VEC_EACH (const Strings, row, table->rows)
        for (size_t column = 1; column < row->count; column++)
            add_flat(flat, point, section, row->items[0], table->headings.items[column],
                     row->items[column]);
}

void footing_flatten(const Point *point, const Footing *footing, const Strings *misfits,
                     OutputTable *flat) {
    const char *refusal = refusal_in_words(flat->arena, footing);
    if (refusal != NULL) {
        add_flat(flat, point, "unexplained", "seen", "message", refusal);
        VEC_EACH (const char *const, misfit, *misfits)
            add_flat(flat, point, "unexplained", "observed", "message", *misfit);
        add_flat(flat, point, "limit", "unknown", "id", "unknown");
    }
    const OutputTable waits = seen_waits_table(flat->arena, footing, FORMAT_CSV);
    add_flat_table(flat, point, "waits", &waits);
}

void explanation_flatten(const Explanation *explanation, const Explanation *baseline,
                         OutputTable *flat) {
    Arena *arena = flat->arena;
    const Point *point = explanation->point;
    const Result *result = &explanation->result;
    VEC_EACH (const char *const, misfit, explanation->misfits)
        add_flat(flat, point, "unexplained", "observed", "message", *misfit);
    add_flat(flat, point, "summary", "result", "tps", arena_printf(arena, "%.1f", result->tps));
    add_flat(flat, point, "summary", "result", "latency_us",
             arena_printf(arena, "%.3f", 1000 * result->latency_ms));
    add_flat(flat, point, "summary", "result", "status", STATUS_NAMES[result->status]);
    add_flat(flat, point, "summary", "result", "getsnapshotdata_pct",
             arena_printf(arena, "%.2f", 100 * result->snapshot_cpu));
    const double most = explanation->plain->result.tps;
    if (explanation->unpaced != explanation->point) {
        add_flat(flat, point, "summary", "result", "ceiling_tps",
                 arena_printf(arena, "%.1f", most));
        add_flat(flat, point, "summary", "result", "headroom",
                 arena_printf(arena, "%.2f", most / result->tps));
        add_flat(flat, point, "summary", "result", "message",
                 headroom_sentence(arena, explanation));
    }
    const Trial *first = chain_trial(&explanation->chain, 1);
    add_flat(flat, point, "limit", limit_name(arena, explanation), "tps_if_free",
             arena_printf(arena, "%.0f", first != NULL ? first->result.tps : most));
    add_flat(flat, point, "limit", limit_name(arena, explanation), "message",
             limit_headline(arena, explanation));
    add_flat(flat, point, "limit", limit_name(arena, explanation), "id",
             limit_id(arena, explanation));
    const Hold *hold = limit_hold(explanation);
    if (hold != NULL)
        add_flat(flat, point, "limit", limit_name(arena, explanation), "statement",
                 place_in_script(arena, hold_sender(&explanation->point->config, hold)->origin));
    Sections sections = sections_of(arena, explanation, baseline, FORMAT_CSV);
    remedies_table(new_section(arena, &sections, "remedies", NULL), explanation);
    OutputTable *ceiling = new_section(arena, &sections, "ceiling", NULL);
    output_row(ceiling);
    output_cell(ceiling, "ceiling", "%s", ceiling_name(arena, explanation));
    add_trial_cells(ceiling, explanation, explanation->chain.ceiling, FORMAT_CSV);
    VEC_EACH (const Section, section, sections)
        add_flat_table(flat, point, section->name, &section->table);
}

void remarks_flatten(const Point *point, const char *section, const Strings *remarks,
                     OutputTable *flat) {
    VEC_EACH (const char *const, remark, *remarks)
        add_flat(flat, point, section, "scenario", "message", *remark);
}
