title: Does it pay to claim the clock sweep's counter in batches?
machine: epyc-9654-2s
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: [pg18, pg18+batched-sweep]
batched-sweep.batch: [4, 64]
workload: select-only
protocol: prepared
scale: 1000
shared_buffers: 1GB
clients: [1, 16, 96]
max_events: 10000000
