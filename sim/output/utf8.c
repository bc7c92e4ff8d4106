#include "output/utf8.h"

#include <stdint.h>

size_t utf8_length(const char *text) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return bytes[0] != 0;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return 0;
    const size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    /* XML also forbids the surrogates, U+FFFE and U+FFFF. */
    if (code < SMALLEST[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) ||
        code == 0xfffe || code == 0xffff)
        return 0;
    return length;
}

size_t utf8_columns(const char *text, size_t length) {
    size_t columns = 0;
    for (const char *end = text + length; text < end;) {
        const size_t bytes = utf8_length(text);
        columns += bytes >= 3 ? 2 : 1;
        text += bytes > 0 ? bytes : 1;
    }
    return columns;
}
