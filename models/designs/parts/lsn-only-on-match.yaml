kind: part
title: An index probe that finds nothing does not read the leaf's LSN (18)
source: nbtsearch.c, 18.6

replace:
  _bt_readpage(leaf): |
    if rows > 0 and not scan.finds_nothing:
      BufferGetLSNAtomic(leaf)
