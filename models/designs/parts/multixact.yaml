kind: part
title: Multixacts, for a row that several transactions lock in share mode
source: multixact.c, 13 to 18

# A multixact is read while its members still run, so its pages are the newest and always cached.
structs:
  MultiXactState: {size: 16}
  MultiXactOffsets: {size: 192}
  MultiXactMembers: {size: 192}

fields:
  MultiXactGenLock: {in: MainLWLocks, offset: 13 * LWLOCK_STRIDE, wait_event: LWLock/MultiXactGen}
  nextMXact: {in: MultiXactState, offset: 0}
  MultiXactOffsetLock: {in: MultiXactOffsets, offset: 0, wait_event: LWLock/MultiXactOffsetSLRU}
  multiXactOffset: {in: MultiXactOffsets, offset: 128}
  MultiXactMemberLock: {in: MultiXactMembers, offset: 0, wait_event: LWLock/MultiXactMemberSLRU}
  multiXactMember: {in: MultiXactMembers, offset: 128}

inlined: [AccessMultiXact]

routines:
  # Each new locker makes a new multixact of those that still run, with the row's page locked.
  MultiXactIdExpand(others): |
    if others > 1:
      GetMultiXactIdMembers(others)
    left = others
    while left > 0:
      TransactionIdIsInProgress
      left = left - 1
    MultiXactIdCreateFromMembers(others + 1)

  GetMultiXactIdMembers(members): |
    LWLockAcquire(MultiXactGenLock, SHARED)
    read nextMXact
    LWLockRelease(MultiXactGenLock)
    AccessMultiXact(members, false)

  MultiXactIdCreateFromMembers(members): |
    count multixacts
    LWLockAcquire(MultiXactGenLock, EXCLUSIVE)
    next = read nextMXact
    write nextMXact, next + 1
    LWLockRelease(MultiXactGenLock)
    XLogRecord(38 + 8 * members)
    AccessMultiXact(members, true)

  # Both locks are taken exclusively, even to read.
  AccessMultiXact(members, writes): |
    count multixact_hits, 2
    LWLockAcquire(MultiXactOffsetLock, EXCLUSIVE)
    read multiXactOffset
    if writes:
      write multiXactOffset, members
    work slru_access
    LWLockRelease(MultiXactOffsetLock)
    LWLockAcquire(MultiXactMemberLock, EXCLUSIVE)
    read multiXactMember
    if writes:
      write multiXactMember, members
    work slru_access
    work list_xid, members
    LWLockRelease(MultiXactMemberLock)
