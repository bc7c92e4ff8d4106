title: Dynamic SQL with and without copied plans
illustration: >-
  the loss is private CPU time, whose size is an input, and the script only sketches DBT-2. Dong Ye
  (pgsql-hackers, 2013) measured 46513 NOTPM on 9.1.7, 42829 on 9.2.2 and 46974 with one-shot plans:
  8.8% less with copied plans than without.
machine: nehalem-2s
designs: [pg92, pg92+copied-plans]
workload: dynamic-new-order.sql
synchronous_commit: off
scale: 100
clients: 40
