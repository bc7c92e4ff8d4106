#include "run/mix_noise.h"

#include <math.h>

/* A script that is due this many times is missed in under one run of a hundred. */
enum { MEETINGS = 5 };

MixNoise mix_noise_new(Arena *arena, const ClientGroup *group) {
    return (MixNoise){.group = group, .time = NEW_ARRAY(arena, double, group->mix.count)};
}

void mix_noise_look(MixNoise *noise, const Session *session, Time elapsed) {
    for (size_t i = 0; i < noise->group->mix.count; i++)
        if (noise->group->mix.items[i].script == session->script)
            noise->time[i] += (double)elapsed;
}

/* A script takes its share of the time over its chance, in units of the mean transaction. */
double mix_noise_spread(const MixNoise *noise, uint64_t transactions) {
    const WeightedScript *parts = noise->group->mix.items;
    const size_t count = noise->group->mix.count;
    double weight = 0;
    double time = 0;
    for (size_t i = 0; i < count; i++) {
        weight += parts[i].weight;
        time += noise->time[i];
    }
    double variance = 0;
    for (size_t i = 0; i < count; i++) {
        const double chance = parts[i].weight / weight;
        if (chance == 0 || chance == 1)
            continue;
        if (chance * (double)noise->finished < MEETINGS)
            return 1;
        const double excess = time > 0 ? noise->time[i] / time - chance : 0;
        variance += excess * excess / chance;
    }
    return fmin(2 * sqrt(variance / fmax((double)transactions, 1)), 1);
}
