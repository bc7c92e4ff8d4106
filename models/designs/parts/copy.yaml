kind: part
title: COPY FROM, which fills a page under one lock and logs it in one record
source: copyfrom.c, heapam.c and hio.c, 13 to 18; record sizes from pg_waldump

constants:
  MAX_BUFFERED_TUPLES: 1000
  MAX_BUFFERED_BYTES: 65535
  BULK_WRITE_RING: 2048           # pages; a longer COPY reuses its own buffers, and must write them out

# The rows that still fit on its page, and the pages that this COPY has begun.
private: [copy.room, copy.pages]

routines:
  # A batch goes into the heap together, and then into the indexes row by row.
  CopyFrom: |
    relation = relation_oid row.partition, NOBODY
    copy.pages = 0
    done = 0
    while done < rows:
      batch = min(rows - done, min(MAX_BUFFERED_TUPLES, MAX_BUFFERED_BYTES / relation.row_bytes + 1))
      work copy_row, batch * (not stated)
      left = batch * (relation.ascends and not statement.sequences)
      while left > 0:
        nextval(MAX_NAMED_SEQUENCES + table)
        left = left - 1
      heap_multi_insert(relation, batch)
      left = batch * relation.indexes
      while left > 0:
        left = left - 1
        use_row NOBODY, done + left / relation.indexes
        _bt_doinsert(left % relation.indexes)
      done = done + batch
    FreeBulkInsertState(relation)

  heap_multi_insert(relation, batch): |
    left = batch
    while left > 0:
      if not copy.room:
        bulk.wanted = (left - 1) / relation.rows_per_page + 1
        RelationGetBufferForTuple(relation)
        heap.pages_filled = heap.pages_filled + 1
        copy.room = relation.rows_per_page
        copy.pages = copy.pages + 1
        work write_page, copy.pages > BULK_WRITE_RING
      added = min(left, min(copy.room, relation.rows_per_page))
      page = LockInsertionPage(relation)
      work page_change
      work copy_to_page, added
      MarkBufferDirty(page)
      XLogPage(50 + added * (relation.row_bytes + 8))
      UnlockBuffer(page)
      ReleaseBuffer(page)
      copy.room = copy.room - added
      left = left - added
