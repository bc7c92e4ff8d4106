# Written by pgcontend import machine. Check what is marked as assumed. All that is not listed,
# the speed of its cores above all, is assumed too (`pgcontend show generic`) until you calibrate.
title: "AMD EPYC"
extends: generic
sockets: {value: 1, basis: measured, source: hwloc}
cores_per_socket: {value: 2, basis: measured, source: hwloc}
threads_per_core: {value: 1, basis: measured, source: hwloc}
cores_per_l3: {value: 2, basis: measured, source: hwloc}
line_size: {value: 64B, basis: measured, source: hwloc}
l1_size: {value: 48kB, basis: measured, source: hwloc}
l2_size: {value: 1MB, basis: measured, source: hwloc}
l3_size: {value: 32MB, basis: measured, source: hwloc}
near_transfer: {value: 45ns, basis: assumed, source: "the generic machine's"}
far_transfer: {value: 100ns, basis: assumed, source: "the generic machine's"}
socket_transfer: {value: 140ns, basis: assumed, source: "the generic machine's"}
turbo_clock: {value: 3.5GHz, basis: assumed, source: "the generic machine's"}
all_core_clock: {value: 3.1GHz, basis: assumed, source: "the generic machine's"}
