-- A page is counted among its site's views, and then read and rendered. There are two sites.
\set site random(1, 2 * :rows)
\set page random(1, 5000)
BEGIN;
INSERT INTO views VALUES ('site-' || :site, 1) ON CONFLICT (site) DO UPDATE SET hits = views.hits + 1;
SELECT body FROM pages WHERE id = :page;
\sleep :pause us
COMMIT;
