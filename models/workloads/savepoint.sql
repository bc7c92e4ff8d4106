-- Four statements that take no snapshot and no lock: bare round trips.
BEGIN;
SAVEPOINT before_statement;
RELEASE SAVEPOINT before_statement;
COMMIT;
