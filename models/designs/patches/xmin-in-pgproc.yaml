title: Snapshots stop reading others' xmin, which moves to PGPROC
fate: shipped in 14
source: Andres Freund's snapshot scalability series; procarray.c and pruneheap.c, 15
requires: [add-pgxact]

place:
  xmin: {in: PGPROC, offset: 56}
scans:
  ProcArray: {drop: [xmin]}
  Horizons: {reads: [pgprocnos, xmin], per_entry: scan_entry}

routines:
  ComputeXidHorizons: |
    LWLockAcquire(ProcArrayLock, SHARED)
    scan Horizons
    LWLockRelease(ProcArrayLock)

wrap:
  # Pruning now finds the oldest xmin itself. On 14, about one update in forty was seen to.
  PrunePage: |
    inner
    draw = random 40
    if draw == 0:
      ComputeXidHorizons
