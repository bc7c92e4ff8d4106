#include "server/session_settings.h"

struct OwnSettings {
    ServerSettings current;
    ServerSettings at_commit;
    ServerSettings at_abort;
};

void session_settings_assign(Worker *worker, const Assignment *assignment) {
    const ServerSettings *defaults = &worker->server->config->settings;
    if (worker->own_settings == NULL) {
        worker->own_settings = NEW(worker->server->arena, OwnSettings);
        worker->settings = &worker->own_settings->current;
        session_settings_reset(worker);
    }
    const Param *param = assignment->param;
    const double value = assignment->resets ? param_get(param, defaults) : assignment->value;
    param_put(param, &worker->own_settings->current, value);
    if (!assignment->is_local)
        param_put(param, &worker->own_settings->at_commit, value);
}

void session_settings_end_transaction(Worker *worker) {
    OwnSettings *own = worker->own_settings;
    if (own == NULL)
        return;
    const ServerSettings kept = worker->transaction.is_aborting ? own->at_abort : own->at_commit;
    *own = (OwnSettings){kept, kept, kept};
}

void session_settings_reset(Worker *worker) {
    const ServerSettings *defaults = &worker->server->config->settings;
    if (worker->own_settings != NULL)
        *worker->own_settings = (OwnSettings){*defaults, *defaults, *defaults};
}
