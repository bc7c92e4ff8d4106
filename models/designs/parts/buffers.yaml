kind: part
title: The btree root, which every lookup in a table pins and locks
source: bufmgr.c and buf_internals.h at f158536

structs:
  BufferMappingLocks: {size: LWLOCK_STRIDE, count: 16}
  RootBufferDesc: {size: 256, count: 16}      # one for each table, far apart
  RootContentLocks: {size: 256, count: 16}
  OtherBufferDescs: {size: 64, count: 1024}

fields:
  BufferMappingLock: {in: BufferMappingLocks, offset: 0, wait_event: LWLock/BufferMapping}
  rootPins: {in: RootBufferDesc, offset: 32, wait_event: SpinDelay/BufferHeader}
  rootContentLock: {in: RootContentLocks, offset: 0, wait_event: LWLock/BufferContent}
  otherMapping: {in: BufferMappingLocks, offset: 16}
  otherPins: {in: OtherBufferDescs, offset: 0}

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

  # Backends seldom meet on the pages below the root, but they find each page's descriptor and
  # mapping lock in another core's cache. One atomic on each line stands for all that follow it.
  ReadBuffer: |
    page = random 1024
    fetch_add otherMapping[page], 0
    fetch_add otherPins[page], 0

  PinBuffer(header, change): |
    pins = SpinLockAcquire(header)
    write header, pins + change
