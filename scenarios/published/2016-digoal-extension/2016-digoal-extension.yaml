title: Bulk inserts into one table, or into a table for each client
credit: digoal, github.com/digoal/blog, 201610/20161002_04.md
illustration: >-
  the constants are those of his single-row inserts, and his two BRIN indexes are left out, so only
  the gap between the two loads counts.
machine: 2016-digoal
designs: [pg95, pg96]
workload: [insert-400-one-table.sql, insert-400-table-per-client.sql]
clients: [16, 64, 256]
protocol: prepared
synchronous_commit: off
tables:
  readings: {row_bytes: 177}
  readings_:client_id: {row_bytes: 177}
observed: 2016-digoal-extension.csv
max_events: 20000000
