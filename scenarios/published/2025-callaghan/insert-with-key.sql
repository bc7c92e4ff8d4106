-- sysbench's insert: add a row, with an ascending key and a scattered one, to one of :scale tables.
\set table random(1, :scale)
\set k random(1, 10000000)
INSERT INTO sbtest:table (k, c, pad) VALUES (:k, 'x', 'y');
