/* What log_line_prefix puts before each line of a stderr log. */
#pragma once

#include "base/text.h"

typedef struct LinePrefix {
    double time;    /* in seconds; NAN if it is not shown */
    bool is_coarse; /* the time has whole seconds only */
    Digest session; /* 0 if it is not shown */
    const char *database;
    size_t database_length;
} LinePrefix;

/* Reads a time as the server writes it, and returns what follows its zone; or NULL. */
const char *log_time_read(const char *text, LinePrefix *prefix);

/* By the server's setting if the text fits that, and else by what the usual ones have in common. */
LinePrefix log_prefix_read(const char *setting, const char *text);
