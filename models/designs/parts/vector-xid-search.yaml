kind: part
title: A snapshot's XIDs are searched with vector instructions (16)
source: snapmgr.c and pg_lfind.h, 17; that it came with 16 is recalled

constants:
  XIDS_PER_COMPARISON: 4
