# The tables of tpcc-like, as models/schemas/tpcc-like-tables.sql makes them. A scenario's `tables` can override any of this.
tpcc_warehouse: {rows_per_scale: 1, row_bytes: 96, indexes: 1, key: w_id}
tpcc_district: {rows_per_scale: 10, row_bytes: 96, indexes: 1, key: d_id}
tpcc_customer: {rows_per_scale: 30000, row_bytes: 560, indexes: 2, key: c_id}
tpcc_history: {rows_per_scale: 30000, row_bytes: 48, indexes: 0}
tpcc_order: {rows_per_scale: 30000, row_bytes: 28, indexes: 2, key: o_id}
tpcc_new_order: {rows_per_scale: 9000, row_bytes: 8, indexes: 1, key: no_order}
tpcc_order_line: {rows_per_scale: 300000, row_bytes: 56, indexes: 1, key: ol_order}
tpcc_item: {rows: 100000, row_bytes: 72, indexes: 1, key: i_id}
tpcc_stock: {rows_per_scale: 100000, row_bytes: 304, indexes: 1, key: s_id}
