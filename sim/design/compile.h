/* From a routine's lines to steps, with all that it calls. */
#pragma once

#include "design/scope.h"

/* Appends the steps of a routine that no other calls. `origin` is where it was asked for. */
bool compile_entry(Compiler *compiler, const char *routine, Origin origin);
