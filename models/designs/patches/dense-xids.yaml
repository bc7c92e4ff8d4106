title: Snapshots read one dense array of XIDs, and PGXACT is gone
fate: shipped in 14
source: Andres Freund's snapshot scalability series; procarray.c and proc.h, 14 and 15
requires: [xmin-in-pgproc]

constants:
  XIDS_ARE_DENSE: true
structs:
  DenseXids: {size: 4, count: backends}
place:
  xid: {in: DenseXids, offset: 0}
  vacuumFlags: {in: PGPROC, offset: 145}
  nxids: {in: PGPROC, offset: 440}
fields:
  procXid: {in: PGPROC, offset: 52}
scans:
  ProcArray: {drop: [pgprocnos, vacuumFlags, nxids], per_entry: dense_scan_entry}

wrap:
  PublishXid(new_xid): |
    write procXid, new_xid
    inner
  ClearXid(backend): |
    write procXid[backend], 0
    inner
