title: Does it pay to move work out from under a lock?
machine: xeon-8275cl-2s
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: [pg18+locked-work, pg18+locked-work+unlocked-work]
locked-work.amount: [200ns, 2us]
workload: insert-one
protocol: prepared
synchronous_commit: off
clients: [4, 16, 48]
max_events: 10000000
