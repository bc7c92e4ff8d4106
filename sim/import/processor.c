#include "import/processor.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/text.h"

/* CPUID families. Zen 1 and 2, and Hygon's copy, have 4 cores to an L3; from Zen 3 on it is 8. */
enum { FAMILY_ZEN = 23, FAMILY_ZEN3 = 25, EARLY_ZEN_CORES = 4, LATER_ZEN_CORES = 8 };

static const double MEGABYTE = 0x1p20;

uint32_t processor_line_size(const Processor *processor) {
    if (text_starts(processor->architecture, "s390") || strstr(processor->model, "A64FX") != NULL)
        return 256;
    return text_starts(processor->architecture, "ppc64") ||
                   text_starts(processor->architecture, "ia64") ||
                   text_starts(processor->model, "POWER") || text_starts(processor->vendor, "Apple")
               ? 128
               : 0;
}

static bool is_zen(const Processor *processor) {
    const bool amd =
        strstr(processor->vendor, "AMD") != NULL || text_starts(processor->vendor, "Hygon");
    return (amd && processor->family >= FAMILY_ZEN) || strstr(processor->model, "EPYC") != NULL ||
           strstr(processor->model, "Ryzen") != NULL;
}

/* The last of the four signs in an EPYC's number is its generation: 7742 is Zen 2. Else 0. */
static int epyc_generation(const Processor *processor) {
    const char *name = strstr(processor->model, "EPYC ");
    const char *number = name != NULL ? name + strlen("EPYC ") : "";
    return isdigit((unsigned char)*number) && strlen(number) >= 4 &&
                   isdigit((unsigned char)number[3])
               ? number[3] - '0'
               : 0;
}

static bool is_early_zen(const Processor *processor, double one_l3) {
    if (processor->family >= FAMILY_ZEN)
        return processor->family < FAMILY_ZEN3;
    if (epyc_generation(processor) > 0)
        return epyc_generation(processor) <= 2;
    return one_l3 > 0 && one_l3 <= 16 * MEGABYTE;
}

uint32_t processor_cores_per_l3(const Processor *processor, uint32_t cores_per_socket,
                                double one_l3, double socket_l3) {
    if (!is_zen(processor))
        return 0;
    const bool early = is_early_zen(processor, one_l3);
    uint32_t cores = early ? EARLY_ZEN_CORES : LATER_ZEN_CORES;
    /* Many models have some cores of each L3 turned off, which the sum gives away. */
    const bool stacked = !early && socket_l3 >= 768 * MEGABYTE;
    const double usual_l3 = MEGABYTE * (stacked                           ? 96
                                        : !early                          ? 32
                                        : epyc_generation(processor) == 1 ? 8
                                                                          : 16);
    const double by_sum = socket_l3 > 0 ? cores_per_socket * usual_l3 / socket_l3 : 0;
    if (by_sum >= 1 && by_sum <= cores && by_sum == floor(by_sum))
        cores = (uint32_t)by_sum;
    /* Every EPYC of the first generation has eight L3s. */
    if (epyc_generation(processor) == 1 && cores_per_socket % 8 == 0 && cores_per_socket <= 32)
        cores = cores_per_socket / 8;
    while (cores_per_socket % cores != 0)
        cores--;
    return cores;
}

/* Xeons have had a mesh in place of rings since Skylake, which also made their L2 larger. */
const char *processor_family(const Processor *processor, double l2_size) {
    if (is_zen(processor))
        return is_early_zen(processor, 0) ? "amd-zen2" : "amd-zen";
    if (strstr(processor->model, "Xeon") != NULL && l2_size > 0)
        return l2_size >= MEGABYTE ? "intel-mesh" : "intel-ring";
    return text_starts(processor->model, "Neoverse") ? "arm" : NULL;
}
