kind: part
title: The fast-path slots follow max_locks_per_transaction, in groups of 16 (18)
source: postinit.c and lock.c, 18

replace:
  FastPathGroups: |
    groups = 1
    while groups < 1024 and groups * FP_LOCK_SLOTS_PER_GROUP < setting.max_locks_per_transaction:
      groups = 2 * groups
    return groups
