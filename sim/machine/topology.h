/* The parts of a processor, from the largest: sockets, L3 domains and cores. */
#pragma once

#include "machine/spec.h"

typedef uint16_t CpuId; /* a CPU is a hardware thread, as in Linux */
typedef uint16_t CoreId;
typedef uint16_t L3DomainId;
typedef uint16_t SocketId;

/* Bytes that have passed through a cache, and the working sets of the processes that use it. */
typedef struct CacheLoad {
    uint64_t passed;
    uint64_t resident;
} CacheLoad;

typedef struct Socket {
    uint32_t busy_cores;
    double turbo_slowdown; /* 1 with all its cores busy, and below 1 while turbo raises the clock */
} Socket;

/* The cores that share an L3: a whole socket on Intel, a CCX on AMD. Their CPUs are consecutive. */
typedef struct L3Domain {
    CpuId first_cpu;
    uint32_t cpu_count;
    uint32_t idle_cpus;
    uint32_t idle_cores;
    uint32_t placed;   /* processes that began here */
    uint64_t capacity; /* of its L3 and L2s together */
    CacheLoad l3;
} L3Domain;

typedef struct Core {
    CoreId id;
    L3DomainId domain;
    SocketId socket;
    uint32_t busy_threads;
    Time balanced_at; /* against the other cores */
    CacheLoad l2;
} Core;
