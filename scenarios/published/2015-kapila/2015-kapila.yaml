title: CLOG's group update on eight sockets
credit: Amit Kapila, pgsql-hackers, 2015-11-17, as quoted in github.com/digoal/blog, 201703/20170313_07.md (read from his figures)
note: >-
  The machine is inferred to be Mithun Cy's. The base, 9.6 in development, and synchronous commit are inferred too.
  Runs of 30 minutes have checkpoints. max_wal_size is recalled, and was added after seeing TPS fall with the scale.
machine: xeon-e7-8830-8s
designs: [pg95+group-clear+visibility-by-snapshot, pg95+group-clear+visibility-by-snapshot+clog-group-update]
workload: tpcb-like
protocol: prepared
wal_buffers: 256MB
max_wal_size: 15GB
ensemble: 4                       # its runs are many and long
observed: 2015-kapila.csv
calibration: calibrations/2015-kapila-fitted.yaml
