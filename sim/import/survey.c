#include "import/survey.h"

#include <string.h>

#include "formats/yaml_write.h"
#include "scenario/machine_file.h"

static const char *const KEYS[HW_COUNT] = {
    "sockets",         "cores_per_socket", "threads_per_core", "cores_per_l3",  "line_size",
    "l1_size",         "l2_size",          "l3_size",          "near_transfer", "far_transfer",
    "socket_transfer", "turbo_clock",      "all_core_clock"};

void survey_measured(Survey *survey, HardwareParam which, double value, const char *source) {
    if (value > 0)
        survey->values[which] = (SourcedValue){value, source, false};
}

void survey_assume(Survey *survey, HardwareParam which, double value, const char *reason) {
    if (value > 0 && survey->values[which].source == NULL)
        survey->values[which] = (SourcedValue){value, reason, true};
}

static bool check_same_machine(const Survey *survey, const ShownTopology *shown, Error *error) {
    const double cores =
        survey->values[HW_SOCKETS].value * survey->values[HW_CORES_PER_SOCKET].value;
    const double threads = survey->values[HW_THREADS_PER_CORE].value;
    return cores == 0 || (cores == shown->cores && threads == shown->threads_per_core) ||
           BAD_INPUT(error, shown->origin, "import one machine at a time",
                     "this machine has %u cores of %u threads, but the one before has %g of %g",
                     shown->cores, shown->threads_per_core, cores, threads);
}

/*
 * A hypervisor is free to show each virtual CPU as a socket, and many do. Real sockets each have
 * their own memory, so more sockets than NUMA nodes are invented, unless firmware hides the nodes.
 */
static uint32_t true_sockets(const ShownTopology *shown) {
    const bool in_doubt = shown->sockets_in_doubt || shown->cores == shown->sockets;
    if (!in_doubt || shown->sockets <= shown->numa_nodes)
        return shown->sockets;
    if (shown->numa_nodes == 0)
        return shown->cores == shown->sockets ? 1 : shown->sockets;
    return shown->cores % shown->numa_nodes == 0 ? shown->numa_nodes : 1;
}

bool survey_topology(Survey *survey, const ShownTopology *shown, Error *error) {
    Arena *arena = survey->arena;
    if (!check_same_machine(survey, shown, error))
        return false;
    const uint32_t sockets = true_sockets(shown);
    const uint32_t per_socket = shown->cores / sockets;
    const char *doubt = shown->partial;
    if (sockets != shown->sockets)
        doubt = arena_printf(arena,
                             "%s shows %u sockets, but a guest's or firmware's sockets are often "
                             "invented; going by the NUMA nodes, it is taken as %u of %u cores",
                             shown->tool, shown->sockets, sockets, per_socket);
    if (doubt != NULL)
        warn(arena, &survey->warnings, shown->origin, doubt);
    if (shown->numa_nodes > sockets)
        warn(arena, &survey->warnings, shown->origin,
             arena_printf(arena,
                          "the machine has %u NUMA nodes in %u socket%s (SNC or NPS); the model "
                          "has L3s and sockets, and takes a socket's memory as one",
                          shown->numa_nodes, sockets, sockets > 1 ? "s" : ""));
    void (*const record)(Survey *, HardwareParam, double, const char *) =
        doubt != NULL ? survey_assume : survey_measured;
    const char *source = doubt != NULL ? doubt : shown->tool;
    record(survey, HW_SOCKETS, sockets, source);
    record(survey, HW_CORES_PER_SOCKET, per_socket, source);
    record(survey, HW_THREADS_PER_CORE, shown->threads_per_core,
           doubt != NULL ? "as shown, which may not be as the hardware has it" : source);
    /* An invented socket comes with an invented L3, and no real L3 spans sockets. */
    if (sockets != shown->sockets && shown->l3s >= shown->sockets)
        survey_assume(survey, HW_CORES_PER_L3, per_socket,
                      "an L3 is shown for each invented socket");
    else if (shown->l3s >= sockets && shown->cores % shown->l3s == 0)
        record(survey, HW_CORES_PER_L3, (double)shown->cores / shown->l3s, shown->tool);
    return true;
}

static bool check_ranges(const Survey *survey, Origin origin, Error *error) {
    MachineSpec spec = {
        .line_size = 64, .sockets = 1, .cores_per_socket = 1, .threads_per_core = 1};
    for (size_t which = 0; which < HW_TURBO_CLOCK; which++) {
        const Param *param = param_find(&MACHINE_PARAMS, KEYS[which]);
        const double value = survey->values[which].value;
        if (survey->values[which].source == NULL)
            continue;
        if (!(value >= param->min && value <= param->max))
            return BAD_INPUT(error, origin, "is the file whole and unchanged?",
                             "it gives %s a value that cannot be: %g", param->name, value);
        param_put(param, &spec, value);
    }
    return spec_check(&spec, origin, error);
}

bool survey_read(Survey *survey, const Sources *files, Error *error) {
    if (files->count == 0)
        return topology_read(survey, NULL, error);
    /* A matrix is easier to read once the topology is known. */
    for (int matrices = 0; matrices <= 1; matrices++) {
        VEC_EACH (const Source *const, file, *files) {
            if (is_latency_matrix(survey->arena, *file) != matrices)
                continue;
            const bool ok = matrices ? latency_matrix_read(survey, *file, error)
                            : strstr((*file)->text, "<topology") != NULL
                                ? topology_read(survey, *file, error)
                                : lscpu_read(survey, *file, error);
            if (!ok || !check_ranges(survey, (Origin){(*file)->path, 1}, error))
                return false;
        }
    }
    return true;
}

void survey_write(const Survey *survey, Text *text) {
    Arena *arena = text->arena;
    ConfigParams params;
    Error impossible;
    config_params_load(arena, &params, &impossible);
    const MachineModel *generic =
        machine_load(arena, &params, &(Yaml){.text = ROOT_MACHINE}, NULL, &impossible);
    text_add(text,
             "# Written by pgcontend import machine. Check what is marked as assumed. All that is "
             "not listed,\n"
             "# the speed of its cores above all, is assumed too (`pgcontend show " ROOT_MACHINE
             "`) until you calibrate.\n");
    VEC_EACH (const char *const, warning, survey->warnings)
        text_add(text, "# Warning: %s\n", yaml_quoted(arena, *warning));
    text_add(text, "title: %s\nextends: " ROOT_MACHINE "\n",
             yaml_quoted(arena, survey->title != NULL ? survey->title : "An imported machine"));
    if (survey->family != NULL)
        text_add(text, "family: %s\n", survey->family);
    for (size_t which = 0; which < HW_COUNT; which++) {
        const Param *param = config_param_find(&params, KEYS[which]);
        SourcedValue given = survey->values[which];
        if (given.source == NULL)
            given =
                (SourcedValue){param_get(param, &generic->config), "the generic machine's", true};
        const char *value = (param->type == PARAM_TIME || param->type == PARAM_FREQUENCY
                                 ? param_format_rounded
                                 : param_format)(arena, param, given.value);
        text_add(text, "%s: {value: %s, basis: %s, source: %s}\n", KEYS[which], value,
                 given.assumed ? "assumed" : "measured", yaml_quoted(arena, given.source));
    }
}
