#include "predict/model_error.h"

#include <math.h>

bool is_part_load(const Config *config) {
    const uint32_t clients = config_clients(config);
    const uint32_t cpus = spec_cpus(&config->machine);
    return clients > cpus / 4 && clients < cpus;
}

double model_error_of_tps(const Calibration *calibration) {
    return calibration->misfit;
}

double model_error_of_gain(const Calibration *calibration, double log_ratio) {
    return hypot(calibration->gain_misfit, EFFECT_TOLERANCE * log_ratio);
}
