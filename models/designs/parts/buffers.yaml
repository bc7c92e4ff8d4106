kind: part
title: The btree root, which every lookup in a table pins and locks
source: bufmgr.c and buf_internals.h at f158536

structs:
  BufferMappingLocks: {size: LWLOCK_STRIDE, count: 16}
  RootBufferDesc: {size: 256, count: 16}      # one for each table, far apart
  RootContentLocks: {size: 256, count: 16}

fields:
  BufferMappingLock: {in: BufferMappingLocks, offset: 0, wait_event: LWLock/BufferMapping}
  rootPins: {in: RootBufferDesc, offset: 32, wait_event: SpinDelay/BufferHeader}
  rootContentLock: {in: RootContentLocks, offset: 0, wait_event: LWLock/BufferContent}

routines:
  _bt_getroot: |
    LWLockAcquire(BufferMappingLock[5 * table], SHARED)
    work buffer_lookup
    PinBuffer(rootPins[table], 1)
    LWLockRelease(BufferMappingLock[5 * table])
    LWLockAcquire(rootContentLock[table], SHARED)
    work page_search
    LWLockRelease(rootContentLock[table])
    PinBuffer(rootPins[table], -1)

  PinBuffer(header, change): |
    pins = SpinLockAcquire(header)
    write header, pins + change
