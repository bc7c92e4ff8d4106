title: A backend claims several of the clock sweep's buffers at once
requires: [atomic-clock-sweep]
parameters:
  batch: 64
private: [next_victim, victims_left]

replace:
  ClockSweepTick: |
    if victims_left == 0:
      next_victim = fetch_add nextVictimBuffer, batch
      victims_left = batch
    victims_left = victims_left - 1
    next_victim = next_victim + 1
    return next_victim - 1
