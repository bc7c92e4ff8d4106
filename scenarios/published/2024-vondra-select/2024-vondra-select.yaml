title: Reading on 96 Genoa cores, with data that fit shared_buffers and data that do not
credit: Tomas Vondra, github.com/tvondra/scalability-patches, January 2024
note: The machine is inferred from its 192 logical CPUs.
machine: {extends: epyc-9654-2s, sockets: 1}
designs: [pg17]
shared_buffers: 8GB
huge_pages: off
observed: 2024-vondra-select.csv
calibration: calibrations/2024-vondra-select-fitted.yaml
