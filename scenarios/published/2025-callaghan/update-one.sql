-- sysbench's update-one: all clients change the same row.
UPDATE sbtest1 SET c = 'x' WHERE id = 1;
