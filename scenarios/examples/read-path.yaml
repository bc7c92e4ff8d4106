title: Which two changes to 18's read path pay most together?
machine: xeon-8480-2s
# A patch that does not lie beside this file is taken from models/designs/examples.
designs:
  master: pg18
  snapshot: pg18+lock-free-reuse
  root: pg18+root-copy
  both: pg18+lock-free-reuse+root-copy
workload: select-only
protocol: prepared
clients: 1x
