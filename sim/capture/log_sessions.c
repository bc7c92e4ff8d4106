#include "capture/log_sessions.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A session that finds no free place near its own takes that of the one longest silent. */
enum { TABLE_SIZE = 1 << 15, PLACES_TRIED = 8 };
enum { MAX_STATEMENTS = 500 };

struct LogSession {
    Digest id;
    LoggedTransaction open; /* its lists are from malloc, and are freed when it ends */
    double first_time;
    double last_time; /* the end of its last statement */
    double last_heard;
    double prelude; /* the time of Parse and Bind, which counts with the next Execute */
    int locks_held; /* advisory locks of the session, which tie its transactions together */
    uint32_t commits;
    bool has_parsed;
    bool in_block;
    bool is_placed;       /* a BEGIN or COMMIT has shown where its transactions begin */
    bool awaits_duration; /* log_statement wrote the last message, before it ran */
    bool has_failed;
    bool is_unread;
};

static void forget_open(LogSession *session) {
    free(session->open.executions.items);
    free(session->open.keys.items);
    session->open = (LoggedTransaction){0};
    session->has_failed = session->is_unread = session->in_block = false;
    session->locks_held = 0;
    session->commits = 0;
}

static void close_if_whole(LogSessions *sessions, LogSession *session) {
    LoggedTransaction *open = &session->open;
    session->awaits_duration = false;
    if (session->in_block || (session->locks_held > 0 && !session->is_unread) ||
        (open->executions.count == 0 && !session->is_unread))
        return;
    const bool is_lone = open->executions.count == 1;
    const bool is_slow = is_lone && open->executions.items[0].duration >= sessions->slow_from;
    open->session = session->id;
    open->weight = is_slow ? sessions->sample_rate : 1;
    open->is_unsure = is_slow || (is_lone && !session->is_placed);
    if (session->has_failed)
        sessions->tally.failures++;
    else if (session->is_unread || !kinds_add(&sessions->kinds, open))
        sessions->tally.unread++;
    else
        sessions->tally.commits += open->weight * session->commits;
    forget_open(session);
}

static void end_session(LogSessions *sessions, LogSession *session) {
    if (session->id == 0)
        return;
    close_if_whole(sessions, session);
    forget_open(session);
    if (session->last_time > session->first_time)
        sessions->tally.session_seconds += session->last_time - session->first_time;
    *session = (LogSession){0};
}

static LogSession *session_of(LogSessions *sessions, const LinePrefix *prefix, bool may_begin) {
    if (sessions->table == NULL)
        sessions->table = NEW_ARRAY(sessions->kinds.arena, LogSession, TABLE_SIZE);
    LogSession *stalest = &sessions->table[prefix->session % TABLE_SIZE];
    for (size_t i = 0; i < PLACES_TRIED; i++) {
        LogSession *session = &sessions->table[(prefix->session + i) % TABLE_SIZE];
        if (session->id == prefix->session)
            return session;
        stalest = session->last_heard < stalest->last_heard ? session : stalest;
    }
    if (!may_begin)
        return NULL;
    end_session(sessions, stalest);
    sessions->tally.sessions++;
    *stalest = (LogSession){
        .id = prefix->session, .first_time = prefix->time, .last_heard = sessions->tally.sessions};
    return stalest;
}

static void *grown(void *items, size_t count, size_t size) {
    void *more = realloc(items, (count + 1) * size);
    if (more == NULL)
        abort();
    return more;
}

static void add_execution(LogSessions *sessions, LogSession *session,
                          const ShapedStatement *statement, Execution execution) {
    Shape *shape = statement->shape;
    LoggedTransaction *open = &session->open;
    if (shape->role == SHAPE_COMMIT && !session->in_block && !execution.is_joined) {
        sessions->tally.broken += session->is_placed;
        session->is_placed = true;
        return;
    }
    if (shape->role == SHAPE_BEGIN && session->in_block) {
        sessions->tally.broken += !session->has_failed;
        forget_open(session);
    }
    session->is_placed |= shape->role == SHAPE_BEGIN;
    session->in_block =
        shape->role == SHAPE_BEGIN || (session->in_block && shape->role != SHAPE_COMMIT);
    session->has_failed &= shape->role != SHAPE_ROLLBACK_TO;
    session->locks_held += sessions->sample_rate < 1 ? 0 : shape->session_locks;
    session->is_unread |= open->executions.count == MAX_STATEMENTS;
    shape->in_block |= session->in_block;
    sessions->tally.reads += shape->role == SHAPE_BEGIN || !shape->may_wait;
    if (session->is_unread)
        return;
    execution.gap = open->executions.count == 0 || execution.is_joined ? 0 : execution.gap;
    execution.commits = shape->role == SHAPE_COMMIT || (execution.commits && !session->in_block);
    open->executions.items =
        grown(open->executions.items, open->executions.count, sizeof execution);
    open->executions.items[open->executions.count++] = execution;
    open->keys.items = grown(open->keys.items, open->keys.count + shape->keys, sizeof(KeyValue));
    VEC_EACH (const KeyValue, key, statement->keys)
        open->keys.items[open->keys.count++] = *key;
}

/* The log has one duration for a message, which its queries share. */
static void time_last_message(LogSession *session, double duration, double time) {
    Execution *executions = session->open.executions.items;
    const size_t end = session->open.executions.count;
    size_t first = end;
    size_t queries = 0;
    while (first > 0 && (first == end || executions[first].is_joined))
        queries += executions[--first].shape->role == SHAPE_QUERY;
    for (size_t i = first; i < end; i++) {
        const bool is_query = executions[i].shape->role == SHAPE_QUERY;
        executions[i].duration =
            (float)(queries > 0 ? is_query * duration / (double)queries : (i == first) * duration);
        executions[i].commits |= is_query && executions[end - 1].commits;
    }
    session->last_time = time;
    session->prelude = 0;
}

static void add_message(LogSessions *sessions, LogSession *session, const LogRecord *record,
                        const char *sql, double duration, Protocol protocol) {
    LogTally *tally = &sessions->tally;
    const double time = record->prefix.time;
    const double start = time - session->prelude - (isnan(duration) ? 0 : duration);
    tally->by_protocol[protocol]++;
    tally->quick += !(duration >= sessions->slow_from);
    tally->first_time = tally->first_time > 0 ? fmin(tally->first_time, time) : time;
    tally->last_time = fmax(tally->last_time, time);
    tally->is_coarse |= record->prefix.is_coarse || isnan(time);
    Arena scratch = {0};
    ShapedStatements statements = {0};
    session->is_unread |=
        !shapes_read(sessions->shapes, &scratch, sql, record->detail, &statements);
    /* Under the extended protocol a lone statement commits at Sync, which is not timed. */
    VEC_EACH (const ShapedStatement, statement, statements)
        add_execution(sessions, session, statement,
                      (Execution){statement->shape, NAN, (float)(start - session->last_time),
                                  statement > statements.items, protocol == PROTOCOL_SIMPLE});
    session->commits += !session->in_block && session->open.executions.count > 0;
    session->has_parsed = false;
    session->last_time = time;
    session->awaits_duration = isnan(duration) && statements.count > 0;
    if (!isnan(duration) && statements.count > 0)
        time_last_message(session, session->prelude + duration, time);
    if (!session->awaits_duration)
        close_if_whole(sessions, session);
    arena_free(&scratch);
}

static bool take(const char **text, const char *prefix) {
    const bool found = text_starts(*text, prefix);
    *text += found ? strlen(prefix) : 0;
    return found;
}

/* In seconds; NAN if the text does not begin with one. */
static double take_duration(const char **text) {
    const char *rest = *text;
    if (!take(&rest, "duration: "))
        return NAN;
    char *unit = NULL;
    const double duration = strtod(rest, &unit) / 1000;
    if (!text_starts(unit, " ms") || !isfinite(duration) || duration < 0)
        return NAN;
    *text = skip_spaces(unit + strlen(" ms"));
    return duration;
}

static void read_activity(LogSessions *sessions, const LogRecord *record) {
    const char *text = record->message;
    const double duration = take_duration(&text);
    const bool is_simple = text_starts(text, "statement: ");
    const bool runs =
        is_simple || (text_starts(text, "execute ") && !text_starts(text, "execute fetch from "));
    const bool prepares = text_starts(text, "parse ") || text_starts(text, "bind ");
    const char *colon = strstr(text, ": ");
    if (((runs || prepares) && colon == NULL) || (!runs && isnan(duration)) ||
        (!runs && !prepares && *text != '\0') || strstr(text, OWN_MARK) != NULL)
        return;
    LogSession *session = session_of(sessions, &record->prefix, *text != '\0');
    if (session == NULL)
        return;
    session->last_heard = sessions->tally.sessions + 1;
    if (session->awaits_duration) {
        const bool is_its_duration = *text == '\0';
        if (is_its_duration)
            time_last_message(session, session->prelude + duration, record->prefix.time);
        close_if_whole(sessions, session);
        if (is_its_duration)
            return;
    }
    if (runs) {
        const bool is_unnamed = session->has_parsed || text_starts(text, "execute <unnamed>");
        add_message(sessions, session, record, colon + 2, duration,
                    is_simple    ? PROTOCOL_SIMPLE
                    : is_unnamed ? PROTOCOL_EXTENDED
                                 : PROTOCOL_PREPARED);
    } else if (duration < sessions->slow_from || session->in_block) {
        session->prelude += duration;
        session->has_parsed |= text_starts(text, "parse ");
    }
}

void log_sessions_receive(void *context, const LogRecord *record) {
    LogSessions *sessions = context;
    const char *database = record->prefix.database;
    if (*database != '\0' && !text_equal(database, sessions->database)) {
        sessions->tally.of_other_databases++;
    } else if (text_equal(record->severity, "LOG") &&
               !text_starts(record->message, "disconnection: ")) {
        read_activity(sessions, record);
    } else {
        LogSession *session = session_of(sessions, &record->prefix, false);
        if (session != NULL && text_equal(record->severity, "ERROR")) {
            session->has_failed |= session->in_block || session->awaits_duration;
            session->prelude = 0;
            close_if_whole(sessions, session);
        } else if (session != NULL && word_among(record->severity, "LOG FATAL")) {
            end_session(sessions, session);
        }
    }
}

void log_sessions_finish(LogSessions *sessions) {
    for (size_t i = 0; sessions->table != NULL && i < TABLE_SIZE; i++)
        end_session(sessions, &sessions->table[i]);
}
