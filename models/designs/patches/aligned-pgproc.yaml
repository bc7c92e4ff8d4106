title: PGPROC is aligned to 128 bytes, and its fields are grouped by their use
fate: shipped in 19
source: the offsets were worked out from a copy of 19's proc.h, not compiled
requires: [pg18]

resize:
  PGPROC: {size: 896}
place:
  vacuumFlags: {offset: 48}
  lxid: {offset: 56}
  procXid: {offset: 60}
  xmin: {offset: 64}
  nxids: {offset: 68}
  delayChkpt: {in: PGPROC, offset: 352}
  lwWaiting: {offset: 360}
  procArrayGroupNext: {offset: 812}
  clogGroupNext: {offset: 824}
