/*
 * A page is pinned while it is locked and locked while it is read, a pin is on the page that was
 * looked up, and pins balance. A backend's pins are the sum of what it has added to the bits that
 * count them, by whatever steps.
 */
#pragma once

#include "server/audit_locks.h"

typedef struct PinAudit PinAudit;

PinAudit *pin_audit_new(const Server *server);
void pin_audit_follow(PinAudit *audit, const LockAudit *locks, const Deed *deed);

/* For the end of a transaction. */
void pin_audit_balance(const PinAudit *audit, const Worker *worker);
