title: How much headroom is left before the lock manager's knee?
machine: xeon-8275cl-2s
designs: pg17
workload: find-order.sql
protocol: simple
client_location: remote
tables:
  orders: {rows: 10000000, indexes: 12, partitions: 50, partition_key: id}
clients: [12, 24, 48, 96, 192]
