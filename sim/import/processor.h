/* What lscpu leaves unsaid, but holds for a whole family of processors. It is marked as assumed. */
#pragma once

#include <stdint.h>

typedef struct Processor {
    const char *architecture; /* each is empty, or 0, if it is not given */
    const char *vendor;
    const char *model;
    uint32_t family;
} Processor;

/* The `family` of the presets that are like it, or NULL. The size of its L2 is in bytes. */
const char *processor_family(const Processor *processor, double l2_size);

/* In bytes; 0 for the usual 64. */
uint32_t processor_line_size(const Processor *processor);

/*
 * On AMD's Zen, where a few cores share each L3; 0 on other processors. Of the size of one L3 and
 * the sum over a socket, in bytes, one is known and the other is 0.
 */
uint32_t processor_cores_per_l3(const Processor *processor, uint32_t cores_per_socket,
                                double one_l3, double socket_l3);
