title: Does a reader-biased ProcArrayLock pay, and what does it cost the writers?
machine: epyc-9654-2s
designs: [pg19, pg19+reader-biased]
workload: [take-snapshot.sql, take-xid.sql]
protocol: prepared
clients: 192
