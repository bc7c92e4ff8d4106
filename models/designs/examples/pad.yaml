title: Pad PGPROC, and part the fields that its owner writes from those that others do
parameters:
  stride: 896
resize:
  PGPROC: {size: stride}
place:
  # The first line: written in every transaction.
  lxid: {offset: 48}
  vacuumFlags: {offset: 60}
  nxids: {offset: 61}
  # The second: written by whoever wakes this backend.
  lwWaiting: {offset: 64}
  procArrayGroupNext: {offset: 68}
  clogGroupNext: {offset: 72}
