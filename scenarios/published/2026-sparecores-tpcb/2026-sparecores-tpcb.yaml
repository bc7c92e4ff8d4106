title: TPC-B on a guest with 360 Genoa threads
credit: Spare Cores, github.com/SpareCores/sc-db-benchmark-tmp, July 2026
note: The synchronous rows at the large scale probably pay for checkpoints and page images, which are not modelled.
machine: {name: c3d-highcpu-360, extends: epyc-9654-2s-guest, cores_per_socket: 90}
designs: [pg18]
huge_pages: off
observed: 2026-sparecores-tpcb.csv
calibration: calibrations/2026-sparecores-tpcb-fitted.yaml
