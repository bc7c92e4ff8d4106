/* A lock that a statement takes and its transaction keeps: on rows, on a table, or an advisory one.
 */
#pragma once

#include "server/counters.h"

typedef enum HoldKind { HOLD_NONE, HOLD_ROWS, HOLD_TABLE, HOLD_ADVISORY } HoldKind;

typedef struct Hold {
    HoldKind kind;
    TableId table;          /* of the rows, or the first that is locked whole */
    const Statement *taker; /* the one that is waited for most; it may be a nested one */
} Hold;

/* Of kind HOLD_NONE if no statement locks them. */
Hold hold_of_rows(const Config *config, const Counters *counters, TableId table);

/* Of kind HOLD_NONE unless statements take locks that have this wait event. */
Hold hold_of_wait_event(const Config *config, const char *wait_event);

bool hold_is_taken_in_use(const Hold *hold, const TableUse *use);

/* By the statement itself, or by one that it runs. */
bool hold_is_taken_by(const Hold *hold, const Statement *statement);

/* The statement of a script that is the taker, or that runs it. */
const Statement *hold_sender(const Config *config, const Hold *hold);

/* Which statement takes it and how, and what keeps it held. */
const char *hold_sentence(Arena *arena, const Config *config, const Hold *hold);

/* "FILE:LINE", without the folder. */
const char *place_in_script(Arena *arena, Origin origin);
