/* The shell commands that would measure a point on a real server. */
#pragma once

#include "scenario/point.h"

/* One to a line. */
const char *pgbench_command(Arena *arena, const Point *point);
