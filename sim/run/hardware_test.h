/*
 * Tests of the hardware alone: pinned threads that work on bare cache lines. They show what a hot
 * line, the interconnect and a scan can do, which a PostgreSQL benchmark shows only through
 * everything else.
 */
#pragma once

#include "run/result.h"
#include "server/config.h"

/* Its TPS counts the operations of all threads. Thread i runs on the CPU that Linux numbers i. */
Result hardware_test_simulate(const Config *config, uint64_t stream);
