/* Parsing one line of the design language: names, symbols and expressions. */
#pragma once

#include "base/error.h"
#include "design/operator.h"

enum { MAX_NESTING = 32, MAX_LINE_TERMS = 200 };

typedef enum TermKind { TERM_NUMBER, TERM_NAME, TERM_BINARY } TermKind;

typedef struct Term Term;
struct Term {
    TermKind kind;
    int64_t number;
    bool is_time; /* the number was written with a unit, and is in picoseconds */
    const char *name;
    Operator operation;
    const Term *left; /* of a name, its index if it has one */
    const Term *right;
};

typedef struct LineReader {
    Arena *arena;
    const char *at;
    Origin origin;
    Error *error;
    uint32_t depth;
    uint32_t terms;
} LineReader;

/* Each consumes what it names if that comes next. */
bool take_symbol(LineReader *reader, const char *symbol);
const char *take_name(LineReader *reader);

bool expect_symbol(LineReader *reader, const char *symbol);
bool at_line_end(LineReader *reader);
bool at_infix(LineReader reader);
bool expect_line_end(LineReader *reader);
const Term *read_expression(LineReader *reader);

/* A whole text as one expression. */
const Term *expression_parse(Arena *arena, const char *text, Origin origin, Error *error);
