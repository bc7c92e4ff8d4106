#include "run/node.h"

#include "clients/pgbench.h"
#include "run/stream.h"
#include "server/audit.h"
#include "server/background.h"
#include "server/buffer_pool.h"
#include "server/heavyweight.h"
#include "server/history.h"
#include "server/rows.h"
#include "server/shmem.h"

bool node_start(Node *node, Server *server, uint64_t stream) {
    node->server = server;
    node->clients =
        (Clients){.server = server,
                  .random = random_stream(server->config->control.seed, stream_of_clients(stream))};
    if (!shmem_init(server))
        return false;
    audit_init(server);
    rows_init(server);
    heavyweight_init(server);
    history_init(server);
    buffer_pool_init(server);
    node->ramp_end = pgbench_start(&node->clients);
    background_start(server);
    return true;
}
