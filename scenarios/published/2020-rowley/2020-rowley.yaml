title: The PGXACT split on a Threadripper 3990X
credit: David Rowley, pgsql-hackers, 2020-04-05
note: The patch is assumed to be without snapshot reuse, which the mail does not list.
machine: threadripper-3990x
designs: [pg13, pg13+pgxact-split]
scale: 1
observed: 2020-rowley.csv
calibration: calibrations/2020-rowley-fitted.yaml
