#include "import/report_line.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

static const struct {
    const char *label;
    ReportField field;
    bool numeric;
} LABELS[] = {{"pgbench (", FIELD_BANNER, true},
              {"transaction type:", FIELD_SCRIPT, false},
              {"scaling factor:", FIELD_SCALE, true},
              {"partition method:", FIELD_PARTITION_METHOD, false},
              {"partitions:", FIELD_PARTITIONS, true},
              {"query mode:", FIELD_PROTOCOL, false},
              {"number of clients:", FIELD_CLIENTS, true},
              {"number of threads:", FIELD_THREADS, true},
              {"maximum number of tries:", FIELD_MAX_TRIES, true},
              {"duration:", FIELD_DURATION, true},
              {"number of transactions per client:", FIELD_PER_CLIENT, true},
              {"number of transactions actually processed:", FIELD_PROCESSED, true},
              {"number of failed transactions:", FIELD_FAILED, true},
              {"number of transactions skipped:", FIELD_SKIPPED, true},
              {"number of transactions above the", FIELD_LATENCY_LIMIT, true},
              {"latency average =", FIELD_LATENCY, true},
              {"latency average:", FIELD_LATENCY, true},
              {"rate limit schedule lag", FIELD_SCHEDULE_LAG, false},
              {"average connection time", FIELD_RECONNECT_TIME, false},
              {"tps =", FIELD_TPS, false},
              {"SQL script", FIELD_MIX_SCRIPT, true},
              {"- weight:", FIELD_MIX_WEIGHT, true},
              {"- weight =", FIELD_MIX_WEIGHT, true},
              {"% of total", FIELD_MIX_SHARE, false},
              {"Run was aborted", FIELD_RUN_ABORTED, false}};

/* A word that begins with a digit is a time or a process id, unless it is an IPv4 address. */
static bool is_name(const char *word) {
    size_t dots = 0;
    for (const char *c = word; *c != '\0'; c++)
        dots += *c == '.';
    return isalpha((unsigned char)word[strspn(word, "./")]) || dots == 3;
}

static const char *writer_of(Arena *arena, const char *prefix) {
    static const char SEPARATORS[] = " \t|:>[](){}\",=*#";
    Strings names = {0};
    while (*(prefix += strspn(prefix, SEPARATORS)) != '\0') {
        const char *word = arena_copy(arena, prefix, strcspn(prefix, SEPARATORS));
        if (is_name(word))
            VEC_PUSH(arena, names, word);
        prefix += strlen(word);
    }
    return names.count > 0 ? text_join(arena, names.items, names.count, " ") : "";
}

/* Where a log holds each line as a quoted string, the value ends with that string. */
static const char *value_of(Arena *arena, const char *prefix, const char *rest) {
    size_t length = strcspn(rest, strchr(prefix, '"') != NULL ? "\"" : "");
    if (rest[length] == '"' && length >= 2 && text_starts(rest + length - 2, "\\n"))
        length -= 2;
    return text_trim(arena, rest, length);
}

ReportLine report_line_read(Arena *arena, const char *line) {
    const char *earliest = NULL;
    size_t which = 0;
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        const char *at = strstr(line, LABELS[i].label);
        if (at != NULL && (earliest == NULL || at < earliest) &&
            (!LABELS[i].numeric ||
             isdigit((unsigned char)*skip_spaces(at + strlen(LABELS[i].label))))) {
            earliest = at;
            which = i;
        }
    }
    if (earliest == NULL) {
        const char *client = strstr(line, "client ");
        const bool aborted = client != NULL && isdigit((unsigned char)client[strlen("client ")]) &&
                             strstr(client, " aborted ") != NULL;
        return (ReportLine){
            aborted ? FIELD_CLIENT_ABORTED : FIELD_NONE, "",
            aborted ? writer_of(arena, arena_copy(arena, line, (size_t)(client - line))) : ""};
    }
    const char *prefix = arena_copy(arena, line, (size_t)(earliest - line));
    ReportLine found = {LABELS[which].field,
                        value_of(arena, prefix, earliest + strlen(LABELS[which].label)),
                        writer_of(arena, prefix)};
    if (found.field == FIELD_TPS && strstr(found.value, "(ex") != NULL)
        found.field = FIELD_TPS_EXCLUDING;
    /* The server logs a statement's duration under the same label, in milliseconds. */
    if (found.field == FIELD_DURATION && strstr(found.value, " ms") != NULL)
        found.field = FIELD_NONE;
    return found;
}
