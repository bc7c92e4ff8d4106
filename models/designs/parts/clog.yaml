kind: part
title: CLOG, which says of each XID whether it committed
source: clog.c and transam.c, f158536 to 18

constants:
  CLOG_XACTS_PER_PAGE: 32768
  CLOG_XACTS_PER_LINE: 256
  MAX_CLOG_BUFFERS: 8

structs:
  ClogBuffer: {size: 256}
  ClogPageNumbers: {size: 4, count: MAX_SLRU_PAGES}
  ClogLruCounts: {size: 4, count: MAX_SLRU_PAGES}
  ClogLruClocks: {size: 4, count: MAX_SLRU_PAGES / SLRU_BANK_SIZE}

fields:
  CLogControlLock: {in: MainLWLocks, offset: 11 * LWLOCK_STRIDE, index: clog.bank, wait_event: LWLock/XactSLRU}
  clogPageDirty: {in: ClogBuffer, offset: 0}
  clogStatus: {in: ClogBuffer, offset: 128}       # the line of the newest XIDs
  clogNewestPage: {beside: clogPageDirty}
  clogPage: {in: ClogPageNumbers, offset: 0, wait_event: LWLock/XactBuffer}
  clogLastUse: {in: ClogLruCounts, offset: 0, racy: true}
  clogClock: {in: ClogLruClocks, offset: 0, initial: 1, racy: true}

# The XID that TransactionIdGetStatus is to look up, and the last one that it did.
private: [clog.asked, clog.known, clog.bank]
inlined: [SetClogStatus, ChooseClogBank, SlruSlots]

routines:
  ChooseClogBank(asked): |
    banks = SlruBanks(setting.transaction_buffers)
    clog.bank = (asked + XID_ORIGIN) / CLOG_XACTS_PER_PAGE % banks

  # All committers are on the newest page, so banks do not part them.
  TransactionIdSetPageStatus: |
    LWLockAcquire(CLogControlLock, EXCLUSIVE)
    SetClogStatus
    LWLockRelease(CLogControlLock)

  SetClogStatus: |
    bits = read clogStatus
    work clog_update
    write clogStatus, bits + 1
    write clogPageDirty, true

  TransactionIdGetStatus: |
    if clog.asked == clog.known:
      return
    clog.known = clog.asked
    ChooseClogBank(clog.asked)
    page = (clog.asked + XID_ORIGIN) / CLOG_XACTS_PER_PAGE
    missed = false
    if page == (xact.latest + XID_ORIGIN) / CLOG_XACTS_PER_PAGE:      # the newest is never evicted
      LWLockAcquire(CLogControlLock, SHARED)
      read clogPageDirty
      if xact.latest - clog.asked < CLOG_XACTS_PER_LINE:
        read clogStatus
    else:
      slots = SlruSlots(min(max(setting.shared_buffers / 512, 4), MAX_CLOG_BUFFERS))
      missed = SimpleLruReadPage(CLogControlLock, clogPage, clogLastUse, clogClock[clog.bank], clogNewestPage, clog.bank * slots, slots, page, SHARED)
    work clog_update
    LWLockRelease(CLogControlLock)
    count clog_hits, not missed
    count clog_reads, missed
