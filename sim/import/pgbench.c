#include "import/pgbench.h"

#include <ctype.h>
#include <gsl/gsl_statistics_double.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/units.h"

enum { LOG_FIELDS = 6 };

/* If the two old tps lines differ by more than this, connecting was much of the run. */
static const double SLOW_CONNECTS = 1.05;

typedef struct Report {
    PgbenchRun run;
    const char *problem; /* why it is left out */
    double planned;
    double finished; /* processed, failed or skipped */
    double failed;
    double tps_without_connecting;
    Strings mix;
} Report;

typedef struct Reader {
    Arena *arena;
    Strings *warnings;
    VEC(Report) reports;
    bool client_aborted; /* in the run whose report is yet to come */
    Origin stray_tps;
} Reader;

static const char *after(const char *line, const char *prefix) {
    return text_starts(line, prefix) ? skip_spaces(line + strlen(prefix)) : NULL;
}

static const char *workload_named(const char *type) {
    static const char *const KNOWN[][2] = {
        {"select only", "select-only"}, {"simple update", "simple-update"}, {"TPC-B", "tpcb-like"}};
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++)
        if (text_starts(type, "<builtin:") && strstr(type, KNOWN[i][0]) != NULL)
            return KNOWN[i][1];
    return text_equal(type, "SELECT only")                    ? "select-only"
           : text_equal(type, "TPC-B (sort of)")              ? "tpcb-like"
           : text_equal(type, "Update only pgbench_accounts") ? "simple-update"
                                                              : type;
}

static bool read_setting(Reader *reader, const char *line, Origin origin) {
    static const char *const LABELS[][2] = {{"transaction type:", "workload"},
                                            {"scaling factor:", "scale"},
                                            {"query mode:", "protocol"},
                                            {"number of clients:", "clients"},
                                            {"number of threads:", "pgbench_threads"}};
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        const char *value = after(line, LABELS[i][0]);
        if (value == NULL)
            continue;
        /* A report that was pasted without its first lines begins with whichever comes first. */
        const Report *last = reader->reports.count > 0 ? VEC_LAST(reader->reports) : NULL;
        if (last == NULL || i == 0 || last->run.tps != NULL ||
            settings_find(&last->run.settings, LABELS[i][1]) != NULL) {
            VEC_PUSH(reader->arena, reader->reports,
                     (Report){.run.origin = origin,
                              .problem = reader->client_aborted ? "it was aborted" : NULL});
            reader->client_aborted = false;
        }
        settings_put_text(reader->arena, &VEC_LAST(reader->reports)->run.settings, LABELS[i][1],
                          i == 0 ? workload_named(value) : value);
        return true;
    }
    return false;
}

static void read_tps(Reader *reader, Report *report, const char *value) {
    const char *number = arena_copy(reader->arena, value, strcspn(value, " ("));
    if (strstr(value, "excluding") != NULL)
        report->tps_without_connecting = strtod(number, NULL);
    else
        report->run.tps = number;
    if (strstr(value, "reconnection") != NULL)
        report->problem =
            "it reconnected for each transaction (-C), and connection churn is not modelled";
}

static void read_detail(Reader *reader, Report *report, const char *line) {
    const char *value = NULL;
    if ((value = after(line, "tps =")) != NULL) {
        read_tps(reader, report, value);
    } else if ((value = after(line, "number of transactions actually processed:")) != NULL) {
        char *end = NULL;
        report->finished += strtod(value, &end);
        report->planned = *end == '/' ? strtod(end + 1, NULL) : 0;
    } else if ((value = after(line, "number of failed transactions:")) != NULL) {
        report->failed = strtod(value, NULL);
        report->finished += report->failed;
    } else if ((value = after(line, "number of transactions skipped:")) != NULL) {
        report->finished += strtod(value, NULL);
    } else if (text_starts(line, "SQL script ") && strchr(line, ':') != NULL) {
        VEC_PUSH(reader->arena, report->mix, workload_named(skip_spaces(strchr(line, ':') + 1)));
    } else if ((value = after(line, "- weight")) != NULL && report->mix.count > 0 &&
               strchr(*VEC_LAST(report->mix), '@') == NULL) {
        *VEC_LAST(report->mix) = arena_printf(reader->arena, "%s@%ld", *VEC_LAST(report->mix),
                                              strtol(value + strspn(value, ":= "), NULL, 10));
    }
    report->run.throttled |= text_starts(line, "rate limit schedule lag");
}

static void read_line(Reader *reader, const char *line, Origin origin) {
    Report *report = reader->reports.count > 0 ? VEC_LAST(reader->reports) : NULL;
    const char *tps = strstr(line, "tps = ");
    if (strstr(line, "Run was aborted") != NULL && report != NULL) {
        report->problem = "it was aborted";
    } else if (strstr(line, "client ") != NULL && strstr(line, " aborted ") != NULL) {
        reader->client_aborted = true;
    } else if (tps != NULL && *line != '-' && strstr(line, "excluding") == NULL &&
               (report == NULL || report->run.tps != NULL || tps != line)) {
        if (reader->stray_tps.file == NULL)
            reader->stray_tps = origin;
        warn(reader->arena, reader->warnings, reader->stray_tps,
             "tps lines without the rest of their report are left out");
    } else if (!read_setting(reader, line, origin) && report != NULL) {
        read_detail(reader, report, line);
    }
}

static const char *problem_of(const Report *report) {
    if (report->problem != NULL)
        return report->problem;
    if (report->run.tps == NULL || strtod(report->run.tps, NULL) <= 0)
        return report->finished == 0 ? "it processed no transaction"
                                     : "its report lacks the tps line that can be trusted";
    if (!is_plain_number(report->run.tps))
        return "its tps is not a plain number";
    if (report->finished < report->planned)
        return "it was aborted before all its transactions were done";
    return settings_find(&report->run.settings, "clients") == NULL
               ? "its report lacks the number of clients"
               : NULL;
}

/* Six decimals do not come out the same twice. */
static bool was_pasted_before(const PgbenchRuns *runs, const PgbenchRun *run) {
    VEC_EACH (const PgbenchRun, other, *runs)
        if (text_equal(other->tps, run->tps) &&
            text_equal(settings_text(&other->settings, "clients"),
                       settings_text(&run->settings, "clients")) &&
            text_equal(settings_text(&other->settings, "protocol"),
                       settings_text(&run->settings, "protocol")))
            return true;
    return false;
}

static void accept(const Reader *reader, Report *report, PgbenchRuns *runs) {
    Arena *arena = reader->arena;
    PgbenchRun *run = &report->run;
    if (report->mix.count > 1)
        settings_put_text(arena, &run->settings, "workload",
                          text_join(arena, report->mix.items, report->mix.count, "+"));
    const char *problem = problem_of(report);
    if (problem == NULL && was_pasted_before(runs, run))
        problem = "it is a second copy of one before";
    if (problem != NULL) {
        warn(arena, reader->warnings, run->origin,
             arena_printf(arena, "the run of %s with %s clients is left out: %s",
                          settings_find(&run->settings, "workload") != NULL
                              ? settings_text(&run->settings, "workload")
                              : "a script",
                          settings_text(&run->settings, "clients"), problem));
        return;
    }
    if (report->tps_without_connecting > SLOW_CONNECTS * strtod(run->tps, NULL))
        warn(arena, reader->warnings, run->origin,
             "connecting took much of this run, so its tps is low (the line that excludes "
             "connecting is not reliable); run longer, and not with -C");
    if (report->failed > 0)
        warn(
            arena, reader->warnings, run->origin,
            "transactions failed in this run; serialization failures and retries are not modelled");
    if (run->throttled)
        warn(arena, reader->warnings, run->origin,
             "this run had -R, which the report does not give; its tps is taken as the rate, and "
             "says little of the limit");
    VEC_PUSH(arena, *runs, *run);
}

static bool is_log_line(const char *line) {
    size_t fields = 0;
    for (line = skip_spaces(line); isdigit((unsigned char)*line); line += strspn(line, " ")) {
        line += strspn(line, "0123456789");
        fields++;
    }
    return fields >= LOG_FIELDS;
}

static bool refuse(const Reader *reader, const Source *source, Error *error) {
    const Origin first_line = {source->path, 1};
    if (strstr(source->text, "NOTPM") != NULL)
        return BAD_INPUT(error, first_line,
                         "write a table with the columns clients and tps (NOTPM / 60), and a "
                         "pgbench script like that load",
                         "NOTPM is DBT-2's figure, not pgbench's");
    if (is_log_line(source->text))
        return BAD_INPUT(error, first_line,
                         "import the report that pgbench prints at the end of the run",
                         "this is a log of pgbench -l, which does not say how it was run");
    if (reader->stray_tps.file != NULL)
        return BAD_INPUT(error, reader->stray_tps,
                         "write them as a table with the columns design, protocol, clients and tps",
                         "these tps lines come without their reports, so their clients and script "
                         "are not known");
    return BAD_INPUT(error, first_line,
                     "a report has lines such as 'number of clients:' and 'tps ='. A table of "
                     "results needs no import: name it under `observed` in a scenario",
                     "there is no report of a pgbench run here");
}

bool pgbench_read(Arena *arena, const Source *source, PgbenchRuns *runs, Strings *warnings,
                  Error *error) {
    Strings own_warnings = {0};
    Reader reader = {.arena = arena, .warnings = &own_warnings};
    const Strings lines = text_split(arena, source->text, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        read_line(&reader, lines.items[i] + strspn(lines.items[i], "> \t"),
                  (Origin){source->path, (uint32_t)i + 1});
        if (reader.reports.count + runs->count > MAX_RUNS)
            return BAD_INPUT(error, ((Origin){source->path, (uint32_t)i + 1}),
                             "import fewer at a time", "more than %d runs", MAX_RUNS);
    }
    if (reader.reports.count == 0)
        return refuse(&reader, source, error);
    VEC_EACH (Report, report, reader.reports)
        accept(&reader, report, runs);
    VEC_EACH (const char *const, warning, own_warnings)
        VEC_PUSH(arena, *warnings, *warning);
    return true;
}

RepeatsList pgbench_group(Arena *arena, const PgbenchRuns *runs) {
    RepeatsList groups = {0};
    Strings keys = {0};
    size_t *group_of = NEW_ARRAY(arena, size_t, runs->count);
    double *values = NEW_ARRAY(arena, double, runs->count);
    for (size_t i = 0; i < runs->count; i++) {
        const PgbenchRun *run = &runs->items[i];
        /* Throttled runs may have had any rates, so they are never repeats. */
        group_of[i] =
            strings_intern(arena, &keys,
                           arena_printf(arena, "%s%s", settings_json(arena, &run->settings),
                                        run->throttled ? run->tps : ""));
        if (group_of[i] == groups.count)
            VEC_PUSH(arena, groups, (Repeats){.first = run});
    }
    VEC_EACH (Repeats, group, groups) {
        for (size_t i = 0; i < runs->count; i++)
            if (group == groups.items + group_of[i])
                values[group->count++] = strtod(runs->items[i].tps, NULL);
        group->median = gsl_stats_median(values, 1, group->count);
        group->spread =
            (gsl_stats_max(values, 1, group->count) - gsl_stats_min(values, 1, group->count)) /
            group->median;
    }
    return groups;
}
