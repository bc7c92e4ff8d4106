title: Savepoints in the simple and the extended protocol
credit: Vladimir Sitnikov, pgsql-hackers, "When extended query protocol ends?"
illustration: the gap is private CPU time, whose size is an input. His machine is not known, so only the gap between the protocols counts, not the TPS.
machine: generic
designs: [pg18]
observed: savepoints.csv
