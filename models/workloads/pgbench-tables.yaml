# The tables that pgbench -i makes. A scenario's `tables` can override any of this.
pgbench_accounts: {rows_per_scale: 100000, row_bytes: 97, indexes: 1, key: aid}
pgbench_tellers: {rows_per_scale: 10, row_bytes: 12, indexes: 1, key: tid}
pgbench_branches: {rows_per_scale: 1, row_bytes: 8, indexes: 1, key: bid}
pgbench_history: {rows: 1, row_bytes: 24, indexes: 0}   # it starts empty, and a table has at least one row
