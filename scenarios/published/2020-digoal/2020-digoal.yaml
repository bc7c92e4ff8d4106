title: 13 against 14 on two Cascade Lake sockets
credit: digoal, github.com/digoal/blog, 202008/20200817_01.md
note: 14 was a development version just after the snapshot commits, and is assumed to have snapshot reuse.
machine: {name: xeon-8269cy-guest, extends: xeon-8275cl-2s-guest, cores_per_socket: 26}
designs: [pg13, pg13+pgxact-split+snapshot-reuse]
scale: 1000
huge_pages: on
observed: 2020-digoal.csv
calibration: calibrations/2020-digoal-fitted.yaml
