title: TPC-B on a guest with 360 Genoa threads
credit: Spare Cores, github.com/SpareCores/sc-db-benchmark-tmp, July 2026
note: The scales and max_wal_size are inferred.
machine: {name: c3d-highcpu-360, extends: epyc-9654-2s-guest, cores_per_socket: 90}
designs: [pg18]
client_location: loopback
huge_pages: off
max_wal_size: 4GB
observed: 2026-sparecores-tpcb.csv
calibration: calibrations/2026-sparecores-tpcb-fitted.yaml
