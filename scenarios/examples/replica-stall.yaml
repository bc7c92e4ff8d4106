title: How long may a transaction stay open before the replica stalls?
machine: {extends: generic, cores_per_socket: 8}
designs: [pg16, pg17]
protocol: prepared
client_location: remote
synchronous_commit: off
tables: {stock: {rows: 200000}}
duration: 6min
window: 30s
groups:
  - {name: readers, workload: read-stock.sql, clients: 32, think_time: 1ms, server: standby}
  - {name: writers, workload: sell.sql, clients: 8, rate: 1000}
  - {name: restock, workload: restock.sql, clients: 1, rate: 0.1}
  - {name: report, workload: long-transaction, clients: 1, from: 30s, until: 5min}
