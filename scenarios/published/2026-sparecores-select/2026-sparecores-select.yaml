title: Reading on a guest with 360 Genoa threads
credit: Spare Cores, github.com/SpareCores/sc-db-benchmark-tmp, July 2026
note: It ran in Docker, and is inferred to have used loopback TCP.
machine: {name: c3d-highcpu-360, extends: epyc-9654-2s-guest, cores_per_socket: 90}
designs: [pg18]
client_location: loopback
huge_pages: off
observed: 2026-sparecores-select.csv
calibration: calibrations/2026-sparecores-select-fitted.yaml
