/* Recognises a patch that does nothing but spend time, since a gain from it needs a reason. */
#pragma once

#include "design/program.h"

/* The program has all the baseline's steps, in order, and beyond them only more `work`. */
bool only_adds_work(const Program *program, const Program *baseline);
