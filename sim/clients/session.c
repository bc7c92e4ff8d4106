#include "clients/session.h"

#include <math.h>
#include <string.h>

/* The lag that decides on overload is a mean over about this many transactions. */
enum { LAG_SMOOTHING = 64 };

/*
 * A client that is refused tries again after this long on average. pgbench would give up.
 * Assumed: applications back off for 0.1 to 10 s.
 */
#define RETRY_PAUSE SECOND

/*
 * Sleeps are appointments if no more than this many of a group's would end in one window. Each
 * appointment costs a stretch of simulation, so this only trades time for detail.
 */
enum { APPOINTMENTS_PER_WINDOW = 10 };

static bool is_seldom(const ClientGroup *group, const SeriesSpec *series, double cycle) {
    return series->duration > 0 &&
           cycle * APPOINTMENTS_PER_WINDOW >= (double)series_window(series) * group->clients;
}

bool group_seldom_starts(const ClientGroup *group, const SeriesSpec *series) {
    return is_seldom(group, series,
                     group->rate > 0 ? (double)SECOND / group->rate * group->clients
                                     : (double)group->think_time);
}

static bool is_over(const Session *session, Time now) {
    return session->group->until > 0 && now + session->clients->skipped >= session->group->until;
}

static uint32_t group_number(const Session *session) {
    return (uint32_t)(session->group - session->clients->server->config->groups.items);
}

static Roster *roster_of(const Session *session) {
    return &session->clients->rosters[group_number(session)];
}

void session_init(Session *session, uint32_t client_id) {
    const Server *server = session->clients->server;
    const Catalog *catalog = server->config->catalog;
    VEC_PUSH(server->arena, roster_of(session)->sessions, session);
    session->random = clients_split_random(session->clients);
    session->choice = random_bits(&session->random);
    session->is_new = session->group->from > 0;
    session->variables = NEW_ARRAY(server->arena, Value, catalog->variables.count);
    memcpy(session->variables, catalog->initial_values.items,
           catalog->initial_values.count * sizeof(Value));
    session->variables[VARIABLE_SCALE].integer = server->config->load.scale;
    session->variables[VARIABLE_CLIENT_ID].integer = client_id;
    session->variables[VARIABLE_DEFAULT_SEED].integer = (int64_t)server->config->control.seed;
    session->variables[VARIABLE_RANDOM_SEED].integer = (int64_t)server->config->control.seed;
}

/*
 * In [0, 1). A client that is not paced steps round by the golden ratio from a random start, and so
 * runs each script as often as its weight says. Chance would make a rare, heavy script the main
 * source of noise. Under a rate the chance matters: a run of heavy ones is what builds a queue.
 */
static double next_choice(Session *session) {
    if (session->group->rate > 0)
        return random_unit(&session->random);
    session->choice += GOLDEN_RATIO;
    return (double)(session->choice >> 11) * 0x1p-53;
}

static const Script *draw_script(Session *session) {
    const ClientGroup *group = session->group;
    if (group->mix.count == 1)
        return group->mix.items[0].script;
    double total = 0;
    VEC_EACH (const WeightedScript, part, group->mix)
        total += part->weight;
    double left = next_choice(session) * total;
    const WeightedScript *part = group->mix.items;
    while (part < VEC_LAST(group->mix) && (left -= part->weight) >= 0)
        part++;
    return part->script;
}

/* Returns when the client may go on. */
static Time begin_transaction(Session *session, Time now) {
    Server *server = session->clients->server;
    Schedule *schedule = session->schedule;
    if (session->clients->are_draining)
        return now + DAY;
    if (session->group->think_time > 0 && !session->has_thought && !session->is_new) {
        session->has_thought = true;
        return now + random_exponential(&session->random, (double)session->group->think_time);
    }
    /* The client may have waited for a CPU since its pause ended, and that is latency too. */
    session->began = session->has_thought ? session->woke_at : now;
    session->has_thought = false;
    session->script = draw_script(session);
    session->command = 0;
    session->random_at_start = session->random;
    session->tries = 1;
    session->clients->in_transaction++;
    if (session->is_new && !schedule->has_begun)
        schedule->last_start = now;
    schedule->has_begun = true;
    if (schedule->mean_gap > 0 && !session->is_new) {
        /* As in pgbench, latency counts from the time that was scheduled. */
        schedule->last_start = earlier(
            schedule->last_start + random_exponential(&schedule->random, schedule->mean_gap),
            now + DAY);
        session->began = schedule->last_start;
        const Time lag = later(now - session->began, 0);
        session->clients->schedule_lag += (lag - session->clients->schedule_lag) / LAG_SMOOTHING;
        server->counters->stages[STAGE_SCHEDULE_LAG] += (double)lag;
        roster_of(session)->punctual_starts += lag == 0;
    }
    session->is_new = false;
    session->engaged_from = later(session->began, now);
    return session->began;
}

static Value evaluate(Session *session, const Formula *formula, Origin origin) {
    Server *server = session->clients->server;
    Evaluator evaluator = {session->variables, &session->random, NULL};
    const Value value = formula_evaluate(&evaluator, formula);
    if (evaluator.problem != NULL)
        (void)STOP(server, origin,
                   command_failure_hint(&session->script->commands.items[session->command - 1]),
                   "%s", evaluator.problem);
    return value;
}

static uint64_t hash_of(Session *session, const Formulas *parts, uint64_t hash, Origin origin) {
    VEC_EACH (const Formula *const, part, *parts)
        hash = scrambled(hash + (uint64_t)value_integer(evaluate(session, *part, origin)));
    return hash;
}

/* A key of one integer is the row's number, so that neighbouring keys share their pages. */
static RowKey key_of(Session *session, const TableUse *use, Origin origin) {
    RowKey key = {.variant = hash_of(session, &use->name_parts, 0, origin)};
    key.table = scrambled((uint64_t)use->table + 1) + key.variant;
    if (use->selection == SELECT_SPREAD ||
        (use->action == ROW_INSERT && use->selection != SELECT_KEY))
        key.number = random_below(
            &session->random,
            (uint64_t)later((int64_t)session->clients->server->config->tables[use->table].rows, 1));
    else if (use->key.count == 1)
        key.number = (uint64_t)value_integer(evaluate(session, use->key.items[0], origin)) - 1;
    else
        key.number = hash_of(session, &use->key, 0, origin);
    return key;
}

static Time delay_of(Session *session, const Statement *statement) {
    const double seconds = statement->sleep != NULL
                               ? value_real(evaluate(session, statement->sleep, statement->origin))
                               : 0;
    return statement->wait + (Time)fmin(fmax(seconds * (double)SECOND, 0), (double)DAY);
}

static void add_request(Session *session, Message *message, const Statement *statement,
                        bool nested) {
    Arena *arena = session->clients->server->arena;
    VEC_PUSH(
        arena, message->requests,
        (Request){.statement = statement,
                  .advisory_key = hash_of(session, &statement->advisory.key, 0, statement->origin),
                  .argument =
                      statement->argument != NULL
                          ? value_integer(evaluate(session, statement->argument, statement->origin))
                          : 0,
                  .delay = delay_of(session, statement),
                  .first_key = (uint32_t)message->keys.count,
                  .nested = nested});
    VEC_EACH (const TableUse, use, statement->uses)
        VEC_PUSH(arena, message->keys, key_of(session, use, statement->origin));
}

/* Outside a transaction block, the commit follows at once. A deferred check keeps the keys that it
 * had. */
static void add_statement(Session *session, const Statement *statement) {
    Arena *arena = session->clients->server->arena;
    Message *message = &session->link.outbox;
    Message *deferred = &session->deferred;
    add_request(session, message, statement, false);
    VEC_EACH (const Statement, inner, statement->nested) {
        const int64_t times = inner->times != NULL
                                  ? value_integer(evaluate(session, inner->times, inner->origin))
                                  : 1;
        for (int64_t i = 0; i < times && i < MAX_ROWS; i++)
            add_request(session, inner->is_deferred ? deferred : message, inner, true);
    }
    const StatementKind kind = statement->kind;
    session->defers = kind == STATEMENT_BEGIN ||
                      (session->defers && kind != STATEMENT_COMMIT && kind != STATEMENT_ROLLBACK);
    if (session->defers && kind != STATEMENT_BEGIN)
        return;
    if (kind != STATEMENT_BEGIN && kind != STATEMENT_ROLLBACK) {
        VEC_EACH (Request, request, deferred->requests) {
            request->first_key += (uint32_t)message->keys.count;
            VEC_PUSH(arena, message->requests, *request);
        }
        VEC_EACH (const RowKey, key, deferred->keys)
            VEC_PUSH(arena, message->keys, *key);
    }
    deferred->requests.count = deferred->keys.count = 0;
}

static Time sleep_time(Session *session, const Command *command) {
    double time =
        value_real(evaluate(session, command->formula, command->origin)) * (double)command->unit;
    const Config *config = session->clients->server->config;
    const bool is_long =
        config->series.duration > 0 && time >= (double)series_window(&config->series);
    session->rest =
        is_long || is_seldom(session->group, &config->series, time) ? REST_APPOINTMENT : REST_SHORT;
    /* A run catches each client somewhere in a short sleep, not all at the start. */
    if (!session->has_slept && session->rest == REST_SHORT)
        time *= random_unit(&session->random);
    session->has_slept = true;
    return (Time)fmin(fmax(time, 0), (double)DAY);
}

static Intent end_transaction(Session *session, Time now) {
    Server *server = session->clients->server;
    if (session->link.in_block)
        (void)STOP(server, VEC_LAST(session->script->commands)->origin, "add COMMIT or END",
                   "the script ends inside a transaction");
    if (session->group->reconnects && !session->has_left && !server->stopped) {
        session->has_left = true;
        return INTENT_DISCONNECT;
    }
    session->has_left = session->is_unsettled = false;
    session->script = NULL;
    session->clients->in_transaction--;
    PoolClient *pooled = session->link.pooled;
    const Completion completion = {.group = group_number(session),
                                   .latency = now - session->began,
                                   .engaged = now - session->engaged_from,
                                   .pool_wait = pooled != NULL ? pooled->waited : 0,
                                   .has_failed = session->failure != FAILURE_NONE};
    session->failure = FAILURE_NONE;
    if (pooled != NULL)
        pooled->waited = 0;
    session->clients->on_completion(session->clients->observer, &completion);
    return INTENT_CONTINUE;
}

static Intent connect_or_wait(Session *session, Time now, Time *until) {
    if (!session->link.was_refused)
        return INTENT_CONNECT;
    session->link.was_refused = false;
    roster_of(session)->refusals++;
    session->rest = REST_SHORT;
    *until = now + random_exponential(&session->random, (double)RETRY_PAUSE);
    return INTENT_PAUSE;
}

/* A transaction that has sent nothing yet is dropped. */
static Intent leave(Session *session) {
    session->clients->in_transaction -= session->script != NULL;
    session->script = NULL;
    session->schedule->has_begun = false;
    if (session->link.is_open)
        return INTENT_DISCONNECT;
    session->rest = REST_FOR_GOOD;
    return INTENT_STOP;
}

static Intent run_commands(Session *session, Time now, Time *until) {
    Message *message = &session->link.outbox;
    while (session->command < session->script->commands.count) {
        const Command *command = &session->script->commands.items[session->command++];
        switch (command->kind) {
        case COMMAND_SET:
            session->variables[command->target] =
                evaluate(session, command->formula, command->origin);
            break;
        case COMMAND_JUMP_UNLESS:
        case COMMAND_JUMP:
            if (command->formula == NULL ||
                value_real(evaluate(session, command->formula, command->origin)) == 0)
                session->command = command->target;
            break;
        case COMMAND_SLEEP:
            if (is_over(session, now))
                break;
            *until = now + sleep_time(session, command);
            session->engaged_from += *until - now;
            return INTENT_SLEEP;
        case COMMAND_STATEMENT:
            add_statement(session, command->statement);
            break;
        default:
            if (message->requests.count == 0)
                break;
            VEC_LAST(message->requests)->syncs = true;
            if (command->kind == COMMAND_SEND)
                return INTENT_SEND;
        }
    }
    return end_transaction(session, now);
}

/* As pgbench does, it rolls back, and then tries again or gives up. False while it rolls back. */
static bool recover(Session *session) {
    if (session->link.failure != FAILURE_NONE) {
        session->failure = session->link.failure;
        session->link.failure = FAILURE_NONE;
        session->clients->deadlocks += session->failure == FAILURE_DEADLOCK;
        session->command = (uint32_t)session->script->commands.count;
        session->deferred.requests.count = session->deferred.keys.count = 0;
        session->defers = false;
    }
    if (session->link.in_block)
        return false;
    const uint32_t most = session->clients->server->config->load.max_tries;
    if (session->failure <= FAILURE_SERIALIZATION && session->tries != most) {
        session->failure = FAILURE_NONE;
        session->random = session->random_at_start;
        session->command = 0;
        session->tries++;
    }
    return true;
}

Intent session_advance(Session *session, Time now, Time *until) {
    if ((session->link.failure != FAILURE_NONE || session->failure != FAILURE_NONE) &&
        !recover(session))
        return INTENT_SEND;
    if (is_over(session, now) && (session->script == NULL || session->command == 0))
        return leave(session);
    while (session->script == NULL) {
        if ((*until = begin_transaction(session, now)) > now) {
            const SeriesSpec *series = &session->clients->server->config->series;
            session->rest =
                group_seldom_starts(session->group, series) ? REST_APPOINTMENT : REST_SHORT;
            return INTENT_PAUSE;
        }
    }
    if (!session->link.is_open && !session->has_left)
        return connect_or_wait(session, now, until);
    return run_commands(session, now, until);
}
