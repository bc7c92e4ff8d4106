\set id random(1, 100)
BEGIN ISOLATION LEVEL REPEATABLE READ;
SELECT v FROM items WHERE id = :id;
-- pgcontend: executes SELECT v FROM items WHERE id = :id
-- pgcontend: runs UPDATE items SET v = 0 WHERE id = :id
SELECT change_item(:id);
\if :id > 50
ROLLBACK;
\else
COMMIT;
\endif
