title: Creating PGXACT, on 32 Itanium cores
credit: Pavan Deolasee, pgsql-hackers, 2011-11-03
note: The machine, the protocol and synchronous_commit are assumed. It ran HP-UX, and the scheduler here is Linux's.
machine: itanium-9350-8s
designs: [pg2011, pg2011+add-pgxact]
scale: 100
synchronous_commit: off
observed: 2011-deolasee.csv
calibration: calibrations/2011-deolasee-fitted.yaml
