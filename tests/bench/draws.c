#include "draws.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "engine/random.h"

/* Drawn beforehand, so that the benchmark times the engines and not a logarithm. */
enum { DRAWS = 4093 };

int64_t next_hold_time(void) {
    static Time times[DRAWS];
    static Random random;
    if (times[0] == 0) {
        random = random_stream(1, 1);
        for (size_t i = 0; i < DRAWS; i++)
            times[i] = 1 + random_exponential(&random, MICROSECOND);
    }
    return times[random_below(&random, DRAWS)];
}

void report_hold(int64_t reached) {
    printf("%.4f %" PRId64 "\n", (double)clock() / CLOCKS_PER_SEC, reached);
}
