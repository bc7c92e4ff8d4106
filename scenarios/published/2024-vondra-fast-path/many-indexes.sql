-- A look-up by key in a table with many indexes. Nine in ten keys lie past the last row.
\set id random(1, 1000000)
\if :id <= 100000
SELECT * FROM wide WHERE id = :id;
\else
-- pgcontend: rows 0
SELECT * FROM wide WHERE id = 100000;
\endif
