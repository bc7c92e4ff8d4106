title: Savepoints in the simple and the extended protocol
credit: Vladimir Sitnikov, pgsql-hackers, "When extended query protocol ends?"
illustration: the gap is private CPU time, whose size is an input. His machine is not known.
machine: generic
designs: [pg18]
observed: savepoints.csv
