-- Each client inserts 400 rows at a time into a table of its own.
-- pgcontend: rows 400
INSERT INTO readings_:client_id VALUES (1);
