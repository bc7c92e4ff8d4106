#include "capture/folder.h"

#include <math.h>
#include <string.h>

#include "formats/yaml_write.h"

static const double LEAST_WAIT_SHARE = 0.005;

/* How far a latency that was worked out from a capture is assumed to be off, at most. */
static const double LATENCY_FACTOR = 1.4;

/* The logged transactions a second that the advice aims at. */
static const double SAMPLED_RATE = 100;

static const char *const PROTOCOLS[] = {"simple", "extended", "prepared"};

/* Text from the server must not end its comment. */
static void add_comments(Text *text, const char *label, const Strings *lines) {
    VEC_EACH (const char *const, line, *lines)
        text_add(text, "# %s: %s\n", label, yaml_quoted(text->arena, *line));
}

static const char *nearest_design(ServerCapture *capture) {
    Arena *arena = capture->arena;
    const char *release = capture->facts.release;
    const char *design = text_equal(release, "9.6") ? "pg96" : arena_printf(arena, "pg%s", release);
    if (source_find_built_in(&DESIGN_FILES, design) != NULL)
        return design;
    for (int next = 10;; next++) {
        const char *name = arena_printf(arena, "pg%d", next);
        if (source_find_built_in(&DESIGN_FILES, name) == NULL)
            break;
        design = name;
    }
    VEC_PUSH(arena, capture->assumptions,
             arena_printf(arena, "Release %s is taken to work as %s does.", release, design));
    return design;
}

static void add_latency(Text *text, const char *key, double seconds, const char *source) {
    const double time = fmax(1e6 * seconds, 1);
    if (!isnan(seconds))
        text_add(text,
                 "  %s: {value: %.1fus, range: [%.1fus, %.1fus], scope: experiment, basis: "
                 "measured, source: %s}\n",
                 key, time, time / LATENCY_FACTOR, time * LATENCY_FACTOR,
                 yaml_quoted(text->arena, source));
}

static void add_load(const ServerCapture *capture, Text *text) {
    double whole = 1000;
    VEC_EACH (const KindScript, script, capture->scripts)
        whole = fmax(whole, pow(10, ceil(log10(100 / script->share))));
    if (capture->scripts.count == 1)
        text_add(text, "workload: ./%s\n", capture->scripts.items[0].name);
    for (size_t i = 0; capture->scripts.count > 1 && i < capture->scripts.count; i++)
        text_add(text, "%s  ./%s: %.0f\n", i == 0 ? "mix:\n" : "", capture->scripts.items[i].name,
                 whole * capture->scripts.items[i].share);
    text_add(text, "protocol: %s\nclient_location: %s\nclients: %.0f\n",
             PROTOCOLS[capture->protocol], capture->has_remote_clients ? "remote" : "local",
             capture->clients);
    if (capture->was_watched && capture->watch.others > 0 && !capture->reconnects)
        text_add(text, "idle: %.0f\n", capture->watch.others);
    if (capture->reconnects)
        text_add(text, "reconnect: on\n");
    text_add(text, "rate: %.2f  # as seen; 0 gives the most that these connections can do\n",
             capture->rate);
}

static void add_tables(const ServerCapture *capture, Text *text) {
    if (capture->catalog.sql != NULL)
        text_add(text, "\nschema: schema.sql\n%s",
                 capture->catalog.tables.count > 0 ? "tables:\n" : "");
    for (size_t i = 0; capture->catalog.sql != NULL && i < capture->catalog.tables.count; i++) {
        const TableSize *table = &capture->catalog.tables.items[i];
        /* A key cannot tell such a name from one with a schema. */
        if (strchr(table->name, '.') != NULL)
            continue;
        text_add(text, "  %s: {rows: %.0f, row_bytes: %.0f", yaml_quoted(text->arena, table->name),
                 table->rows, table->row_bytes);
        if (table->partitions > 0)
            text_add(text, ", partitions: %.0f", table->partitions);
        text_add(text, "}\n");
    }
}

/* As shares of the clients' time, the largest first. */
static Shares waits_seen(const ServerCapture *capture) {
    const Watch *watch = &capture->watch;
    Shares all = {0};
    Shares notable = {0};
    double idle = 1;
    VEC_EACH (const Share, wait, watch->waits) {
        VEC_PUSH(capture->arena, all,
                 (Share){wait->name, wait->amount / watch->looks / capture->clients});
        idle -= VEC_LAST(all)->amount;
    }
    VEC_PUSH(capture->arena, all, (Share){"Client/ClientRead", idle});
    all = shares_added_up(capture->arena, &all);
    VEC_EACH (const Share, wait, all)
        if (wait->amount >= LEAST_WAIT_SHARE)
            VEC_PUSH(capture->arena, notable, *wait);
    return notable;
}

static void add_captured(const ServerCapture *capture, Text *text) {
    text_add(text, "\ncaptured:\n  transactions: %s\n  rate: %.2f\n  clients: %.0f\n",
             capture->unknown_because != NULL ? "unknown" : "known", capture->rate,
             capture->clients);
    if (!capture->was_watched || capture->watch.looks == 0)
        return;
    text_add(text, "  samples: %.0f\n  waits:  # in percent of the clients' time\n",
             capture->watch.looks);
    const Shares waits = waits_seen(capture);
    VEC_EACH (const Share, wait, waits)
        text_add(text, "    %s: %.1f\n", yaml_quoted(text->arena, wait->name), 100 * wait->amount);
}

static const char *scenario_text(ServerCapture *capture) {
    Arena *arena = capture->arena;
    Text text = text_new(arena);
    const char *design = nearest_design(capture);
    const Latencies *latencies = &capture->latencies;
    if (isnan(latencies->flush) &&
        !text_equal(settings_text(&capture->configuration.keys, "synchronous_commit"), "off"))
        VEC_PUSH(arena, capture->assumptions,
                 "The capture does not show how long a WAL flush takes, so flush_time is the "
                 "machine's.");
    if (capture->has_remote_clients && isnan(latencies->network))
        VEC_PUSH(arena, capture->assumptions,
                 "The capture does not show the network's latency, so network_latency is the "
                 "machine's.");
    VEC_PUSH(arena, capture->assumptions,
             "The application can send its next transaction at once; only its pauses inside a "
             "transaction are kept.");
    text_add(
        &text,
        "# Written by pgcontend import server. You can edit it, and the files that it names.\n");
    add_comments(&text, "Assumed", &capture->assumptions);
    add_comments(&text, "Warning", &capture->warnings);
    text_add(&text, "title: %s\ndesigns: %s\nmachine:\n  name: server\n  extends: %s\n",
             yaml_quoted(arena, arena_printf(arena, "The database %s, as it was captured",
                                             capture->facts.database)),
             design,
             capture->machine.text != NULL ? "./machine.yaml"
                                           : yaml_quoted(arena, capture->machine.name));
    add_latency(&text, "flush_time", latencies->flush, latencies->flush_source);
    add_latency(&text, "network_latency", latencies->network,
                "half of the shortest pause between statements");
    add_load(capture, &text);
    add_tables(capture, &text);
    text_add(&text, "\n");
    VEC_EACH (const Setting, key, capture->configuration.keys)
        text_add(&text, "%s: %s\n", key->key, key->text);
    add_captured(capture, &text);
    return text.bytes;
}

static const char *blocking_in_words(Arena *arena, const Blocking *blocking) {
    return arena_printf(
        arena, "  %s\nwaited for a session that %s\n  %s\n", shape_excerpt(arena, blocking->waiter),
        blocking->blocker_pauses ? "was idle in its transaction after" : "was running",
        shape_excerpt(arena, blocking->blocker));
}

static void add_file(Arena *arena, Sources *files, const char *name, const char *text) {
    Source *file = NEW(arena, Source);
    *file = (Source){.path = name, .text = text};
    if (text != NULL && *text != '\0')
        VEC_PUSH(arena, *files, file);
}

Sources capture_files(ServerCapture *capture) {
    Arena *arena = capture->arena;
    Sources files = {0};
    add_file(arena, &files, "server.yaml", scenario_text(capture));
    add_file(arena, &files, "machine.yaml", capture->machine.text);
    add_file(arena, &files, "schema.sql", capture->catalog.sql);
    VEC_EACH (const KindScript, script, capture->scripts)
        add_file(arena, &files, script->name, script->text);
    Text blockings = text_new(arena);
    VEC_EACH (const Blocking, blocking, capture->watch.blockings)
        text_add(&blockings, "In %.0f of the samples,\n%s\n", blocking->samples,
                 blocking_in_words(arena, blocking));
    add_file(arena, &files, "blocking.txt", blockings.bytes);
    return files;
}

static void add_advice(const ServerCapture *capture, Text *text) {
    const double seen = capture->watch.transactions / capture->watch.seconds;
    const double share = seen > SAMPLED_RATE ? pow(10, round(log10(SAMPLED_RATE / seen))) : 1;
    text_add(text,
             "\nThe transactions are unknown, because %s.\nTo log a sample of them, run this as a "
             "superuser, "
             "and capture again with --log FILE:\n",
             capture->unknown_because);
    if (server_setting(&capture->facts, "log_transaction_sample_rate") < 0)
        text_add(text,
                 "  ALTER SYSTEM SET log_min_duration_statement = 0; SELECT pg_reload_conf();\n");
    else
        text_add(text,
                 "  ALTER SYSTEM SET log_transaction_sample_rate = %g; SELECT pg_reload_conf();\n",
                 share);
}

const char *capture_summary(const ServerCapture *capture, const char *scenario) {
    Text text = text_new(capture->arena);
    const bool is_known = capture->unknown_because == NULL;
    text_add(&text, "PostgreSQL %s, with %.0f connections", capture->facts.release,
             capture->clients);
    if (capture->rate > 0)
        text_add(&text, " and %.0f %s a second", capture->rate,
                 is_known ? "transactions" : "statements");
    text_add(&text, ".\n");
    for (size_t i = 0; is_known && i < capture->scripts.count && i < 5; i++)
        text_add(&text, "  %5.1f%%  %s\n", 100 * capture->scripts.items[i].share,
                 capture->scripts.items[i].name);
    if (capture->scripts.count > 5)
        text_add(&text, "  and %zu more kinds of transaction\n", capture->scripts.count - 5);
    const Shares waits = capture->was_watched ? waits_seen(capture) : (Shares){0};
    for (size_t i = 0; i < waits.count && i < 4; i++)
        text_add(&text, "%s%s %.0f%%%s", i == 0 ? "Their time: " : ", ", waits.items[i].name,
                 100 * waits.items[i].amount, i + 1 == waits.count || i == 3 ? ".\n" : "");
    const Blocking *commonest = capture->watch.blockings.items;
    VEC_EACH (const Blocking, blocking, capture->watch.blockings)
        commonest = blocking->samples > commonest->samples ? blocking : commonest;
    if (commonest != NULL)
        text_add(&text, "Most often,\n%s", blocking_in_words(capture->arena, commonest));
    VEC_EACH (const char *const, assumption, capture->assumptions)
        text_add(&text, "%sAssumed: %s\n", assumption == capture->assumptions.items ? "\n" : "",
                 *assumption);
    if (!is_known)
        add_advice(capture, &text);
    text_add(&text, "\nWrote %s, which `pgcontend explain` takes.\n", scenario);
    return text.bytes;
}
