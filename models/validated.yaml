# What the published tables cover. `compare` names whatever it is asked beyond this.
# Working it out means loading every table's designs, so it is kept here, and a test holds it true.
cpus: 360
connections: 10048
features:
  - the patch copied-plans
  - the workload simple-update
  - the patch add-pgxact
  - the workload select-only
  - the patch one-snapshot
  - the patch group-clear
  - the workload tpcb-like
  - the workload insert-one
  - the patch fewer-xmin-stores
  - the patch shared-snapshot-cache
  - the patch pgxact-aligned
  - the patch xmin-in-pgproc
  - the patch dense-xids
  - the patch pgxact-split
  - the patch snapshot-reuse
  - the patch queue-walk
  - the patch pg-stat-statements
  - the patch slru-banks
  - the workload many-indexes
  - the patch fast-path-slots
  - the patch lock-partitions
  - the workload count-partitions
  - the workload insert-with-key
  - the workload point-query
  - the workload update-nonindex
  - the workload update-one
  - the workload empty-index-probe
