#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/setting.h"
#include "base/units.h"
#include "import/processor.h"
#include "import/survey.h"

static const double ALL_CORE_SHARE = 0.88;
static const double MOST_CPUS = 1e6;

static Settings labelled_lines(Arena *arena, const Source *source) {
    Settings fields = {0};
    const Strings lines = text_split(arena, text_as_displayed(arena, source->text), '\n');
    for (size_t i = 0; i < lines.count; i++) {
        const char *label = lines.items[i] + strspn(lines.items[i], ">#*-| \t");
        const char *colon = strchr(label, ':');
        if (colon != NULL)
            VEC_PUSH(arena, fields,
                     (Setting){.key = text_trim(arena, label, (size_t)(colon - label)),
                               .text = skip_spaces(colon + 1),
                               .origin = {source->path, (uint32_t)i + 1}});
    }
    return fields;
}

static const char *field(const Settings *fields, const char *label) {
    VEC_EACH (const Setting, setting, *fields)
        if (same_word(setting->key, label))
            return setting->text;
    return "";
}

static bool has(const Settings *fields, const char *label) {
    return *field(fields, label) != '\0';
}

/* 0 if it is absent or absurd. */
static uint32_t count_of(const Settings *fields, const char *label) {
    const long count = strtol(field(fields, label), NULL, 10);
    return count > 0 && (double)count <= MOST_CPUS ? (uint32_t)count : 0;
}

/* Of a list such as 0-23,48-71. */
static double cpus_in(const char *list) {
    double count = 0;
    while (isdigit((unsigned char)*list)) {
        char *end = NULL;
        const double first = (double)strtol(list, &end, 10);
        count += *end == '-' ? (double)strtol(end + 1, &end, 10) - first + 1 : 1;
        list = end + (*end == ',');
    }
    return count;
}

/* Nodes of CXL, persistent or a GPU's memory are listed without CPUs. */
static uint32_t nodes_with_cpus(const Settings *fields) {
    uint32_t empty = 0;
    VEC_EACH (const Setting, setting, *fields)
        empty += text_starts(setting->key, "NUMA node") && text_ends(setting->key, "CPU(s)") &&
                 *setting->text == '\0';
    const uint32_t nodes = count_of(fields, "NUMA node(s)");
    return nodes > empty ? nodes - empty : 0;
}

typedef struct Cache {
    double size;
    uint32_t instances; /* 0 if lscpu does not say */
    bool is_sum;        /* over all instances, as from util-linux 2.34 on */
} Cache;

static Cache cache_of(Arena *arena, const Settings *fields, const char *level) {
    const char *text = field(fields, level);
    if (*text == '\0')
        text = field(fields, arena_printf(arena, "%s cache", level));
    char *unit = NULL;
    const char *bracket = strchr(text, '(');
    const double instances = bracket != NULL ? (double)strtol(bracket + 1, NULL, 10) : 0;
    const Strings halves = text_split(arena, text, ',');
    const double number = strtod(text_join(arena, halves.items, halves.count, "."), &unit);
    const char *prefix = strchr("KMG", *skip_spaces(unit));
    const double size = *skip_spaces(unit) == '\0' || prefix == NULL
                            ? number
                            : number * (*prefix == 'K'   ? 0x1p10
                                        : *prefix == 'M' ? 0x1p20
                                                         : 0x1p30);
    return (Cache){size, (uint32_t)fmin(fmax(instances, 0), MOST_CPUS), strstr(text, "iB") != NULL};
}

static void read_cache(Survey *survey, HardwareParam which, Cache cache, double usual_instances) {
    if (cache.instances > 0 || !cache.is_sum)
        survey_measured(survey, which, round(cache.size / fmax(cache.instances, 1)), "lscpu");
    else
        survey_assume(survey, which, round(cache.size / usual_instances),
                      "lscpu gives only the sum over all of them");
}

static void read_caches(Survey *survey, const Settings *fields, const Processor *processor,
                        const ShownTopology *shown) {
    const Cache l3 = cache_of(survey->arena, fields, "L3");
    const uint32_t per_socket = (uint32_t)survey->values[HW_CORES_PER_SOCKET].value;
    const uint32_t sharing =
        processor_cores_per_l3(processor, per_socket, l3.is_sum ? 0 : l3.size,
                               l3.is_sum ? l3.size * per_socket / shown->cores : 0);
    survey_assume(survey, HW_CORES_PER_L3, sharing > 0 ? sharing : per_socket,
                  sharing > 0 ? "lscpu does not say; as is usual in this generation of AMD's Zen"
                              : "lscpu does not say; a whole socket, as on Intel");
    read_cache(survey, HW_L1_SIZE, cache_of(survey->arena, fields, "L1d"), shown->cores);
    read_cache(survey, HW_L2_SIZE, cache_of(survey->arena, fields, "L2"), shown->cores);
    read_cache(survey, HW_L3_SIZE, l3,
               survey->values[HW_SOCKETS].value < shown->sockets
                   ? shown->sockets
                   : shown->cores / survey->values[HW_CORES_PER_L3].value);
    survey_assume(survey, HW_LINE_SIZE, processor_line_size(processor),
                  "lscpu does not say; as on all processors of this kind");
}

static void read_clock(Survey *survey, const Settings *fields) {
    const double turbo = count_of(fields, "CPU max MHz") / 1000.0;
    if (turbo < 0.2 || turbo > 20)
        return;
    /* The acpi-cpufreq driver, which shows this line, may leave the boost out of its maximum. */
    if (same_word(field(fields, "Frequency boost"), "enabled"))
        survey_assume(survey, HW_TURBO_CLOCK, turbo,
                      "lscpu's maximum, which may be the base clock");
    else
        survey_measured(survey, HW_TURBO_CLOCK, turbo, "lscpu");
    survey_assume(survey, HW_ALL_CORE_CLOCK, ALL_CORE_SHARE * turbo, "88% of the highest clock");
}

static bool check_one_machine(const Settings *fields, Error *error) {
    static const char *const LABELS[] = {"CPU(s)", "Model name", "Core(s) per socket"};
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        const char *first = field(fields, LABELS[i]);
        VEC_EACH (const Setting, setting, *fields)
            if (same_word(setting->key, LABELS[i]) && !text_equal(setting->text, first))
                return BAD_INPUT(error, setting->origin,
                                 "import one machine at a time; if its cores differ, write the "
                                 "machine file by hand",
                                 "'%s' is '%.100s' here, but '%.100s' above", LABELS[i],
                                 setting->text, first);
    }
    return true;
}

/* CPU(s) counts those that are offline too, as half of them are when SMT is turned off. */
static bool check_cpus(Survey *survey, const Settings *fields, const ShownTopology *shown,
                       Error *error) {
    const double cpus = count_of(fields, "CPU(s)");
    const double online = has(fields, "On-line CPU(s) list")
                              ? cpus_in(field(fields, "On-line CPU(s) list"))
                              : cpus - cpus_in(field(fields, "Off-line CPU(s) list"));
    const double threads = (double)shown->cores * shown->threads_per_core;
    if (cpus == 0 || threads == online)
        return true;
    if (threads != cpus)
        return BAD_INPUT(
            error, shown->origin,
            "some CPUs are offline, or the cores differ; write the machine file by hand",
            "%g online CPUs are not %u cores with %u threads each", online, shown->cores,
            shown->threads_per_core);
    warn(survey->arena, &survey->warnings, shown->origin,
         arena_printf(survey->arena,
                      "only %g of the %g CPUs are online, as inside a container; the whole machine "
                      "is described, so lower its cores if the server is confined too",
                      online, cpus));
    return true;
}

/* Without firmware's word on sockets, lscpu on Arm counts clusters of cores. */
static bool read_topology(const Settings *fields, ShownTopology *shown) {
    const bool clustered = !has(fields, "Core(s) per socket");
    const uint32_t sockets =
        count_of(fields, has(fields, "Socket(s)") ? "Socket(s)" : "CPU socket(s)");
    const uint32_t groups = clustered ? count_of(fields, "Cluster(s)") : sockets;
    const double cores =
        (double)groups * count_of(fields, clustered ? "Core(s) per cluster" : "Core(s) per socket");
    shown->threads_per_core = count_of(fields, "Thread(s) per core");
    if (shown->threads_per_core == 0 || cores == 0 || cores > MOST_CPUS)
        return false;
    shown->cores = (uint32_t)cores;
    shown->numa_nodes = nodes_with_cpus(fields);
    shown->sockets = sockets > 0 && shown->cores % sockets == 0 ? sockets : groups;
    if (sockets == 0) {
        const uint32_t nodes = shown->numa_nodes;
        shown->sockets = nodes > 0 && shown->cores % nodes == 0 ? nodes : 1;
        shown->partial = "lscpu shows clusters of cores and no sockets; a socket is assumed for "
                         "each NUMA node";
    }
    shown->sockets_in_doubt = has(fields, "Hypervisor vendor") ||
                              strstr(field(fields, "Flags"), " hypervisor") != NULL ||
                              text_equal(field(fields, "Architecture"), "aarch64");
    return true;
}

bool lscpu_read(Survey *survey, const Source *source, Error *error) {
    const Settings fields = labelled_lines(survey->arena, source);
    const Processor processor = {field(&fields, "Architecture"), field(&fields, "Vendor ID"),
                                 field(&fields, "Model name"), count_of(&fields, "CPU family")};
    ShownTopology shown = {.tool = "lscpu",
                           .origin = {source->path, 1},
                           .l3s = cache_of(survey->arena, &fields, "L3").instances};
    if (!read_topology(&fields, &shown))
        return BAD_INPUT(error, shown.origin,
                         "give the output of `LC_ALL=C lscpu` or `lstopo --of xml`, or a "
                         "core-to-core-latency CSV",
                         "this is no description of a machine: threads per core, cores per socket "
                         "or sockets are missing");
    if (!check_one_machine(&fields, error) || !check_cpus(survey, &fields, &shown, error) ||
        !survey_topology(survey, &shown, error))
        return false;
    read_caches(survey, &fields, &processor, &shown);
    read_clock(survey, &fields);
    survey->family = processor_family(&processor, survey->values[HW_L2_SIZE].value);
    if (*processor.model != '\0')
        survey->title = processor.model;
    return true;
}
