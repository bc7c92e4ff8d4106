title: One snapshot per query instead of two, on 32 cores
credit: Robert Haas, pgsql-hackers, November 2011
note: The machine and the scale are assumed.
machine: opteron-6128-4s
designs: [pg2011, pg2011+one-snapshot]
scale: 100
synchronous_commit: off
observed: 2011-haas.csv
calibration: calibrations/2011-haas-fitted.yaml
