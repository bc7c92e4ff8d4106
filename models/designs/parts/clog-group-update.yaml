kind: part
title: One leader sets the CLOG status for all who wait (11)
source: clog.c, 13 and 17
requires: [group-clear]

fields:
  clogGroupFirst: {in: PROC_HDR, initial: NOBODY, wait_event: IPC/XactGroupUpdate}
  clogGroupNext: {in: PGPROC}

replace:
  TransactionIdSetPageStatus: |
    if subxact.live > 5:          # THRESHOLD_SUBTRANS_CLOG_OPT
      LWLockAcquire(CLogControlLock, EXCLUSIVE)
      SetClogStatus
      LWLockRelease(CLogControlLock)
      return
    taken = LWLockConditionalAcquire(CLogControlLock, EXCLUSIVE)
    if taken:
      SetClogStatus
      LWLockRelease(CLogControlLock)
      return
    leads = JoinGroup(clogGroupFirst, clogGroupNext)
    if leads:
      LWLockAcquire(CLogControlLock, EXCLUSIVE)
      first = exchange clogGroupFirst, NOBODY
      member = first
      while member != NOBODY:
        SetClogStatus
        member = read clogGroupNext[member]
      LWLockRelease(CLogControlLock)
      WakeGroup(clogGroupNext, first)
