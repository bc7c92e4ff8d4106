title: A queue table, before and under an old snapshot
credit: Nikolay Samokhvalov, github.com/NikolayS/PgQue, benchmark/xmin-horizon, April 2026
illustration: >-
  his laptop is not known, and nothing is fitted, so only the shape counts. His consumers did about 5,300 TPS without the
  snapshot; with it, 2,250 after 10 seconds, 610 after one minute and 280 after three. They also counted empty polls.
machine: {extends: generic, cores_per_socket: 8}
designs: pg17
flush_time: 100us
duration: 240s
window: 10s
precision: 4%
ensemble: 0
groups:
  - {name: consumers, workload: take-job.sql, clients: 4}
  - {name: producers, workload: add-job.sql, clients: 4, rate: 800}
  - {name: snapshot, workload: old-snapshot.sql, clients: 1, from: 60s}
