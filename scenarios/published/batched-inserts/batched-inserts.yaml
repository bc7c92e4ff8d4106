title: Sixteen rows as one INSERT, or as a pipeline of sixteen
note: Vladimir Sitnikov (pgsql-hackers) says that the multi-value insert wins, and gives no figures.
machine: generic
designs: [pg18]
workload: [insert-16-rows.sql, insert-16-pipelined.sql]
protocol: prepared
synchronous_commit: off
clients: [1, 4, 16]
