#include "output/layout_text.h"

#include <stdlib.h>

#include "output/output_table.h"

/* A design does not know its machine, so the layout is shown for the usual size. */
enum { LINE_SIZE = 64 };

static int compare_offsets(const void *a, const void *b) {
    return ((const Field *)a)->offset < ((const Field *)b)->offset
               ? -1
               : ((const Field *)a)->offset > ((const Field *)b)->offset;
}

static const char *packing_of(Arena *arena, const Struct *layout) {
    const uint64_t stride = struct_stride(layout, LINE_SIZE);
    if (layout->count == 1 || stride % LINE_SIZE == 0)
        return "";
    if (stride < LINE_SIZE)
        return arena_printf(arena, "; %.3g to a line", (double)LINE_SIZE / (double)stride);
    return "; not a whole number of lines, so later elements are shifted";
}

static void write_struct(const Program *program, size_t id, Text *text) {
    const Struct *layout = &program->structs.items[id];
    VEC(Field) fields = {0};
    VEC_EACH (const Field, field, program->fields)
        if (field->parent == id)
            VEC_PUSH(text->arena, fields, *field);
    if (fields.count == 0)
        return;
    qsort(fields.items, fields.count, sizeof(Field), compare_offsets);
    text_add(text, "%s: %u bytes%s%s", layout->name, (unsigned)struct_stride(layout, LINE_SIZE),
             layout->count == PER_BACKEND ? " for each backend"
             : layout->count > 1          ? arena_printf(text->arena, " times %u", layout->count)
                                          : "",
             packing_of(text->arena, layout));
    VEC_EACH (const Field, field, fields) {
        if (field == fields.items || field->offset / LINE_SIZE != field[-1].offset / LINE_SIZE)
            text_add(text, "\n  line %-3u", field->offset / LINE_SIZE);
        text_add(text, " %s@%u", field->name, field->offset);
    }
    text_add(text, "\n");
}

static void write_list(Text *text, const char *heading, const Strings *items) {
    if (items->count > 0)
        text_add_wrapped(text,
                         arena_printf(text->arena, "%s: %s", heading,
                                      text_join(text->arena, items->items, items->count, ", ")));
}

static void write_routines(const Design *design, Text *text) {
    Arena *arena = text->arena;
    OutputTable table = {.arena = arena};
    VEC_EACH (const Routine, routine, design->draft.routines) {
        const Strings *parameters = &routine->versions.items[0].text.parameters;
        Strings layers = {0};
        VEC_EACH (const Version, version, routine->versions)
            VEC_PUSH(arena, layers, version->layer->name);
        if (!VEC_LAST(routine->versions)->reached)
            continue;
        output_row(&table);
        output_cell(&table, "routine", parameters->count > 0 ? "%s(%s)" : "%s%s", routine->name,
                    text_join(arena, parameters->items, parameters->count, ", "));
        output_cell(&table, "from", "%s",
                    text_join(arena, layers.items, layers.count, ", wrapped by "));
    }
    output_write(&table, FORMAT_TABLE, text);
}

/* The layers between the base below and the design's own. */
static void write_changes(const Design *design, Text *text) {
    const Layer *base = design_base(design);
    const Layer *earlier_base = NULL;
    for (const Layer *layer = design->layers.items; layer < base; layer++)
        earlier_base = layer->kind == LAYER_BASE ? layer : earlier_base;
    if (earlier_base == NULL || base != VEC_LAST(design->layers))
        return;
    text_add(text, "What %s changes from %s:\n", base->name, earlier_base->name);
    for (const Layer *layer = earlier_base + 1; layer < base; layer++)
        text_add_wrapped(text, arena_printf(text->arena, "- %s: %s", layer->name,
                                            yaml_text(layer->root, "title", "")));
    if (yaml_get(base->root, "place") != NULL || yaml_get(base->root, "resize") != NULL)
        text_add(text, "- the sizes and offsets in its own file\n");
    text_add(text, "\n");
}

void layout_write(const Design *design, Text *text) {
    Arena *arena = text->arena;
    const Program *program = &design->program;
    Strings layers = {0};
    Strings parameters = {0};
    VEC_EACH (const Layer, layer, design->layers)
        VEC_PUSH(arena, layers, layer->name);
    VEC_EACH (const Constant, constant, design->draft.constants)
        if (constant->key != NULL)
            VEC_PUSH(arena, parameters, constant->key);
    write_changes(design, text);
    write_list(text, arena_printf(arena, "%s stacks", design->name), &layers);
    write_list(text, "Its parameters", &parameters);
    text_add(text, "\nShared memory, by %d-byte cache line:\n", LINE_SIZE);
    for (size_t id = 0; id < program->structs.count; id++)
        write_struct(program, id, text);
    text_add(text, "\n");
    VEC_EACH (const Scan, scan, program->scans) {
        Strings reads = {0};
        VEC_EACH (const FieldId, id, scan->reads)
            VEC_PUSH(arena, reads, program->fields.items[*id].name);
        write_list(text, arena_printf(arena, "The scan %s reads", scan->name), &reads);
    }
    text_add(text, "\n");
    write_routines(design, text);
}
