-- Counts 1,000 rows that are spread over hash partitions.
SELECT count(*) FROM parted;
