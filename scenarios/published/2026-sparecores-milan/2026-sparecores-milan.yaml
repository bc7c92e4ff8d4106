title: Reading on a guest with 60 Milan cores
credit: Spare Cores, github.com/SpareCores/sc-db-benchmark-tmp, July 2026
note: It ran in Docker, and is inferred to have used loopback TCP.
machine: {name: t2d-standard-60, extends: epyc-7763-2s-guest, sockets: 1, cores_per_socket: 60, threads_per_core: 1}
designs: [pg18]
client_location: loopback
huge_pages: off
observed: 2026-sparecores-milan.csv
calibration: calibrations/2026-sparecores-milan-fitted.yaml
