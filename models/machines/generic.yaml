# What every machine starts from. A constant with a range is uncertain: `compare` varies it, and
# `calibrate` may fit it. These are the only ones that can be. models/README.md has the sources.
# Its scope says who shares one value: all machines, a family of processors, one machine, or one
# experiment. The values and ranges here are from before any fit; ../learned.yaml moves them.
# A basis is measured (on this or a like machine), apportioned (a share of a measured total), fitted
# (the value or its range was chosen after comparing results with a benchmark) or assumed.
title: A present-day x86 server, of which nothing more is known
sockets: 1
cores_per_socket: 16
threads_per_core: 2
cores_per_l3: 0

line_size: 64B
page_size: {value: 4kB, range: [4kB, 2MB], scope: experiment, basis: fitted, source: "huge pages or none, spread by interleaving or NUMA balancing; chosen with Sharma's table in view"}
l1_size: 32kB
l2_size: 1MB
l3_size: 32MB
l2_latency: {value: 4ns, basis: measured, source: "12 to 16 cycles on most cores"}
l3_latency: {value: 20ns, basis: assumed, source: "between AMD's and Intel's"}
memory_latency: {value: 100ns, basis: assumed, source: "78 to 140 ns on quiet servers"}
misses_in_flight: {value: 10, basis: measured, source: "Lemire, on Skylake"}

near_transfer: {value: 45ns, basis: assumed, source: "20 to 59 ns on the presets"}
far_transfer: {value: 100ns, basis: assumed, source: "94 to 150 ns on AMD"}
socket_transfer: {value: 140ns, basis: assumed, source: "130 to 192 ns on the presets"}
two_hop_transfer: 0
home_detour: {value: 0.44, basis: measured, source: "114 ns from the line's home and 178 ns to it, on Skylake and Cascade Lake (FD.io CSIT)"}
transfer_factor: {value: 1.3, range: [0.6, 3.5], scope: family, basis: fitted, source: "a far home adds up to 80% (Intel MLC on Cascade Lake; two EPYC 7702), and a TLB miss more; moved with the published tables in view"}
load_slowdown: {value: 1.3, range: [1, 2], scope: all, basis: assumed, source: "memory latency grows by 11% at a quarter of the bandwidth, and by 66% at seven eighths (Intel MLC on Cascade Lake)"}
line_occupancy: {value: 0.4, range: [0.08, 2], scope: family, basis: fitted, source: "a contended add took 17 ns where a transfer took 62, on two cores; widened with the tests of hardware in view"}
line_retention: {value: 0.6, range: [0.1, 0.95], scope: family, basis: fitted, source: "0.07 to 0.45 failed swaps for each success, on two cores; widened with McKenney's tables in view"}
line_batching: {value: 1, range: [0.05, 20], scope: family, basis: fitted, source: "1 if all who wait under one L3 are served in a row; added with McKenney's tables in view"}
line_crowding: {value: 0.1ns, range: [0.02ns, 0.4ns], scope: family, basis: fitted, source: "empirical: McKenney's contended add slows by 0.05 ns for each further thread, on Xeon and Milan alike"}
scan_window: {value: 7ns, range: [2ns, 40ns], scope: family, basis: fitted, source: "a reorder buffer of 224 holds about 11 entries of 13's scan, and mispredicted branches cost a third of that; on two Zen 5 cores prefetching made it 33 ns"}
link_time: {value: 40ns, range: [4ns, 400ns], scope: machine, basis: fitted, source: "an empirical mechanism: from near the link's bandwidth to one loaded transfer at a time; moved with the published tables in view"}
migration_share: {value: 0.35, range: [0.03, 1], scope: family, basis: fitted, source: "empirical, like link_time: such a line needs no write-back, and Intel caches its directory entry; added with Sharma's and Vonng's tables in view"}
atomic_time: {value: 6ns, basis: measured, source: "15 to 19 cycles (uops.info)"}
pause_time: {value: 21ns, range: [14ns, 60ns], scope: family, basis: fitted, source: "PAUSE takes 40 to 65 cycles (uops.info), and the loop some more; a guest may exit on it; range widened with digoal's table in view"}

turbo_clock: 3.5GHz
all_core_clock: 3.1GHz
user_factor: {value: 1.2, range: [0.3, 5], scope: machine, basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 1, range: [0.1, 5], scope: machine, basis: fitted, source: "by clock and generation; guests and mitigations add much; range widened with the published tables in view"}
smt_slowdown: {value: 1.55, range: [1.3, 1.8], scope: family, basis: assumed, source: "SMT gains 1.1 to 1.5 times on OLTP"}
idle_slowdown: {value: 1.15, range: [1, 1.8], scope: machine, basis: assumed, source: "present-day governors raise the clock quickly"}
governor: proportional
refill_overlap: {value: 4, basis: assumed, source: "only working_set over this matters"}

switch_time: {value: 1.6us, basis: measured, source: "on the reference machine"}
before_sleep: {value: 2us, range: [0.5us, 4us], scope: all, basis: fitted, source: "half a switch, the read that finds nothing, and entering the poll; added because four machines wanted a wake_latency below zero"}
wake_cost: {value: 1us, range: [0.2us, 12us], scope: machine, basis: assumed, source: "1 us on bare metal (Falsafi et al.), 12 us on the reference guest"}
wake_latency: {value: 3us, range: [0.1us, 30us], scope: machine, basis: fitted, source: "2 to 10 us from shallow idle (Linux's intel_idle), far less from polling, up to 30 on the reference guest; range widened with Vondra's tables in view"}
deep_wake_latency: {value: 20us, range: [2us, 200us], scope: family, basis: fitted, source: "from C1, if deeper states are off, to intel_idle's bound for C6 on Nehalem; made uncertain with Vondra's table in view"}
deep_idle_after: {value: 600us, basis: measured, source: "intel_idle, for Skylake servers"}
time_slice: {value: 3ms, basis: assumed, source: "CFS's least granularity on large machines"}
balance_interval: {value: 1ms, basis: assumed, source: "one tick"}
idle_search: {value: 4, basis: assumed, source: "the least that CFS tries on a busy machine"}
message_lines: {value: 12, basis: assumed, source: "the buffer, both sockets, the task and the run queue"}
stall_rate: 0
stall_time: {value: 50us, basis: assumed, source: "between a minor page fault and a short preemption"}

flush_time: {value: 500us, range: [20us, 10ms], scope: experiment, basis: assumed, source: "from NVMe with a safe cache to a spinning disk"}
disk_write_time: {value: 2ms, range: [0.2ms, 20ms], scope: experiment, basis: assumed, source: "from 5 GB/s on NVMe to 50 MB/s on a small cloud volume"}
network_latency: {value: 40us, range: [5us, 500us], scope: experiment, basis: assumed, source: "within one data centre"}

plan_factor: {value: 1, range: [0.5, 2.5], scope: all, basis: assumed, source: "planning has more code, and suffers more from small caches"}
write_factor: {value: 1, range: [0.4, 6], scope: experiment, basis: assumed, source: "large tables add full-page writes, index entries and pruning"}
scan_factor: {value: 1.3, range: [0.5, 4], scope: all, basis: fitted, source: "a tight loop gains more from a wide core, and loses more to a sibling, than other code; range chosen with the published tables in view"}
login_factor: {value: 1, range: [0.3, 4], scope: experiment, basis: fitted, source: "a login is mostly page faults, whose price runs with lasting connections do not show; one guest needed over twice the reference machine's"}
working_set: {value: 48kB, range: [8kB, 256kB], scope: family, basis: fitted, source: "user time grew by 30 us from 2 to 1000 clients on the reference machine; prefetchers and TLBs differ, and the scope was chosen with Rowley's table in view"}
