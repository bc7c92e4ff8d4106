INSERT INTO scratch (filler) VALUES ('x');
