title: More fast-path lock slots, on 96 Genoa cores
credit: Tomas Vondra, "scalability bottlenecks with (many) partitions (and more)", pgsql-hackers, January 2024
note: The machine is inferred, as are the prototype's 1,024 slots and 64 partitions. 18 shipped less.
machine: {extends: epyc-9654-2s, sockets: 1}
designs: [pg17, pg17+fast-path-slots+lock-partitions]
malloc_trims: off                 # he used jemalloc
huge_pages: off
tables:
  wide: {rows: 100000, columns: 101, row_bytes: 404}
  parted: {rows: 1000, row_bytes: 8, indexes: 0, partition_key: id}
observed: 2024-vondra-fast-path.csv
calibration: calibrations/2024-vondra-fast-path-fitted.yaml
