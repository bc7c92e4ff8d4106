title: Does lock-free WAL reservation pay under TPC-C?
machine: xeon-8480-2s
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: [pg18, pg18+lock-free-reservation]
workload: tpcc-like
scale: 500
protocol: prepared
synchronous_commit: off
clients: 1x
