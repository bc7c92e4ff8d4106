title: A backend that finds a buffer's header locked reads it until it is free
fate: shipped in 19
source: LockBufHdr was read in a copy of 19's bufmgr.c
requires: [atomic-pins]

replace:
  LockBufHdr(header): |
    while true:
      state = fetch_or header, MUTEX
      if not state & MUTEX:
        return state
      WaitBufHdrUnlocked(header)
