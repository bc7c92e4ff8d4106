#include "design/rules.h"

#include "base/param.h"
#include "design/names.h"

typedef struct Reader {
    Arena *arena;
    const Design *design;
    Strings fields;
    Strings scans;
    const Strings *costs;
    Rules *rules;
    Error *error;
} Reader;

/* One file serves all the bases, so it may name what only some of them have. */
static bool read_guards(const Reader *reader, const Rule *rule, const Yaml *names, Guards *guards) {
    if (names == NULL)
        return true;
    if ((names = yaml_scalars(reader->arena, names, reader->error)) == NULL)
        return false;
    VEC_EACH (const Yaml, name, names->children) {
        const size_t id = strings_find(&reader->fields, name->text);
        if (id < reader->fields.count)
            VEC_PUSH(reader->arena, *guards, (FieldId)id);
        else if (!rule->is_of_base)
            return UNKNOWN(reader->error, name->origin, "field", name->text, reader->fields);
    }
    return true;
}

static bool read_mask(const Reader *reader, const Yaml *mask, int64_t *bits) {
    if (mask == NULL)
        return true;
    const Term *term =
        yaml_expect(mask, YAML_SCALAR, reader->error)
            ? expression_parse(reader->arena, mask->text, mask->origin, reader->error)
            : NULL;
    Number number;
    if (term == NULL ||
        !constant_value(&reader->design->draft, term, mask->origin, &number, reader->error))
        return false;
    *bits = number.value;
    return number.value > 0 || BAD_INPUT(reader->error, mask->origin, "write, say, (1 << 18) - 1",
                                         "%s must be a mask of bits", mask->key);
}

static bool read_rule(const Reader *reader, const Yaml *entry, bool is_of_field, Rule *rule) {
    static const char *const OF_FIELD[] = {"guarded_by", "written_under", "pins", "found_under",
                                           "queue_lock", "pinned_by",     "role", NULL};
    static const char *const OF_OTHERS[] = {"guarded_by", "written_under", "role", NULL};
    static const char *const ROLES[] = {"none",       "xmin",          "wal-reserved",
                                        "wal-copied", "wal-written",   "wal-flushed",
                                        "page-use",   "advisory-lock", NULL};
    static const Param ROLE = CHOICE_PARAM(Rule, role, ROLES, NULL, NULL);
    if (!yaml_expect_keys(entry, is_of_field ? OF_FIELD : OF_OTHERS, reader->error))
        return false;
    const Yaml *role = yaml_get(entry, "role");
    const Yaml *guards = yaml_get(entry, "guarded_by");
    rule->guards_reads = guards != NULL;
    return read_guards(reader, rule, guards, &rule->guards) &&
           read_guards(reader, rule, yaml_get(entry, "written_under"), &rule->guards) &&
           read_guards(reader, rule, yaml_get(entry, "found_under"), &rule->found_under) &&
           read_guards(reader, rule, yaml_get(entry, "pinned_by"), &rule->pinned_by) &&
           read_mask(reader, yaml_get(entry, "pins"), &rule->pins) &&
           read_mask(reader, yaml_get(entry, "queue_lock"), &rule->queue_lock) &&
           (role == NULL || (yaml_expect(role, YAML_SCALAR, reader->error) &&
                             param_set(&ROLE, rule, role->text, role->origin, reader->error)));
}

static bool read_entry(const Reader *reader, const Layer *layer, const Yaml *entry) {
    Rules *rules = reader->rules;
    const size_t field = strings_find(&reader->fields, entry->key);
    const size_t scan = strings_find(&reader->scans, entry->key);
    const size_t cost = strings_find(reader->costs, entry->key);
    Rule *rule = field < reader->fields.count  ? &rules->of_fields[field]
                 : scan < reader->scans.count  ? &rules->of_scans[scan]
                 : cost < reader->costs->count ? &rules->of_costs[cost]
                                               : NULL;
    if (rule == NULL)
        return layer->sealed || UNKNOWN(reader->error, entry->origin, "field, scan or cost",
                                        entry->key, reader->fields);
    if (rule->is_of_base && !layer->sealed)
        strings_intern(reader->arena, &rules->changed, entry->key);
    *rule = (Rule){.name = entry->key, .is_of_base = layer->sealed};
    return read_rule(reader, entry, field < reader->fields.count, rule);
}

static bool is_of_patch(const Design *design, Origin origin) {
    VEC_EACH (const Layer, layer, design->layers)
        if (!layer->sealed && text_equal(layer->source->path, origin.file))
            return true;
    return false;
}

static void read_field(Reader *reader, size_t id) {
    const Design *design = reader->design;
    const Described *described = &design->draft.fields.items[id];
    Rules *rules = reader->rules;
    VEC_PUSH(reader->arena, reader->fields, described->name);
    rules->is_added[id] = is_of_patch(design, described->maps.items[0]->origin);
    if (design->program.fields.items[id].is_racy && !rules->is_added[id] &&
        is_of_patch(design, described_get(described, "racy")->origin))
        strings_intern(reader->arena, &rules->changed, described->name);
}

/* A field that has come to be changed by atomics is meant to do without its lock. */
static void exempt_atomics(const Program *program, Rules *rules) {
    VEC_EACH (const Step, step, program->steps)
        if (step_is_atomic(step) && rules->of_fields[step->subject].is_of_base)
            rules->of_fields[step->subject].guards.count = 0;
}

static bool has_line(const Block *block, Origin origin) {
    VEC_EACH (const Node, node, *block)
        if ((node->origin.line == origin.line && text_equal(node->origin.file, origin.file)) ||
            has_line(&node->body, origin) || has_line(&node->otherwise, origin))
            return true;
    return false;
}

/* It is a patch's line, and does not take the place of any of the base's. */
static bool is_addition(const Design *design, Origin origin) {
    if (!is_of_patch(design, origin))
        return false;
    VEC_EACH (const Routine, routine, design->draft.routines)
        if (routine->versions.items[0].changes &&
            has_line(&routine->versions.items[0].text.body, origin))
            return false;
    return true;
}

/* A patch may add a look without the lock, as for a hint, and borrow a cost for work of its own. */
static void exempt_peeks(Arena *arena, const Design *design, Rules *rules) {
    const Program *program = &design->program;
    rules->is_peek = NEW_ARRAY(arena, bool, program->steps.count);
    VEC_EACH (const Step, step, program->steps) {
        if (step->op == OP_WORK && rules->of_costs[step->subject].is_of_base &&
            rules->of_costs[step->subject].guards.count > 0)
            rules->is_peek[step - program->steps.items] = is_addition(design, step->origin);
        const Rule *rule = step->op == OP_READ ? &rules->of_fields[step->subject] : NULL;
        if (rule == NULL || !rule->is_of_base || !rule->guards_reads ||
            !is_addition(design, step->origin))
            continue;
        rules->is_peek[step - program->steps.items] = true;
        strings_intern(arena, &rules->peeked, rule->name);
    }
}

const Rules *rules_read(Arena *arena, const Design *design, const Strings *costs, Error *error) {
    const Program *program = &design->program;
    Rules *rules = NEW(arena, Rules);
    *rules = (Rules){.of_fields = NEW_ARRAY(arena, Rule, program->fields.count),
                     .of_scans = NEW_ARRAY(arena, Rule, program->scans.count),
                     .of_costs = NEW_ARRAY(arena, Rule, costs->count),
                     .is_added = NEW_ARRAY(arena, bool, program->fields.count)};
    Reader reader = {
        .arena = arena, .design = design, .costs = costs, .rules = rules, .error = error};
    for (size_t id = 0; id < design->draft.fields.count; id++)
        read_field(&reader, id);
    for (size_t id = design->draft.fields.count; id < program->fields.count; id++) {
        VEC_PUSH(arena, reader.fields, program->fields.items[id].name);
        rules->is_added[id] = is_of_patch(design, program->fields.items[id].origin);
    }
    VEC_EACH (const Scan, scan, program->scans)
        VEC_PUSH(arena, reader.scans, scan->name);
    VEC_EACH (const Layer, layer, design->layers) {
        const Yaml *section = yaml_get(layer->root, "rules");
        if (section == NULL)
            continue;
        if (!yaml_expect(section, YAML_MAP, error))
            return NULL;
        VEC_EACH (const Yaml, entry, section->children)
            if (!read_entry(&reader, layer, entry))
                return NULL;
    }
    exempt_atomics(program, rules);
    exempt_peeks(arena, design, rules);
    return rules;
}
