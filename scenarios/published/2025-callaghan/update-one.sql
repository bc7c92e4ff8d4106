-- sysbench's update-one: all clients change the first row of one of :scale tables.
\set table random(1, :scale)
UPDATE sbtest:table SET c = 'x' WHERE id = 1;
