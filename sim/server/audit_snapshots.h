/*
 * A snapshot agrees with the order of commits, and its xmin protects it. It is judged when a
 * statement has used it, so a design may build one without a lock, and then discard it.
 */
#pragma once

#include "server/finding.h"

typedef struct SnapshotAudit SnapshotAudit;

SnapshotAudit *snapshot_audit_new(const Server *server);
void snapshot_audit_follow(SnapshotAudit *audit, const Deed *deed);
void snapshot_audit_use(const SnapshotAudit *audit, const Worker *worker);
