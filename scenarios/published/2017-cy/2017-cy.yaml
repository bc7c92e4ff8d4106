title: The shared snapshot cache on eight sockets
credit: Mithun Cy, pgsql-hackers, 2017-08-29
note: The machine is assumed from its 64 cores. The base was the tree just after 10.
machine: xeon-e7-8830-8s
designs: [pg10, pg10+shared-snapshot-cache]
scale: 300
observed: [2017-cy.csv, 2017-cy-read-only.csv]
calibration: calibrations/2017-cy-fitted.yaml
