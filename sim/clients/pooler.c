#include "clients/pooler.h"

#include "machine/placement.h"
#include "machine/scheduler.h"
#include "machine/speed.h"

/*
 * A pooler touches this many times less memory than a backend.
 * Assumed: as for a pgbench thread, which does work of the same kind. Range: 2 to 8.
 */
enum { WORKING_SET_DIVISOR = 4 };

/*
 * What the kernel and the pooler touch of one socket when it carries a message.
 * Assumed: Linux's tcp_sock alone has about this size. Range: 1 to 8 kB.
 */
enum { SOCKET_BYTES = 2048 };

typedef struct Notices {
    Notice *first;
    Notice *last;
    uint32_t count;
} Notices;

/* On the server's machine it is a process. On one of its own it is a chain of timers. */
struct Pooler {
    Process process;
    Server *server;
    bool is_remote;
    uint32_t sockets; /* of its clients and its servers */
    Notices ready;
    uint32_t polled; /* of the ready ones, those that its last poll saw */
    Notices waiting;
    VEC(Backend *) idle; /* the one that was freed last is lent first */
    Notice *current;
    Time last_return;
};

static void append(Notices *notices, Notice *notice) {
    *(notices->count++ == 0 ? &notices->first : &notices->last->next) = notice;
    notices->last = notice;
}

static Notice *take(Notices *notices) {
    Notice *notice = notices->first;
    notices->first = notice->next;
    notices->count--;
    return notice;
}

static void on_backend_reply(void *subject, Cpu *sender);

static void lend(PoolClient *client, Backend *backend) {
    client->backend = backend;
    backend->on_reply = on_backend_reply;
    backend->client = client;
}

/* The longest waiter gets the connection at once, and its query is the next thing to be sent. */
static void take_back(Pooler *pooler, PoolClient *from, Time now) {
    Backend *backend = from->backend;
    from->backend = NULL;
    pooler->last_return = now;
    if (pooler->waiting.count == 0) {
        VEC_PUSH(pooler->server->arena, pooler->idle, backend);
        return;
    }
    Notice *query = take(&pooler->waiting);
    lend(query->client, backend);
    query->client->is_waiting = false;
    query->client->waited += now - query->since;
    pooler->server->counters->stages[STAGE_POOL_QUEUE] += (double)(now - query->since);
    query->since = now;
    query->next = pooler->ready.first;
    pooler->ready.first = query;
    pooler->ready.last = pooler->ready.count++ == 0 ? query : pooler->ready.last;
    pooler->polled++;
}

/* The more sockets take turns, the likelier it is that one has left the cache since its last. */
static Time cold_socket_time(const Pooler *pooler) {
    const Server *server = pooler->server;
    const double bytes = (double)pooler->sockets * SOCKET_BYTES;
    return time_scaled(server->costs[COST_POOLER_COLD_SOCKET],
                       bytes / (bytes + (double)server->machine.spec.l2_size));
}

/* Takes the next notice, and returns the work that it needs. */
static Time begin_notice(Pooler *pooler) {
    const Time *costs = pooler->server->costs;
    const Load *load = &pooler->server->config->load;
    Time work = 0;
    if (pooler->polled == 0) {
        pooler->polled = pooler->ready.count;
        work += costs[COST_POOLER_POLL];
    }
    pooler->polled--;
    const Notice *notice = pooler->current = take(&pooler->ready);
    PoolClient *client = notice->client;
    if (notice->kind == NOTICE_LOGIN || notice->kind == NOTICE_LOGOUT) {
        pooler->sockets = notice->kind == NOTICE_LOGIN ? pooler->sockets + 1 : pooler->sockets - 1;
        return work + costs[COST_POOLER_LOGIN] / 2;
    }
    if (client->backend == NULL && pooler->idle.count > 0)
        lend(client, pooler->idle.items[--pooler->idle.count]);
    if (client->backend == NULL)
        return work + costs[COST_POOLER_PAUSE];
    const int tcp_links = (load->client_location != CLIENT_LOCAL) + pooler->is_remote;
    return work + costs[COST_POOLER_FORWARD] + cold_socket_time(pooler) +
           tcp_links * costs[COST_POOLER_TCP_EXTRA];
}

static void on_query_arrival(void *context, void *subject) {
    const Server *server = context;
    const PoolClient *client = subject;
    backend_deliver(client->backend, client->outbox, NULL, server->machine.now);
}

/* `cpu` has the turn; it is NULL on a machine of the pooler's own. */
static void finish_notice(Pooler *pooler, Cpu *cpu, Time now) {
    Server *server = pooler->server;
    Notice *notice = pooler->current;
    PoolClient *client = notice->client;
    pooler->current = NULL;
    if (notice->kind != NOTICE_LOGOUT)
        server->counters->stages[STAGE_POOLER] += (double)(now - notice->since);
    if (notice->kind == NOTICE_QUERY && client->backend == NULL) {
        notice->since = now;
        client->is_waiting = true;
        append(&pooler->waiting, notice);
    } else if (notice->kind == NOTICE_QUERY && cpu == NULL) {
        timers_add(&server->machine.timers, now + server->machine.spec.network_latency,
                   on_query_arrival, server, client);
    } else if (notice->kind == NOTICE_QUERY) {
        backend_deliver(client->backend, client->outbox, cpu, now);
    } else if (notice->kind == NOTICE_LOGOUT) {
        if (client->backend != NULL)
            take_back(pooler, client, now);
    } else {
        client->in_block = client->backend != NULL && client->backend->in_block;
        client->failure = client->backend != NULL ? client->backend->failure : FAILURE_NONE;
        if (client->backend != NULL && !client->in_block &&
            server->config->pool.pool_mode == POOL_TRANSACTION)
            take_back(pooler, client, now);
        client->on_reply(client->context, cpu);
    }
}

/* The kernel counts a process's switches as its own time. */
static Time switch_time(const Machine *machine) {
    return time_scaled(machine->spec.switch_time, machine->spec.kernel_factor);
}

static void resume(Process *process) {
    Pooler *pooler = (Pooler *)process;
    Server *server = pooler->server;
    Cpu *cpu = process->cpu;
    while (cpu_has_turn(&server->machine, cpu)) {
        const Time before = cpu->clock;
        if (pooler->current != NULL) {
            finish_notice(pooler, cpu, cpu->clock);
        } else if (pooler->ready.count > 0) {
            const Core *sender = pooler->ready.first->sender;
            process_use_socket(&server->machine, process, sender, begin_notice(pooler));
        } else {
            server->counters->pooler_cpu += (double)switch_time(&server->machine);
            process_block(process);
            return;
        }
        server->counters->pooler_cpu += (double)(cpu->clock - before);
    }
}

static void on_remote_work_done(void *context, void *subject);

static void begin_remote_work(Pooler *pooler, bool was_asleep) {
    Machine *machine = &pooler->server->machine;
    const Time work =
        time_scaled(begin_notice(pooler), random_jitter(&machine->random, WORK_SPREAD)) +
        (was_asleep ? switch_time(machine) : 0);
    const Time delay = was_asleep ? machine->spec.wake_latency : 0;
    pooler->server->counters->pooler_cpu += (double)work;
    timers_add(&machine->timers, machine->now + delay + work, on_remote_work_done, pooler, NULL);
}

static void on_remote_work_done(void *context, void *subject) {
    (void)subject;
    Pooler *pooler = context;
    finish_notice(pooler, NULL, pooler->server->machine.now);
    if (pooler->ready.count > 0)
        begin_remote_work(pooler, false);
}

void pooler_deliver(PoolClient *client, NoticeKind kind, Cpu *sender, Time sent) {
    Pooler *pooler = client->pooler;
    Machine *machine = &pooler->server->machine;
    Notice *notice = kind == NOTICE_LOGOUT ? &client->logout : &client->exchange;
    *notice = (Notice){kind, client, sender != NULL ? sender->core : NULL, sent, NULL};
    append(&pooler->ready, notice);
    if (pooler->is_remote && pooler->current == NULL)
        begin_remote_work(pooler, true);
    else if (!pooler->is_remote && pooler->process.blocked)
        process_wake(machine, &pooler->process, sender, WAKE_SYNC);
}

static void on_reply_arrival(void *context, void *subject) {
    const Server *server = context;
    pooler_deliver(subject, NOTICE_REPLY, NULL, server->machine.now);
}

static void on_backend_reply(void *subject, Cpu *sender) {
    PoolClient *client = subject;
    Server *server = client->pooler->server;
    if (client->pooler->is_remote)
        timers_add(&server->machine.timers, sender->clock + server->machine.spec.network_latency,
                   on_reply_arrival, server, client);
    else
        pooler_deliver(client, NOTICE_REPLY, sender, sender->clock);
}

Pooler *pooler_new(Server *server, uint32_t number) {
    Pooler *pooler = NEW(server->arena, Pooler);
    pooler->server = server;
    pooler->is_remote = server->config->pool.pooler_location == CLIENT_REMOTE;
    server->counters->poolers++;
    if (!pooler->is_remote)
        process_init(&server->machine, &pooler->process, resume,
                     placement_at_start(&server->machine, server->worker_slots + number),
                     server->config->factors.working_set / WORKING_SET_DIVISOR);
    return pooler;
}

void pooler_add_client(Pooler *pooler) {
    pooler->sockets++;
}

void pooler_add_backend(Pooler *pooler, Backend *backend) {
    pooler->sockets++;
    VEC_PUSH(pooler->server->arena, pooler->idle, backend);
}

Time pooler_last_return(const Pooler *pooler) {
    return pooler->last_return;
}
