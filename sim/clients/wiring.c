#include "clients/wiring.h"

#include <gsl/gsl_randist.h>

#include "machine/placement.h"

Wiring wiring_begin(Clients *clients) {
    Server *server = clients->server;
    const Config *config = server->config;
    Wiring wiring = {.server = server,
                     .numbers = NEW_ARRAY(server->arena, uint32_t, server->backend_count)};
    /* Neighbours in the process array are not neighbours on the machine. */
    for (uint32_t i = 0; i < server->backend_count; i++)
        wiring.numbers[i] = i;
    const gsl_rng generator = random_as_gsl(&clients->random);
    gsl_ran_shuffle(&generator, wiring.numbers, server->backend_count, sizeof *wiring.numbers);
    if (config->pool.pool_size > 0) {
        wiring.poolers = NEW_ARRAY(server->arena, Pooler *, config->pool.poolers);
        for (uint32_t i = 0; i < config->pool.poolers; i++)
            wiring.poolers[i] = pooler_new(server, i);
    } else if (config_forks(server->config)) {
        postmaster_start(server);
    }
    return wiring;
}

static Backend *next_backend(Wiring *wiring, Cpu *cpu) {
    return backend_new(wiring->server, wiring->numbers[wiring->backends++], cpu);
}

void wiring_add(Wiring *wiring, const ClientGroup *group, Cpu *cpu, Link *link,
                ReplyHandler *on_reply, void *client) {
    Server *server = wiring->server;
    const Config *config = server->config;
    const uint32_t number = wiring->links++;
    Pooler *pooler =
        wiring->poolers != NULL ? wiring->poolers[number % config->pool.poolers] : NULL;
    link_init(link, server, pooler, on_reply, client);
    /* A pool opens no more connections than it has clients. */
    if (pooler != NULL && number / config->pool.poolers < config->pool.pool_size)
        pooler_add_backend(pooler, next_backend(wiring, cpu));
    if (group_starts_connected(group))
        link_adopt(link, pooler == NULL ? next_backend(wiring, cpu) : NULL);
}

void wiring_end(Wiring *wiring) {
    Server *server = wiring->server;
    while (wiring->backends < server->backend_count)
        postmaster_add_spare(
            server, next_backend(wiring, placement_at_start(&server->machine, wiring->backends)));
}
