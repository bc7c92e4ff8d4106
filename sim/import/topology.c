#include <hwloc.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "import/survey.h"

static uint32_t count_of(hwloc_topology_t topology, hwloc_obj_type_t type, uint32_t otherwise) {
    const int count = hwloc_get_nbobjs_by_type(topology, type);
    return count > 0 ? (uint32_t)count : otherwise;
}

/* A node of CXL, persistent or high-bandwidth memory has the same CPUs as another node, or none. */
static uint32_t nodes_with_own_cpus(hwloc_topology_t topology) {
    hwloc_bitmap_t seen = hwloc_bitmap_alloc();
    uint32_t count = 0;
    hwloc_obj_t node = NULL;
    while ((node = hwloc_get_next_obj_by_type(topology, HWLOC_OBJ_NUMANODE, node)) != NULL) {
        count += !hwloc_bitmap_isincluded(node->cpuset, seen);
        hwloc_bitmap_or(seen, seen, node->cpuset);
    }
    hwloc_bitmap_free(seen);
    return count;
}

static bool is_guest_or_arm(hwloc_topology_t topology) {
    static const char *const SIGNS[][2] = {
        {"Architecture", "aarch64"},    {"DMISysVendor", "QEMU"},  {"DMISysVendor", "VMware"},
        {"DMISysVendor", "Xen"},        {"DMIProductName", "KVM"}, {"DMIProductName", "Virtual"},
        {"DMIProductName", "OpenStack"}};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        const char *value = hwloc_obj_get_info_by_name(hwloc_get_root_obj(topology), SIGNS[i][0]);
        if (value != NULL && strstr(value, SIGNS[i][1]) != NULL)
            return true;
    }
    return false;
}

/* Inside a cpuset lstopo leaves out the other CPUs, unless it is given --disallowed. */
static const char *check_cpuset(Survey *survey, hwloc_topology_t topology, Origin origin) {
    const int described = hwloc_bitmap_weight(hwloc_topology_get_topology_cpuset(topology));
    const int allowed = hwloc_bitmap_weight(hwloc_topology_get_allowed_cpuset(topology));
    const int all = hwloc_bitmap_weight(hwloc_topology_get_complete_cpuset(topology));
    if (allowed < described)
        warn(survey->arena, &survey->warnings, origin,
             arena_printf(survey->arena,
                          "a cpuset allows %d of the %d CPUs; the whole machine is described, so "
                          "lower its cores if the server is confined too",
                          allowed, described));
    return origin.file != NULL && described < all
               ? arena_printf(survey->arena,
                              "only %d of the machine's %d CPUs are described; the others are "
                              "offline, or outside a cpuset (lstopo --disallowed shows those)",
                              described, all)
               : NULL;
}

static bool read_loaded(Survey *survey, hwloc_topology_t topology, Origin origin, Error *error) {
    static const struct {
        hwloc_obj_type_t type;
        HardwareParam which;
    } CACHES[] = {{HWLOC_OBJ_L1CACHE, HW_L1_SIZE},
                  {HWLOC_OBJ_L2CACHE, HW_L2_SIZE},
                  {HWLOC_OBJ_L3CACHE, HW_L3_SIZE}};
    const uint32_t threads = count_of(topology, HWLOC_OBJ_PU, 0);
    ShownTopology shown = {.tool = "hwloc",
                           .origin = origin,
                           .sockets = count_of(topology, HWLOC_OBJ_PACKAGE, 1),
                           .cores = count_of(topology, HWLOC_OBJ_CORE, threads),
                           .numa_nodes = nodes_with_own_cpus(topology),
                           .l3s = count_of(topology, HWLOC_OBJ_L3CACHE, 0),
                           .sockets_in_doubt = is_guest_or_arm(topology),
                           .partial = check_cpuset(survey, topology, origin)};
    if (shown.cores == 0 || threads % shown.cores != 0 || shown.cores % shown.sockets != 0)
        return BAD_INPUT(error, origin,
                         shown.partial != NULL
                             ? shown.partial
                             : "the model's cores are all alike; write the machine file by hand",
                         "%u threads, %u cores and %u sockets do not divide evenly", threads,
                         shown.cores, shown.sockets);
    shown.threads_per_core = threads / shown.cores;
    if (!survey_topology(survey, &shown, error))
        return false;
    for (size_t i = 0; i < COUNT_OF(CACHES); i++) {
        hwloc_obj_t cache = hwloc_get_obj_by_type(topology, CACHES[i].type, 0);
        if (cache != NULL) {
            survey_measured(survey, CACHES[i].which, (double)cache->attr->cache.size, "hwloc");
            survey_measured(survey, HW_LINE_SIZE, cache->attr->cache.linesize, "hwloc");
        }
    }
    hwloc_obj_t package = hwloc_get_obj_by_type(topology, HWLOC_OBJ_PACKAGE, 0);
    const char *model = package != NULL ? hwloc_obj_get_info_by_name(package, "CPUModel") : NULL;
    if (model != NULL)
        survey->title = text_trim(survey->arena, model, strlen(model));
    return true;
}

static bool load(hwloc_topology_t topology, const Source *source) {
    return hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED) == 0 &&
           (source == NULL || hwloc_topology_set_xmlbuffer(topology, source->text,
                                                           (int)strlen(source->text) + 1) == 0) &&
           hwloc_topology_load(topology) == 0;
}

/* hwloc 2.9 crashes on some damaged XML, so a child tries it first. */
static bool loads_in_child(hwloc_topology_t topology, const Source *source) {
    const pid_t child = fork();
    if (child == 0) {
        /* The crash is expected, so no handler should report it. */
        signal(SIGSEGV, SIG_DFL);
        _exit(load(topology, source) ? 0 : 1);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

bool topology_read(Survey *survey, const Source *source, Error *error) {
    const Origin origin = source != NULL ? (Origin){source->path, 1} : NOWHERE;
    hwloc_topology_t topology = NULL;
    if (hwloc_topology_init(&topology) != 0)
        return FAILED(error, origin, "is hwloc installed whole?", "hwloc cannot start");
    const bool loaded =
        (source == NULL || loads_in_child(topology, source)) && load(topology, source);
    const bool ok = loaded ? read_loaded(survey, topology, origin, error)
                           : BAD_INPUT(error, origin, "write it again with `lstopo --of xml`",
                                       "hwloc cannot read this topology");
    hwloc_topology_destroy(topology);
    return ok;
}
