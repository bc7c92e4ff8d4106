title: sysbench with one client, from 12 to 18
credit: Mark Callaghan, github.com/mdcallag/mytools
note: He ran sysbench, which is simulated as pgbench. The processor is recalled to be a Ryzen 7.
machine: {name: ryzen-7, extends: epyc-9654-2s, sockets: 1, cores_per_socket: 8, threads_per_core: 1}
designs: [pg12, pg13, pg14, pg15, pg16, pg17, pg18]
protocol: prepared
client_location: loopback
synchronous_commit: off
scale: 1                          # the number of tables
tables:
  sbtest:table: {rows: 50000000, row_bytes: 190, indexes: 2, key: id, serial: on}
observed: 2025-callaghan-one-client.csv
calibration: calibrations/2025-callaghan-one-client-fitted.yaml
