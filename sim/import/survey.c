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

static bool is_matrix(const Source *source) {
    return source->text[strspn(source->text, "0123456789.,;eE+- \t\n\"")] == '\0' &&
           strpbrk(source->text, "123456789") != NULL;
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
            if (is_matrix(*file) != matrices)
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
    text_add(text, "title: %s\nextends: " ROOT_MACHINE "\n",
             yaml_quoted(arena, survey->title != NULL ? survey->title : "An imported machine"));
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
