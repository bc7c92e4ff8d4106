title: The data outgrows shared_buffers, so that each lookup evicts a page
parameters:
  ticks: 8                        # buffers that the hand passes for each eviction
structs:
  StrategyControl: {size: 64}
fields:
  nextVictimBuffer: {in: StrategyControl, offset: 4}

routines:
  ClockSweepTick: |
    victim = fetch_add nextVictimBuffer, 1
    return victim

wrap:
  ReadRow: |
    inner
    left = ticks
    while left > 0:
      victim = ClockSweepTick()
      fetch_add otherPins[victim], 0
      work buffer_lookup
      left = left - 1
