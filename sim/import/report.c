#include "import/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MAX_INTERLEAVED = 64 };

/* A log may interleave the lines of several pgbench processes, each with its own prefix. */
typedef struct Writer {
    const char *name;
    Report *report;      /* its latest, or NULL */
    const char *banner;  /* of the report that is yet to come */
    bool client_aborted; /* likewise */
} Writer;

typedef struct Reader {
    Arena *arena;
    Reports reports;
    VEC(Writer *) writers;
    Writer *latest;
    PastedCommand command;
    bool command_is_used;
} Reader;

/* The writer whose name begins this one's, since pgbench puts "pgbench: error:" before a message.
 */
static Writer *known_writer(const Reader *reader, const ReportLine *line) {
    const bool is_message = line->field == FIELD_CLIENT_ABORTED || line->field == FIELD_RUN_ABORTED;
    const size_t count = reader->writers.count;
    for (size_t back = 1; back <= count && back <= MAX_INTERLEAVED; back++) {
        Writer *writer = reader->writers.items[count - back];
        if (text_equal(line->writer, writer->name) ||
            (is_message && *writer->name != '\0' && text_starts(line->writer, writer->name) &&
             line->writer[strlen(writer->name)] == ' '))
            return writer;
    }
    return NULL;
}

/* Only a report's first line brings in a new writer. An odd prefix on another line is prose. */
static Writer *writer_for(Reader *reader, const ReportLine *line) {
    Writer *writer = known_writer(reader, line);
    const bool follows_banner = line->field == FIELD_SCRIPT && reader->latest->banner != NULL;
    if (writer == NULL && (line->field == FIELD_BANNER || line->field == FIELD_SCRIPT)) {
        writer = NEW(reader->arena, Writer);
        writer->name = line->writer;
        VEC_PUSH(reader->arena, reader->writers, writer);
    }
    if (writer == NULL)
        return reader->latest;
    if (follows_banner && writer->banner == NULL && writer->report == NULL) {
        writer->banner = reader->latest->banner;
        reader->latest->banner = NULL;
    }
    return reader->latest = writer;
}

static void begin_report(Reader *reader, Writer *writer, Origin origin) {
    Report *report = writer->report = NEW(reader->arena, Report);
    *report = (Report){.origin = origin, .writer = writer->name, .aborted = writer->client_aborted};
    report->fields[FIELD_BANNER] = writer->banner;
    writer->banner = NULL;
    writer->client_aborted = false;
    if (!reader->command_is_used || reader->command.in_loop)
        report->command = reader->command;
    else
        report->follows_reconnecting_command = reader->command.reconnects;
    report->command.setup = reader->command.setup;
    reader->command_is_used = true;
    VEC_PUSH(reader->arena, reader->reports.all, report);
}

/* A report that was pasted without its first lines begins with whichever comes first. */
static bool begins_report(const Writer *writer, ReportField field) {
    const Report *open = writer->report;
    return field == FIELD_SCRIPT ||
           ((field == FIELD_SCALE || field == FIELD_PROTOCOL || field == FIELD_CLIENTS ||
             field == FIELD_THREADS) &&
            (open == NULL || writer->banner != NULL || open->fields[FIELD_TPS] != NULL ||
             open->fields[field] != NULL));
}

static void add_field(Reader *reader, Report *report, const ReportLine *line) {
    const char *colon = strchr(line->value, ':');
    if (line->field == FIELD_MIX_SCRIPT && colon != NULL)
        VEC_PUSH(reader->arena, report->mix, (MixPart){skip_spaces(colon + 1), NULL});
    else if (line->field == FIELD_MIX_WEIGHT && report->mix.count > 0)
        VEC_LAST(report->mix)->weight = line->value;
    else if (line->field == FIELD_RUN_ABORTED)
        report->aborted = true;
    /* Below the tps line, the same labels come again for each script. */
    else if (report->fields[line->field] == NULL &&
             (report->fields[FIELD_TPS] == NULL || line->field == FIELD_TPS_EXCLUDING))
        report->fields[line->field] = line->value;
    if (line->field == FIELD_CLIENTS && report->command.clients != 0 &&
        report->command.clients != strtoul(line->value, NULL, 10))
        report->command = (PastedCommand){.setup = report->command.setup};
}

static void read_field(Reader *reader, const ReportLine *line, Origin origin) {
    Writer *writer = writer_for(reader, line);
    if (begins_report(writer, line->field))
        begin_report(reader, writer, origin);
    if (line->field == FIELD_BANNER) {
        *writer = (Writer){.name = writer->name, .banner = line->value};
    } else if (line->field == FIELD_CLIENT_ABORTED) {
        writer->client_aborted = true;
    } else if (line->field == FIELD_TPS &&
               (writer->report == NULL || writer->report->fields[FIELD_TPS] != NULL)) {
        VEC_PUSH(reader->arena, reader->reports.stray_tps, origin);
    } else if (writer->report != NULL) {
        add_field(reader, writer->report, line);
    }
}

/* The line at `*index` and those that a backslash joins to it. Leaves the index on the last. */
static const char *continued_line(Arena *arena, const Strings *lines, size_t *index) {
    const char *line = lines->items[*index];
    if (!text_ends(line, "\\"))
        return line;
    Text joined = text_new(arena);
    while (text_ends(line, "\\") && *index + 1 < lines->count) {
        text_add(&joined, "%.*s ", (int)strlen(line) - 1, line);
        line = lines->items[++*index];
        line += strspn(line, "> ");
    }
    text_add(&joined, "%s", line);
    return joined.bytes;
}

Reports reports_find(Arena *arena, const Source *source, size_t most) {
    Reader reader = {.arena = arena, .latest = NEW(arena, Writer), .command.setup = ""};
    reader.latest->name = "";
    VEC_PUSH(arena, reader.writers, reader.latest);
    const Strings lines = text_split(arena, text_as_displayed(arena, source->text), '\n');
    for (size_t i = 0; i < lines.count && reader.reports.all.count <= most; i++) {
        const ReportLine line = report_line_read(arena, lines.items[i]);
        if (line.field != FIELD_NONE) {
            read_field(&reader, &line, (Origin){source->path, (uint32_t)i + 1});
        } else if (command_line_read(arena, continued_line(arena, &lines, &i), &reader.command)) {
            reader.command_is_used = false;
            reader.latest->client_aborted = false;
            if (reader.command.initializes)
                reader.command = (PastedCommand){.setup = ""};
        }
    }
    return reader.reports;
}
