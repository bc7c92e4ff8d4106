title: Does it pay to pad PGPROC?
machine: epyc-9654-2s
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: [pg14, pg14+pad]
pad.stride: [896, 1024]
workload: [select-only, simple-update]
protocol: prepared
scale: 1000
synchronous_commit: off
clients: [16, 96]
max_events: 10000000
