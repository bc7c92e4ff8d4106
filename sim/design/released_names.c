#include "design/released_names.h"

#include <string.h>

#include "base/source.h"
#include "design/expression.h"

const char *find_word(const char *text, const char *from, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = strstr(from, word); at != NULL; at = strstr(at + 1, word))
        if ((at == text || !(in_name(at[-1]) || strchr("./-", at[-1]) != NULL)) &&
            !in_name(at[length]) && at[length] != '-' && at[length] != '.')
            return at;
    return NULL;
}

bool is_format_1_name(const char *name) {
    const char *text = source_built_in("models/designs/format-1-names.txt")->text;
    const char *names = strchr(strrchr(text, '#'), '\n');
    return *name != '\0' && find_word(names, names, name) != NULL;
}
