/* From a name such as "pg13+pgxact-split+./pad.yaml" to its files, in the order they apply. */
#pragma once

#include "design/interface.h"
#include "formats/yaml.h"

enum { MAX_LAYERS = 200 };

typedef enum LayerKind { LAYER_BASE, LAYER_PATCH, LAYER_PART } LayerKind;

typedef struct Layer {
    const char *name;
    const Source *source;
    const Yaml *root;
    LayerKind kind;
    bool sealed; /* part of the base: patches may replace what it replaced */
    bool named;  /* written in the design's name, not brought in by a `stack` */
} Layer;

typedef VEC(Layer) Layers;

/* `name` is as the user wrote it, at `origin` in `named_in` (NULL on the command line). */
bool stack_resolve(Arena *arena, const char *name, const Source *named_in, Origin origin,
                   Demands demands, Layers *layers, Error *error);

/* One file, without what it stacks. */
bool layer_read(Arena *arena, const Source *source, Layer *layer, Error *error);
