kind: part
title: Buffer misses and the clock sweep, when the data outgrow shared_buffers
source: freelist.c and bufmgr.c, 13 to 18

structs:
  BufferStrategyControl: {size: 64}

fields:
  buffer_strategy_lock: {in: BufferStrategyControl, offset: 0, wait_event: SpinDelay/buffer_strategy_lock}
  nextVictimBuffer: {in: BufferStrategyControl, offset: 4}
  numBufferAllocs: {in: BufferStrategyControl, offset: 20}
  usageCount: {beside: otherPins, racy: true}
  bufferIsDirty: {beside: otherPins}

constants:
  BM_MAX_USAGE_COUNT: 5

inlined: [PinOrRead]

routines:
  # It is called with the page's mapping partition held, and releases it.
  PinOrRead(page): |
    missed = buffer_miss page
    if missed:
      LWLockRelease(BufferMappingLock[page])
      count buffer_misses
      TakeOverBuffer(page)
      work read_page
      return
    PinBuffer(otherPins[page], 1)
    usage = read usageCount[page]
    write usageCount[page], min(usage + 1, BM_MAX_USAGE_COUNT)
    LWLockRelease(BufferMappingLock[page])

  # Leaves the page pinned in a buffer that held another.
  TakeOverBuffer(page): |
    StrategyGetBuffer
    evicted = random 1 << 40
    RemapBuffer(evicted, page)
    PinBuffer(otherPins[page], 1)
    if setting.evicts:
      usage = read usageCount[page]
      write usageCount[page], min(usage + 1, BM_MAX_USAGE_COUNT)

  # Both partitions are held together, the lower one first.
  RemapBuffer(old_page, new_page): |
    partitions = length BufferMappingLock
    first = min(old_page % partitions, new_page % partitions)
    second = max(old_page % partitions, new_page % partitions)
    LWLockAcquire(BufferMappingLock[first], EXCLUSIVE)
    if second != first:
      LWLockAcquire(BufferMappingLock[second], EXCLUSIVE)
    work buffer_lookup, 2
    if second != first:
      LWLockRelease(BufferMappingLock[second])
    LWLockRelease(BufferMappingLock[first])

  StrategyGetBuffer: |
    fetch_add numBufferAllocs, 1
    if not setting.evicts:        # the free list has one
      SpinLockAcquire(buffer_strategy_lock)
      write buffer_strategy_lock, 0
      return
    SweepForVictim

  # Through 9.4 the spinlock stands for BufFreelistLock, which is held for the whole sweep.
  SweepForVictim: |
    SpinLockAcquire(buffer_strategy_lock)
    while true:
      victim = read nextVictimBuffer
      write nextVictimBuffer, victim + 1
      is_free = ConsiderVictim(victim)
      if is_free:
        break
    write buffer_strategy_lock, 0
    WriteIfDirty(victim)

  ConsiderVictim(victim): |
    count clock_sweep_ticks
    state = LockBufHdr(otherPins[victim])
    usage = read usageCount[victim]
    write usageCount[victim], max(usage - 1, 0)
    UnlockBufHdr(otherPins[victim], state)
    return usage == 0

  WriteIfDirty(victim): |
    is_dirty = read bufferIsDirty[victim]
    if is_dirty:
      write bufferIsDirty[victim], false
      count buffers_written
      work write_page
