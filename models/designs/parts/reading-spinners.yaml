kind: part
title: A spinner reads the lock before it tries an exchange (9.4)
source: s_lock.h, commit b03d196be0

replace:
  SpinUntilNextTry(lock, state, max_turns): |
    turns = spin_on lock, state, max_turns
    return turns
wrap:
  TAS_SPIN(lock): |
    state = read lock
    if not state & MUTEX:
      state = inner
    return state
