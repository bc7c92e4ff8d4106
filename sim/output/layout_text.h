/* A resolved design as text: its files, its fields by cache line, its scans and its routines. */
#pragma once

#include "design/design.h"

void layout_write(const Design *design, Text *text);
