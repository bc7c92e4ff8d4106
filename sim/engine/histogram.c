#include "engine/histogram.h"

#include <math.h>

enum { STEPS = 1 << HISTOGRAM_STEP_BITS };

static size_t bucket_of(Time duration) {
    const uint64_t value = (uint64_t)later(duration, STEPS);
    const unsigned shift = 63U - (unsigned)__builtin_clzll(value) - HISTOGRAM_STEP_BITS;
    return (size_t)shift * STEPS + (value >> shift) - STEPS;
}

static Time middle_of(uint32_t bucket) {
    const Time width = (Time)1 << (bucket / STEPS);
    return (STEPS + bucket % STEPS) * width + width / 2;
}

void histogram_add(Histogram *histogram, Time duration) {
    histogram->buckets[bucket_of(duration)]++;
    histogram->count++;
    histogram->sum += (double)duration;
}

void histogram_merge(Histogram *histogram, const Histogram *other, uint64_t times) {
    for (size_t bucket = 0; other->count > 0 && bucket < HISTOGRAM_BUCKETS; bucket++)
        histogram->buckets[bucket] += other->buckets[bucket] * times;
    histogram->count += other->count * times;
    histogram->sum += other->sum * (double)times;
}

void histogram_merge_shifted(Histogram *histogram, const Histogram *other, uint64_t times,
                             Time shift) {
    for (uint32_t bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++)
        if (other->buckets[bucket] > 0)
            histogram->buckets[bucket_of(middle_of(bucket) + shift)] +=
                other->buckets[bucket] * times;
    histogram->count += other->count * times;
    histogram->sum += fmax(other->sum + (double)shift * (double)other->count, 0) * (double)times;
}

Time histogram_mean(const Histogram *histogram) {
    return histogram->count > 0 ? (Time)(histogram->sum / (double)histogram->count) : 0;
}

Time histogram_quantile(const Histogram *histogram, double fraction) {
    uint64_t seen = 0;
    for (uint32_t bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
        seen += histogram->buckets[bucket];
        if (seen > 0 && (double)seen >= fraction * (double)histogram->count)
            return middle_of(bucket);
    }
    return 0;
}
