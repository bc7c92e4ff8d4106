-- sysbench's point-query: read any row of one of :scale tables.
\set table random(1, :scale)
\set id random(1, 10000000)
SELECT c FROM sbtest:table WHERE id = :id;
