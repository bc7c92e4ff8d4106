# The load under which `check` and `compare` try every design. Few CPUs, short time slices and slow
# lines make races and preempted lock holders common. Each design takes the place of the one named.
machine: {extends: generic, sockets: 2, cores_per_socket: 3, time_slice: 40us, flush_time: 30us,
          socket_transfer: 600ns, near_transfer: 200ns}
designs: pg2011
mix: {tpcb-like: 2, select-only: 2, insert-one: 6, ./one-page.sql: 6,
      ./rarer-paths.sql: 1, ./conflicts.sql: 2, ./messages.sql: 1}
scale: 8
shared_buffers: 16MB
tables:
  log: {indexes: 2}
  parted: {rows: 100, partitions: 20, partition_key: id, indexes: 0}
clients: 32
idle: 8
protocol: [simple, extended, prepared]
synchronous_commit: [on, off]
max_locks_per_transaction: 10
wal_buffers: 512kB
deadlock_timeout: 1ms
max_events: 80000
