title: What do 10,000 idle connections cost, by release?
machine: xeon-8275cl-2s
designs: [pg12, pg13, pg14, pg18]
workload: [select-only, simple-update]
protocol: prepared
scale: 100
synchronous_commit: off
clients: 48
idle: [0, 10000]
