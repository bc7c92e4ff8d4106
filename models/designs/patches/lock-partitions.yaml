title: The lock manager has more partitions than 16
fate: never merged
source: Tomas Vondra, "scalability bottlenecks with (many) partitions (and more)", pgsql-hackers, 2024
parameters:
  count: 64

resize:
  LockManagerLocks: {count: count}
