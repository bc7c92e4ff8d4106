-- sysbench's update-one: all clients change the first row of one of eight tables.
\set table random(1, 8)
UPDATE sbtest:table SET c = 'x' WHERE id = 1;
