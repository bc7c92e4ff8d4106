/* No plain store may overwrite what another backend has done since this one looked. */
#pragma once

#include "server/finding.h"

typedef struct UpdateAudit UpdateAudit;

UpdateAudit *update_audit_new(const Server *server);

/* For each load, store and atomic. True if a plain store to the same field soon follows. */
bool update_audit_follow(UpdateAudit *audit, const Deed *deed);
