/* The hold model's random increments, the same for both engines. */
#pragma once

#include <stdint.h>

/* Exponential, with a mean of one microsecond, in picoseconds. */
int64_t next_hold_time(void);

/* Prints the CPU time used so far, and the simulated time reached, by which two runs can be
 * matched. */
void report_hold(int64_t reached);
