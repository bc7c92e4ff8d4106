#include "output/mail.h"

#include <string.h>

#include "output/output_table.h"
#include "output/utf8.h"

static const char COMMAND_INDENT[] = "    ";

typedef struct Folder {
    Text text;
    size_t column;
} Folder;

static void put(Folder *folder, const char *bytes, size_t length) {
    text_add_bytes(&folder->text, bytes, length);
    folder->column += utf8_columns(bytes, length);
}

static void break_line(Folder *folder, const char *ending, const char *beginning) {
    text_add(&folder->text, "%s\n%s", ending, beginning);
    folder->column = strlen(beginning);
}

static size_t character_length(const char *text) {
    return utf8_length(text) > 0 ? utf8_length(text) : 1;
}

static void fold_prose(Folder *folder, const char *line, const char *indent) {
    put(folder, line, strspn(line, " "));
    for (const char *word = skip_spaces(line); *word != '\0'; word = skip_spaces(word)) {
        const char *end = word + strcspn(word, " ");
        const bool first = word == skip_spaces(line);
        if (!first && folder->column + 1 + utf8_columns(word, (size_t)(end - word)) > MAIL_WIDTH)
            break_line(folder, "", indent);
        else if (!first)
            put(folder, " ", 1);
        for (; word < end; word += character_length(word)) {
            if (folder->column + utf8_columns(word, character_length(word)) > MAIL_WIDTH)
                break_line(folder, "", indent);
            put(folder, word, character_length(word));
        }
    }
}

/* To the next space that the shell would take for one. */
static const char *shell_word_end(const char *word) {
    for (bool quoted = false; *word != '\0' && (quoted || *word != ' '); word++) {
        quoted ^= *word == '\'';
        word += !quoted && word[0] == '\\' && word[1] != '\0';
    }
    return word;
}

/* Within a word the next line must not be indented, and within quotes a backslash is only text. */
static void put_shell_word(Folder *folder, const char *word, const char *end) {
    enum { LONGEST_PIECE_AND_ENDING = 4 };
    const bool fits = folder->column + utf8_columns(word, (size_t)(end - word)) + 2 <= MAIL_WIDTH;
    for (bool quoted = false; word < end;) {
        const size_t length =
            !quoted && word[0] == '\\' && word + 1 < end ? 2 : character_length(word);
        if (!fits && folder->column + LONGEST_PIECE_AND_ENDING > MAIL_WIDTH)
            break_line(folder, quoted ? "'\\" : "\\", quoted ? "'" : "");
        quoted ^= *word == '\'';
        put(folder, word, length);
        word += length;
    }
}

static void fold_command(Folder *folder, const char *line) {
    put(folder, COMMAND_INDENT, strlen(COMMAND_INDENT));
    for (const char *word = skip_spaces(line); *word != '\0';) {
        const char *end = shell_word_end(word);
        const bool first = word == skip_spaces(line);
        if (!first && folder->column + utf8_columns(word, (size_t)(end - word)) + 3 > MAIL_WIDTH)
            break_line(folder, " \\", "      ");
        else if (!first)
            put(folder, " ", 1);
        put_shell_word(folder, word, end);
        word = skip_spaces(end);
    }
}

/* Whether text_add_wrapped began the next line only because its first word had no room. */
static bool continues(size_t previous_columns, const char *next) {
    return text_starts(next, "  ") && next[2] != ' ' &&
           previous_columns + 1 + utf8_columns(next + 2, strcspn(next + 2, " \n")) > PAGE_WIDTH;
}

static const char *after_line(const char *line) {
    const char *end = line + strcspn(line, "\n");
    return end + (*end == '\n');
}

const char *mail_folded(Arena *arena, const char *text) {
    Folder folder = {text_new(arena), 0};
    while (*text != '\0') {
        Text line = text_new(arena);
        size_t columns = 0;
        do {
            columns = utf8_columns(text, strcspn(text, "\n"));
            text_add_bytes(&line, text, strcspn(text, "\n"));
            text = after_line(text);
        } while (!text_starts(line.bytes, COMMAND_INDENT) && continues(columns, text));
        if (utf8_columns(line.bytes, line.length) <= MAIL_WIDTH)
            put(&folder, line.bytes, line.length);
        else if (!text_starts(line.bytes, COMMAND_INDENT))
            fold_prose(&folder, line.bytes, "  ");
        else if (*skip_spaces(line.bytes) == '#')
            fold_prose(&folder, line.bytes, "    # ");
        else
            fold_command(&folder, line.bytes);
        break_line(&folder, "", "");
    }
    return folder.text.bytes;
}
