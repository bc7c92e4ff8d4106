/* A design: a base with its patches, checked and compiled. */
#pragma once

#include "design/draft.h"
#include "design/program.h"

typedef struct Design {
    const char *name;
    Layers layers;
    Draft draft;
    Program program;
    Digest digest;                 /* of the program, the defaults and the ranges */
    Strings assumptions;           /* its literal times */
    VEC(const Constant *) guesses; /* the parameters that have a range */
} Design;

typedef struct DesignRequest {
    const char *name;
    const Source *named_in; /* NULL on the command line */
    Origin origin;
    Settings overrides;
    Demands demands;
    const Strings *costs;
} DesignRequest;

const Design *design_load(Arena *arena, const DesignRequest *request, Error *error);

/* From its draft to its program, without the checks that only a user's files need. */
bool design_compile(Arena *arena, Design *design, const Strings *costs, Error *error);

/* The base that the patches are stacked on. */
const Layer *design_base(const Design *design);
