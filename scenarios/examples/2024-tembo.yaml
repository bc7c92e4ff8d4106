title: PgBouncer before a small cloud server (Tembo, 2024)
credit: binidxaba for Tembo, 2024-02-13, github.com/binidxaba/postgres-conn-poolers-comparison
illustration: >-
  the guests' speed and the network's latency were set by hand from the direct rows (pool_size 0),
  whose TPS is worked out from their latency. The cost pooler_cold_socket was fitted to the decline
  of the pooled rows. The scale and pgbench's threads are not known.
machine:
  extends: generic
  cores_per_socket: 4
  threads_per_core: 2
  user_factor: 3.55
  kernel_factor: 3.55
  network_latency: 112us
  # These are held at plain values, since the three above were set with them.
  plan_factor: 1
  working_set: 48kB
  smt_slowdown: 1.55
  idle_slowdown: 1
  wake_cost: 1us
  wake_latency: 3us
designs: pg15
workload: select-only
client_location: remote
pooler_location: remote
observed: 2024-tembo.csv
