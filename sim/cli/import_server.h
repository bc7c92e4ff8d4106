/* `import server`, which writes a folder where the other imports print. */
#pragma once

#include "cli/command.h"

bool import_server(const Options *options, Error *error);
