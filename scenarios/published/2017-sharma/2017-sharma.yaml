title: One PGXACT to a cache line, with fewer xmin stores, on eight sockets
credit: Ashutosh Sharma, pgsql-hackers, early 2017
note: The machine is assumed to be Mithun Cy's.
machine: xeon-e7-8830-8s
designs: [pg96, pg96+pgxact-aligned+fewer-xmin-stores]
scale: 300
observed: 2017-sharma.csv
calibration: calibrations/2017-sharma-fitted.yaml
