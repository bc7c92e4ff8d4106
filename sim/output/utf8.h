/* Users' text as characters. A title is UTF-8, but a file's name can be any bytes. */
#pragma once

#include <stddef.h>

/* The bytes of the character that the text begins with; 0 at its end, or if that is not UTF-8. */
size_t utf8_length(const char *text);

/* The columns that the characters which begin in those bytes take in a terminal. */
size_t utf8_columns(const char *text, size_t length);
