kind: part
title: What follows from the simulator's inputs and steps
source: bufpage.h and htup_details.h, for the sizes

constants:
  setting.checkpoints: setting.max_wal_size > 0
  statement.notifies: statement.calls == CALL_NOTIFY
  # A page has a header of 24 bytes. So has a row, which is aligned to 8 and needs a pointer of 4.
  relation.rows_per_page: max((8192 - 24) / ((24 + relation.row_bytes + 7) / 8 * 8 + 4), 1)

inlined: [heap_page]

routines:
  heap_page(number): |
    page = index_page NOBODY, number
    return page
