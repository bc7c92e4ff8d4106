title: A snapshot takes one of several ProcArrayLocks, and a commit takes them all
requires: [group-clear]
parameters:
  partitions: 16
structs:
  ProcArrayLocks: {size: 128, count: partitions}
fields:
  ProcArrayPartition: {in: ProcArrayLocks, offset: 0, wait_event: LWLock/ProcArray}

replace:
  GetSnapshotData: |
    LWLockAcquire(ProcArrayPartition[me], SHARED)
    BuildSnapshot
    SetXmin
    LWLockRelease(ProcArrayPartition[me])

  # Always as a group, since taking every partition is dear.
  EndXid: |
    leads = JoinGroup(procArrayGroupFirst, procArrayGroupNext)
    if not leads:
      return
    held = 0
    while held < partitions:
      LWLockAcquire(ProcArrayPartition[held], EXCLUSIVE)
      held = held + 1
    first = exchange procArrayGroupFirst, NOBODY
    member = first
    while member != NOBODY:
      ClearXid(member)
      member = read procArrayGroupNext[member]
    while held > 0:
      held = held - 1
      LWLockRelease(ProcArrayPartition[held])
    WakeGroup(procArrayGroupNext, first)
