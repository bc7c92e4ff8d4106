kind: part
title: The WAL writer is woken only once wal_writer_flush_after has piled up (17)
source: xlog.c, 15 and 17

constants:
  WAL_WRITER_WAKE_AFTER: WAL_WRITER_FLUSH_AFTER
