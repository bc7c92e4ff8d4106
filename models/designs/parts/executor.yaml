kind: part
title: Reading and changing the rows of each table that a statement uses
source: execMain.c, nodeModifyTable.c and nodeAppend.c, 13 to 18
stack: [btree, heap, row-locks, relation-extension, copy, sequences, visibility]

constants:
  PAGES_VISITED: 64               # a longer scan pays for the rest of its pages in private time

fields:
  PgSleep: {in: LockTypes, wait_event: Timeout/PgSleep}
  DataFileRead: {in: LockTypes, wait_event: IO/DataFileRead}

private: [scan.partition, scan.finds_nothing, scan.has_tested]
inlined: [ReadRow, ChangeRow, ExecScan, ExecAppend, ReadHeapPages, CallFunctions, ExecOpenIndices, ChangeOneRow, Delay]

routines:
  # A stated CPU time stands for the executor's own work; the shared accesses remain.
  ExecutorRun: |
    work_stated
    Delay
    if not stated:
      work executor_start
    if statement.calls or advisory.mode or statement.sequences:
      CallFunctions
    number = statement.relations
    while number > 0:             # the table that it changes is the first, and comes last
      number = number - 1
      use_relation number
      if number and not stated:
        work execute_join
      if not relation.inserts:
        ExecScan
      if rows > 0 and (relation.inserts or relation.row_lock):
        ChangeRow
      if buffer.pinned:
        ReleaseBuffer(buffer.pinned)
        buffer.pinned = 0

  # pg_sleep, or a wait that a note gives.
  Delay: |
    delay = statement.delay
    if delay and statement.relations:
      nap DataFileRead, delay
    elif delay:
      nap PgSleep, delay

  # An error has left the executor in the middle of a wait.
  AbortStatement: |
    if heap.is_locked:
      UnlockBuffer(heap.page)
    if heap.page:
      ReleaseBuffer(heap.page)
    if buffer.pinned:
      ReleaseBuffer(buffer.pinned)
    heap.is_locked = false
    heap.page = 0
    buffer.pinned = 0
    btree.index = 0
    release_lock TupleLock, NOBODY

  CallFunctions: |
    AsyncCall
    if advisory.mode:
      pg_advisory_lock
    use_relation 0
    if statement.calls >= CALL_MESSAGE:
      pg_logical_emit_message
    left = statement.sequences * rows
    while left > 0:
      nextval(statement.sequence)
      left = left - 1

  ExecScan: |
    scan.has_tested = false
    scan.partition = row.partition
    if relation.further_columns:
      work execute_column, relation.further_columns * (not stated)
    if not relation.partitions:
      searches = 1
      if relation.uses_index:     # more in the inner table of a join
        searches = relation.rows_read / max(rows, 1)
      while searches > 1:
        searches = searches - 1
        other = random 1 << 40
        use_row NOBODY, other
        ReadRow
        use_row NOBODY, 0
      ReadRow
    elif relation.is_pruned:
      work scan_partition, not stated
      ReadRow
    else:
      ExecAppend

  ExecAppend: |
    home = scan.partition
    scan.partition = 0
    while scan.partition < relation.partitions:
      use_row scan.partition, 0
      scan.finds_nothing = scan.partition != home
      if not stated:
        work scan_partition
        work filter_partition, relation.is_filtered
        if relation.uses_index:
          RefaultMemory
      ReadRow
      scan.partition = scan.partition + 1
    scan.finds_nothing = false
    use_row NOBODY, 0

  # In one table, or one partition.
  ReadRow: |
    if relation.uses_index:
      oid = relation_oid scan.partition, 0
      LockRelationOid(oid)
      work index_start, not stated
      _bt_getroot
      DescendBelowRoot(0)
      if scan.finds_nothing:
        return
    else:
      work scan_row, relation.rows_read * (not stated)
    ReadHeapPages
    if not (stated or scan.finds_nothing):
      work fetch_row, rows

  ReadHeapPages: |
    left = min(relation.pages_read, PAGES_VISITED)
    while left > 0:
      left = left - 1
      page = heap_page left
      keeps_pin = false
      if relation.row_lock:
        keeps_pin = left == 0 and not (scan.finds_nothing or buffer.pinned)
      ReadBuffer(page, HEAP_PAGE, keeps_pin)
    if relation.is_written:
      SkipDeadVersions
    if relation.pages_read > PAGES_VISITED:
      count page_accesses, relation.pages_read - PAGES_VISITED
      work page_search, relation.pages_read - PAGES_VISITED

  # While an old transaction might see them, neither pruning nor the index's hints can spare a visit.
  SkipDeadVersions: |
    pages = row.dead_versions / relation.rows_per_page
    if pages:
      count page_accesses, pages
      count dead_row_versions, pages * relation.rows_per_page
      if relation.skips_locked:
        work dead_entry, pages * relation.rows_per_page
      else:
        work dead_version, pages * relation.rows_per_page

  ChangeRow: |
    if relation.partitions and relation.inserts:
      oid = relation_oid row.partition, NOBODY
      LockRelationOid(oid)
    if relation.inserts or relation.updates:
      ExecOpenIndices
    if not (relation.inserts and relation.row_lock):
      AssignXids
    done = 0
    if statement.calls == CALL_COPY:
      CopyFrom
      done = rows
    while done < rows:
      use_row NOBODY, done
      ChangeOneRow
      done = done + 1
    UnlockIndexesOfStatement

  AssignXids: |
    if not my_xid:
      AssignTransactionId
    while subxact.levels < savepoint.depth:
      AssignSubTransactionId

  ExecOpenIndices: |
    index = 0
    while index < relation.indexes:
      work open_index, index > 0 and not stated
      oid = relation_oid row.partition, index
      LockIndexForStatement(oid)
      index = index + 1

  ChangeOneRow: |
    is_new = relation.inserts
    if relation.inserts and relation.row_lock:
      is_new = CheckUniqueKey()
    if is_new:
      if relation.ascends and not statement.sequences:
        nextval(MAX_NAMED_SEQUENCES + table)
      heap_insert
    elif relation.updates or not relation.inserts:
      ExecUpdate
    index = 0
    while index < relation.indexes and (is_new or relation.changes_index):
      _bt_doinsert(index)
      index = index + 1
