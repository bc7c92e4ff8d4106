#include "server/postmaster.h"

#include "machine/placement.h"
#include "machine/scheduler.h"
#include "machine/speed.h"
#include "server/shmem.h"

typedef VEC(Backend *) Backends;

struct Postmaster {
    Process process;
    Server *server;
    Login *first; /* the listen queue */
    Login *last;
    Login *forking;
    Backends exited;
    Backends spare;
};

static void wake(Postmaster *postmaster, Cpu *waker) {
    if (postmaster->process.blocked)
        process_wake(&postmaster->server->machine, &postmaster->process, waker, WAKE_SYNC);
}

static bool is_full(const Server *server) {
    const uint32_t limit = server->config->settings.max_connections;
    return limit > 0 && server->open_connections >= limit;
}

/* Both a fork and an exit cost more, the more children there are. */
static void work(Postmaster *postmaster, OwnCost cost) {
    Server *server = postmaster->server;
    const Time before = postmaster->process.cpu->clock;
    process_work(&server->machine, &postmaster->process,
                 server->costs[cost] + server->open_connections *
                                           earlier(server->costs[COST_POSTMASTER_CHILD], SECOND));
    server->counters->postmaster_cpu += (double)(postmaster->process.cpu->clock - before);
}

/* A real server forks first and refuses then, so a refusal costs the postmaster no less. */
static void finish_fork(Postmaster *postmaster) {
    Server *server = postmaster->server;
    Login *login = postmaster->forking;
    Cpu *cpu = postmaster->process.cpu;
    postmaster->forking = NULL;
    server->counters->stages[STAGE_POSTMASTER] += (double)(cpu->clock - login->sent);
    if (is_full(server) || postmaster->spare.count == 0) {
        login->on_reply(login->client, cpu);
        work(postmaster, COST_POSTMASTER_REAP);
        return;
    }
    Backend *backend = login->backend = postmaster->spare.items[--postmaster->spare.count];
    shmem_set_connections(server, server->open_connections + 1);
    /* It is a new process, and must not inherit the CPU of the last one in its slot. */
    if (backend->worker.process.blocked) {
        backend->worker.process.cpu = placement_on_fork(&server->machine);
        caches_adopt(&server->machine, &backend->worker.process);
    }
    backend->on_reply = login->on_reply;
    backend->client = login->client;
    backend_deliver(backend, &(Message){.kind = MESSAGE_STARTUP}, cpu, cpu->clock);
}

static void resume(Process *process) {
    Postmaster *postmaster = (Postmaster *)process;
    Server *server = postmaster->server;
    while (cpu_has_turn(&server->machine, process->cpu)) {
        if (postmaster->forking != NULL) {
            finish_fork(postmaster);
        } else if (postmaster->exited.count > 0) {
            Backend *backend = postmaster->exited.items[--postmaster->exited.count];
            VEC_PUSH(server->arena, postmaster->spare, backend);
            work(postmaster, COST_POSTMASTER_REAP);
        } else if (postmaster->first != NULL && (postmaster->spare.count > 0 || is_full(server))) {
            postmaster->forking = postmaster->first;
            postmaster->first = postmaster->first->next;
            work(postmaster, COST_POSTMASTER_FORK);
        } else {
            process_block(process);
            return;
        }
    }
}

void postmaster_start(Server *server) {
    Postmaster *postmaster = server->postmaster = NEW(server->arena, Postmaster);
    postmaster->server = server;
    process_init(&server->machine, &postmaster->process, resume,
                 placement_at_start(&server->machine, server->worker_slots),
                 server->config->factors.working_set);
}

void postmaster_add_spare(Server *server, Backend *backend) {
    VEC_PUSH(server->arena, server->postmaster->spare, backend);
    shmem_set_connections(server, server->open_connections - 1);
}

void postmaster_connect(Server *server, Login *login, Cpu *sender, Time sent) {
    Postmaster *postmaster = server->postmaster;
    login->sent = sent;
    login->next = NULL;
    *(postmaster->first == NULL ? &postmaster->first : &postmaster->last->next) = login;
    postmaster->last = login;
    wake(postmaster, sender);
}

static void on_exit_of(void *subject, Cpu *cpu) {
    Backend *backend = subject;
    Server *server = backend->worker.server;
    shmem_set_connections(server, server->open_connections - 1);
    VEC_PUSH(server->arena, server->postmaster->exited, backend);
    wake(server->postmaster, cpu);
}

void postmaster_disconnect(Login *login, Cpu *sender, Time sent) {
    Backend *backend = login->backend;
    login->backend = NULL;
    backend->on_reply = on_exit_of;
    backend->client = backend;
    backend_deliver(backend, &(Message){.kind = MESSAGE_TERMINATE}, sender, sent);
}
