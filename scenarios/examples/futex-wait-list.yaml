title: Does it pay to sleep on a futex when an LWLock's wait list is locked?
machine: graviton4
designs: [pg19, pg19+futex]
workload: take-xid.sql
protocol: prepared
clients: 384
