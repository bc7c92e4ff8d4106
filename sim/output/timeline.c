#include "output/explain_text.h"

/* A track for each of thousands of connections would bury the reader. */
enum { SHOWN_CONNECTIONS = 64 };

static void write_process(const Explanation *explanation, size_t process, Text *json) {
    const uint32_t clients = config_clients(&explanation->point->config);
    text_add(json,
             "{\"ph\":\"M\",\"name\":\"process_name\",\"pid\":%zu,\"args\":{\"name\":", process);
    text_add_json(json, arena_printf(json->arena, "%s, %u clients",
                                     explanation->point->design->name, clients));
    text_add(json, "}}");
    for (uint32_t connection = 0; connection < clients && connection < SHOWN_CONNECTIONS;
         connection++)
        text_add(json,
                 ",\n{\"ph\":\"M\",\"name\":\"thread_name\",\"pid\":%zu,\"tid\":%zu,\"args\":{"
                 "\"name\":\"connection %u\"}}",
                 process, process * 1000 + connection, connection);
    Time origin = NEVER;
    VEC_EACH (const Span, span, explanation->counters.timeline)
        origin = earlier(origin, span->start);
    VEC_EACH (const Span, span, explanation->counters.timeline) {
        if (span->connection >= SHOWN_CONNECTIONS)
            continue;
        /* Both ends are rounded to nanoseconds, so that neighbours do not overlap. */
        const Time start = (span->start - origin) / NANOSECOND;
        const Time end = (span->end - origin) / NANOSECOND;
        text_add(json, ",\n{\"ph\":\"X\",\"name\":");
        text_add_json(json, span->label);
        text_add(json, ",\"cat\":\"%s\",\"pid\":%zu,\"tid\":%zu,\"ts\":%.3f,\"dur\":%.3f",
                 span->cpu == NOBODY ? "wait" : "cpu", process, process * 1000 + span->connection,
                 (double)start / 1000, (double)(end - start) / 1000);
        text_add(json, span->cpu == NOBODY ? "}" : ",\"args\":{\"cpu\":%d}}", span->cpu);
    }
}

void timelines_write(const Explanation *explanations, size_t count, Text *json) {
    text_add(json, "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n");
    for (size_t i = 0; i < count; i++) {
        text_add(json, "%s", i > 0 ? ",\n" : "");
        write_process(&explanations[i], i + 1, json);
    }
    text_add(json, "\n]}\n");
}
