kind: part
title: The WAL writer syncs only once a megabyte is unflushed (9.6)
source: xlog.c, 15 and 17; 9.6's binary

constants:
  WAL_WRITER_FLUSH_AFTER: 128
