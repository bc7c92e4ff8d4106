-- sysbench's update-nonindex: change an unindexed column of any row in one of :scale tables.
\set table random(1, :scale)
\set id random(1, 10000000)
UPDATE sbtest:table SET c = 'x' WHERE id = :id;
