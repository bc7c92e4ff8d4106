title: The simple protocol on AWS c5d.metal
credit: Vonng, github.com/Vonng/pgtpc, August 2022
note: >-
  The processors are assumed from the instance type, and the commit settings from his other table. pg_stat_statements is
  assumed after seeing the plateau at 690,000: his distribution, Pigsty, loads it by default.
machine: xeon-8275cl-2s
designs: [pg14+queue-walk+pg-stat-statements]
scale: 1000
synchronous_commit: off
fsync: off
observed: 2022-vonng-simple.csv
calibration: calibrations/2022-vonng-simple-fitted.yaml
