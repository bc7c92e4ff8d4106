title: How many WAL insertion locks are best on 384 threads?
machine: epyc-9654-2s
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: {master: pg18, patched: pg18+insert-locks}
workload: insert-20-rows.sql
protocol: prepared
synchronous_commit: off
clients: 1x
precision: 4%
max_events: 1000000
