title: More fast-path lock slots where they hardly help
credit: Tomas Vondra, github.com/tvondra/scalability-patches, January 2024
note: The machine is inferred, as are the prototype's 1,024 slots and 64 partitions.
machine: {extends: epyc-9654-2s, sockets: 1}
designs: [pg17, pg17+fast-path-slots+lock-partitions]
workload: select-only
scale: 100
huge_pages: off
observed: 2024-vondra-nulls.csv
calibration: calibrations/2024-vondra-nulls-fitted.yaml
