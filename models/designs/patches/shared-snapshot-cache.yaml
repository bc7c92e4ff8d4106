title: One snapshot in shared memory serves all, until an XID ends (2017)
fate: never merged; returned with feedback in September 2017
source: >-
  Mithun Cy, "POC - Cache data in GetSnapshotData()", pgsql-hackers. The patch's text was not found;
  this follows a recollection of it.

structs:
  SnapshotCache: {size: 8}
  CachedXids: {size: 4, count: backends}
fields:
  cacheIsValid: {in: SnapshotCache, offset: 0}
  cacheHasWriter: {in: SnapshotCache, offset: 4}
  cachedXids: {in: CachedXids, offset: 0}

wrap:
  BuildSnapshot: |
    valid = read cacheIsValid
    if valid:
      copy_from cachedXids
      return
    inner
    taken = exchange cacheHasWriter, true
    if not taken:
      copy_to cachedXids
      write cacheIsValid, true
      write cacheHasWriter, false
  ClearXid(backend): |
    inner
    write cacheIsValid, false
