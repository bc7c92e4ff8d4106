kind: part
title: A relation grows by one page at a time, under its extension lock
source: hio.c and freespace.c, 13 to 18; that 9.5 adds one page is recalled

structs:
  FreeSpaceMaps: {size: 64, count: 256}

fields:
  RelationExtensionLock: {in: LockTypes, wait_event: Lock/extend}
  freePages: {in: FreeSpaceMaps, offset: 0}

# Of a COPY: the pages that its batch needs, those that it has added, and those of them that it has yet to use.
private: [bulk.wanted, bulk.extended, bulk.spare]

routines:
  # The backend's page is full.
  RelationGetBufferForTuple(relation): |
    if bulk.spare:
      bulk.spare = bulk.spare - 1
      ChangeFreeSpaceMap(relation, 0)     # it still records what is left of the full page
      return
    found = GetPageWithFreeSpace(relation)
    if not found:
      count relation_extensions
      RelationAddBlocks(relation)

  FreeBulkInsertState(relation): |
    if bulk.spare:
      ChangeFreeSpaceMap(relation, bulk.spare)
    bulk.wanted = 0
    bulk.extended = 0
    bulk.spare = 0

  RelationAddBlocks(relation): |
    LockAcquire(RelationExtensionLock, relation, EXCLUSIVE)
    AddOneBlock
    LockRelease(RelationExtensionLock, relation)

  AddOneBlock: |
    AllocateNewPage
    work extend_file

  AllocateNewPage: |
    page = random 1 << 40
    TakeOverBuffer(page)
    ReleaseBuffer(page)

  GetPageWithFreeSpace(relation): |
    before = ChangeFreeSpaceMap(relation, -1)
    if not before:                # it then asks the map's root
      root = hash ~relation
      ReadBufferExtended(root)
      LockBuffer(root, SHARED)
      UnlockBuffer(root)
      ReleaseBuffer(root)
    return before > 0

  # Returns how many empty pages the map had before.
  ChangeFreeSpaceMap(relation, change): |
    map = hash relation
    ReadBufferExtended(map)
    LockBuffer(map, EXCLUSIVE)
    work page_search
    before = read freePages[map]
    write freePages[map], max(before + change, 0)
    UnlockBuffer(map)
    ReleaseBuffer(map)
    return before
