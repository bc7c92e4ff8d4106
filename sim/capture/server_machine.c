#include "capture/server_machine.h"

#include <limits.h>
#include <stdlib.h>

#include "import/survey.h"
#include "scenario/machine_file.h"

enum { DEFAULT_WORKERS = 8 };

static bool take_named(Arena *arena, const char *named, ServerMachine *machine, Error *error) {
    ConfigParams params;
    if (!config_params_load(arena, &params, error))
        return false;
    const MachineModel *model = machine_load(
        arena, &params, &(Yaml){.text = named, .origin = {"--machine", 0}}, NULL, error);
    if (model == NULL)
        return false;
    const MachineSpec *spec = &model->config.machine;
    machine->cpus = spec->sockets * spec->cores_per_socket * spec->threads_per_core;
    machine->name = named;
    /* A file that stands alone is copied, so that the folder can be moved. */
    size_t files = 0;
    VEC_EACH (const Source *const, file, model->files) {
        if (!(*file)->built_in)
            machine->text = files++ == 0 && model->calibration == NULL ? (*file)->text : NULL;
    }
    char path[PATH_MAX];
    if (files > 0 && realpath(named, path) != NULL)
        machine->name = arena_printf(arena, "%s", path);
    return true;
}

static double cpus_of(const Survey *survey) {
    return survey->values[HW_SOCKETS].value * survey->values[HW_CORES_PER_SOCKET].value *
           survey->values[HW_THREADS_PER_CORE].value;
}

static void assume_cpus(Survey *survey, double cpus, const char *reason) {
    survey->values[HW_SOCKETS] = survey->values[HW_THREADS_PER_CORE] =
        (SourcedValue){1, reason, true};
    survey->values[HW_CORES_PER_SOCKET] = (SourcedValue){cpus, reason, true};
    survey->values[HW_CORES_PER_L3] = (SourcedValue){0, reason, true};
}

bool server_machine_find(Arena *arena, const char *named, const Connection *connection,
                         const ServerFacts *facts, ServerMachine *machine, Error *error) {
    if (named != NULL)
        return take_named(arena, named, machine, error);
    Survey survey = {.arena = arena};
    Error unknown_host;
    if (connection_is_local(connection) && survey_read(&survey, &(Sources){0}, &unknown_host)) {
        machine->warnings = survey.warnings;
        const double allowed = backend_cpus(connection);
        if (allowed > 0 && allowed < cpus_of(&survey)) {
            machine->assumption =
                arena_printf(arena,
                             "The server may use %.0f of this host's %.0f CPUs, and each is "
                             "taken for a whole core.",
                             allowed, cpus_of(&survey));
            assume_cpus(&survey, allowed, "the CPUs that the server may use");
        }
    } else {
        /* Tuning guides and cloud providers set this to the number of CPUs. */
        const double workers = server_setting(facts, "max_worker_processes");
        const double cpus = workers >= 1 && workers <= 1024 ? workers : DEFAULT_WORKERS;
        survey = (Survey){.arena = arena, .title = "A guess at the server's machine"};
        assume_cpus(&survey, cpus, "max_worker_processes");
        machine->assumption =
            arena_printf(arena,
                         "The server's host cannot be read from here, so it is taken to have "
                         "%.0f CPUs, as max_worker_processes suggests. Run `pgcontend import "
                         "machine` there, and name its output with --machine.",
                         cpus);
    }
    machine->cpus = cpus_of(&survey);
    Text text = text_new(arena);
    survey_write(&survey, &text);
    machine->text = text.bytes;
    return true;
}
