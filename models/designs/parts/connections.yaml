kind: part
title: A backend's start and its exit
source: postinit.c, proc.c, procarray.c and sinvaladt.c, 13 to 18; locks counted with breakpoints

# Shared catalogs have no fast path, so every new backend locks them in the shared table.
constants:
  SHARED_CATALOG_LOCKS: 19
  FIRST_SHARED_CATALOG_OID: 1213
  LOGIN_PAGES: 53
  FIRST_STATEMENT_PAGES: 120
  CATALOG_PAGES: 1 << 50          # numbers that no table's pages have

structs:
  ProcFreeList: {size: 64}
  SharedInvalState: {size: 64}
  ProcArrayHeader: {size: 64}

fields:
  ProcStructLock: {in: ProcFreeList, offset: 0, wait_event: SpinDelay/ProcStructLock}
  freeProcs: {in: ProcFreeList, offset: 8}
  SInvalWriteLock: {in: MainLWLocks, offset: 6 * LWLOCK_STRIDE, wait_event: LWLock/SInvalWrite}
  sinvalProcs: {in: SharedInvalState, offset: 0}
  numProcs: {in: ProcArrayHeader, offset: 0}

private: [backend.is_cold]
inlined: [ChangeProcArray]

routines:
  InitPostgres: |
    count connections
    work backend_start
    ChangeProcFreeList
    ProcArrayAdd
    ChangeSharedInvalState
    GetSnapshotData
    left = SHARED_CATALOG_LOCKS
    while left > 0:
      code = LockHashCode(FIRST_SHARED_CATALOG_OID + left % 8)
      LockInSharedTable(code)
      work catalog_load
      UnlockInSharedTable(code)
      left = left - 1
    ReadCatalogPages(0, LOGIN_PAGES)
    GetSnapshotData
    SnapshotResetXmin
    backend.is_cold = true

  proc_exit: |
    if listen.channel:
      Exec_Listen(0)
    ChangeSharedInvalState
    ProcArrayRemove
    ChangeProcFreeList
    work backend_exit

  ChangeProcFreeList: |
    SpinLockAcquire(ProcStructLock)
    write freeProcs, me
    write ProcStructLock, 0

  ChangeSharedInvalState: |
    LWLockAcquire(SInvalWriteLock, EXCLUSIVE)
    write sinvalProcs, me
    LWLockRelease(SInvalWriteLock)

  ProcArrayAdd: |
    ChangeProcArray

  ProcArrayRemove: |
    ChangeProcArray

  # The array is kept in order, so it is searched, and the later entries are moved.
  ChangeProcArray: |
    LWLockAcquire(ProcArrayLock, EXCLUSIVE)
    if XIDS_ARE_DENSE:
      LWLockAcquire(XidGenLock, EXCLUSIVE)
    walk ProcArray
    write numProcs, me
    if XIDS_ARE_DENSE:
      LWLockRelease(XidGenLock)
    LWLockRelease(ProcArrayLock)

  # Every new backend reads the same pages, and they are always cached.
  ReadCatalogPages(first, pages): |
    page = CATALOG_PAGES + first
    while page < CATALOG_PAGES + first + pages:
      LWLockAcquire(BufferMappingLock[page], SHARED)
      PinBuffer(otherPins[page], 1)
      LWLockRelease(BufferMappingLock[page])
      LockBuffer(page, SHARED)
      work catalog_page
      UnlockBuffer(page)
      ReleaseBuffer(page)
      page = page + 1

wrap:
  Statement: |
    if backend.is_cold and kind != UTILITY:
      backend.is_cold = false
      ReadCatalogPages(LOGIN_PAGES, FIRST_STATEMENT_PAGES)
    inner
