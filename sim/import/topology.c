#include <hwloc.h>
#include <string.h>

#include "import/survey.h"

static double count_of(hwloc_topology_t topology, hwloc_obj_type_t type) {
    const int count = hwloc_get_nbobjs_by_type(topology, type);
    return count > 0 ? count : 0;
}

static bool survey_topology(Survey *survey, hwloc_topology_t topology, Origin origin,
                            Error *error) {
    static const struct {
        hwloc_obj_type_t type;
        HardwareParam which;
    } CACHES[] = {{HWLOC_OBJ_L1CACHE, HW_L1_SIZE},
                  {HWLOC_OBJ_L2CACHE, HW_L2_SIZE},
                  {HWLOC_OBJ_L3CACHE, HW_L3_SIZE}};
    const double sockets =
        count_of(topology, HWLOC_OBJ_PACKAGE) > 0 ? count_of(topology, HWLOC_OBJ_PACKAGE) : 1;
    const double threads = count_of(topology, HWLOC_OBJ_PU);
    const double cores =
        count_of(topology, HWLOC_OBJ_CORE) > 0 ? count_of(topology, HWLOC_OBJ_CORE) : threads;
    const double l3s = count_of(topology, HWLOC_OBJ_L3CACHE);
    if (cores == 0 || (int)threads % (int)cores != 0 || (int)cores % (int)sockets != 0)
        return BAD_INPUT(
            error, origin, "the model's cores are all alike; write the machine file by hand",
            "%g threads, %g cores and %g sockets do not divide evenly", threads, cores, sockets);
    survey_measured(survey, HW_SOCKETS, sockets, "hwloc");
    survey_measured(survey, HW_CORES_PER_SOCKET, cores / sockets, "hwloc");
    survey_measured(survey, HW_THREADS_PER_CORE, threads / cores, "hwloc");
    if (l3s > 0 && (int)cores % (int)l3s == 0)
        survey_measured(survey, HW_CORES_PER_L3, cores / l3s, "hwloc");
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

bool topology_read(Survey *survey, const Source *source, Error *error) {
    const Origin origin = source != NULL ? (Origin){source->path, 1} : NOWHERE;
    hwloc_topology_t topology = NULL;
    if (hwloc_topology_init(&topology) != 0)
        return FAILED(error, origin, "is hwloc installed whole?", "hwloc cannot start");
    const bool loaded =
        (source == NULL || hwloc_topology_set_xmlbuffer(topology, source->text,
                                                        (int)strlen(source->text) + 1) == 0) &&
        hwloc_topology_load(topology) == 0;
    const bool ok = loaded ? survey_topology(survey, topology, origin, error)
                           : BAD_INPUT(error, origin, "write it again with `lstopo --of xml`",
                                       "hwloc cannot read this topology");
    hwloc_topology_destroy(topology);
    return ok;
}
