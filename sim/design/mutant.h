/*
 * A base with one piece of synchronisation taken out. If the check passes that too, it does not
 * test what the piece is for.
 */
#pragma once

#include "design/design.h"
#include "design/sites.h"

/*
 * The design without its patches and, unless `site` is NULL, without that line. A lock goes with
 * its release, and an atomic becomes a plain read and write.
 */
const Design *base_without(Arena *arena, const Design *design, const SyncSite *site,
                           const Strings *costs, Error *error);
