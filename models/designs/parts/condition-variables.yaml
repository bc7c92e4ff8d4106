kind: part
title: Condition variables, for patches to use
source: condition_variable.c, 13 to 18

# The field is the variable's spinlock. A waiter may take LWLocks while it is in this queue.
routines:
  ConditionVariablePrepareToSleep(cv): |
    SpinLockAcquire(cv)
    enqueue cv.sleepers, SHARED
    write cv, 0

  # It rejoins the queue, so that no signal is lost while the caller tests its condition.
  ConditionVariableSleep(cv): |
    sleep cv.sleepers
    ConditionVariablePrepareToSleep(cv)

  ConditionVariableCancelSleep(cv): |
    SpinLockAcquire(cv)
    was_queued = dequeue cv.sleepers
    write cv, 0
    if not was_queued:            # someone picked us, and that wake-up must be absorbed
      sleep cv.sleepers

  ConditionVariableSignal(cv): |
    SpinLockAcquire(cv)
    anyone = first_waiter cv.sleepers
    pick cv.sleepers
    write cv, 0
    if anyone:
      waiter = next_picked
      wake waiter

  # It wakes as many as were waiting at first, and takes the spinlock for each.
  ConditionVariableBroadcast(cv): |
    read cv
    waiter = next_waiter cv.sleepers, NOBODY
    left = 0
    while waiter != NOBODY:
      left = left + 1
      waiter = next_waiter cv.sleepers, waiter
    left = max(left, 1)
    while left > 0:
      ConditionVariableSignal(cv)
      left = left - 1
