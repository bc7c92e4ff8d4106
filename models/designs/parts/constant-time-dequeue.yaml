kind: part
title: A waiter leaves an LWLock's queue without walking it (16, and 12 to 15 from February 2024)
source: lwlock.c, 13.16 and 15.18; the release notes of 13.14 and 15.6

replace:
  FindSelfInQueue(lock): ""
