machine: {extends: generic, cores_per_socket: 2, threads_per_core: 1}
designs: pg15
workload: limit-rows.sql
clients: 8
synchronous_commit: off
precision: 4%
schema: setup.sql
