kind: part
title: Whoever had to wait for the extension lock adds 20 pages for each waiter (9.6)
source: hio.c, 13 and 15

replace:
  RelationAddBlocks(relation): |
    taken = ConditionalLockAcquire(RelationExtensionLock, relation, EXCLUSIVE)
    found = false
    if not taken:
      LockAcquire(RelationExtensionLock, relation, EXCLUSIVE)
      found = GetPageWithFreeSpace(relation)
      if not found:
        waiters = LockWaiterCount(RelationExtensionLock, relation)
        left = min(20 * waiters, 512)
        while left > 0:
          AddOneBlock
          ChangeFreeSpaceMap(relation, 1)
          left = left - 1
    if not found:
      AddOneBlock
    LockRelease(RelationExtensionLock, relation)
