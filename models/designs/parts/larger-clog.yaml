kind: part
title: CLOG caches up to 128 pages, not 32 (9.6)
source: clog.c, 13 and 15; the binaries of 9.5 and 9.6

constants:
  MAX_CLOG_BUFFERS: 128
