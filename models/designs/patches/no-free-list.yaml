title: There is no list of free buffers, and the clock sweep locks no header
fate: shipped in 19
source: commit 2c789405275; BufferStrategyControl and StrategyGetBuffer were read in a copy of 19's freelist.c
requires: [atomic-pins]

place:
  numBufferAllocs: {offset: 12}

replace:
  StrategyGetBuffer: |
    fetch_add numBufferAllocs, 1
    if setting.evicts:
      SweepForVictim
    else:                         # the hand is at a buffer that was never used
      victim = ClockSweepTick()
      SwapHeader(otherPins[victim])

  ConsiderVictim(victim): |
    count clock_sweep_ticks
    SwapHeader(otherPins[victim])
    usage = read usageCount[victim]
    write usageCount[victim], max(usage - 1, 0)
    return usage == 0

inlined: [SwapHeader]

routines:
  # The swap that lowers the usage count, or pins the victim.
  SwapHeader(header): |
    old = read header
    while true:
      if old & MUTEX:
        old = WaitBufHdrUnlocked(header)
      found = cas header, old, old
      if found == old:
        break
      old = found
