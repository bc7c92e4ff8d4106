title: Updates on 16 and 17, on 48 cores
credit: Mark Callaghan, github.com/mdcallag/mytools
note: He ran sysbench, and the tables' size is assumed. These gains are scored, but are in no fit.
machine: {extends: epyc-9654-2s, sockets: 1, cores_per_socket: 48, cores_per_l3: 6, threads_per_core: 1}
designs: [pg16, pg17]
protocol: prepared
synchronous_commit: off
tables:
  sbtest:table: {rows: 10000000, row_bytes: 190, indexes: 2, key: id}
observed: 2025-callaghan-17.csv
