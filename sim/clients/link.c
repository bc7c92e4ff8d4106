#include "clients/link.h"

static void on_direct_reply(void *subject, Cpu *sender) {
    Link *link = subject;
    link->is_open = link->login.backend != NULL;
    link->was_refused = !link->is_open;
    link->in_block = link->is_open && link->login.backend->in_block;
    link->failure = link->is_open ? link->login.backend->failure : FAILURE_NONE;
    link->on_reply(link->client, sender);
}

static void on_pooled_reply(void *subject, Cpu *sender) {
    Link *link = subject;
    link->is_open = true;
    link->in_block = link->pooled->in_block;
    link->failure = link->pooled->failure;
    link->on_reply(link->client, sender);
}

void link_init(Link *link, Server *server, Pooler *pooler, ReplyHandler *on_reply, void *client) {
    *link = (Link){.server = server,
                   .on_reply = on_reply,
                   .client = client,
                   .login = {.on_reply = on_direct_reply, .client = link}};
    if (pooler == NULL)
        return;
    link->pooled = NEW(server->arena, PoolClient);
    *link->pooled = (PoolClient){
        .pooler = pooler, .outbox = &link->outbox, .on_reply = on_pooled_reply, .context = link};
}

void link_adopt(Link *link, Backend *backend) {
    link->is_open = true;
    link->login.backend = backend;
    if (backend == NULL) {
        pooler_add_client(link->pooled->pooler);
        return;
    }
    backend->on_reply = on_direct_reply;
    backend->client = link;
}

void link_act(Link *link, LinkAction action, Cpu *sender, Time sent) {
    static const NoticeKind NOTICES[] = {
        [LINK_OPEN] = NOTICE_LOGIN, [LINK_SEND] = NOTICE_QUERY, [LINK_CLOSE] = NOTICE_LOGOUT};
    link->is_open &= action != LINK_CLOSE;
    if (link->pooled != NULL)
        pooler_deliver(link->pooled, NOTICES[action], sender, sent);
    else if (action == LINK_SEND)
        backend_deliver(link->login.backend, &link->outbox, sender, sent);
    else if (action == LINK_OPEN)
        postmaster_connect(link->server, &link->login, sender, sent);
    else
        postmaster_disconnect(&link->login, sender, sent);
}
