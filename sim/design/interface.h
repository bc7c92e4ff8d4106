/* What the simulator tells a design's routines, and which of them it calls. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "design/lock_mode.h"

typedef enum Protocol { PROTOCOL_SIMPLE, PROTOCOL_EXTENDED, PROTOCOL_PREPARED } Protocol;

typedef enum StatementKind {
    STATEMENT_UTILITY,
    STATEMENT_SELECT,
    STATEMENT_INSERT,
    STATEMENT_UPDATE, /* also DELETE and SELECT FOR UPDATE */
    STATEMENT_BEGIN,
    STATEMENT_COMMIT,
    STATEMENT_ROLLBACK
} StatementKind;

/* What a statement does besides its rows. The comments say what its argument is. */
typedef enum ServerCall {
    CALL_NONE,
    CALL_COPY,
    CALL_NOTIFY,  /* the channel, which is never 0 */
    CALL_LISTEN,  /* the channel, or 0 for UNLISTEN */
    CALL_MESSAGE, /* the bytes that pg_logical_emit_message logs */
    CALL_FLUSHED_MESSAGE,
    CALL_TRANSACTIONAL_MESSAGE
} ServerCall;

typedef enum Entry {
    ENTRY_STATEMENT,
    ENTRY_NESTED_STATEMENT,
    ENTRY_END_STATEMENT,
    ENTRY_COMMIT,
    ENTRY_ABORT,
    /* A design need not have these. */
    ENTRY_ASSIGN_XID,
    ENTRY_CONNECT,
    ENTRY_EXIT,
    ENTRY_SIGNAL,
    ENTRY_COUNT
} Entry;

/* What a scenario may ask of a design beyond statements. A base names the part that has each. */
typedef struct Demands {
    bool connecting;
    bool standby;
} Demands;

/* A backend's first registers. Routines may read them, by the names in names.c. */
typedef enum Input {
    INPUT_ZERO,
    INPUT_ME,
    INPUT_PROTOCOL,
    INPUT_SYNCHRONOUS_COMMIT,
    INPUT_KIND,
    INPUT_ROWS,
    INPUT_TABLE,
    INPUT_REPEATABLE,
    INPUT_DYNAMIC,
    INPUT_STATED,
    INPUT_COUNT
} Input;

/* In place of a backend's number, or a table's. */
enum { NOBODY = -1 };
