# Written by pgcontend import server. You can edit it, and the files that it names.
# Assumed: "The application can send its next transaction at once; only its pauses inside a transaction are kept."
title: "The database shop, as it was captured"
designs: pg15
machine:
  name: server
  extends: ./machine.yaml
  flush_time: {value: 3100.7us, range: [2214.8us, 4341.0us], scope: experiment, basis: measured, source: "the number of flushes, and the samples that caught one"}
mix:
  ./1-select-pages.sql: 804
  ./2-update-counters.sql: 196
protocol: simple
client_location: local
clients: 16
rate: 295.83  # as seen; 0 gives the most that these connections can do

schema: schema.sql
tables:
  counters: {rows: 256, row_bytes: 12}
  invoices: {rows: 1761, row_bytes: 36}
  pages: {rows: 5000, row_bytes: 41}

commit_delay: 0ns
commit_siblings: 5
data_checksums: off
deadlock_timeout: 1s
isolation: read-committed
fsync: on
huge_pages: try
lock_timeout: 0ns
max_connections: 100
max_locks_per_transaction: 64
max_wal_size: 1GB
plan_cache_mode: auto
shared_buffers: 128MB
statement_timeout: 0ns
synchronous_commit: on
wal_buffers: 4MB

captured:
  transactions: known
  rate: 295.83
  clients: 16
  samples: 609
  waits:  # in percent of the clients' time
    Client/ClientRead: 96.0
    Lock/transactionid: 2.2
    IO/WALSync: 1.1
