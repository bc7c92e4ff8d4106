title: Does lock-free WAL reservation pay under TPC-C, given more insertion locks?
machine: xeon-8480-2s
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: {spinlock: pg18+insert-locks, lock-free: pg18+insert-locks+lock-free-reservation}
insert-locks.locks: 64            # with the usual 8, few can meet at the spinlock
workload: tpcc-like
scale: 500
protocol: prepared
synchronous_commit: off
clients: 1x
