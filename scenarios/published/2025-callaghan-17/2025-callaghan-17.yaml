title: sysbench on 16 against the other releases from 12 to 18, on 48 cores
credit: Mark Callaghan, github.com/mdcallag/mytools
note: He ran sysbench, which is simulated as pgbench.
machine: {name: epyc-9454p, extends: epyc-9654-2s, sockets: 1, cores_per_socket: 48, cores_per_l3: 6, threads_per_core: 1}
designs: [pg16, pg12, pg13, pg14, pg15, pg17, pg18]
protocol: prepared
client_location: loopback
synchronous_commit: off
shared_buffers: 96GB
scale: 8                          # the number of tables
tables:
  sbtest:table: {rows: 10000000, row_bytes: 190, indexes: 2, key: id, serial: on}
observed: 2025-callaghan-17.csv
calibration: calibrations/2025-callaghan-17-fitted.yaml
