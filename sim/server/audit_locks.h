/* Whatever a lock is declared to guard is used only under that lock. */
#pragma once

#include "design/rules.h"
#include "server/finding.h"

typedef struct LockAudit LockAudit;

LockAudit *lock_audit_new(const Server *server);
void lock_audit_follow(LockAudit *audit, const Deed *deed);

/* Whether it holds an element of one of the rule's `guards`, or a lock that may stand in. */
bool holds_guard(const LockAudit *audit, const Worker *worker, const Rule *rule,
                 const Guards *guards, LockMode mode);

/* A statement that has waited for an advisory lock must have it. */
void lock_audit_statement(const LockAudit *audit, const Worker *worker);
