title: A waiter walks an LWLock's queue to leave it, as 12 to 15 did before February 2024
fate: a bug, fixed in 16 and in 12.18, 13.14, 14.11 and 15.6
source: lwlock.c; the release notes of 13.14 and 15.6
requires: [constant-time-dequeue]

replace:
  FindSelfInQueue(lock): |
    WalkWaiters(lock)
