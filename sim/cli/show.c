#include <string.h>

#include "cli/common.h"
#include "output/layout_text.h"

static const Source *find_built_in(Arena *arena, const char *name) {
    static const SourceKind *const KINDS[] = {&DESIGN_FILES, &MACHINE_FILES, &WORKLOAD_FILES,
                                              &SCENARIO_FILES};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (source_find_built_in(KINDS[i], name) != NULL)
            return source_find_built_in(KINDS[i], name);
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++)
        if (text_ends(source->path, arena_printf(arena, "/%s", name)) ||
            text_equal(source->path, arena_printf(arena, "models/%s.yaml", name)))
            return source;
    return NULL;
}

static bool show_design(const Options *options, const char *name, const char *prefix,
                        Error *error) {
    ConfigParams params;
    if (!config_params_load(options->arena, &params, error))
        return false;
    const Design *design = design_load(options->arena,
                                       &(DesignRequest){.name = name,
                                                        .overrides = options->overrides,
                                                        .costs = &params.costs.names},
                                       error);
    if (design == NULL)
        return false;
    Text text = text_new(options->arena);
    layout_write(design, &text);
    for (const char *line = text.bytes; *line != '\0'; line = strchr(line, '\n') + 1)
        printf("%s%.*s\n", *line != '\n' ? prefix : "", (int)strcspn(line, "\n"), line);
    return true;
}

static bool show(const Options *options, Error *error) {
    const char *name = options->arguments.items[0];
    const Source *source = find_built_in(options->arena, name);
    if (source != NULL) {
        Layer layer;
        fputs(source->text, stdout);
        /* A base's file is only a list of others. The layout follows as comments, so a copy still
         * loads. */
        if (!source_is_of_kind(&DESIGN_FILES, source) ||
            !layer_read(options->arena, source, &layer, error) || layer.kind != LAYER_BASE)
            return true;
        putchar('\n');
        return show_design(options, name, "# ", error);
    }
    if (strpbrk(name, "+/.") != NULL)
        return show_design(options, name, "", error);
    Strings names = {0};
    for (source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++)
        VEC_PUSH(options->arena, names, source_name(options->arena, source));
    error_unknown(error, NOWHERE, "built-in", name, names.items, names.count);
    error_hint(error, "`pgcontend list` names the built-ins");
    return false;
}

const Subcommand SHOW_COMMAND = {
    "show",
    "NAME",
    1,
    1,
    "set ",
    "a built-in's file, to read or copy; or a design's layout by cache line",
    "  pgcontend show snapshot-reuse > mine.yaml\n"
    "  pgcontend show 2020-rowley.csv\n"
    "  pgcontend show costs\n"
    "  pgcontend show pg18+./pad.yaml --set pad.stride=1024\n",
    show};
