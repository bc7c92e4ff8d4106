title: Data checksums make a hot index page collapse
credit: Tomas Vondra, "strange perf regression with data checksums", pgsql-hackers, 2025
illustration: >-
  nothing is fitted, and the machine is a guess at Azure's 96 vCPUs, so only the shape counts. He ran
  18 before its release, which still read the leaf's LSN on every probe, as 17 does.
machine: xeon-8275cl-2s
designs: [pg17]
workload: empty-index-probe.sql
protocol: prepared
observed: 2025-vondra-checksums.csv
