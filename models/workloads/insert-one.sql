-- One autocommit INSERT into one table.
INSERT INTO events VALUES (1);
