title: Each look-up moves the clock sweep, whatever shared_buffers is
requires: [atomic-clock-sweep]
parameters:
  ticks: 8                        # buffers that the hand passes for each eviction

wrap:
  ReadRow: |
    inner
    left = ticks
    while left > 0:
      victim = ClockSweepTick()
      fetch_add otherPins[victim], 0
      work buffer_lookup
      left = left - 1
