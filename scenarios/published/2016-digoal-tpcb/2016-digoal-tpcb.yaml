title: TPC-B on unlogged tables, from 9.4 to 9.6, with one branch to 5,000
credit: digoal, github.com/digoal/blog, 201606/20160604_01.md
note: >-
  The guest's topology is inferred. Scale 5000 is inferred to wait for the disk, which is not modelled.
  9.6 is inferred to be its first beta.
machine: {name: xeon-e5-2680v3-guest, extends: xeon-e5v3-2s-guest, cores_per_socket: 8, l3_size: 30MB}
designs: [pg94, pg95, pg96]
workload: tpcb-like
protocol: prepared
shared_buffers: 16GB
synchronous_commit: off
tables:
  pgbench_accounts: {unlogged: on}
  pgbench_tellers: {unlogged: on}
  pgbench_branches: {unlogged: on}
  pgbench_history: {unlogged: on}
ensemble: 4                       # its runs are many and long
observed: 2016-digoal-tpcb.csv
calibration: calibrations/2016-digoal-tpcb-fitted.yaml
