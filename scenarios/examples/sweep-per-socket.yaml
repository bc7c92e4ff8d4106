title: Does a clock sweep for each socket pay?
machine: [graviton4, xeon-8275cl-2s, xeon-e7-8830-8s]
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: {master: pg18, patched: pg18+socket-sweep}
workload: read-1000-rows.sql
protocol: prepared
scale: 1000
shared_buffers: 1GB
clients: 1x
precision: 2%
