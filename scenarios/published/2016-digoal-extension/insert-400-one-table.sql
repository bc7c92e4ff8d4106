-- All clients insert 400 rows at a time into one table.
-- pgcontend: rows 400
INSERT INTO readings VALUES (1);
