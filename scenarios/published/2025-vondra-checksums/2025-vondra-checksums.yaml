title: Data checksums make a hot index page collapse
credit: Tomas Vondra, "strange perf regression with data checksums", pgsql-hackers, 2025
note: >-
  The machine is a guess at Azure's 96 vCPUs. He ran 18 before its release, which still read the
  leaf's LSN on every probe, as 17 does.
machine: {name: azure-96, extends: xeon-8375c-2s-guest, cores_per_socket: 24}
designs: [pg17]
workload: empty-index-probe.sql
protocol: prepared
observed: 2025-vondra-checksums.csv
calibration: calibrations/2025-vondra-checksums-fitted.yaml
