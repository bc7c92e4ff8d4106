title: Why two people disagreed about the shared snapshot cache
note: >-
  Reading only, Mithun Cy saw up to 39% past 64 clients on eight sockets, and Jesper Pedersen at most
  1% on two (pgsql-hackers, 2017). Each machine here is calibrated on what its owner reported.
machine: [2017-cy, 2017-pedersen]
designs: [pg10, pg10+shared-snapshot-cache]
workload: select-only
protocol: prepared
scale: 300
clients: [8, 32, 64, 128, 256]
