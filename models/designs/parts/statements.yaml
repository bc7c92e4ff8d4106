kind: part
title: The life of a statement, and when it takes snapshots
source: postgres.c, pquery.c and snapmgr.c, 2011 to 18
stack: [planner, executor, rules]
on_demand: {connecting: connections, standby: hot-standby}

private: [has_snapshot, xmin_is_set]
inlined: [RenewSnapshot, PopSnapshot, PlanDynamically]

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
    LockTablesOfStatement
    Delay
    if stated:
      work_stated
    else:
      work utility
    AsyncCall
    if savepoint.releases:
      CommitSubTransactions(savepoint.depth)
    if savepoint.rolls_back:
      unlock_rows
      AbortSubTransactions(savepoint.depth - 1)
      UnlockTables
    if savepoint.releases or savepoint.rolls_back:
      EndAdvisoryLocksOfSavepoint

  exec_simple_query: |
    work parse
    GetTransactionSnapshot
    if statement.is_prepared:     # SQL's EXECUTE
      GetCachedPlan
    else:
      work analyze
      pg_plan_query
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
    if protocol == EXTENDED and not statement.is_prepared:
      pg_plan_query
    else:
      GetCachedPlan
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
    else:
      GetCachedPlan
    GetTransactionSnapshot
    ExecutorRun
    if savepoint.releases:        # it ran in a block of its own, with an EXCEPTION clause
      CommitSubTransactions(savepoint.depth - 1)

  PlanDynamically: |
    work parse
    work analyze
    pg_plan_query

  EndStatement: |
    PopSnapshot

  GetTransactionSnapshot: |
    if not (repeatable and has_snapshot):
      snapshot.running = snapshot
      GetSnapshotData
      has_snapshot = true

  PopSnapshot: |
    if xmin_is_set and not repeatable:
      SnapshotResetXmin

  SnapshotResetXmin: |
    write xmin, 0
    xmin_is_set = false
