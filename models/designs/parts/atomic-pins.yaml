kind: part
title: Buffer pins by compare-and-swap, beside the content lock (9.6)
source: bufmgr.c, commits 48354581a4 and 6150a1b08a; 17 and 18

place:
  rootPins: {in: RootBufferDesc, offset: 24}
  rootContentLock: {in: RootBufferDesc, offset: 40}
  otherContentLock: {beside: otherPins}

inlined: [perform_spin_delay]

routines:
  # Returns the spins since the last sleep.
  perform_spin_delay(header, spins): |
    spin 1
    if spins < 1000 - spins_given_up:
      return spins + 1
    nap header, 1ms
    return 0

  WaitBufHdrUnlocked(header): |
    spins = 0
    while true:
      state = read header
      if not state & MUTEX:
        return state
      spins = perform_spin_delay(header, spins)

replace:
  PinBuffer(header, change): |
    old = read header
    while true:
      if old & MUTEX:
        old = WaitBufHdrUnlocked(header)
      found = cas header, old, old + change
      if found == old:
        break
      old = found

  # Unlike a spinlock, it does not read first: every turn takes the line away from the holder.
  LockBufHdr(header): |
    spins = 0
    while true:
      state = fetch_or header, MUTEX
      if not state & MUTEX:
        return state
      spins = perform_spin_delay(header, spins)
