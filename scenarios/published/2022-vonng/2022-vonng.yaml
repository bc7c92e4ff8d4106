title: PostgreSQL 14 on AWS c5d.metal, reading and writing
credit: Vonng, github.com/Vonng/pgtpc, August 2022
note: The processors are assumed from the instance type. fsync was off.
machine: xeon-8275cl-2s
designs: [pg14]
scale: 4000
synchronous_commit: off
observed: 2022-vonng.csv
calibration: calibrations/2022-vonng-fitted.yaml
