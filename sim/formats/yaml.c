#include "formats/yaml.h"

#include <string.h>
#include <yaml.h>

#include "base/text.h"

typedef struct Anchor {
    const char *name;
    Yaml node;
} Anchor;

typedef struct Reader {
    Arena *arena;
    const Source *source;
    Error *error;
    yaml_parser_t parser;
    yaml_event_t event;
    VEC(Anchor) anchors;
    uint32_t aliases;
    uint32_t most_levels;
} Reader;

static Origin here(const Reader *reader) {
    return (Origin){reader->source->path, (uint32_t)reader->event.start_mark.line + 1};
}

static bool report_syntax(const Reader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    Origin origin = {reader->source->path, (uint32_t)parser->problem_mark.line + 1};
    if (parser->error == YAML_READER_ERROR) {
        for (size_t i = 0; i < parser->problem_offset; i++)
            origin.line += reader->source->text[i] == '\n';
        return BAD_INPUT(reader->error, origin, "save the file as UTF-8", "%s", parser->problem);
    }
    const char *text = reader->source->text;
    const char *hint =
        text_starts(skip_spaces(text), "```")
            ? "take out the lines of ``` that Markdown put around it"
        : strstr(text, "\u00a0") != NULL
            ? "the file has no-break spaces, as text from a web page does; type plain ones"
            : "indent with spaces, close every bracket, and quote text that holds ': '";
    if (parser->context == NULL)
        return BAD_INPUT(reader->error, origin, hint, "not valid YAML: %s", parser->problem);
    return BAD_INPUT(reader->error, origin, hint, "not valid YAML: %s (%s on line %zu)",
                     parser->problem, parser->context, parser->context_mark.line + 1);
}

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || report_syntax(reader);
}

static const char *copied(Reader *reader, const yaml_char_t *text) {
    return text == NULL ? NULL : arena_printf(reader->arena, "%s", (const char *)text);
}

static bool read_node(Reader *reader, uint32_t depth, Yaml *node);

static bool read_alias(Reader *reader, Yaml *node) {
    const char *name = (const char *)reader->event.data.alias.anchor;
    if (++reader->aliases > MAX_YAML_ALIASES)
        return BAD_INPUT(reader->error, here(reader), "write the values out",
                         "more than %d aliases", MAX_YAML_ALIASES);
    for (size_t i = reader->anchors.count; i-- > 0;) {
        if (text_equal(reader->anchors.items[i].name, name)) {
            *node = reader->anchors.items[i].node;
            return true;
        }
    }
    return BAD_INPUT(reader->error, here(reader), "quote text that begins with '*'",
                     "no anchor is named '%.100s'", name);
}

static bool read_entry(Reader *reader, uint32_t depth, const Yaml *map, Yaml *entry) {
    const Origin origin = here(reader);
    if (reader->event.type != YAML_SCALAR_EVENT)
        return BAD_INPUT(reader->error, origin, "write key: value", "a key must be plain text");
    const char *key = copied(reader, reader->event.data.scalar.value);
    const Yaml *twin = yaml_get(map, key);
    if (twin != NULL)
        return BAD_INPUT(reader->error, origin, "keep one of them",
                         "key '%.100s' is also given on line %u", key, twin->origin.line);
    if (map->children.count == MAX_YAML_KEYS)
        return BAD_INPUT(reader->error, origin, "split the file", "more than %d keys in one map",
                         MAX_YAML_KEYS);
    if (!advance(reader) || !read_node(reader, depth, entry))
        return false;
    entry->key = key;
    entry->origin = origin;
    return true;
}

static bool read_children(Reader *reader, uint32_t depth, Yaml *node) {
    if (depth > reader->most_levels)
        return BAD_INPUT(reader->error, here(reader), "look for a stray bracket",
                         "nested more than %u deep", reader->most_levels);
    while (advance(reader)) {
        const yaml_event_type_t type = reader->event.type;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT)
            return true;
        Yaml child;
        if (node->kind == YAML_MAP ? !read_entry(reader, depth, node, &child)
                                   : !read_node(reader, depth, &child))
            return false;
        VEC_PUSH(reader->arena, node->children, child);
    }
    return false;
}

static bool read_node(Reader *reader, uint32_t depth, Yaml *node) {
    const yaml_event_t *event = &reader->event;
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(reader, node);
    *node = (Yaml){.text = "", .origin = here(reader), .text_line = here(reader).line};
    const char *anchor = NULL;
    if (event->type == YAML_SCALAR_EVENT) {
        anchor = copied(reader, event->data.scalar.anchor);
        node->text = copied(reader, event->data.scalar.value);
        node->text_line += event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    } else {
        const bool is_map = event->type == YAML_MAPPING_START_EVENT;
        node->kind = is_map ? YAML_MAP : YAML_LIST;
        anchor = copied(reader, is_map ? event->data.mapping_start.anchor
                                       : event->data.sequence_start.anchor);
        if (!read_children(reader, depth + 1, node))
            return false;
    }
    if (anchor != NULL)
        VEC_PUSH(reader->arena, reader->anchors, (Anchor){anchor, *node});
    return true;
}

static bool skip_events(Reader *reader, uint32_t count) {
    for (; count > 0; count--)
        if (!advance(reader))
            return false;
    return true;
}

static bool read_document(Reader *reader, Yaml *root) {
    const char *hint = "write one 'key: value' to a line; `pgcontend show NAME` prints examples";
    if (!skip_events(reader, 2))
        return false;
    if (reader->event.type == YAML_STREAM_END_EVENT)
        return BAD_INPUT(reader->error, ((Origin){reader->source->path, 1}), hint,
                         "the file is empty");
    if (!advance(reader) || !read_node(reader, 0, root) || !skip_events(reader, 2))
        return false;
    if (root->kind != YAML_MAP)
        return BAD_INPUT(reader->error, root->origin, hint, "expected keys with values");
    if (reader->event.type != YAML_STREAM_END_EVENT)
        return BAD_INPUT(reader->error, here(reader), "give each its own file",
                         "a second YAML document begins here");
    return true;
}

const Yaml *yaml_read(Arena *arena, const Source *source, Error *error) {
    return yaml_read_nested(arena, source, MAX_YAML_DEPTH, error);
}

const Yaml *yaml_read_nested(Arena *arena, const Source *source, uint32_t most_levels,
                             Error *error) {
    Reader reader = {.arena = arena, .source = source, .error = error, .most_levels = most_levels};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)source->text,
                                 strlen(source->text));
    Yaml *root = NEW(arena, Yaml);
    const bool ok = read_document(&reader, root);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return ok ? root : NULL;
}

const Yaml *yaml_get(const Yaml *map, const char *key) {
    VEC_EACH (const Yaml, entry, map->children)
        if (entry->key != NULL && same_word(entry->key, key))
            return entry;
    return NULL;
}

const char *yaml_text(const Yaml *map, const char *key, const char *otherwise) {
    const Yaml *entry = yaml_get(map, key);
    return entry != NULL ? entry->text : otherwise;
}

bool yaml_expect(const Yaml *node, YamlKind kind, Error *error) {
    static const char *const NAMES[] = {"a single value", "a list", "a map"};
    static const char *const HINTS[] = {"leave out the brackets, or quote the text", "write [a, b]",
                                        "write {key: value}"};
    if (node->kind == kind)
        return true;
    return BAD_INPUT(error, node->origin, HINTS[kind], "%.100s must be %s, not %s",
                     node->key != NULL ? node->key : "this item", NAMES[kind], NAMES[node->kind]);
}

bool yaml_expect_keys(const Yaml *node, const char *const *keys, Error *error) {
    if (!yaml_expect(node, YAML_MAP, error))
        return false;
    VEC_EACH (const Yaml, entry, node->children) {
        size_t i = 0;
        while (keys[i] != NULL && !same_word(keys[i], entry->key))
            i++;
        if (keys[i] == NULL) {
            error_unknown(error, entry->origin, "key", entry->key, keys, i);
            return false;
        }
    }
    return true;
}

const Yaml *yaml_scalars(Arena *arena, const Yaml *node, Error *error) {
    if (node->kind == YAML_SCALAR) {
        Yaml *list = NEW(arena, Yaml);
        *list = (Yaml){.kind = YAML_LIST, .key = node->key, .text = "", .origin = node->origin};
        VEC_PUSH(arena, list->children, *node);
        return list;
    }
    if (!yaml_expect(node, YAML_LIST, error))
        return NULL;
    VEC_EACH (const Yaml, item, node->children)
        if (!yaml_expect(item, YAML_SCALAR, error))
            return NULL;
    return node;
}
