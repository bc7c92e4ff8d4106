kind: base
title: PostgreSQL 19
fate: modelled from its source of 2026, before the release, without its faster foreign-key checks and its pruning that marks pages all-visible
source: >-
  each patch says what was read. The default of max_locks_per_transaction (commit 79534f906) is in the release notes of 9 October 2026.
  The multixact offsets of 64 bits (bd8d9c9bdf) are known from quotations of c.h
stack: [pg18, atomic-unpin, header-spinners, lock-free-lsn, lock-in-state, unlock-and-unpin, share-exclusive, no-free-list,
        aligned-pgproc, notify-channels]

defaults:
  max_locks_per_transaction: 128
constants:
  MULTIXACT_OFFSETS_PER_PAGE: 1024
rules:
  rootContentLock: {pinned_by: rootPins, queue_lock: MUTEX * OTHER_HALF}
  otherContentLock: {pinned_by: otherPins, queue_lock: MUTEX * OTHER_HALF}
