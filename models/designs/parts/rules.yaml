kind: part
title: What the check holds every design to, whichever routines a patch replaces
source: access/transam/README, storage/buffer/README and storage/lmgr/README

# One word can be read without a lock, so `guarded_by` is for fields that stand for several.
rules:
  # Snapshots. A scan that builds one is judged by what it sees, and so needs no lock.
  xmin: {role: xmin}
  latestCompletedXid: {written_under: ProcArrayLock}
  ProcArray: {guarded_by: ProcArrayLock}
  Horizons: {guarded_by: ProcArrayLock}

  # WAL
  insertPosition: {role: wal-reserved}
  walBuffer: {role: wal-copied}
  wal_copy: {role: wal-copied}
  writtenPosition: {role: wal-written, written_under: WALWriteLock}
  flushedPosition: {role: wal-flushed, written_under: info_lck}
  asyncXactLSN: {written_under: info_lck}
  recycledUpTo: {written_under: WALBufMappingLock}

  # Pages
  rootPins: {pins: (1 << 20) - 1, found_under: BufferMappingLock}
  otherPins: {pins: (1 << 20) - 1, found_under: BufferMappingLock}
  rootContentLock: {pinned_by: rootPins}
  otherContentLock: {pinned_by: otherPins}
  page_search: {role: page-use}
  bufferIsDirty: {role: page-use}
  page_change: {written_under: [otherContentLock, NotifySLRULock]}
  prune_page: {written_under: otherContentLock}
  extend_file: {written_under: [RelationExtensionLock, otherContentLock]}
  freePages: {guarded_by: otherContentLock}

  # The lock manager
  AdvisoryLock: {role: advisory-lock}
  lockTable: {guarded_by: LockManagerLock}
  lockRequested: {guarded_by: LockManagerLock}
  lockGranted: {guarded_by: LockManagerLock}
  procLockBucket: {guarded_by: LockManagerLock}

  # The SLRUs
  clogStatus: {written_under: CLogControlLock}
  clog_update: {guarded_by: CLogControlLock}
  clogPageDirty: {guarded_by: CLogControlLock}
  clogPage: {guarded_by: CLogControlLock}
  subtransPage: {guarded_by: SubtransLock}
  slru_access: {guarded_by: [SubtransLock, MultiXactOffsetLock, MultiXactMemberLock, NotifySLRULock]}
  nextMXact: {guarded_by: MultiXactGenLock}
  multiXactPage: {guarded_by: [MultiXactOffsetLock, MultiXactMemberLock]}
  multiXactOffset: {guarded_by: MultiXactOffsetLock}
  multiXactMember: {guarded_by: MultiXactMemberLock}

  # NOTIFY
  queueHead: {guarded_by: NotifyQueueLock}
  firstListener: {guarded_by: NotifyQueueLock}
  queueCommitted: {written_under: NotifyLock}
