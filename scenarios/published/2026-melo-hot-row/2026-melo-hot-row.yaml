title: One counter row, with up to 1,000 clients
credit: Tiago Melo, "Scaling inventory reservations in PostgreSQL", October 2026
illustration: >-
  he ran 12 CPUs of an Apple M3 Pro under Docker, for which a Graviton guest stands in. The release and the script
  are assumed, the flush time is read off his peak, and nothing is fitted, so only the shape counts.
machine: {extends: graviton3-guest, cores_per_socket: 12}
designs: pg18
workload: one-counter.sql
flush_time: 150us
observed: 2026-melo-hot-row.csv
precision: 4%
max_events: 20000000
ensemble: 0
