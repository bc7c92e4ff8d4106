#include "import/pgbench.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/units.h"
#include "import/report.h"

enum { LOG_FIELDS = 6 };

/* If the two old tps lines differ by more than this, connecting was much of the run. */
static const double SLOW_CONNECTS = 1.05;

/* Connecting and the last transactions move the TPS from what the counts give, but not this far. */
static const double IMPLAUSIBLE = 2;

/* 0 if the report lacks the line. */
static double number_in(const Report *report, ReportField field) {
    return report->fields[field] != NULL ? strtod(report->fields[field], NULL) : 0;
}

static const char *first_word(Arena *arena, const char *value) {
    return arena_copy(arena, value, strcspn(value, " \t(),"));
}

static const char *workload_named(const char *type) {
    static const char *const KNOWN[][2] = {
        {"select only", "select-only"}, {"simple update", "simple-update"}, {"TPC-B", "tpcb-like"}};
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++)
        if (strstr(type, "builtin:") != NULL && strstr(type, KNOWN[i][0]) != NULL)
            return KNOWN[i][1];
    return text_equal(type, "SELECT only")                    ? "select-only"
           : text_equal(type, "TPC-B (sort of)")              ? "tpcb-like"
           : text_equal(type, "Update only pgbench_accounts") ? "simple-update"
                                                              : type;
}

static const char *workload_of(Arena *arena, const Report *report) {
    if (report->mix.count < 2)
        return report->fields[FIELD_SCRIPT] != NULL ? workload_named(report->fields[FIELD_SCRIPT])
                                                    : NULL;
    Strings parts = {0};
    VEC_EACH (const MixPart, part, report->mix)
        VEC_PUSH(arena, parts,
                 arena_printf(arena, "%s@%s", workload_named(part->script),
                              part->weight != NULL ? first_word(arena, part->weight) : "1"));
    return text_join(arena, parts.items, parts.count, "+");
}

/* The banner is "17.2)" if the server is as new as pgbench, and else "17.2, server 12.20)". */
static const char *server_of(Arena *arena, const char *banner) {
    static const char SERVER[] = ", server ";
    if (banner == NULL)
        return NULL;
    const char *other = strstr(banner, SERVER);
    return first_word(arena, other != NULL ? other + strlen(SERVER) : banner);
}

/* Transactions that were skipped or failed were offered too. */
static double offered_rate(const Report *report) {
    if (report->fields[FIELD_SCHEDULE_LAG] == NULL && report->fields[FIELD_SKIPPED] == NULL)
        return 0;
    if (report->command.rate > 0)
        return report->command.rate;
    const double lost = number_in(report, FIELD_SKIPPED) + number_in(report, FIELD_FAILED);
    return number_in(report, FIELD_TPS) * (1 + lost / fmax(number_in(report, FIELD_PROCESSED), 1));
}

static Settings details_of(Arena *arena, const Report *report, const char *server) {
    static const struct {
        ReportField field;
        const char *before;
        const char *after;
    } PRINTED[] = {{FIELD_PARTITION_METHOD, "partitioned by ", ""},
                   {FIELD_DURATION, "", " s"},
                   {FIELD_PER_CLIENT, "", " transactions each"},
                   {FIELD_LATENCY_LIMIT, "latency limit ", " ms"}};
    Settings details = {0};
    if (server != NULL)
        settings_put_text(arena, &details, "server", arena_printf(arena, "server %s", server));
    for (size_t i = 0; i < COUNT_OF(PRINTED); i++)
        if (report->fields[PRINTED[i].field] != NULL)
            settings_put_text(arena, &details, arena_printf(arena, "%d", PRINTED[i].field),
                              arena_printf(arena, "%s%s%s", PRINTED[i].before,
                                           first_word(arena, report->fields[PRINTED[i].field]),
                                           PRINTED[i].after));
    if (number_in(report, FIELD_MAX_TRIES) > 1)
        settings_put_text(arena, &details, "tries",
                          arena_printf(arena, "%g tries", number_in(report, FIELD_MAX_TRIES)));
    if (strstr(report->fields[FIELD_TPS], "establishing") != NULL)
        settings_put_text(arena, &details, "pgbench", "pgbench 13 or older");
    if (*report->command.setup != '\0')
        settings_put_text(arena, &details, "setup", report->command.setup);
    if (*report->writer != '\0')
        settings_put_text(arena, &details, "writer", report->writer);
    return details;
}

static PgbenchRun run_of(Arena *arena, const Report *report) {
    static const struct {
        ReportField field;
        const char *key;
    } SETTINGS[] = {{FIELD_PROTOCOL, "protocol"},
                    {FIELD_SCALE, "scale"},
                    {FIELD_CLIENTS, "clients"},
                    {FIELD_THREADS, "pgbench_threads"}};
    const char *tps = report->fields[FIELD_TPS];
    PgbenchRun run = {.origin = report->origin,
                      .server = server_of(arena, report->fields[FIELD_BANNER]),
                      .tps = arena_copy(arena, tps, strcspn(tps, " \t(")),
                      .partitions = (uint32_t)fmin(number_in(report, FIELD_PARTITIONS), UINT32_MAX),
                      .rate = offered_rate(report)};
    /* From 14 on the report says whether it reconnected. Before, only the command does. */
    run.reconnects = strstr(tps, "reconnection") != NULL ||
                     report->fields[FIELD_RECONNECT_TIME] != NULL ||
                     (report->command.reconnects && strstr(tps, "(without") == NULL);
    run.details = details_of(arena, report, run.server);
    const char *workload = workload_of(arena, report);
    if (workload != NULL)
        settings_put_text(arena, &run.settings, "workload", workload);
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        if (report->fields[SETTINGS[i].field] != NULL)
            settings_put_text(arena, &run.settings, SETTINGS[i].key,
                              first_word(arena, report->fields[SETTINGS[i].field]));
    return run;
}

/* What the rest of the report says that the TPS is; 0 if it does not say. */
static double counted_tps(const Report *report) {
    const double seconds = number_in(report, FIELD_DURATION);
    const double milliseconds = number_in(report, FIELD_LATENCY);
    if (seconds > 0 && report->fields[FIELD_PROCESSED] != NULL)
        return number_in(report, FIELD_PROCESSED) / seconds;
    return milliseconds > 0 && offered_rate(report) == 0
               ? 1000 * number_in(report, FIELD_CLIENTS) / milliseconds
               : 0;
}

static bool contradicts_counts(const Report *report) {
    const double counted = counted_tps(report);
    return counted > 0 && fabs(log(number_in(report, FIELD_TPS) / counted)) > log(IMPLAUSIBLE);
}

/* pgbench prints decimals, and then a remark. With neither, digits may have been lost. */
static bool may_be_cut(const Report *report) {
    return strpbrk(report->fields[FIELD_TPS], ".(") == NULL;
}

static bool mix_is_cut(const Report *report) {
    const char *script = report->fields[FIELD_SCRIPT];
    return script != NULL && text_equal(script, "multiple scripts") &&
           (report->mix.count < 2 || VEC_LAST(report->mix)->weight == NULL);
}

/* Why the run is left out, or NULL. */
static const char *problem_of(Arena *arena, const Report *report) {
    const char *processed = report->fields[FIELD_PROCESSED];
    const char *planned = processed != NULL ? strchr(processed, '/') : NULL;
    const double finished = number_in(report, FIELD_PROCESSED) + number_in(report, FIELD_FAILED) +
                            number_in(report, FIELD_SKIPPED);
    const char *tps = report->fields[FIELD_TPS];
    if (report->aborted)
        return "it was aborted";
    if (!(number_in(report, FIELD_TPS) > 0))
        return processed != NULL && finished == 0
                   ? "it processed no transaction"
                   : "its report lacks the tps line that can be trusted";
    if (!is_plain_number(arena_copy(arena, tps, strcspn(tps, " \t("))) ||
        !isfinite(number_in(report, FIELD_TPS)))
        return "its tps is not a plain number";
    if (may_be_cut(report) && contradicts_counts(report))
        return arena_printf(arena,
                            "its tps line seems cut short: it says %.30s, but the report's own "
                            "counts give %.0f",
                            tps, counted_tps(report));
    if (planned != NULL && finished < strtod(planned + 1, NULL))
        return "it was aborted before all its transactions were done";
    if (mix_is_cut(report))
        return "its report ends before its scripts and their weights";
    return report->fields[FIELD_CLIENTS] == NULL ? "its report lacks the number of clients" : NULL;
}

static void warn_of_rate(Arena *arena, const Report *report, const PgbenchRun *run,
                         Strings *warnings) {
    const double skipped = number_in(report, FIELD_SKIPPED);
    if (skipped > 0)
        warn_about(arena, warnings, run->origin,
                   arena_printf(arena, "%.1f%% of ",
                                100 * skipped / (skipped + number_in(report, FIELD_PROCESSED))),
                   "this run's transactions were skipped under --latency-limit; its rate is what "
                   "was offered, the skipped ones included, and the model skips none");
    else if (run->rate > 0 && report->command.rate == 0)
        warn(arena, warnings, run->origin,
             "this run had -R, which the report does not give; its tps is taken as the rate, and "
             "says little of the limit");
}

static void warn_of_doubts(Arena *arena, const Report *report, const PgbenchRun *run,
                           Strings *warnings) {
    const Origin origin = run->origin;
    if (run->reconnects)
        warn(arena, warnings, origin,
             "this run reconnected for each transaction (-C); the model takes that to be without "
             "TLS or a password");
    else if (report->follows_reconnecting_command && report->fields[FIELD_TPS_EXCLUDING] != NULL)
        warn(arena, warnings, origin,
             "an earlier command had -C, and this report has no command of its own; it is taken "
             "to be without -C");
    else if (number_in(report, FIELD_TPS_EXCLUDING) > SLOW_CONNECTS * number_in(report, FIELD_TPS))
        warn(arena, warnings, origin,
             "connecting took much of this run, so its tps is low (the line that excludes "
             "connecting is not reliable); run longer, and not with -C");
    if (contradicts_counts(report))
        warn_about(
            arena, warnings, origin,
            arena_printf(arena, "the report's own counts give %.0f tps, ", counted_tps(report)),
            "far from its tps line; was it edited, or pieced together?");
    else if (may_be_cut(report) && counted_tps(report) == 0)
        warn(arena, warnings, origin,
             "the tps line may be cut short, and the report has no counts to check it by");
    if (number_in(report, FIELD_FAILED) > 0)
        warn(
            arena, warnings, origin,
            "transactions failed in this run; serialization failures and retries are not modelled");
    warn_of_rate(arena, report, run, warnings);
}

static void accept(Arena *arena, const Report *report, PgbenchRuns *runs, Strings *warnings) {
    const char *problem = problem_of(arena, report);
    if (problem == NULL) {
        VEC_PUSH(arena, *runs, run_of(arena, report));
        warn_of_doubts(arena, report, VEC_LAST(*runs), warnings);
        return;
    }
    const char *workload = workload_of(arena, report);
    warn_about(
        arena, warnings, report->origin,
        arena_printf(arena, "the run of %.200s%s ", workload != NULL ? workload : "a script",
                     report->fields[FIELD_CLIENTS] != NULL
                         ? arena_printf(arena, " with %g clients", number_in(report, FIELD_CLIENTS))
                         : ""),
        arena_printf(arena, "is left out: %s", problem));
}

static bool is_log_line(const char *line) {
    size_t fields = 0;
    for (line = skip_spaces(line); isdigit((unsigned char)*line); line += strspn(line, " ")) {
        line += strspn(line, "0123456789");
        fields++;
    }
    return fields >= LOG_FIELDS;
}

static bool refuse(Arena *arena, const Source *source, Error *error) {
    const Reports reports = reports_find(arena, source, 0);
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
    if (reports.stray_tps.count > 0)
        return BAD_INPUT(error, reports.stray_tps.items[0],
                         "write them as a table with the columns design, protocol, clients and tps",
                         "these tps lines come without their reports, so their clients and script "
                         "are not known");
    return BAD_INPUT(error, first_line,
                     "a report has lines such as 'number of clients:' and 'tps ='. A table of "
                     "results needs no import: name it under `observed` in a scenario",
                     "there is no report of a pgbench run here");
}

bool pgbench_read(Arena *arena, const Sources *files, PgbenchRuns *runs, Strings *warnings,
                  Error *error) {
    bool any_report = false;
    VEC_EACH (const Source *const, file, *files) {
        const size_t room = MAX_RUNS - runs->count;
        const Reports reports = reports_find(arena, *file, room);
        if (reports.all.count > room)
            return BAD_INPUT(error, (*VEC_LAST(reports.all))->origin, "import fewer at a time",
                             "more than %d runs", MAX_RUNS);
        if (reports.all.count == 0) {
            if (files->count > 1)
                warn(arena, warnings, (Origin){(*file)->path, 1},
                     "there is no report of a pgbench run here");
            continue;
        }
        any_report = true;
        VEC_EACH (const Origin, origin, reports.stray_tps)
            warn(arena, warnings, *origin,
                 "tps lines without the rest of their report are left out");
        VEC_EACH (Report *const, report, reports.all)
            accept(arena, *report, runs, warnings);
    }
    if (!any_report)
        return refuse(arena, files->items[0], error);
    return runs->count > 0 || BAD_INPUT(error, ((Origin){files->items[0]->path, 0}),
                                        "the warnings above say why", "no run is left to import");
}
