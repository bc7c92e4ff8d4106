title: Each backend has many fast-path lock slots, in groups of 16
fate: shipped in 18, where max_locks_per_transaction sets the number
source: Tomas Vondra, "scalability bottlenecks with (many) partitions (and more)", pgsql-hackers, 2024
parameters:
  slots: 1024

replace:
  FastPathGroups: |
    return max((slots + FP_LOCK_SLOTS_PER_GROUP - 1) / FP_LOCK_SLOTS_PER_GROUP, 1)
