title: One leader clears the XIDs of all who wait for ProcArrayLock
fate: shipped in 9.6
source: commit 0e141c0fbb; procarray.c, 13 and 15

structs:
  PROC_HDR: {}
fields:
  procArrayGroupFirst: {in: PROC_HDR, initial: NOBODY, wait_event: IPC/ProcArrayGroupUpdate}
  procArrayGroupNext: {in: PGPROC}
  procArrayGroupMemberXid: {beside: procArrayGroupNext}
inlined: [JoinGroup, WakeGroup]

routines:
  # True for the leader. A follower returns when its work has been done for it.
  JoinGroup(first, next): |
    head = read first
    while true:
      write next, head
      found = cas first, head, me
      if found == head:
        break
      head = found
    if head == NOBODY:
      return true
    sleep first
    read next
    return false

  WakeGroup(next, first): |
    member = first
    while member != NOBODY:
      following = read next[member]
      write next[member], NOBODY
      if member != me:
        wake member
      member = following

replace:
  EndXid: |
    taken = LWLockConditionalAcquire(ProcArrayLock, EXCLUSIVE)
    if taken:
      ClearXid(me)
      LWLockRelease(ProcArrayLock)
      return
    write procArrayGroupMemberXid, xact.latest
    leads = JoinGroup(procArrayGroupFirst, procArrayGroupNext)
    if leads:
      LWLockAcquire(ProcArrayLock, EXCLUSIVE)
      first = exchange procArrayGroupFirst, NOBODY
      member = first
      while member != NOBODY:
        xact.ending = read procArrayGroupMemberXid[member]
        ClearXid(member)
        member = read procArrayGroupNext[member]
      LWLockRelease(ProcArrayLock)
      WakeGroup(procArrayGroupNext, first)
