-- sysbench's update-nonindex: change an unindexed column of any row in one of eight tables.
\set table random(1, 8)
\set id random(1, 10000000)
UPDATE sbtest:table SET c = 'x' WHERE id = :id;
