/* The shell commands that would measure a point on a real server. */
#pragma once

#include "scenario/point.h"

/* One to a line. */
const char *pgbench_command(Arena *arena, const Point *point);

/* After a space, and in quotes if it needs them. */
void text_add_shell_word(Text *text, const char *word);
