kind: part
title: A commit's delayChkpt flag leaves PGXACT, which snapshots scan (13)
source: proc.h, 12 and 13

place:
  delayChkpt: {beside: lwWaiting}
