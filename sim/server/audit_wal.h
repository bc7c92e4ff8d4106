/*
 * WAL is written out only after it has been copied. A process answers for the records up to its
 * own last one or, if it logs nothing, for all that it writes.
 */
#pragma once

#include "server/finding.h"

typedef struct WalAudit WalAudit;

WalAudit *wal_audit_new(const Server *server);

/* True if the worker has a record that it has yet to copy. */
bool wal_audit_follow(WalAudit *audit, const Deed *deed);
