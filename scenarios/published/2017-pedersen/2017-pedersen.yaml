title: The shared snapshot cache on two sockets
credit: Jesper Pedersen, pgsql-hackers, 2017
note: He gives 28 cores and 56 threads; the processor and the scale are assumed.
machine: xeon-e5v3-2s
designs: [pg10, pg10+shared-snapshot-cache]
scale: 300
observed: 2017-pedersen.csv
calibration: calibrations/2017-pedersen-fitted.yaml
