/* A pgbench command that was pasted above its report. It shows what the report leaves out. */
#pragma once

#include "base/error.h"

typedef struct PastedCommand {
    bool initializes;  /* -i, after which no report comes */
    bool in_loop;      /* so it stands for all the reports that follow */
    bool reconnects;   /* -C */
    uint32_t clients;  /* -c; 0 if it is absent, or a shell variable */
    double rate;       /* -R; likewise */
    const char *setup; /* the host, port, database, variables and environment, as they were typed */
} PastedCommand;

/* False if the line holds no pgbench command. A prompt or prose may stand before it. */
bool command_line_read(Arena *arena, const char *line, PastedCommand *command);
