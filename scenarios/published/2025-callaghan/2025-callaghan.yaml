title: Updates on 10, 11, 16 and 17, on 48 cores
credit: Mark Callaghan, github.com/mdcallag/mytools
illustration: >-
  he ran sysbench, the tables' size is assumed and nothing is fitted, so only the direction counts.
  Compare 10 with 11, and 16 with 17: the two pairs are from different series.
machine: {extends: epyc-9654-2s, sockets: 1, cores_per_socket: 48, cores_per_l3: 6, threads_per_core: 1}
designs: [pg10, pg11, pg16, pg17]
protocol: prepared
synchronous_commit: off
scale: 8                          # the number of tables
tables:
  sbtest:table: {rows: 10000000, row_bytes: 190, indexes: 2, key: id}
observed: 2025-callaghan.csv
max_events: 10000000
