#include "formats/yaml_write.h"

#include <ctype.h>

const char *yaml_quoted(Arena *arena, const char *text) {
    bool plain = isalnum((unsigned char)text[0]) || text[0] == '.' || text[0] == '/';
    for (const char *c = text; *c != '\0'; c++)
        plain &= isalnum((unsigned char)*c) || *c == '.' || *c == '/' || *c == '_' || *c == '-' ||
                 *c == '+' || *c == '%';
    if (plain)
        return text;
    Text quoted = text_new(arena);
    text_add_json(&quoted, text);
    return quoted.bytes;
}

void yaml_write_flow(Text *text, const Yaml *node) {
    if (node->kind == YAML_SCALAR) {
        text_add(text, "%s", yaml_quoted(text->arena, node->text));
        return;
    }
    text_add(text, node->kind == YAML_MAP ? "{" : "[");
    VEC_EACH (const Yaml, child, node->children) {
        text_add(text, "%s", child > node->children.items ? ", " : "");
        if (node->kind == YAML_MAP)
            text_add(text, "%s: ", yaml_quoted(text->arena, child->key));
        yaml_write_flow(text, child);
    }
    text_add(text, node->kind == YAML_MAP ? "}" : "]");
}
