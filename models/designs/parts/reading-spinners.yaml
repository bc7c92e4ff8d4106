kind: part
title: A spinner reads the lock before it tries an exchange (9.4)
source: s_lock.h, commit b03d196be0

constants:
  SPINS_PER_POLL: 4           # reads of a cached line disturb nobody, so fewer stand for them
wrap:
  TAS_SPIN(lock): |
    state = read lock
    if not state & MUTEX:
      state = inner
    return state
