kind: part
title: Which relations planning locks, and which a cached plan does
source: plancat.c and plancache.c, 17 and 18; counted with pg_locks

constants:
  PARTITIONS_KEPT: 16             # assumed: about what fits into the 128 kB that glibc keeps

inlined: [LockForPlanning]

routines:
  # For a prepared statement.
  GetCachedPlan: |
    if statement.replans:
      pg_plan_query
    else:
      AcquireExecutorLocks

  pg_plan_query: |
    work plan
    work plan_join, statement.joins
    number = 0
    while number < statement.relations:
      use_relation number
      if relation.table_lock:
        LockTable
      work plan_column, relation.further_columns
      LockForPlanning(NOBODY)
      if relation.partitions and not relation.inserts:
        expand_partitioned_rtentry
      number = number + 1

  expand_partitioned_rtentry: |
    work plan_partitioned
    if relation.is_pruned:
      LockForPlanning(row.partition)
      return
    partition = 0
    while partition < relation.partitions:
      work plan_partition
      work plan_filter, relation.is_filtered
      if not relation.uses_index:
        RefaultMemory
      LockForPlanning(partition)
      partition = partition + 1

  # The planner opens every index, whichever it will use.
  LockForPlanning(partition): |
    oid = relation_oid partition, NOBODY
    LockRelationOid(oid)
    index = 0
    while index < relation.indexes and not relation.inserts:
      work plan_index, index > 0
      oid = relation_oid partition, index
      LockRelationOid(oid)
      index = index + 1

  # A generic plan locks all its partitions before it can prune any.
  AcquireExecutorLocks: |
    number = 0
    while number < statement.relations:
      use_relation number
      if relation.table_lock:
        LockTable
      oid = relation_oid NOBODY, NOBODY
      LockRelationOid(oid)
      partition = 0
      while partition < relation.partitions and not relation.inserts:
        work lock_partition
        oid = relation_oid partition, NOBODY
        LockRelationOid(oid)
        partition = partition + 1
      number = number + 1

  # Planning a partition, or opening its index, takes memory that malloc gave back after the last
  # statement. The kernel has to fault it in again.
  RefaultMemory: |
    if setting.malloc_trims and relation.partitions > PARTITIONS_KEPT:
      work fault_partition
