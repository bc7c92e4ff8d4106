/* What a table's calibration was given of the table's own machine. */
#pragma once

typedef enum Given {
    GIVEN_ALL,
    GIVEN_BASELINE,
    GIVEN_ONE_CLIENT,
    GIVEN_NOTHING,
    GIVEN_COUNT
} Given;

/* A table's calibrations are named after it, with these endings. */
static const char *const GIVEN_NAMES[GIVEN_COUNT] = {"fitted", "blind", "one-client", "unseen"};
