kind: part
title: Evicting a page holds one mapping partition at a time (16)
source: bufmgr.c, 17 and 18; that it came with 16 is recalled

replace:
  RemapBuffer(old_page, new_page): |
    LWLockAcquire(BufferMappingLock[old_page], EXCLUSIVE)
    work buffer_lookup
    LWLockRelease(BufferMappingLock[old_page])
    LWLockAcquire(BufferMappingLock[new_page], EXCLUSIVE)
    work buffer_lookup
    LWLockRelease(BufferMappingLock[new_page])
