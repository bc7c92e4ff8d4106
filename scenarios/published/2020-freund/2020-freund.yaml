title: The PGXACT split on two Xeon Platinum 8168
credit: Andres Freund, pgsql-hackers, 2020-03-01
note: The guest is assumed to have 72 vCPUs, and the patch to be without snapshot reuse. The scale is not given.
machine: xeon-8168-2s
designs: [pg13, pg13+pgxact-split]
observed: 2020-freund.csv
calibration: calibrations/2020-freund-fitted.yaml
