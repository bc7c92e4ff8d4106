#include "server/finding.h"

#include <stdarg.h>
#include <string.h>

void report_incorrect(const Server *server, const Step *step, const char *hint, const char *format,
                      ...) {
    if (server->counters->incorrect != NULL)
        return;
    Error *finding = NEW(server->counters_arena, Error);
    error_set(finding, ERROR_BAD_INPUT, step != NULL ? step->origin : NOWHERE, hint, "%s", "");
    const size_t used = strlen(finding->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding->message + used, sizeof finding->message - used, format, arguments);
    va_end(arguments);
    finding->subject =
        step != NULL && step_names_field(step) ? step_field_name(server, step) : NULL;
    server->counters->incorrect = finding;
}
