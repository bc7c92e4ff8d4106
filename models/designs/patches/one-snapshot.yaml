title: A SELECT executes with the snapshot that it was planned with (2011)
fate: shipped in 9.2.0, then reverted as incorrect, since the snapshot predated the table locks
source: Robert Haas; commits d573e239f0 and 532994299e

wrap:
  RenewSnapshot: |
    if kind != SELECT:
      inner
