#include "import/perf_report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/cells.h"
#include "workload/token.h"

enum { MAX_PERCENTAGES = 8 };

/* Each line is rounded, so a whole report may add up to a little more than 100%. */
static const double MOST_IN_ALL = 1.05;
static const double MUCH_UNNAMED = 0.05;

/* Where the idle task stays, for a report that does not name the commands. */
static const char IDLE_SYMBOLS[] =
    "native_safe_halt pv_native_safe_halt default_idle default_idle_call intel_idle intel_idle_irq "
    "intel_idle_ibrs mwait_idle mwait_idle_with_hints poll_idle acpi_idle_do_entry acpi_safe_halt "
    "io_idle arch_cpu_idle cpu_do_idle cpuidle_enter_state do_idle xen_hypercall_sched_op";

static const char RECORD_HINT[] =
    "write: perf record -a -- sleep 10; perf report --stdio --no-children";

/* "  7.14%  postgres  postgres  [.] LWLockAcquire" */
typedef struct Entry {
    double fractions[MAX_PERCENTAGES];
    size_t count;
    const char *origin; /* the command and the shared object, as far as they are shown */
    bool in_user_space;
    const char *symbol;
} Entry;

static const char *find_level_mark(const char *line) {
    for (const char *at = strchr(line, '['); at != NULL; at = strchr(at + 1, '['))
        if (at[1] != '\0' && strchr(".kguH", at[1]) != NULL && at[2] == ']' && at[3] == ' ')
            return at;
    return NULL;
}

/* Moves past it, if there is one. perf writes the locale's decimal mark. */
static bool read_percentage(Arena *arena, const char **at, double *fraction) {
    const char *start = skip_spaces(*at);
    const size_t length = strspn(start, "0123456789.,");
    if (length == 0 || start[length] != '%')
        return false;
    char *number = arena_copy(arena, start, length);
    char *comma = strchr(number, ',');
    if (comma != NULL)
        *comma = '.';
    *fraction = strtod(number, NULL) / 100;
    *at = start + length + 1;
    return true;
}

static bool read_entry(Arena *arena, const char *line, Entry *entry) {
    const char *mark = find_level_mark(line);
    if (mark == NULL)
        return false;
    /* A mail's quoting, and the signs with which perf's browser folds a call graph. */
    const char *at = line + strspn(line, "> \t+-");
    entry->count = 0;
    while (entry->count < MAX_PERCENTAGES &&
           read_percentage(arena, &at, &entry->fractions[entry->count]))
        entry->count++;
    if (entry->count == 0)
        return false;
    entry->origin = text_trim(arena, at, (size_t)(mark - at));
    entry->in_user_space = mark[1] == '.';
    /* The compiler's copies, such as f.part.0, are the function itself. */
    const char *symbol = skip_spaces(mark + strlen("[.]"));
    entry->symbol = arena_copy(arena, symbol, strcspn(symbol, " \t.@"));
    return true;
}

bool is_perf_report(Arena *arena, const Source *source) {
    const Strings lines = lines_of(arena, source).all;
    Entry entry;
    VEC_EACH (const char *const, line, lines)
        if (read_entry(arena, *line, &entry))
            return true;
    return false;
}

typedef struct Reader {
    Arena *arena;
    const char *event; /* the line that names it; NULL if there is none */
    size_t own_column; /* SIZE_MAX until a header says which it is */
    Shares symbols;
    double all;
    double idle;
    double unnamed;
    bool shows_commands;
    bool shows_others; /* than the server's processes */
} Reader;

static bool counts_time(const char *event) {
    return strstr(event, "cycles") != NULL || strstr(event, "-clock") != NULL;
}

static void read_header(Reader *reader, const char *line) {
    const bool inclusive = strstr(line, "Children") != NULL && strstr(line, "Self") != NULL;
    if (!inclusive && strstr(line, "Overhead") == NULL)
        return;
    reader->own_column = inclusive && strstr(line, "Children") < strstr(line, "Self");
    reader->shows_commands = strstr(line, "Command") != NULL;
}

static void add_entry(Reader *reader, const Entry *entry) {
    /* With no header, two percentages are those of a call graph: Children and Self. */
    const size_t column = reader->own_column != SIZE_MAX ? reader->own_column : 1;
    const double own = entry->fractions[column < entry->count ? column : 0];
    reader->all += own;
    reader->shows_others |= !text_starts(entry->origin, "post");
    if (strstr(entry->origin, "swapper") != NULL ||
        (!entry->in_user_space && word_among(entry->symbol, IDLE_SYMBOLS)))
        reader->idle += own;
    else if (entry->in_user_space && text_starts(entry->symbol, "0x"))
        reader->unnamed += strstr(entry->origin, "post") != NULL ? own : 0;
    else if (entry->in_user_space)
        VEC_PUSH(reader->arena, reader->symbols, (Share){entry->symbol, own});
}

static void warn_of_gaps(const Reader *reader, Origin whole, Strings *warnings) {
    if (reader->unnamed > MUCH_UNNAMED * (1 - reader->idle))
        warn(reader->arena, warnings, whole,
             arena_printf(reader->arena,
                          "%.0f%% of the busy time is in functions without a name, so the shares "
                          "may be too low; install the server's debug symbols",
                          100 * reader->unnamed / (1 - reader->idle)));
    if (reader->shows_commands && !reader->shows_others)
        warn(reader->arena, warnings, whole,
             "it shows only the server's processes; if the clients ran on the same machine, the "
             "shares are too high, so record with -a");
}

bool perf_report_read(Arena *arena, const Source *source, PerfReport *report, Strings *warnings,
                      Error *error) {
    Reader reader = {.arena = arena, .own_column = SIZE_MAX};
    const Strings lines = lines_of(arena, source).all;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        const Origin origin = {source->path, (uint32_t)i + 1};
        const char *event = strstr(line, "Samples:") != NULL ? strstr(line, " of event") : NULL;
        Entry entry;
        if (event != NULL && reader.all > 0) {
            warn(arena, warnings, origin, "a second report begins here, and is not read");
            break;
        }
        if (event != NULL && !counts_time(event))
            return BAD_INPUT(error, origin, RECORD_HINT,
                             "these are samples%.100s, and not of CPU time", event);
        reader.event = event != NULL ? event : reader.event;
        if (!read_entry(arena, line, &entry))
            read_header(&reader, line);
        else if (find_level_mark(find_level_mark(line) + 1) == NULL &&
                 strchr(entry.origin, '%') == NULL)
            add_entry(&reader, &entry);
        else
            return BAD_INPUT(error, origin,
                             "save each report in a file of its own, and import each by itself",
                             "this line has two reports side by side");
        if (reader.all > MOST_IN_ALL)
            return BAD_INPUT(error, origin, RECORD_HINT,
                             "by this line the shares add up to over 100%%: they include callees, "
                             "or are of several reports");
    }
    const Origin whole = {source->path, 0};
    if (!(reader.idle < 1))
        return BAD_INPUT(error, whole, "record while the load runs",
                         "the machine was idle throughout");
    VEC_EACH (Share, symbol, reader.symbols)
        symbol->amount = fmin(symbol->amount / (1 - reader.idle), 1);
    /* A halted CPU counts no cycles, so only a clock's samples show how long it was idle. */
    const bool shows_idle =
        reader.event != NULL && strstr(reader.event, "cpu-clock") != NULL && reader.idle > 0;
    *report = (PerfReport){shares_added_up(arena, &reader.symbols), shows_idle ? reader.idle : NAN};
    warn_of_gaps(&reader, whole, warnings);
    return true;
}
