kind: part
title: Heavyweight locks, with the fast path for weak locks on relations
source: lock.c and proc.c, 13 to 18; the sizes of LOCK and PROCLOCK from 17's headers

constants:
  FP_LOCK_SLOTS_PER_GROUP: 16

# LOCKs are shared out by the hash of what is locked. A field of LockTypes holds nothing: it names a
# type of lock, and its wait event.
structs:
  LockManagerLocks: {size: LWLOCK_STRIDE, count: 16}
  LockTables: {size: 192, count: 512}
  ProcLockBuckets: {size: 64, count: 256}
  ProcLockFreeLists: {size: 128, count: 32}
  LockTypes: {}

fields:
  LockManagerLock: {in: LockManagerLocks, offset: 0, wait_event: LWLock/LockManager}
  lockTable: {in: LockTables, offset: 0}          # a LOCK's tag, masks and list of holders
  lockRequested: {in: LockTables, offset: 104}
  lockGranted: {in: LockTables, offset: 148}
  procLockBucket: {in: ProcLockBuckets, offset: 0}
  freeListMutex: {in: ProcLockFreeLists, offset: 0, wait_event: SpinDelay/dynahash}
  freeProcLock: {in: ProcLockFreeLists, offset: 64}     # the PROCLOCK that was freed last
  TransactionIdLock: {in: LockTypes, wait_event: Lock/transactionid}
  AdvisoryLock: {in: LockTypes, wait_event: Lock/advisory}

# What this transaction holds: every relation; how many of them in each fast-path group; and those
# in the shared table, by partition.
sets: [lock.relations, lock.fast_path_use, lock.in_shared_table, lock.for_statement, lock.advisory]
private: [lock.groups, lock.fast_ones, lock.has_spilled]
inlined: [FastPathGroups, FastPathGrantRelationLock, SetupLockInTable, CleanUpLock, LockHashCode]

routines:
  # A lock that the transaction holds already touches nothing shared. Nor does the fast path.
  LockRelationOid(oid): |
    held = tally lock.relations, oid, 1
    if held:
      return
    is_fast = FastPathGrantRelationLock(oid)
    if is_fast:
      count fast_path_locks
      return
    count shared_table_locks
    code = LockHashCode(oid)
    partitions = length LockManagerLock
    tally lock.in_shared_table, (code % partitions << 32) + code, 1
    lock.has_spilled = true
    LockInSharedTable(code)

  LockHashCode(tag): |
    code = hash tag
    return code & ((1 << 32) - 1)

  FastPathGroups: |
    return 1

  # A full group spills although others have room.
  FastPathGrantRelationLock(oid): |
    if not lock.groups:
      lock.groups = FastPathGroups()
    used = tally lock.fast_path_use, oid * 49157 % lock.groups, 1
    lock.fast_ones = lock.fast_ones + (used < FP_LOCK_SLOTS_PER_GROUP)
    return used < FP_LOCK_SLOTS_PER_GROUP

  # The partition is taken exclusively even for the weakest lock.
  LockInSharedTable(code): |
    LWLockAcquire(LockManagerLock[code], EXCLUSIVE)
    SetupLockInTable(code)
    LWLockRelease(LockManagerLock[code])

  # Everyone who locks one relation changes the same three lines of its LOCK.
  SetupLockInTable(code): |
    read lockTable[code]
    read procLockBucket[code / 64 + me * 37]
    SpinLockAcquire(freeListMutex[code])
    read freeProcLock[code]
    write freeListMutex[code], 0
    write freeProcLock[code], me
    write procLockBucket[code / 64 + me * 37], me
    write lockTable[code], me
    write lockRequested[code], me
    write lockGranted[code], me
    work lock_table

  CleanUpLock(code): |
    read lockRequested[code]
    write lockRequested[code], 0
    write lockGranted[code], 0
    write lockTable[code], 0
    write procLockBucket[code / 64 + me * 37], 0
    SpinLockAcquire(freeListMutex[code])
    write freeProcLock[code], 0
    write freeListMutex[code], 0
    work lock_table

  UnlockInSharedTable(code): |
    LWLockAcquire(LockManagerLock[code], EXCLUSIVE)
    CleanUpLock(code)
    LWLockRelease(LockManagerLock[code])

  # An index that the executor opens only to keep it up to date is unlocked when the statement ends.
  LockIndexForStatement(oid): |
    held = tally lock.relations, oid, 0
    if not held:
      count index_locks_for_one_statement
      is_fast = FastPathGrantRelationLock(oid)
      tally lock.for_statement, 2 * oid + is_fast, 1
      if not is_fast:
        code = LockHashCode(oid)
        LockInSharedTable(code)

  UnlockIndexesOfStatement: |
    while true:
      entry = take lock.for_statement
      if entry == NOBODY:
        break
      tally lock.fast_path_use, entry / 2 * 49157 % lock.groups, -1
      if not entry % 2:
        code = LockHashCode(entry / 2)
        UnlockInSharedTable(code)

  # The locks that can conflict: on XIDs, tuples, extension and NOTIFY's queue, and advisory ones.
  LockAcquire(type, tag, mode): |
    code = LockHashCode(tag)
    LWLockAcquire(LockManagerLock[code], EXCLUSIVE)
    SetupLockInTable(code)
    granted = request_lock type, tag, mode
    LWLockRelease(LockManagerLock[code])
    if not granted:
      ProcSleep(type)

  ProcSleep(type): |
    if setting.commit_delay:      # nothing else reads it
      write waitLock, true
    granted = await_lock type
    if setting.commit_delay:
      write waitLock, false
    if not granted:               # a deadlock, or a timeout
      ereport

  ConditionalLockAcquire(type, tag, mode): |
    code = LockHashCode(tag)
    LWLockAcquire(LockManagerLock[code], EXCLUSIVE)
    SetupLockInTable(code)
    granted = try_lock type, tag, mode
    if not granted:
      CleanUpLock(code)
    LWLockRelease(LockManagerLock[code])
    return granted

  # The releaser wakes the lock's new holders while it holds the partition.
  LockRelease(type, tag): |
    code = LockHashCode(tag)
    LWLockAcquire(LockManagerLock[code], EXCLUSIVE)
    CleanUpLock(code)
    release_lock type, tag
    LWLockRelease(LockManagerLock[code])

  LockWaiterCount(type, tag): |
    code = LockHashCode(tag)
    LWLockAcquire(LockManagerLock[code], EXCLUSIVE)
    read lockRequested[code]
    waiters = lock_waiters type, tag
    LWLockRelease(LockManagerLock[code])
    return waiters

  # It looks at every fast-path group and every partition, and takes each partition that it needs once.
  LockReleaseAll: |
    work fast_path_lock, lock.fast_ones       # taking them too, which nobody else could see
    lock.fast_ones = 0
    partitions = length LockManagerLock
    work visit_lock_list, 4 * max(lock.groups - 1, 0) + max(partitions - 16, 0)
    if not lock.has_spilled:
      return
    lock.has_spilled = false
    entry = take lock.in_shared_table
    while entry != NOBODY:
      partition = entry / (1 << 32)
      LWLockAcquire(LockManagerLock[partition], EXCLUSIVE)
      while entry != NOBODY and entry / (1 << 32) == partition:
        CleanUpLock(entry % (1 << 32))
        entry = take lock.in_shared_table
      LWLockRelease(LockManagerLock[partition])
