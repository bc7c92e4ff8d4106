kind: part
title: Finding, pinning and locking a page in shared buffers
source: bufmgr.c and buf_internals.h, f158536 to 18
stack: [buffer-replacement]

# An index's root has a descriptor of its own. All other pages share 2,048 by their hash, which is
# enough for two busy pages seldom to meet on one.
structs:
  BufferMappingLocks: {size: LWLOCK_STRIDE, count: 16}
  RootBufferDesc: {size: 256, count: 64}
  RootContentLocks: {size: 256, count: 64}
  OtherBufferDescs: {size: 64, count: 2048}
  OtherContentLocks: {size: 32, count: 2048}

# Only changes to a pin count matter. It starts high so that it can never borrow from the lock's bit.
fields:
  BufferMappingLock: {in: BufferMappingLocks, offset: 0, wait_event: LWLock/BufferMapping}
  rootPins: {in: RootBufferDesc, offset: 32, initial: 1 << 20, wait_event: SpinDelay/BufferHeader}
  rootContentLock: {in: RootContentLocks, offset: 0, wait_event: LWLock/BufferContent}
  otherPins: {in: OtherBufferDescs, offset: 0, initial: 1 << 20, wait_event: SpinDelay/BufferHeader}
  otherContentLock: {in: OtherContentLocks, offset: 0, wait_event: LWLock/BufferContent}

constants:
  INNER_PAGE: 0
  LEAF_PAGE: 1
  HEAP_PAGE: 2
  CHECKSUMS_BY_DEFAULT: false
  LOCKED_HEADER_MAY_CHANGE: false

# The heap page that ReadBuffer has left pinned for a change.
private: [buffer.pinned]
inlined: [ReadBufferExtended, LockBuffer, ConditionalLockBuffer, UnlockBuffer, ReleaseBuffer, UnlockReleaseBuffer,
          LockContent, TryLockContent, UnlockContent, UnlockAndUnpin, UnlockBufHdr, ExaminePage]

routines:
  # One visit to a page, to read it.
  ReadBuffer(page, page_kind, keeps_pin): |
    ReadBufferExtended(page)
    LockBuffer(page, SHARED)
    ExaminePage(page, page_kind)
    if keeps_pin:
      UnlockBuffer(page)
      buffer.pinned = page
    else:
      UnlockReleaseBuffer(page)

  ExaminePage(page, page_kind): |
    if page_kind == HEAP_PAGE:
      if relation.is_written:
        HeapTupleSatisfiesMVCC
    else:
      work page_search
      if page_kind == LEAF_PAGE:
        _bt_readpage(page)

  # An access as pg_statio counts it.
  ReadBufferExtended(page): |
    count page_accesses
    BufferAlloc(page)

  BufferAlloc(page): |
    LWLockAcquire(BufferMappingLock[page], SHARED)
    work buffer_lookup
    if setting.evicts:
      PinOrRead(page)
    else:
      PinBuffer(otherPins[page], 1)
      LWLockRelease(BufferMappingLock[page])

  # A page that the backend has pinned already is looked up again, but its pin is counted privately.
  ReadPinnedBuffer(page): |
    count page_accesses
    LWLockAcquire(BufferMappingLock[page], SHARED)
    work buffer_lookup
    LWLockRelease(BufferMappingLock[page])

  LockBuffer(page, mode): |
    LockContent(otherContentLock[page], otherPins[page], mode)

  ConditionalLockBuffer(page): |
    taken = TryLockContent(otherContentLock[page], EXCLUSIVE)
    return taken

  UnlockBuffer(page): |
    UnlockContent(otherContentLock[page], otherPins[page])

  ReleaseBuffer(page): |
    PinBuffer(otherPins[page], -1)

  UnlockReleaseBuffer(page): |
    UnlockBuffer(page)
    ReleaseBuffer(page)

  # These four serve the roots too. Through 18 a content lock is an LWLock.
  LockContent(lock, header, mode): |
    LWLockAcquire(lock, mode)

  TryLockContent(lock, mode): |
    taken = LWLockConditionalAcquire(lock, mode)
    return taken

  UnlockContent(lock, header): |
    LWLockRelease(lock)

  UnlockAndUnpin(lock, header): |
    UnlockContent(lock, header)
    PinBuffer(header, -1)

  HasOnlyPin(page): |
    state = read otherPins[page]
    return (state & ((1 << 20) - 1)) == 1

  PinBuffer(header, change): |
    pins = SpinLockAcquire(header)
    write header, pins + change

  # One atomic on the header, even if the page is dirty already.
  MarkBufferDirty(page): |
    fetch_add otherPins[page], 0
    if setting.evicts:
      write bufferIsDirty[page], true

  # With checksums, a hint bit may change a page's LSN under a shared lock, so reading it takes the
  # header's lock.
  BufferGetLSNAtomic(page): |
    if setting.data_checksums == true or (setting.data_checksums == NOBODY and CHECKSUMS_BY_DEFAULT):
      state = LockBufHdr(otherPins[page])
      UnlockBufHdr(otherPins[page], state)

  LockBufHdr(header): |
    state = SpinLockAcquire(header)
    return state

  UnlockBufHdr(header, state): |
    if LOCKED_HEADER_MAY_CHANGE:
      fetch_add header, -MUTEX
    else:
      write header, state
