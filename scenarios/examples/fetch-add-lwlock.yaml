title: Does it pay to take shared LWLocks by fetch-and-add?
machine: epyc-9654-2s
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: [pg18, pg18+fetch-add]
fetch-add.peek: [0, 1]
workload: [select-only, simple-update]
protocol: prepared
scale: 1000
synchronous_commit: off
clients: [16, 96]
max_events: 10000000
