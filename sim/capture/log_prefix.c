#include "capture/log_prefix.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* It bounds the search, where many fields can hold any text. */
enum { MAX_TRIES = 20000 };

static const char DIGITS[] = "0123456789";

/* Here %a stands for any text, as it does in the setting. */
static const char *const USUAL[] = {
    "%a%m%a[%p]%a", "%a[%p]%a%m%a", "%a%m%a[%p-%a", "%a%m%apid=%p%a", "%a%m %c%a",
    "%a%m%a %c %a", "%a%m %p%a",    "%n%a[%p]%a",   "%n %p%a",        "%a[%p]%a"};

const char *log_time_read(const char *text, LinePrefix *prefix) {
    static const char FORM[] = "0000-00-00 00:00:00";
    int fields[6] = {0};
    size_t field = 0;
    for (size_t i = 0; FORM[i] != '\0'; i++) {
        if (FORM[i] == '0' ? !isdigit((unsigned char)text[i]) : text[i] != FORM[i])
            return NULL;
        if (FORM[i] == '0')
            fields[field] = 10 * fields[field] + text[i] - '0';
        else
            field++;
    }
    struct tm day = {.tm_year = fields[0] - 1900, .tm_mon = fields[1] - 1, .tm_mday = fields[2]};
    text += strlen(FORM) - 2;
    prefix->time = (double)timegm(&day) + 3600 * fields[3] + 60 * fields[4] + strtod(text, NULL);
    prefix->is_coarse = text[2] != '.';
    text += strspn(text, "0123456789.");
    if (*text == ' ' && (text[1] == '+' || text[1] == '-'))
        return text + 2 + strspn(text + 2, DIGITS);
    return *text == ' ' && isupper((unsigned char)text[1])
               ? text + 1 + strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
               : text;
}

/* What follows a field of fixed form, or NULL if the text is no such field. */
static const char *read_field(char escape, const char *text, LinePrefix *prefix) {
    if (escape == 'm' || escape == 't')
        return log_time_read(text, prefix);
    if (escape == 's')
        return log_time_read(text, &(LinePrefix){0});
    const size_t length = strspn(text, escape == 'c'   ? "0123456789abcdef."
                                       : escape == 'n' ? "0123456789."
                                                       : DIGITS);
    const char *point = memchr(text, '.', length);
    if (length == 0 || (point == NULL && (escape == 'c' || escape == 'n')))
        return NULL;
    if (escape == 'n') {
        prefix->time = strtod(text, NULL);
        prefix->is_coarse = false;
    } else if (escape == 'p' || escape == 'c') {
        prefix->session = escape == 'c' ? strtoull(point + 1, NULL, 16) : strtoull(text, NULL, 10);
    }
    return text + length;
}

static void note_database(LinePrefix *prefix, char escape, const char *name, const char *end) {
    if (escape != 'd')
        return;
    while (end > name && end[-1] == ' ')
        end--;
    prefix->database = name;
    prefix->database_length = (size_t)(end - name);
}

static bool matches(const char *pattern, const char *text, LinePrefix *prefix, int *tries) {
    for (; *pattern != '%' || pattern[1] == '%'; pattern += 1 + (*pattern == '%'), text++) {
        if (*pattern != *text)
            return false;
        if (*pattern == '\0')
            return true;
    }
    const size_t padding = strspn(pattern + 1, "-0123456789");
    const char escape = pattern[1 + padding];
    const char *rest = pattern + 1 + padding + (escape != '\0');
    if (escape == 'q' || escape == '\0')
        return *text == '\0' || matches(rest, text, prefix, tries);
    text += padding > 0 ? strspn(text, " ") : 0;
    const bool is_fixed = strchr("mtsnpclx", escape) != NULL;
    for (const char *end = is_fixed ? read_field(escape, text, prefix) : text;
         end != NULL && --*tries > 0; end++) {
        if (matches(rest, end, prefix, tries)) {
            note_database(prefix, escape, text, end);
            return true;
        }
        if (*end == '\0' || (is_fixed && (padding == 0 || *end != ' ')))
            break;
    }
    return false;
}

LinePrefix log_prefix_read(const char *setting, const char *text) {
    for (size_t i = 0; i <= COUNT_OF(USUAL); i++) {
        LinePrefix prefix = {.time = NAN};
        int tries = MAX_TRIES;
        if (matches(i == 0 ? setting : USUAL[i - 1], text, &prefix, &tries) && prefix.session != 0)
            return prefix;
    }
    return (LinePrefix){.time = NAN};
}
