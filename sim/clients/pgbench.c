#include "clients/pgbench.h"

#include "clients/session.h"
#include "clients/wiring.h"
#include "machine/placement.h"
#include "machine/scheduler.h"
#include "machine/speed.h"

/*
 * A pgbench thread touches this many times less memory than a backend.
 * Assumed: it has about a quarter of a backend's user time (models/costs.yaml). Range: 2 to 8.
 */
enum { THREAD_WORKING_SET_DIVISOR = 4 };

typedef struct Client Client;

typedef struct Thread {
    Process process;
    Server *server;
    Schedule schedule;
    uint32_t clients;
    Client *first_ready;
    Client *last_ready;
    uint32_t ready;
    uint32_t polled; /* of the ready ones, those that its last poll saw */
    Client *current;
    Client *connecting; /* libpq blocks the whole thread until that one is connected */
    bool sending;
} Thread;

struct Client {
    Session session; /* comes first, so that a roster leads back here */
    Thread *thread;
    Client *next_ready;
    const Core *replier; /* NULL if it woke from a sleep */
    Time mark;           /* since when it has waited for its thread */
    LinkAction action;   /* that is on its way to the server */
    bool starts_at_server;
};

static bool runs_off_machine(const Server *server) {
    return server->config->load.client_location == CLIENT_REMOTE ||
           config_frees(server->config, WHAT_IF_PGBENCH, 0);
}

static Time one_way(const Server *server) {
    return server->config->load.client_location == CLIENT_REMOTE
               ? server->machine.spec.network_latency
               : 0;
}

static void make_ready(Client *client, Cpu *waker) {
    Thread *thread = client->thread;
    if (thread->ready++ == 0) {
        thread->first_ready = thread->last_ready = client;
    } else if (client == thread->connecting) {
        client->next_ready = thread->first_ready;
        thread->first_ready = client;
    } else {
        thread->last_ready->next_ready = client;
        thread->last_ready = client;
    }
    if (client == thread->connecting)
        thread->connecting = NULL;
    if (thread->process.blocked && thread->connecting == NULL)
        process_wake(&thread->server->machine, &thread->process, waker, WAKE_SYNC);
}

static void on_timer(void *context, void *subject);

/* A timer cannot be taken back, so that of a client who was woken early finds it awake. */
static void on_waking(void *context, void *subject) {
    const Server *server = context;
    Client *client = subject;
    Session *session = &client->session;
    if (session->rest != REST_SHORT && session->rest != REST_APPOINTMENT)
        return;
    session->is_unsettled |= session->rest == REST_APPOINTMENT;
    session->rest = REST_NONE;
    client->mark = session->woke_at = server->machine.now;
    on_timer(context, client);
}

/* When a group's time is over, its sleeps are cut short. */
static void on_groups_end(void *context, void *subject) {
    const Roster *roster = subject;
    VEC_EACH (Session *const, session, roster->sessions) {
        (*session)->is_unsettled = true;
        on_waking(context, (Client *)*session);
    }
}

/* The client does nothing until then. */
static void client_pause(Client *client, Intent intent, Time now, Time until) {
    Server *server = client->thread->server;
    Session *session = &client->session;
    if (intent == INTENT_SLEEP)
        server->counters->stages[STAGE_SCRIPT_SLEEP] += (double)(until - now);
    if (intent == INTENT_SLEEP && link_backend(&session->link) != NULL)
        link_backend(&session->link)->worker.stated_pauses += until - now;
    client->replier = NULL;
    client->mark = until;
    session->is_unsettled &= session->rest == REST_NONE;
    if (session->rest == REST_APPOINTMENT)
        timers_add(&session->clients->agenda, until + session->clients->skipped, on_waking, server,
                   client);
    else if (session->rest != REST_FOR_GOOD)
        timers_add(&server->machine.timers, until,
                   session->rest == REST_SHORT ? on_waking : on_timer, server, client);
}

static void on_arrival(void *context, void *subject) {
    const Server *server = context;
    Client *client = subject;
    link_act(&client->session.link, client->action, NULL, server->machine.now - one_way(server));
}

static void on_timer(void *context, void *subject) {
    Server *server = context;
    Client *client = subject;
    if (!runs_off_machine(server) && !client->starts_at_server) {
        make_ready(client, NULL);
        return;
    }
    client->starts_at_server = false;
    const Time now = server->machine.now;
    Time until = now;
    server->counters->stages[STAGE_PGBENCH_QUEUE] += (double)(now - client->mark);
    const Intent intent = session_advance(&client->session, now, &until);
    if (intent == INTENT_SEND || intent == INTENT_CONNECT) {
        /* TCP's handshake takes a round trip first. */
        const Time way = (intent == INTENT_CONNECT ? 3 : 1) * one_way(server);
        client->action = (LinkAction)intent;
        timers_add(&server->machine.timers, now + way, on_arrival, server, client);
        return;
    }
    if (intent == INTENT_DISCONNECT)
        link_act(&client->session.link, LINK_CLOSE, NULL, now);
    client_pause(client, intent, now, intent == INTENT_CONTINUE ? now : until);
}

static void on_reply(void *subject, Cpu *sender) {
    Client *client = subject;
    Server *server = client->thread->server;
    client->mark = sender != NULL ? sender->clock : server->machine.now;
    client->replier = sender != NULL ? sender->core : NULL;
    if (runs_off_machine(server))
        timers_add(&server->machine.timers, client->mark + one_way(server), on_timer, server,
                   client);
    else
        make_ready(client, sender);
}

static void thread_work(Thread *thread, Time work, const Core *sender) {
    Server *server = thread->server;
    const Cpu *cpu = thread->process.cpu;
    const Time before = cpu->clock;
    process_use_socket(&server->machine, &thread->process, sender, work);
    server->counters->stages[STAGE_PGBENCH_CPU] += (double)(cpu->clock - before);
    const Backend *backend = link_backend(&thread->current->session.link);
    if (before < server->recording.end && backend != NULL)
        timeline_add(server,
                     (Span){"pgbench", before, cpu->clock, backend->worker.number, cpu->id});
}

static Time socket_call(const Server *server, OwnCost call) {
    const bool is_tcp = server->config->load.client_location == CLIENT_LOOPBACK;
    return server->costs[call] + (is_tcp ? server->costs[COST_TCP_EXTRA] : 0);
}

static void take_ready_client(Thread *thread) {
    const Time *costs = thread->server->costs;
    Client *client = thread->current = thread->first_ready;
    Time work = client->replier != NULL ? socket_call(thread->server, COST_SOCKET_RECEIVE) +
                                              costs[COST_CLIENT_ROUND_TRIP]
                                        : 0;
    if (thread->polled == 0) {
        thread->polled = thread->ready;
        work += costs[COST_CLIENT_POLL] +
                thread->clients * earlier(costs[COST_CLIENT_POLL_ENTRY], MILLISECOND);
    }
    thread->first_ready = client->next_ready;
    thread->ready--;
    thread->polled--;
    /* A client's start is no part of a latency. */
    if (client->session.script != NULL || client->session.has_thought)
        thread->server->counters->stages[STAGE_PGBENCH_QUEUE] +=
            (double)(thread->process.cpu->clock - client->mark);
    thread_work(thread, work, client->replier);
}

/* False if the thread must return to the scheduler. */
static bool serve_current_client(Thread *thread) {
    Server *server = thread->server;
    Client *client = thread->current;
    const Time now = thread->process.cpu->clock;
    const bool had_reply = client->replier != NULL;
    Time until = now;
    const Intent intent = session_advance(&client->session, now, &until);
    client->replier = NULL;
    if (intent <= INTENT_DISCONNECT) {
        const int64_t statements = (int64_t)client->session.link.outbox.requests.count;
        client->action = (LinkAction)intent;
        thread_work(
            thread,
            socket_call(server, intent == INTENT_CONNECT ? COST_CLIENT_CONNECT : COST_SOCKET_SEND) +
                statements * earlier(server->costs[COST_CLIENT_STATEMENT], SECOND),
            NULL);
        thread->sending = true;
    } else if (intent != INTENT_CONTINUE) {
        client_pause(client, intent, now, until);
        thread->current = NULL;
    } else if (!had_reply) {
        thread_work(thread, server->costs[COST_CLIENT_STATEMENT], NULL);
    }
    /* Even if all costs are zero, each transaction is an event, so that the budget ends the run. */
    return !server->stopped &&
           (intent != INTENT_CONTINUE || (had_reply && now > server->machine.now));
}

static void finish_sending(Thread *thread) {
    Client *client = thread->current;
    Cpu *cpu = thread->process.cpu;
    thread->sending = false;
    thread->current = client->action == LINK_CLOSE ? client : NULL;
    thread->connecting = client->action == LINK_OPEN ? client : NULL;
    link_act(&client->session.link, client->action, cpu, cpu->clock);
}

static void resume_thread(Process *process) {
    Thread *thread = (Thread *)process;
    for (;;) {
        const bool has_turn = cpu_has_turn(&thread->server->machine, process->cpu);
        if (thread->sending) {
            if (!has_turn)
                return;
            finish_sending(thread);
        } else if (thread->current != NULL) {
            if (!serve_current_client(thread))
                return;
        } else if (thread->ready > 0 && thread->connecting == NULL) {
            take_ready_client(thread);
        } else {
            if (has_turn)
                process_block(process);
            return;
        }
    }
}

/*
 * Clients that start together stay in step, so they start at random over about the time that one
 * transaction will take.
 */
static Time ramp_time(const Server *server, const ClientGroup *group) {
    const Time *costs = server->costs;
    const double round_trip = 4 * (double)(costs[COST_SOCKET_SEND] + costs[COST_SOCKET_RECEIVE] +
                                           costs[COST_BACKEND_ROUND_TRIP]);
    const double queue = 1 + (double)server->client_count / server->machine.cpu_count;
    const double forks = group->reconnects && server->postmaster != NULL
                             ? (double)costs[COST_POSTMASTER_FORK] * group->clients
                             : 0;
    const double time = round_trip * queue * group->mix.items[0].script->round_trips + forks;
    return time < (double)HOUR ? (Time)time : HOUR;
}

static void start_client(Client *client, Time ramp) {
    Session *session = &client->session;
    const ClientGroup *group = session->group;
    const double place = random_unit(&session->clients->random);
    session->rest = group->from > 0 ? REST_APPOINTMENT : REST_SHORT;
    client_pause(client, INTENT_PAUSE, 0,
                 group->from + time_scaled(group->from > 0 ? group->jitter : ramp, place));
    session->is_unsettled = group->from == 0;
}

static Time start_group(Clients *all, const ClientGroup *group, Wiring *wiring) {
    const uint32_t first = wiring->links;
    Server *server = all->server;
    Machine *machine = &server->machine;
    const uint32_t thread_count = load_threads(&server->config->load, group->clients);
    /* With no CPU idle, Linux's wake-ups draw each thread and its one backend onto one CPU. */
    const bool paired =
        thread_count == group->clients && server->backend_count >= machine->cpu_count;
    const Time ramp = ramp_time(server, group);
    Thread *threads = NEW_ARRAY(server->arena, Thread, thread_count);
    Client *clients = NEW_ARRAY(server->arena, Client, group->clients);
    server->counters->pgbench_threads += runs_off_machine(server) ? 0 : thread_count;
    for (uint32_t i = 0; i < group->clients; i++) {
        Thread *thread = &threads[i % thread_count];
        Cpu *cpu = placement_at_start(machine, first + i);
        clients[i] =
            (Client){.session = {.clients = all, .group = group, .schedule = &thread->schedule},
                     .thread = thread};
        wiring_add(wiring, group, cpu, &clients[i].session.link, on_reply, &clients[i]);
        if (i < thread_count && !runs_off_machine(server))
            process_init(machine, &thread->process, resume_thread,
                         paired ? cpu : placement_at_start(machine, first + i),
                         server->config->factors.working_set / THREAD_WORKING_SET_DIVISOR);
        if (paired || runs_off_machine(server))
            cpu->load = 1;
        thread->server = server;
        thread->clients++;
        if (group->rate > 0)
            thread->schedule = (Schedule){.random = clients_split_random(all),
                                          .mean_gap = (double)SECOND / group->rate *
                                                      group->clients / thread->clients};
        /* Or a long run queue would hold all threads first and then all backends, round after
         * round. */
        clients[i].starts_at_server =
            random_unit(&all->random) < 0.5 && group_starts_connected(group);
        session_init(&clients[i].session, i);
        start_client(&clients[i], ramp);
    }
    Roster *roster = &all->rosters[group - server->config->groups.items];
    for (uint32_t i = 0; i < thread_count && group->rate > 0; i++)
        VEC_PUSH(server->arena, roster->schedules, &threads[i].schedule);
    if (group->until > 0)
        timers_add(&all->agenda, group->until, on_groups_end, server, roster);
    return ramp;
}

Time pgbench_start(Clients *clients) {
    const Server *server = clients->server;
    clients->rosters = NEW_ARRAY(server->arena, Roster, server->config->groups.count);
    timers_init(&clients->agenda, server->arena);
    Wiring wiring = wiring_begin(clients);
    Time ramp = 0;
    VEC_EACH (const ClientGroup, group, server->config->groups)
        if (group->clients > 0)
            ramp = later(ramp, start_group(clients, group, &wiring));
    wiring_end(&wiring);
    return ramp;
}
