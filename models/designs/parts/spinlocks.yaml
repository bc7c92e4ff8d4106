kind: part
title: Spinlocks, with their back-off
source: s_lock.c and s_lock.h at f158536

# A spinlock is one bit of a word, so that it can share the word with what it guards. A plain store
# of the word without that bit releases it.
constants:
  MUTEX: 1 << 29
  SPINS_PER_POLL: 1

# The limit on spins starts at 100 and soon reaches 1000; a run begins on a server where it has.
private: [spins_given_up]
inlined: [SpinLockAcquire, SpinUntilNextTry, TAS_SPIN]

routines:
  SpinLockAcquire(lock): |
    state = fetch_or lock, MUTEX
    if state & MUTEX:
      state = s_lock(lock)
    return state

  s_lock(lock): |
    spins = 0
    delay = 0
    state = MUTEX
    while state & MUTEX:
      turns = SpinUntilNextTry(lock, state, 1000 - spins_given_up - spins)
      spins = spins + turns
      if spins >= 1000 - spins_given_up:
        if delay == 0 or delay > 1s:
          delay = 1ms
        nap lock, delay
        longer = random delay
        delay = delay + longer
        spins = 0
      state = TAS_SPIN(lock)
    if delay:
      spins_given_up = min(spins_given_up + 1, 990)
    else:
      spins_given_up = max(spins_given_up - 100, 0)
    return state

  SpinUntilNextTry(lock, state, max_turns): |
    spin SPINS_PER_POLL
    return SPINS_PER_POLL

  TAS_SPIN(lock): |
    state = fetch_or lock, MUTEX
    return state
