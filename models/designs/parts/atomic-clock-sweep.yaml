kind: part
title: The clock sweep's hand moves by fetch-and-add (9.5)
source: freelist.c, 13 to 18

replace:
  SweepForVictim: |
    while true:
      victim = ClockSweepTick()
      is_free = ConsiderVictim(victim)
      if is_free:
        break
    WriteIfDirty(victim)

routines:
  ClockSweepTick: |
    victim = fetch_add nextVictimBuffer, 1
    return victim
