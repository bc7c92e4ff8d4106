#include "import/command_line.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/units.h"

/* pgbench's short options that take a value, and the long names of those that matter here. */
static const char TAKE_A_VALUE[] = "bcDfFhIjLMpPRstTU";
static const struct {
    const char *name;
    char letter;
} LONG_OPTIONS[] = {{"connect", 'C'},  {"initialize", 'i'},   {"client", 'c'},
                    {"rate", 'R'},     {"host", 'h'},         {"port", 'p'},
                    {"define", 'D'},   {"dbname", 'd'},       {"builtin", 'b'},
                    {"file", 'f'},     {"jobs", 'j'},         {"time", 'T'},
                    {"protocol", 'M'}, {"progress", 'P'},     {"scale", 's'},
                    {"username", 'U'}, {"transactions", 't'}, {"latency-limit", 'L'}};

typedef struct Parser {
    Arena *arena;
    Strings words;
    size_t next;
    Strings setup;
    PastedCommand command;
} Parser;

/* Quotes are kept, and hold a word together if they close. */
static Strings words_of(Arena *arena, const char *line) {
    Strings words = {0};
    while (*(line = skip_spaces(line)) != '\0') {
        const char *end = line;
        for (; *end != '\0' && !isspace((unsigned char)*end); end++) {
            const bool opens = (*end == '"' || *end == '\'') && end > line && end[-1] == '=';
            if (opens && strchr(end + 1, *end) != NULL)
                end = strchr(end + 1, *end);
        }
        VEC_PUSH(arena, words, arena_copy(arena, line, (size_t)(end - line)));
        line = end;
    }
    return words;
}

static const char *next_word(Parser *parser) {
    return parser->next < parser->words.count ? parser->words.items[parser->next++] : "";
}

static void take_option(Parser *parser, char letter, const char *value) {
    PastedCommand *command = &parser->command;
    double number = 0;
    const bool numeric =
        quantity_parse(value, DIMENSION_NONE, &number) && number > 0 && number < 1e9;
    command->initializes |= letter == 'i';
    command->reconnects |= letter == 'C';
    if (letter == 'c' && numeric)
        command->clients = (uint32_t)number;
    if (letter == 'R' && numeric)
        command->rate = number;
    const char *what = letter == 'h' ? "host " : letter == 'p' ? "port " : "";
    if (strchr("hpDd", letter) != NULL && *value != '\0')
        VEC_PUSH(parser->arena, parser->setup, arena_printf(parser->arena, "%s%s", what, value));
}

static void read_long_option(Parser *parser, const char *option) {
    const size_t length = strcspn(option, "=");
    const char *name = arena_copy(parser->arena, option, strcspn(option, "=`\"';"));
    for (size_t i = 0; i < COUNT_OF(LONG_OPTIONS); i++) {
        if (!text_equal(LONG_OPTIONS[i].name, name))
            continue;
        const char letter = LONG_OPTIONS[i].letter;
        take_option(parser, letter,
                    option[length] == '='                  ? option + length + 1
                    : strchr(TAKE_A_VALUE, letter) != NULL ? next_word(parser)
                                                           : "");
    }
}

static void read_short_options(Parser *parser, const char *letters) {
    for (; isalpha((unsigned char)*letters); letters++) {
        if (strchr(TAKE_A_VALUE, *letters) != NULL) {
            take_option(parser, *letters, letters[1] != '\0' ? letters + 1 : next_word(parser));
            return;
        }
        take_option(parser, *letters, "");
    }
}

static bool names_pgbench(const char *word) {
    const char *name = strstr(word, "pgbench");
    while (name != NULL && strstr(name + 1, "pgbench") != NULL)
        name = strstr(name + 1, "pgbench");
    return name != NULL && (text_equal(name, "pgbench") || text_equal(name, "pgbench.exe")) &&
           (name == word || strchr("/\\`\"'$#>(", name[-1]) != NULL);
}

static bool ends_command(const char *word) {
    return strchr("|&;<>#", *word) != NULL || text_starts(word, "2>");
}

/* A connection string may hold a password, which must not be copied into a table. */
static const char *without_secrets(Arena *arena, const Strings *setup) {
    Strings shown = {0};
    VEC_EACH (const char *const, part, *setup) {
        const char *host = strrchr(*part, '@') != NULL ? strrchr(*part, '@') + 1 : *part;
        if (strstr(host, "password") == NULL && strstr(host, "PASSWORD") == NULL)
            VEC_PUSH(arena, shown, host);
    }
    return text_join(arena, shown.items, shown.count, " ");
}

bool command_line_read(Arena *arena, const char *line, PastedCommand *command) {
    if (strstr(line, "pgbench") == NULL)
        return false;
    Parser parser = {.arena = arena, .words = words_of(arena, line)};
    const char *word = NULL;
    while (!names_pgbench(word = next_word(&parser))) {
        if (*word == '\0')
            return false;
        parser.command.in_loop |= text_equal(word, "do");
        if (text_starts(word, "PG") && strchr(word, '=') != NULL)
            VEC_PUSH(arena, parser.setup, word);
    }
    size_t options = 0;
    size_t others = 0;
    while (*(word = next_word(&parser)) != '\0' && !ends_command(word)) {
        if (text_starts(word, "--"))
            read_long_option(&parser, word + 2);
        else if (*word == '-')
            read_short_options(&parser, word + 1);
        else if (others++ == 0)
            VEC_PUSH(arena, parser.setup, arena_copy(arena, word, strcspn(word, ";`")));
        options += *word == '-' && word[1] != '\0';
        /* Two words without an option before them are prose. */
        if (text_ends(parser.words.items[parser.next - 1], ";") || (others > 1 && options == 0))
            break;
    }
    const char *variable = strchr(strstr(line, "pgbench"), '$');
    parser.command.in_loop |= variable != NULL && parser.command.clients == 0 && variable[1] != ' ';
    parser.command.setup = without_secrets(arena, &parser.setup);
    if (options > 0)
        *command = parser.command;
    return options > 0;
}
