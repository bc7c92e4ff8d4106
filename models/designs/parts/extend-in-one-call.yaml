kind: part
title: Buffers are found before the extension lock, and one call grows the file (16)
source: hio.c and bufmgr.c, 17 and 18

replace:
  RelationAddBlocks(relation): |
    waiters = LockWaiterCount(RelationExtensionLock, relation)
    pages = min(max(max(bulk.wanted, 1) * (1 + waiters), bulk.extended), 64)
    left = pages
    while left > 0:
      AllocateNewPage
      left = left - 1
    LockAcquire(RelationExtensionLock, relation, EXCLUSIVE)
    work extend_file
    work extend_further, pages - 1
    LockRelease(RelationExtensionLock, relation)
    if bulk.wanted:               # a COPY keeps them, and asks for no fewer the next time
      bulk.extended = bulk.extended + pages
      bulk.spare = pages - 1
    elif pages > 1:
      ChangeFreeSpaceMap(relation, pages - 1)
