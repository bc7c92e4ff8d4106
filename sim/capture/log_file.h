/* A server's log as a stream of records, whether it is stderr, csvlog or jsonlog. */
#pragma once

#include <signal.h>

#include "base/error.h"
#include "capture/log_prefix.h"

/* Its texts last only for the call that receives it. */
typedef struct LogRecord {
    LinePrefix prefix;
    const char *severity;
    const char *message;
    const char *detail;
} LogRecord;

/* How a long job shows that it goes on, and learns that it should stop. */
typedef struct Progress {
    FILE *stream; /* NULL for silence */
    volatile sig_atomic_t *interrupted;
} Progress;

typedef struct LogFile {
    const char *path;
    int64_t from; /* these are bytes */
    int64_t to;
    const char *line_prefix; /* the server's setting */
    Progress progress;
    void (*receive)(void *context, const LogRecord *record);
    void *context;
} LogFile;

/* Its size, which is 0 for a pipe. It fails if the file cannot be read. */
bool log_file_size(const char *path, int64_t *size, Error *error);

/* No error quotes the log. */
bool log_file_read(const LogFile *log, Error *error);
