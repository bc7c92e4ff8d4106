/* What no single setting's range can rule out. */
#pragma once

#include "server/config.h"

bool config_check(const Config *config, Origin origin, Error *error);
