/* Parsing a routine: its heading, and its lines into blocks by their indentation. */
#pragma once

#include "design/expression.h"
#include "design/primitive.h"
#include "formats/yaml.h"

typedef enum NodeKind {
    NODE_ASSIGN,
    NODE_PRIMITIVE,
    NODE_CALL, /* `inner` too */
    NODE_IF,
    NODE_WHILE,
    NODE_BREAK,
    NODE_RETURN
} NodeKind;

typedef struct Node Node;
typedef VEC(Node) Block;

struct Node {
    NodeKind kind;
    Origin origin;
    const char *target; /* the variable assigned, if any */
    const char *callee;
    bool is_bare; /* a call that is written like a step, without brackets */
    const Primitive *primitive;
    VEC(const Term *) arguments;
    const Term *value; /* or condition */
    Block body;
    Block otherwise;
};

typedef struct RoutineText {
    const char *name;
    Strings parameters;
    Block body;
    Origin origin;
} RoutineText;

/* From an entry such as "ClearXid(backend): | ...". */
bool routine_parse(Arena *arena, const Yaml *entry, RoutineText *routine, Error *error);
