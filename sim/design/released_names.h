/* Which names of the built-in designs were released with format 1. */
#pragma once

#include <stdbool.h>

/* The built-in designs had that name in format 1, so no patch can have meant it as its own. */
bool is_format_1_name(const char *name);

/* The next place where `word` stands alone, and is no part of a name, a path or a wait event. */
const char *find_word(const char *text, const char *from, const char *word);
