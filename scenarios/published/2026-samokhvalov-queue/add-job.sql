BEGIN;
INSERT INTO jobs (payload) VALUES ('x');
UPDATE job_counts SET added = added + 1 WHERE id = 1;
COMMIT;
