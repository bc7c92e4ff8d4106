title: PostgreSQL 14 on AWS c5d.metal, reading and writing
credit: Vonng, github.com/Vonng/pgtpc, August 2022
note: The processors are assumed from the instance type. At that time 14 still walked its wait queues.
machine: xeon-8275cl-2s
designs: [pg14+queue-walk]
scale: 4000
synchronous_commit: off
fsync: off
observed: 2022-vonng.csv
calibration: calibrations/2022-vonng-fitted.yaml
