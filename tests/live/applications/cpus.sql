-- A report scans its table.
\set region random(0, 49)
SELECT sum(amount) FROM sales WHERE region = :region;
