# Private CPU time, on the reference machine: a 2-vCPU AMD EPYC guest running PostgreSQL 13, 14 and
# 18 over a Unix socket (docs/model.md has the measurements). A machine's factors scale each cost
# by its kind. An "apportioned" cost is a share of a measured total, split among its steps by
# judgement: the total is known, and the share is not. `pgcontend show generic` explains the others.

# The simulator charges these itself, and relies on their order.
client_statement: {value: 0.3us, kind: client, basis: apportioned, source: "pgbench's share of 2.78 us for each pipelined statement"}
client_round_trip: {value: 1.5us, kind: client, basis: apportioned, source: "pgbench's 1.8 us of user time for each select"}
client_poll: {value: 0.8us, kind: kernel, basis: apportioned, source: "part of pgbench's 6.0 us of kernel time"}
client_poll_entry: {value: 40ns, kind: kernel, basis: assumed, source: "each socket that a thread polls"}
socket_send: {value: 2.1us, kind: kernel, basis: apportioned, source: "kernel time of 6.0 us (pgbench) and 5.3 us (backend), less a switch"}
socket_receive: {value: 1.5us, kind: kernel, basis: apportioned, source: "the same"}
tcp_extra: {value: 2us, kind: kernel, basis: assumed, source: "TCP over a Unix socket, for each send or receive"}
backend_round_trip: {value: 1us, kind: backend, basis: apportioned, source: "part of the backend's 6.8 us of user time for a prepared select"}
semaphore_wait: {value: 0.6us, kind: kernel, basis: apportioned, source: "a hand-off of 2.7 us on one core, less a switch"}
semaphore_post: {value: 0.6us, kind: kernel, basis: apportioned, source: "the same"}
flush_call: {value: 10us, kind: kernel, basis: assumed, source: "the write and fdatasync calls"}

parse: {value: 2us, kind: plan, basis: apportioned, source: "a simple select takes 7.5 us more than a prepared one"}
analyze: {value: 2.4us, kind: plan, basis: apportioned, source: "the same"}
plan: {value: 4us, kind: plan, basis: apportioned, source: "the same"}
cache_plan: {value: 2.6us, kind: plan, basis: apportioned, source: "an extended select takes 11 us more than a prepared one"}
copy_plan: {value: 2.6us, kind: plan, basis: assumed, source: "taken to equal cache_plan, which copies the same trees"}
bind: {value: 0.8us, kind: backend, basis: apportioned, source: "part of 2.78 us for each pipelined insert"}
utility: {value: 0.6us, kind: backend, basis: apportioned, source: "the savepoint script: 49.75 us for four statements"}
utility_parse: {value: 0.55us, kind: backend, basis: measured, source: "that script takes 51.96 us in extended mode"}
executor_start: {value: 1us, kind: backend, basis: apportioned, source: "part of 2.78 us for each pipelined insert"}
index_start: {value: 0.6us, kind: backend, basis: apportioned, source: "part of the 6.8 us of a prepared select"}
buffer_lookup: {value: 40ns, kind: backend, basis: assumed, source: "a hash probe, under a mapping lock"}
page_search: {value: 150ns, kind: backend, basis: assumed, source: "a binary search, under the root's content lock"}
fetch_row: {value: 2.5us, kind: backend, basis: apportioned, source: "part of the 6.8 us of a prepared select: lower index levels, heap, output"}
end_transaction: {value: 0.5us, kind: backend, basis: apportioned, source: "part of the 6.8 us of a prepared select"}
insert_row: {value: 0.55us, kind: write, basis: apportioned, source: "0.72 us for each further row of an insert, less its WAL record"}
update_row: {value: 2.5us, kind: write, basis: apportioned, source: "simple-update takes 97 us where select-only takes 24"}
commit_record: {value: 1us, kind: write, basis: apportioned, source: "the same"}
wal_copy: {value: 100ns, kind: write, basis: assumed, source: "copying a record, under an insertion lock"}
clog_update: {value: 150ns, kind: write, basis: assumed, source: "finding the page and setting its bits, under the lock"}
lock_table: {value: 150ns, kind: write, basis: assumed, source: "changing the lock manager's hash tables, under a partition lock"}
scan_entry: {value: 0.9ns, kind: scan, basis: measured, source: "0.85-1.05 ns for each entry on 13, inside a workload"}
dense_scan_entry: {value: 0.43ns, kind: scan, basis: measured, source: "0.4-0.5 ns for each entry on 14"}
list_xid: {value: 2ns, kind: scan, basis: assumed, source: "listing a running XID, and copying it later"}
follow_link: {value: 15ns, kind: chase, basis: fitted, source: "a load that depends on the last one: each PGPROC has left L1, and only five share a page; added with digoal's table in view"}
