/* NOLINTNEXTLINE(bugprone-reserved-identifier): libc declares wcwidth only if asked. */
#define _GNU_SOURCE

#include "output/utf8.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>

/* Text is UTF-8 whatever the user's locale is. `columns` is 1 for what cannot be printed. */
static size_t decode(const char *text, size_t *columns) {
    static locale_t utf8;
    utf8 = utf8 != NULL ? utf8 : newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    const locale_t before = uselocale(utf8);
    wchar_t code = 0;
    const size_t length = mbrtowc(&code, text, strnlen(text, 4), &(mbstate_t){0});
    *columns = wcwidth(code) < 0 || code == 0 ? 1 : (size_t)wcwidth(code);
    uselocale(before);
    /* XML has no other characters. */
    return length <= 4 && code <= 0x10ffff && code != 0xfffe && code != 0xffff ? length : 0;
}

size_t utf8_length(const char *text) {
    return decode(text, &(size_t){0});
}

size_t utf8_columns(const char *text, size_t length) {
    size_t sum = 0;
    for (size_t at = 0, columns = 0; at < length; sum += columns) {
        const size_t bytes = decode(text + at, &columns);
        at += bytes > 0 ? bytes : 1;
    }
    return sum;
}
