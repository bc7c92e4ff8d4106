-- It takes a snapshot and does little else.
SELECT 1;
