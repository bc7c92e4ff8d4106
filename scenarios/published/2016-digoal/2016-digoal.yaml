title: Single-row inserts on 9.5 and 9.6
credit: digoal, github.com/digoal/blog, 201610/20161002_04.md
note: Only the 32 cores are given; the machine is assumed to be a Haswell with 64 threads.
machine: {extends: xeon-e5v3-2s, cores_per_socket: 16}
designs: [pg95, pg96]
synchronous_commit: off
observed: 2016-digoal.csv
calibration: calibrations/2016-digoal-fitted.yaml
