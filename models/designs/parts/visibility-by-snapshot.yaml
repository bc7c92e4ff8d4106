kind: part
title: A visibility check asks its snapshot, not the process array (9.6)
source: tqual.c, 9.5 and 9.6

replace:
  TestUnhintedTuple: ""
