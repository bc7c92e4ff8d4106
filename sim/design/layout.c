#include "design/layout.h"

#include "base/param.h"
#include "design/names.h"

typedef struct Builder {
    Arena *arena;
    const Draft *draft;
    const Strings *costs;
    Program *program;
    Error *error;
} Builder;

static Origin origin_of(const Described *described) {
    return (*VEC_LAST(described->maps))->origin;
}

static const Yaml *required(const Builder *builder, const Described *described, const char *key) {
    const Yaml *value = described_get(described, key);
    if (value == NULL)
        error_set(builder->error, ERROR_BAD_INPUT, origin_of(described),
                  "docs/design-language.md lists the keys", "%s needs '%s'", described->name, key);
    return value;
}

static bool read_number(const Builder *builder, const Yaml *node, int64_t *value) {
    const Term *term =
        yaml_expect(node, YAML_SCALAR, builder->error)
            ? expression_parse(builder->arena, node->text, node->origin, builder->error)
            : NULL;
    Number number;
    if (term == NULL ||
        !constant_value(builder->draft, term, node->origin, &number, builder->error))
        return false;
    *value = number.value;
    return true;
}

/* Leaves `value` alone if the node is absent. */
static bool read_bounded(const Builder *builder, const Yaml *node, int64_t min, int64_t max,
                         uint32_t *value) {
    int64_t number = *value;
    if (node != NULL && !read_number(builder, node, &number))
        return false;
    if (node != NULL && (number < min || number > max))
        return BAD_INPUT(builder->error, node->origin,
                         arena_printf(builder->arena, "its range is %d to %d", (int)min, (int)max),
                         "%s cannot be %lld", node->key, (long long)number);
    *value = (uint32_t)number;
    return true;
}

static bool read_switch(const Builder *builder, const Described *described, const char *key,
                        bool *value) {
    const Yaml *node = described_get(described, key);
    const Param param = {.name = key, .type = PARAM_SWITCH};
    return node == NULL || param_set(&param, value, node->text, node->origin, builder->error);
}

static bool find_described(const Builder *builder, const Descriptions *all, const char *what,
                           const Yaml *name, uint16_t *id) {
    *id = (uint16_t)described_find(all, name->text);
    if (*id < all->count)
        return true;
    Strings known = {0};
    VEC_EACH (const Described, described, *all)
        VEC_PUSH(builder->arena, known, described->name);
    return UNKNOWN(builder->error, name->origin, what, name->text, known);
}

static bool build_struct(const Builder *builder, const Described *described) {
    Struct layout = {.name = described->name, .count = 1, .home = HOME_INTERLEAVED};
    const Yaml *count = described_get(described, "count");
    const Yaml *align = described_get(described, "align");
    if (align != NULL && !same_word(align->text, "line"))
        return BAD_INPUT(builder->error, align->origin, "write align: line, or give a larger size",
                         "align cannot be '%.50s'", align->text);
    layout.line_aligned = align != NULL;
    const Yaml *home = described_get(described, "home");
    uint32_t socket = 0;
    if (home != NULL && same_word(home->text, "index"))
        layout.home = HOME_BY_INDEX;
    else if (!read_bounded(builder, home, 0, UINT8_MAX, &socket))
        return false;
    else if (home != NULL)
        layout.home = (int32_t)socket;
    if (count != NULL && same_word(count->text, "backends"))
        layout.count = PER_BACKEND;
    else if (!read_bounded(builder, count, 1, MAX_STRUCT_COUNT, &layout.count))
        return false;
    if (!read_bounded(builder, described_get(described, "size"), 0, MAX_STRUCT_BYTES, &layout.size))
        return false;
    VEC_PUSH(builder->arena, builder->program->structs, layout);
    return true;
}

/* An offset holds only within the struct that it was given for. */
static const Yaml *offset_of(const Described *described) {
    for (size_t i = described->maps.count; i-- > 0;) {
        const Yaml *offset = yaml_get(described->maps.items[i], "offset");
        if (offset != NULL || yaml_get(described->maps.items[i], "in") != NULL)
            return offset;
    }
    return NULL;
}

/* Its `beside` or its `word`, unless it was given a place of its own since. */
static const Yaml *neighbour_of(const Described *described) {
    for (size_t i = described->maps.count; i-- > 0;) {
        const Yaml *word = yaml_get(described->maps.items[i], "word");
        const Yaml *neighbour = word != NULL ? word : yaml_get(described->maps.items[i], "beside");
        if (neighbour != NULL || yaml_get(described->maps.items[i], "in") != NULL)
            return neighbour;
    }
    return NULL;
}

static bool build_field(const Builder *builder, const Described *described) {
    const bool is_beside = neighbour_of(described) != NULL;
    const Yaml *parent = is_beside ? NULL : required(builder, described, "in");
    const Yaml *initial = described_get(described, "initial");
    const Yaml *wait_event = described_get(described, "wait_event");
    Field field = {.name = described->name,
                   .wait_event = wait_event != NULL ? wait_event->text : described->name,
                   .origin = origin_of(described),
                   .host = (FieldId)builder->program->fields.count,
                   .size = 4,
                   .is_beside = is_beside};
    const Yaml *shared_wait_event = described_get(described, "shared_wait_event");
    field.shared_wait_event =
        shared_wait_event != NULL ? shared_wait_event->text : field.wait_event;
    if ((!is_beside && (parent == NULL || !find_described(builder, &builder->draft->structs,
                                                          "struct", parent, &field.parent))) ||
        !read_bounded(builder, offset_of(described), 0, MAX_STRUCT_BYTES, &field.offset) ||
        !read_bounded(builder, described_get(described, "size"), 1, 8, &field.size) ||
        (initial != NULL && !read_number(builder, initial, &field.initial)) ||
        !read_switch(builder, described, "racy", &field.is_racy) ||
        !read_switch(builder, described, "constant", &field.constant) ||
        !read_switch(builder, described, "orders_commits", &field.orders_commits))
        return false;
    VEC_PUSH(builder->arena, builder->program->fields, field);
    return true;
}

static bool check_fit(const Builder *builder, size_t id) {
    const Program *program = builder->program;
    const Field *field = &program->fields.items[id];
    const Struct *parent = &program->structs.items[field->parent];
    if (field->offset + field->size > parent->size)
        return BAD_INPUT(builder->error, field->origin,
                         "enlarge the struct under `resize`, or leave the offset out to append",
                         "%s at offset %u lies outside the %u bytes of %s", field->name,
                         field->offset, parent->size, parent->name);
    for (size_t i = 0; i < id; i++) {
        const Field *other = &program->fields.items[i];
        if (other->is_beside || other->parent != field->parent ||
            offset_of(&builder->draft->fields.items[i]) == NULL ||
            other->offset >= field->offset + field->size ||
            field->offset >= other->offset + other->size)
            continue;
        const bool later_one = builder->draft->fields.items[id].last_layer >=
                               builder->draft->fields.items[i].last_layer;
        return BAD_INPUT(builder->error, (later_one ? field : other)->origin,
                         "move one of them; or write `word: FIELD` if they are to share a word",
                         "%s overlaps %s at offset %u of %s", field->name, other->name,
                         other->offset, parent->name);
    }
    return true;
}

static bool place_fields(const Builder *builder) {
    Program *program = builder->program;
    const Described *described = builder->draft->fields.items;
    for (size_t id = 0; id < program->fields.count; id++)
        if (!program->fields.items[id].is_beside && offset_of(&described[id]) != NULL &&
            !check_fit(builder, id))
            return false;
    for (size_t id = 0; id < program->fields.count; id++) {
        Field *field = &program->fields.items[id];
        Struct *parent = &program->structs.items[field->parent];
        if (!field->is_beside && offset_of(&described[id]) == NULL) {
            field->offset = (parent->size + field->size - 1) / field->size * field->size;
            parent->size = field->offset + field->size;
        }
    }
    return true;
}

static bool share_word(const Builder *builder, const Described *described, Field *field,
                       FieldId host) {
    const Yaml *offset = yaml_get(*VEC_LAST(described->maps), "offset");
    if (offset != NULL)
        return BAD_INPUT(builder->error, offset->origin, "give `in` too, to move it out",
                         "%s has no offset of its own: it lies in the word of %s", field->name,
                         builder->program->fields.items[host].name);
    VEC_EACH (const Field, other, builder->program->fields)
        if (other->is_upper_half && other->host == host)
            return BAD_INPUT(builder->error, field->origin, "use some bits of one of the two",
                             "%s cannot have the upper half of that word: %s has it", field->name,
                             other->name);
    field->host = host;
    field->is_upper_half = true;
    return true;
}

static bool place_beside(const Builder *builder, const Described *described) {
    const Descriptions *all = &builder->draft->fields;
    const Yaml *name = neighbour_of(described);
    Field *fields = builder->program->fields.items;
    FieldId neighbour = 0;
    if (name == NULL)
        return true;
    if (!find_described(builder, all, "field", name, &neighbour))
        return false;
    fields[described - all->items].parent = fields[neighbour].parent;
    fields[described - all->items].offset = fields[neighbour].offset;
    if (fields[neighbour].is_beside)
        return BAD_INPUT(builder->error, name->origin, "name a field that has a place of its own",
                         "%s is itself only beside another field", name->text);
    return !same_word(name->key, "word") ||
           share_word(builder, described, &fields[described - all->items], neighbour);
}

static bool check_struct_is_used(const Builder *builder, size_t id) {
    const Described *described = &builder->draft->structs.items[id];
    VEC_EACH (const Field, field, builder->program->fields)
        if (field->parent == id)
            return true;
    return described->last_layer->sealed || described->maps.count == 1 ||
           BAD_INPUT(builder->error, origin_of(described), "take a base that has it",
                     "%s does not fit its base: no field is left in %s",
                     described->last_layer->name, described->name);
}

static bool find_scanned(const Builder *builder, const Yaml *name, FieldId *id) {
    const Program *program = builder->program;
    if (!find_described(builder, &builder->draft->fields, "field", name, id))
        return false;
    VEC_EACH (const Field, field, program->fields)
        if (field->is_upper_half && (field->host == *id || field == &program->fields.items[*id]))
            return BAD_INPUT(builder->error, name->origin, "write `beside` in place of `word`",
                             "%s cannot be scanned: it shares its word", name->text);
    return program->structs.items[program->fields.items[*id].parent].count == PER_BACKEND ||
           BAD_INPUT(builder->error, name->origin, "put it in a struct with count: backends",
                     "%s cannot be scanned: backends do not each have one", name->text);
}

static bool edit_reads(const Builder *builder, const Yaml *names, bool add, Scan *scan) {
    if (names == NULL)
        return true;
    if ((names = yaml_scalars(builder->arena, names, builder->error)) == NULL)
        return false;
    VEC_EACH (const Yaml, name, names->children) {
        FieldId id = 0;
        if (!find_scanned(builder, name, &id))
            return false;
        size_t kept = 0;
        VEC_EACH (const FieldId, read, scan->reads)
            if (*read != id)
                scan->reads.items[kept++] = *read;
        if (!add && kept == scan->reads.count)
            return BAD_INPUT(builder->error, name->origin, "the patch does not fit its base",
                             "the scan %s does not read %s", scan->name, name->text);
        scan->reads.count = kept;
        if (add)
            VEC_PUSH(builder->arena, scan->reads, id);
    }
    return true;
}

static bool read_cost(const Builder *builder, const Yaml *name, uint32_t *cost) {
    if (name == NULL)
        return false;
    *cost = (uint32_t)strings_find(builder->costs, name->text);
    return *cost < builder->costs->count ||
           UNKNOWN(builder->error, name->origin, "cost", name->text, *builder->costs);
}

static bool read_running(const Builder *builder, const Described *described, const Yaml *running,
                         Scan *scan) {
    if (!find_scanned(builder, running, &scan->running) ||
        !read_cost(builder, required(builder, described, "per_running"), &scan->running_cost))
        return false;
    scan->builds_snapshot = true;
    builder->program->fields.items[scan->running].marks_running = true;
    VEC_EACH (const FieldId, read, scan->reads)
        if (*read == scan->running)
            return true;
    return BAD_INPUT(builder->error, origin_of(described), "a snapshot must read what it lists",
                     "the scan %s does not read its running field, %s", scan->name, running->text);
}

static bool build_scan(const Builder *builder, const Described *described) {
    Scan scan = {.name = described->name};
    VEC_EACH (const Yaml *const, map, described->maps)
        if (!edit_reads(builder, yaml_get(*map, "reads"), true, &scan) ||
            !edit_reads(builder, yaml_get(*map, "drop"), false, &scan))
            return false;
    const Yaml *running = described_get(described, "running");
    if (!read_cost(builder, required(builder, described, "per_entry"), &scan.entry_cost) ||
        (running != NULL && !read_running(builder, described, running, &scan)))
        return false;
    VEC_PUSH(builder->arena, builder->program->scans, scan);
    return true;
}

static bool build_each(const Builder *builder, const Descriptions *all,
                       bool (*build)(const Builder *builder, const Described *described)) {
    VEC_EACH (const Described, described, *all)
        if (!build(builder, described))
            return false;
    return true;
}

bool layout_build(Arena *arena, const Draft *draft, const Strings *costs, Program *program,
                  Error *error) {
    const Builder builder = {arena, draft, costs, program, error};
    if (!build_each(&builder, &draft->structs, build_struct) ||
        !build_each(&builder, &draft->fields, build_field) || !place_fields(&builder) ||
        !build_each(&builder, &draft->fields, place_beside))
        return false;
    for (size_t id = 0; id < draft->structs.count; id++)
        if (!check_struct_is_used(&builder, id))
            return false;
    return build_each(&builder, &draft->scans, build_scan);
}
