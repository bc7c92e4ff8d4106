title: At what rate of stalls under a spinlock does a 96-core machine collapse?
machine: graviton4
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: [pg18+cold-buffers]
cold-buffers.percent: [0, 3, 10, 20, 40]
workload: select-only
protocol: prepared
scale: 1000
shared_buffers: 8GB
clients: 1024
precision: 4%
max_events: 1000000
