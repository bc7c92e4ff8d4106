kind: part
title: Locks on a table that can conflict, as when LOCK or ALTER TABLE is in the load
source: lock.c and lockcmds.c, 13 to 18

fields:
  RelationLock: {in: LockTypes, wait_event: Lock/relation}

private: [lock.has_tables]

routines:
  # A weak lock takes the fast path, which LockRelationOid pays for, unless a strong one is there.
  LockTable: |
    oid = relation_oid NOBODY, NOBODY
    lock.has_tables = true
    granted = request_lock RelationLock, oid, relation.table_lock
    if kind == UTILITY or not granted:
      code = LockHashCode(oid)
      LockInSharedTable(code)
    if not granted:
      ProcSleep(RelationLock)

  LockTablesOfStatement: |
    number = 0
    while number < statement.relations:
      use_relation number
      if relation.table_lock:
        LockTable
      number = number + 1

  # All of them, or those that were taken since the savepoint that is being rolled back.
  UnlockTables: |
    if lock.has_tables:
      release_lock RelationLock, NOBODY
