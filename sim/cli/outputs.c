#include "cli/outputs.h"

#include <limits.h>
#include <stdlib.h>

#include "base/file.h"

static void add_input(Arena *arena, Strings *inputs, const Source *source) {
    if (!source->built_in)
        strings_intern(arena, inputs, source->path);
}

Strings inputs_of(const Options *options, const Scenario *scenario) {
    Arena *arena = options->arena;
    Strings inputs = {0};
    VEC_PUSH(arena, inputs, options->database);
    if (scenario == NULL)
        return inputs;
    add_input(arena, &inputs, scenario->source);
    const Sources files = scenario_files(scenario);
    VEC_EACH (const Source *const, file, files)
        add_input(arena, &inputs, *file);
    return inputs;
}

bool output_spares_inputs(const char *path, const Strings *inputs, Error *error) {
    VEC_EACH (const char *const, input, *inputs)
        if (same_file(path, *input))
            return BAD_INPUT(error, NOWHERE, "name another file to write",
                             "writing '%.300s' would overwrite '%.300s', an input of this command",
                             path, *input);
    return !file_is_database(path) ||
           BAD_INPUT(error, NOWHERE, "name another file to write, or remove that one first",
                     "writing '%.300s' would overwrite a database", path);
}

bool output_check(const char *path, const Strings *inputs, Error *error) {
    return output_spares_inputs(path, inputs, error) && file_check_writable(path, error);
}

bool output_check_by_product(const char *path, const Strings *inputs, Error *error) {
    static const char *const OF_INPUTS[] = {".yaml", ".yml", ".csv", ".tsv", ".sql", ".db"};
    char target[PATH_MAX];
    if (!output_check(path, inputs, error))
        return false;
    for (size_t i = 0; realpath(path, target) != NULL && i < COUNT_OF(OF_INPUTS); i++)
        if (text_ends(target, OF_INPUTS[i]))
            return BAD_INPUT(error, NOWHERE, "name another file to write, or remove that one first",
                             "writing '%.300s' would overwrite a %s file, which may be an input",
                             path, OF_INPUTS[i]);
    return true;
}

bool figures_check(const Options *options, bool *draws, Error *error) {
    *draws = !options->no_plot && folder_check_writable(options->folder, error);
    if (*draws || options->no_plot)
        return true;
    if (!options->folder_is_given)
        fprintf(stderr, "warning: no figures: %s\n", error->message);
    return !options->folder_is_given;
}
