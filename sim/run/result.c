#include "run/result.h"

const char *const STATUS_NAMES[STATUS_COUNT] = {"converged", "capped", "overloaded", "starved"};
