/* What a statement sends beyond its rows: notifications, and messages in the WAL. */
#pragma once

#include "workload/sql_reader.h"

/* A statement has one such call. Any further one gets a warning. */
void sql_set_call(const SqlReader *reader, ServerCall call, const Formula *argument);

/* A channel's number, which is the same for room_7, room_:id and 'room_' || :id if :id is 7. */
const Formula *sql_channel(const SqlReader *reader, const Node *name);
const Formula *sql_channel_named(const SqlReader *reader, const char *name);

/* A call of pg_logical_emit_message. */
void sql_read_message(const SqlReader *reader, const PgQuery__FuncCall *call);
