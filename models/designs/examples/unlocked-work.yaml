title: The same work, done before the lock is taken
requires: [locked-work]

replace:
  WorkUnderLock: ""
  WorkBeforeLock: |
    work amount
