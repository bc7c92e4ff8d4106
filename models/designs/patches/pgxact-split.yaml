title: Dissolve PGXACT into PGPROC and dense arrays (2020)
fate: shipped in 14
source: Andres Freund, "Improving connection scalability - GetSnapshotData()", pgsql-hackers, 2020
requires: [add-pgxact]
stack: [xmin-in-pgproc, dense-xids]
