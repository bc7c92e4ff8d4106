kind: part
title: An UPDATE fetches the old row again, to build the new one (14)
source: counted with pg_statio and breakpoints, on 13 and 18

replace:
  FetchOldVersion(page): |
    if relation.updates:
      ReadPinnedBuffer(page)
      LockBuffer(page, SHARED)
      UnlockBuffer(page)
