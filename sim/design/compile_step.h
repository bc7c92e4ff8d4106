/* Compiles one of the language's built-in steps, such as `read` or `work`. */
#pragma once

#include "design/scope.h"

bool compile_primitive(Scope *scope, const Node *node, Register result);
