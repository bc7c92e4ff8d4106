kind: part
title: An inserter of ascending keys remembers the rightmost leaf (11)
source: nbtinsert.c, 13 to 18

private: [btree.rightmost]

wrap:
  # It does not wait there. If the leaf is busy, it descends from the root after all.
  _bt_search_insert(leaf): |
    if leaf == btree.rightmost:
      ReadBufferExtended(leaf)
      taken = ConditionalLockBuffer(leaf)
      if taken:
        return
      ReleaseBuffer(leaf)
    inner
    if relation.ascends and btree.index == 0 and relation.levels >= 3:
      btree.rightmost = leaf
