title: sysbench on 10 and 11, on 48 cores
credit: Mark Callaghan, github.com/mdcallag/mytools
note: He ran sysbench, which is simulated as pgbench.
machine: {name: epyc-9454p, extends: epyc-9654-2s, sockets: 1, cores_per_socket: 48, cores_per_l3: 6, threads_per_core: 1}
designs: [pg10, pg11]
protocol: prepared
client_location: loopback
synchronous_commit: off
shared_buffers: 96GB
scale: 8                          # the number of tables
tables:
  sbtest:table: {rows: 10000000, row_bytes: 190, indexes: 2, key: id, serial: on}
observed: 2025-callaghan-11.csv
calibration: calibrations/2025-callaghan-11-fitted.yaml
