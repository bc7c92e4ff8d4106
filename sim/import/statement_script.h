/* From pg_stat_statements' rows to a pgbench script that runs each as often as it was called. */
#pragma once

#include "base/text.h"
#include "import/statement_stats.h"

/* What is left out gets a warning, so do read them if it fails. */
bool statement_script_write(const StatementStatsList *list, Text *script, Strings *warnings,
                            Error *error);
