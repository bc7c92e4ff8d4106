kind: part
title: Multixacts, for a row that several transactions lock at once
source: multixact.c, 13 to 18

constants:
  MULTIXACT_OFFSETS_PER_PAGE: 2048
  MULTIXACT_MEMBERS_PER_PAGE: 1636

# Rows share the entries of RowXmax by their hash.
structs:
  MultiXactState: {size: 16}
  MultiXactOffsets: {size: 192, count: MAX_SLRU_PAGES / SLRU_BANK_SIZE}
  MultiXactMembers: {size: 192, count: MAX_SLRU_PAGES / SLRU_BANK_SIZE}
  MultiXactOffsetSlots: {size: 8, count: MAX_SLRU_PAGES}
  MultiXactMemberSlots: {size: 8, count: MAX_SLRU_PAGES}
  RowXmax: {size: 16, count: 4096}

fields:
  MultiXactGenLock: {in: MainLWLocks, offset: 13 * LWLOCK_STRIDE, wait_event: LWLock/MultiXactGen}
  nextMXact: {in: MultiXactState, offset: 0}
  nextMemberOffset: {in: MultiXactState, offset: 4}
  newestOffsetPage: {in: MultiXactState, offset: 8}
  newestMemberPage: {in: MultiXactState, offset: 12}
  MultiXactOffsetLock: {in: MultiXactOffsets, offset: 0, wait_event: LWLock/MultiXactOffsetSLRU}
  multiXactOffset: {in: MultiXactOffsets, offset: 128}
  multiXactOffsetClock: {in: MultiXactOffsets, offset: 136, initial: 1}
  MultiXactMemberLock: {in: MultiXactMembers, offset: 0, wait_event: LWLock/MultiXactMemberSLRU}
  multiXactMember: {in: MultiXactMembers, offset: 128}
  multiXactMemberClock: {in: MultiXactMembers, offset: 136, initial: 1}
  multiXactOffsetPage: {in: MultiXactOffsetSlots, offset: 0, wait_event: LWLock/MultiXactOffsetBuffer}
  multiXactOffsetLastUse: {in: MultiXactOffsetSlots, offset: 4}
  multiXactMemberPage: {in: MultiXactMemberSlots, offset: 0, wait_event: LWLock/MultiXactMemberBuffer}
  multiXactMemberLastUse: {in: MultiXactMemberSlots, offset: 4}
  rowMultiXact: {in: RowXmax, offset: 0}
  rowMemberOffset: {in: RowXmax, offset: 8}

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
    multi = read rowMultiXact[row.key]
    offset = read rowMemberOffset[row.key]
    LWLockAcquire(MultiXactGenLock, SHARED)
    read nextMXact
    LWLockRelease(MultiXactGenLock)
    AccessMultiXact(multi, offset, members, false)

  MultiXactIdCreateFromMembers(members): |
    count multixacts
    LWLockAcquire(MultiXactGenLock, EXCLUSIVE)
    multi = read nextMXact
    write nextMXact, multi + 1
    offset = read nextMemberOffset
    write nextMemberOffset, offset + members
    LWLockRelease(MultiXactGenLock)
    XLogRecord(38 + 8 * members)
    AccessMultiXact(multi, offset, members, true)
    write rowMultiXact[row.key], multi
    write rowMemberOffset[row.key], offset

  # Both locks are taken exclusively, even to read.
  AccessMultiXact(multi, offset, members, writes): |
    page = 1 + multi / MULTIXACT_OFFSETS_PER_PAGE
    banks = SlruBanks(setting.multixact_offset_buffers)
    bank = page % banks
    slots = SlruSlots(8)
    missed = SimpleLruReadPage(MultiXactOffsetLock[bank], multiXactOffsetPage, multiXactOffsetLastUse, multiXactOffsetClock[bank], newestOffsetPage, bank * slots, slots, page, EXCLUSIVE)
    read multiXactOffset[bank]
    if writes:
      write multiXactOffset[bank], members
    work slru_access
    LWLockRelease(MultiXactOffsetLock[bank])
    count multixact_hits, not missed
    count multixact_reads, missed

    page = 1 + offset / MULTIXACT_MEMBERS_PER_PAGE
    banks = SlruBanks(setting.multixact_member_buffers)
    bank = page % banks
    slots = SlruSlots(16)
    missed = SimpleLruReadPage(MultiXactMemberLock[bank], multiXactMemberPage, multiXactMemberLastUse, multiXactMemberClock[bank], newestMemberPage, bank * slots, slots, page, EXCLUSIVE)
    read multiXactMember[bank]
    if writes:
      write multiXactMember[bank], members
    work slru_access
    work list_xid, members
    LWLockRelease(MultiXactMemberLock[bank])
    count multixact_hits, not missed
    count multixact_reads, missed
