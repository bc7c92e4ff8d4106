#include "design/design.h"

#include "design/entries.h"
#include "design/layout.h"
#include "design/link.h"
#include "design/liveness.h"
#include "design/names.h"

static bool check_changes_are_reached(const Design *design, Error *error) {
    VEC_EACH (const Routine, routine, design->draft.routines)
        VEC_EACH (const Version, version, routine->versions)
            if (version->changes && !version->reached && !version->layer->sealed)
                return BAD_INPUT(error, version->text.origin,
                                 "it clashes with another patch, or does not fit its base",
                                 "%s changes %s, but in %.200s nothing reaches that",
                                 version->layer->name, routine->name, design->name);
    return true;
}

static bool has_step(const Program *program, Op op, uint32_t subject) {
    VEC_EACH (const Step, step, program->steps)
        if (step->subject == subject && (step->op == op || (op == OP_WRITE && step_writes(step))))
            return true;
    return false;
}

static bool check_scanned_are_written(const Program *program, uint32_t scan, Error *error) {
    VEC_EACH (const FieldId, id, program->scans.items[scan].reads) {
        const Field *field = &program->fields.items[*id];
        if (!field->constant && !has_step(program, OP_WRITE, *id))
            return BAD_INPUT(error, field->origin,
                             "write it somewhere, drop it from the scan, or mark it constant: true",
                             "%s is scanned by %s but never written", field->name,
                             program->scans.items[scan].name);
    }
    return true;
}

static bool names_field(const Block *block, const char *field) {
    VEC_EACH (const Node, node, *block) {
        VEC_EACH (const Term *const, argument, node->arguments)
            if ((*argument)->kind == TERM_NAME && text_equal((*argument)->name, field))
                return true;
        if (names_field(&node->body, field) || names_field(&node->otherwise, field))
            return true;
    }
    return false;
}

/* It is reported where a patch last replaces a routine that used the lock, if one does. */
static bool never_released(const Design *design, const Field *lock, Error *error) {
    Origin origin = lock->origin;
    VEC_EACH (const Routine, routine, design->draft.routines) {
        const Version *body = routine->versions.items;
        if (!body->layer->sealed && names_field(&body->replaced, lock->name))
            origin = body->text.origin;
    }
    error_set(error, ERROR_BAD_INPUT, origin, "release it after use",
              "unbalanced lock: %s is acquired but never released", lock->name);
    error->subject = lock->name;
    return false;
}

static bool check_program(const Design *design, Error *error) {
    const Program *program = &design->program;
    for (uint32_t scan = 0; scan < program->scans.count; scan++)
        if (has_step(program, OP_SCAN, scan) && !check_scanned_are_written(program, scan, error))
            return false;
    bool acquired[MAX_DEFINITIONS] = {0};
    VEC_EACH (const Step, step, program->steps)
        if (step->op == OP_ACQUIRED)
            acquired[step->subject] = true;
    for (uint32_t id = 0; id < program->fields.count; id++)
        if (acquired[id] && !has_step(program, OP_RELEASED, id))
            return never_released(design, &program->fields.items[id], error);
    return true;
}

static bool check_range(Arena *arena, const Draft *draft, const Constant *guess, Error *error) {
    Number value;
    Number ends[2];
    for (size_t end = 0; end < 2; end++) {
        const Term *term = expression_parse(arena, guess->range[end], guess->origin, error);
        if (term == NULL || !constant_value(draft, term, guess->origin, &ends[end], error))
            return false;
    }
    return constant_value(draft, guess->value, guess->origin, &value, error) &&
           ((ends[0].value <= value.value && value.value <= ends[1].value) ||
            BAD_INPUT(error, guess->origin, "give the low end first, and each with its unit",
                      "the value of %s lies outside its range", guess->name));
}

static bool add_guesses(Arena *arena, Design *design, Error *error) {
    VEC_EACH (const Constant, constant, design->draft.constants) {
        if (constant->range[0] == NULL)
            continue;
        if (design->guesses.count == MAX_GUESSES)
            return BAD_INPUT(error, constant->origin, "work some out from others, as constants",
                             "more than %d parameters have a range", MAX_GUESSES);
        if (!check_range(arena, &design->draft, constant, error))
            return false;
        VEC_PUSH(arena, design->guesses, constant);
        design->digest =
            digest_text(digest_text(design->digest, constant->range[0]), constant->range[1]);
    }
    return true;
}

bool design_compile(Arena *arena, Design *design, const Strings *costs, Error *error) {
    if (!layout_build(arena, &design->draft, costs, &design->program, error) ||
        !compile_routines(arena, &design->draft, costs, &design->program, &design->assumptions,
                          error))
        return false;
    link_steps(&design->program);
    find_live_registers(arena, &design->program);
    design->digest = program_digest(&design->program);
    VEC_EACH (const Setting, setting, design->draft.defaults)
        design->digest = digest_text(digest_text(design->digest, setting->key), setting->text);
    return add_guesses(arena, design, error);
}

const Design *design_load(Arena *arena, const DesignRequest *request, Error *error) {
    Design *design = NEW(arena, Design);
    design->name = request->name;
    return stack_resolve(arena, request->name, request->named_in, request->origin, request->demands,
                         &design->layers, error) &&
                   draft_merge(arena, &design->layers, &request->overrides, &design->draft,
                               error) &&
                   design_compile(arena, design, request->costs, error) &&
                   check_changes_are_reached(design, error) && check_program(design, error)
               ? design
               : NULL;
}

const Layer *design_base(const Design *design) {
    const Layer *layer = design->layers.items;
    while (!layer->named)
        layer++;
    return layer;
}
