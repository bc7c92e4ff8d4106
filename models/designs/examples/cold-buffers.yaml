title: Buffers come from the free list, as after a restart, and some fault under its spinlock
parameters:
  percent: 0                      # of the allocations
  stall: 5us                      # a minor page fault

replace:
  StrategyGetBuffer: |
    fetch_add numBufferAllocs, 1
    SpinLockAcquire(buffer_strategy_lock)
    draw = random 100
    if draw < percent:
      count stalls
      work stall
    write buffer_strategy_lock, 0
