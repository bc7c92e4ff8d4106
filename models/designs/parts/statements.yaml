kind: part
title: The life of a statement, and when it takes snapshots
source: postgres.c, pquery.c and snapmgr.c, 2011 to 18

private: [has_snapshot, xmin_is_set]
inlined: [RenewSnapshot, PopSnapshot, ReadRow, ChangeRow, PlanDynamically, PrunePage]

routines:
  Statement: |
    if kind == UTILITY:
      ProcessUtility
    elif protocol == SIMPLE:
      exec_simple_query
    else:
      if protocol == EXTENDED:
        exec_parse_message
      exec_bind_message
      if kind != SELECT:          # a SELECT got its own at the end of Bind
        GetTransactionSnapshot
      ExecutorRun

  ProcessUtility: |
    if protocol == EXTENDED:
      work utility_parse
    if stated:
      work_stated
    else:
      work utility

  exec_simple_query: |
    work parse
    GetTransactionSnapshot
    work analyze
    work plan
    RenewSnapshot
    ExecutorRun

  exec_parse_message: |
    work parse
    GetTransactionSnapshot
    work analyze
    PopSnapshot
    work cache_plan

  exec_bind_message: |
    GetTransactionSnapshot
    work bind
    if protocol == EXTENDED:
      work plan
    if kind == SELECT:
      RenewSnapshot
    else:
      PopSnapshot

  # From the snapshot that planning used to one for execution.
  RenewSnapshot: |
    PopSnapshot
    GetTransactionSnapshot

  # One that a function runs. The outer statement's snapshot keeps xmin set.
  NestedStatement: |
    if dynamic:
      GetTransactionSnapshot
      PlanDynamically
    GetTransactionSnapshot
    ExecutorRun

  PlanDynamically: |
    work parse
    work analyze
    work plan

  EndStatement: |
    PopSnapshot

  GetTransactionSnapshot: |
    if not (repeatable and has_snapshot):
      snapshot
      GetSnapshotData
      has_snapshot = true

  PopSnapshot: |
    if xmin_is_set and not repeatable:
      SnapshotResetXmin

  SnapshotResetXmin: |
    write xmin, 0
    xmin_is_set = false

  # A stated CPU time stands for the executor's own work; the shared accesses remain.
  ExecutorRun: |
    if stated:
      work_stated
    else:
      work executor_start
    if kind != INSERT and table != NOBODY:
      ReadRow
    if kind != SELECT:
      ChangeRow

  ReadRow: |
    work index_start, not stated
    _bt_getroot
    ReadBuffer                    # an inner page, a leaf and the heap
    ReadBuffer
    ReadBuffer
    work fetch_row, rows * (not stated)

  ChangeRow: |
    if not my_xid:
      AssignTransactionId
    if kind == UPDATE:
      heap_update
    left = rows
    while left > 0:
      if kind == UPDATE:
        work update_row, not stated
      else:
        work insert_row, not stated
      XLogInsert
      left = left - 1

  heap_update: |
    if not has_updated:
      LWLockAcquire(MultiXactGenLock, SHARED)
      LWLockRelease(MultiXactGenLock)
      has_updated = true
    PrunePage
    waited = lock_row
    if waited:
      TransactionIdIsInProgress
    TransactionIdGetStatus        # of whoever wrote the old version

  PrunePage: ""
