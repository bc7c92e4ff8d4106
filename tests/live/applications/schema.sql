-- Five small applications with different limits. server.sh runs them.
CREATE TABLE counters (id int PRIMARY KEY, next bigint NOT NULL);
INSERT INTO counters SELECT g, 0 FROM generate_series(1, 256) g;
CREATE TABLE invoices (id bigserial PRIMARY KEY, customer int NOT NULL, note text);

CREATE TABLE shows (id int PRIMARY KEY, title text NOT NULL, price int NOT NULL);
INSERT INTO shows SELECT g, 'show ' || g, 20 FROM generate_series(1, 256) g;
CREATE TABLE tickets (id bigserial PRIMARY KEY, show int NOT NULL REFERENCES shows, buyer int);

CREATE TABLE pages (id int PRIMARY KEY, body text NOT NULL);
INSERT INTO pages SELECT g, md5(g::text) FROM generate_series(1, 5000) g;
CREATE TABLE views (site text PRIMARY KEY, hits bigint NOT NULL);

CREATE TABLE events (id bigserial PRIMARY KEY, device int NOT NULL, reading int NOT NULL);

CREATE TABLE sales (id int PRIMARY KEY, region int NOT NULL, amount int NOT NULL);
INSERT INTO sales SELECT g, g % 50, g % 997 FROM generate_series(1, 40000) g;
VACUUM ANALYZE;
