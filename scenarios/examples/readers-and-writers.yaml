title: Readers beside a few writers, and many connections that mostly think
machine: threadripper-3990x
designs: [pg13, pg14, pg14+csn]
protocol: prepared
scale: 100
groups:
  - {name: readers, workload: select-only}
  - {name: writers, workload: simple-update, clients: 8}
  - {name: thinkers, workload: select-only, clients: 1000, think_time: 100ms}
clients: [16, 64, 256]
max_events: 20000000
