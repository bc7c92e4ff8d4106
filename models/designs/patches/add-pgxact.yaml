title: Move the fields that snapshots read from PGPROC to a dense PGXACT array (2011)
fate: shipped in 9.2
source: commit ed0b409d22, by Pavan Deolasee, Heikki Linnakangas and Robert Haas

structs:
  PGXACT: {size: 12, count: backends}
resize:
  ProcArraySlots: {size: 4}
place:
  xid: {in: PGXACT, offset: 0}
  xmin: {in: PGXACT, offset: 4}
  vacuumFlags: {in: PGXACT, offset: 8}
  nxids: {in: PGXACT, offset: 11}
