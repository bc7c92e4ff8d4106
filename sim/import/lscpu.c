#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/setting.h"
#include "base/units.h"
#include "import/survey.h"

static const double ALL_CORE_SHARE = 0.88;

static Settings labelled_lines(Arena *arena, const Source *source) {
    Settings fields = {0};
    const Strings lines = text_split(arena, source->text, '\n');
    VEC_EACH (const char *const, line, lines) {
        const char *label = *line + strspn(*line, "> \t");
        const char *colon = strchr(label, ':');
        if (colon != NULL)
            VEC_PUSH(arena, fields,
                     (Setting){.key = text_trim(arena, label, (size_t)(colon - label)),
                               .text = skip_spaces(colon + 1)});
    }
    return fields;
}

static const char *field(const Settings *fields, const char *label) {
    VEC_EACH (const Setting, setting, *fields)
        if (same_word(setting->key, label))
            return setting->text;
    return "";
}

static double count_of(const Settings *fields, const char *label) {
    return (double)strtol(field(fields, label), NULL, 10);
}

typedef struct Cache {
    double size;
    double instances; /* 0 if lscpu does not say */
    bool is_sum;      /* over all instances, as from util-linux 2.34 on */
} Cache;

static Cache cache_of(Arena *arena, const Settings *fields, const char *level) {
    const char *text = field(fields, level);
    if (*text == '\0')
        text = field(fields, arena_printf(arena, "%s cache", level));
    char *unit = NULL;
    const char *instances = strchr(text, '(');
    const Strings halves = text_split(arena, text, ',');
    const double number = strtod(text_join(arena, halves.items, halves.count, "."), &unit);
    const char *prefix = strchr("KMG", *skip_spaces(unit));
    const double size = *skip_spaces(unit) == '\0' || prefix == NULL
                            ? number
                            : number * (*prefix == 'K'   ? 0x1p10
                                        : *prefix == 'M' ? 0x1p20
                                                         : 0x1p30);
    return (Cache){size, instances != NULL ? (double)strtol(instances + 1, NULL, 10) : 0,
                   strstr(text, "iB") != NULL};
}

static void read_caches(Survey *survey, const Settings *fields, double sockets, double cores) {
    const struct {
        const char *level;
        HardwareParam which;
        double usual_instances;
    } levels[] = {
        {"L1d", HW_L1_SIZE, cores}, {"L2", HW_L2_SIZE, cores}, {"L3", HW_L3_SIZE, sockets}};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const Cache cache = cache_of(survey->arena, fields, levels[i].level);
        if (cache.instances > 0 || !cache.is_sum)
            survey_measured(survey, levels[i].which, round(cache.size / fmax(cache.instances, 1)),
                            "lscpu");
        else
            survey_assume(survey, levels[i].which, round(cache.size / levels[i].usual_instances),
                          "lscpu gives only the sum over all of them");
    }
    const double l3s = cache_of(survey->arena, fields, "L3").instances;
    if (l3s > 0 && fmod(cores, l3s) == 0)
        survey_measured(survey, HW_CORES_PER_L3, cores / l3s, "lscpu");
    else
        survey_assume(survey, HW_CORES_PER_L3, cores / sockets,
                      "lscpu does not say; on AMD it is 4 or 8");
}

bool lscpu_read(Survey *survey, const Source *source, Error *error) {
    const Settings fields = labelled_lines(survey->arena, source);
    const bool clustered = *field(&fields, "Core(s) per socket") == '\0';
    const double threads = count_of(&fields, "Thread(s) per core");
    const double cores =
        count_of(&fields, clustered ? "Core(s) per cluster" : "Core(s) per socket");
    const double sockets =
        count_of(&fields, clustered                              ? "Cluster(s)"
                          : *field(&fields, "Socket(s)") != '\0' ? "Socket(s)"
                                                                 : "CPU socket(s)");
    if (threads < 1 || cores < 1 || sockets < 1 || cores * sockets > 1e6)
        return BAD_INPUT(error, ((Origin){source->path, 1}),
                         "give the output of `LC_ALL=C lscpu` or `lstopo --of xml`, or a "
                         "core-to-core-latency CSV",
                         "this is no description of a machine: threads per core, cores per socket "
                         "or sockets are missing");
    const double cpus = count_of(&fields, "CPU(s)");
    if (cpus > 0 && cpus != threads * cores * sockets)
        return BAD_INPUT(
            error, ((Origin){source->path, 1}),
            "some CPUs are offline, or the cores differ; write the machine file by hand",
            "%g CPUs are not %g sockets of %g cores with %g threads", cpus, sockets, cores,
            threads);
    survey_measured(survey, HW_SOCKETS, sockets, "lscpu");
    survey_measured(survey, HW_CORES_PER_SOCKET, cores, "lscpu");
    survey_measured(survey, HW_THREADS_PER_CORE, threads, "lscpu");
    read_caches(survey, &fields, sockets, sockets * cores);
    const double turbo = count_of(&fields, "CPU max MHz") / 1000;
    if (turbo > 0.2 && turbo < 20) {
        survey_measured(survey, HW_TURBO_CLOCK, turbo, "lscpu");
        survey_assume(survey, HW_ALL_CORE_CLOCK, ALL_CORE_SHARE * turbo,
                      "88% of the highest clock");
    }
    if (*field(&fields, "Model name") != '\0')
        survey->title = field(&fields, "Model name");
    return true;
}
