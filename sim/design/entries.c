#include "design/entries.h"

#include "design/compile.h"
#include "design/names.h"

enum { MAX_COPIES = 10000 };

static bool compile_own_entry(Compiler *compiler, Entry entry) {
    Program *program = compiler->program;
    const bool is_absent =
        entry > ENTRY_ABORT && draft_routine(compiler->draft, ENTRY_NAMES[entry]) == NULL;
    program->entries[entry] = is_absent ? NO_ENTRY : (StepId)program->steps.count;
    return is_absent || compile_entry(compiler, ENTRY_NAMES[entry], NOWHERE);
}

static bool compile_process(Compiler *compiler, const Yaml *process) {
    Program *program = compiler->program;
    const Term *term = expression_parse(compiler->arena, yaml_text(process, "count", "1"),
                                        process->origin, compiler->error);
    Number count;
    if (term == NULL ||
        !constant_value(compiler->draft, term, process->origin, &count, compiler->error))
        return false;
    if (count.value < 0 || count.value > MAX_COPIES - (int64_t)program->processes.count)
        return BAD_INPUT(
            compiler->error, process->origin,
            arena_printf(compiler->arena, "a design may have %d processes in all", MAX_COPIES),
            "count cannot be %lld", (long long)count.value);
    for (int64_t copy = 0; copy < count.value; copy++)
        VEC_PUSH(compiler->arena, program->processes,
                 (BackgroundProcess){process->key, (StepId)program->steps.count});
    return compile_entry(compiler, yaml_text(process, "routine", process->text), process->origin);
}

bool compile_routines(Arena *arena, const Draft *draft, const Strings *costs, Program *program,
                      Strings *assumptions, Error *error) {
    program->registers = program->first_local = FIRST_PRIVATE + (uint32_t)draft->privates.count;
    program->sets = (uint32_t)draft->sets.count;
    Compiler compiler = {.arena = arena,
                         .draft = draft,
                         .costs = costs,
                         .program = program,
                         .assumptions = assumptions,
                         .error = error};
    for (Entry entry = 0; entry < ENTRY_EXIT; entry++)
        if (!compile_own_entry(&compiler, entry))
            return false;
    /* Nobody waits for an exit, a signal or a background process, so these have steps apart. */
    program->backend_steps = (StepId)program->steps.count;
    compiler.subroutines.count = 0;
    if (!compile_own_entry(&compiler, ENTRY_EXIT) || !compile_own_entry(&compiler, ENTRY_SIGNAL))
        return false;
    VEC_EACH (const Yaml *const, process, draft->processes)
        if (!compile_process(&compiler, *process))
            return false;
    return true;
}
