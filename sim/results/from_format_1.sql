-- From format 1, which release 68b42e4 wrote, to format 2. What that release did not work out stays NULL.
ALTER TABLE points ADD p_win REAL;
ALTER TABLE points ADD p_loss REAL;
ALTER TABLE points ADD paced INTEGER;
ALTER TABLE points ADD baseline_latency_ms REAL;
ALTER TABLE points ADD latency_change_pct REAL;
ALTER TABLE points ADD latency_change_low REAL;
ALTER TABLE points ADD latency_change_high REAL;
ALTER TABLE points ADD summary TEXT;

ALTER TABLE studies ADD warnings TEXT;
ALTER TABLE studies ADD version TEXT;
ALTER TABLE studies ADD seeds TEXT;
ALTER TABLE studies ADD command_line TEXT;
ALTER TABLE studies ADD answer TEXT;

CREATE TABLE IF NOT EXISTS plans (
    study TEXT PRIMARY KEY,
    points INTEGER NOT NULL
);

CREATE TABLE study_files (
    study TEXT NOT NULL REFERENCES studies,
    path TEXT NOT NULL,
    built_in INTEGER NOT NULL,
    digest TEXT NOT NULL REFERENCES files,
    PRIMARY KEY (study, path)
);

-- A study's results know their model and seed, and name their design files and scripts by digest.
UPDATE studies SET (version, seeds) = (
    SELECT 'pgcontend 0.1.0 (model ' || min(model_version) || ')',
           replace(group_concat(DISTINCT seed), ',', ', ')
    FROM points JOIN results ON key = result WHERE study = id);

INSERT OR IGNORE INTO study_files
SELECT DISTINCT study, name, 0, digest
FROM points JOIN results ON key = result JOIN files ON instr(configuration, digest)
WHERE name NOT GLOB 'models/*' AND name NOT GLOB 'scenarios/*';

CREATE TABLE slices (
    result TEXT NOT NULL REFERENCES results,
    position INTEGER NOT NULL,
    time_s REAL,
    group_name TEXT,
    status TEXT NOT NULL,
    tps REAL,
    tps_low REAL,
    tps_high REAL,
    latency_ms REAL,
    p50_ms REAL,
    p99_ms REAL,
    transactions REAL,
    busy_pct REAL,
    backends REAL,
    xid_age REAL,
    backlog REAL,
    refused_per_s REAL,
    pool_wait_ms REAL,
    pooler_pct REAL,
    postmaster_pct REAL,
    replay_lag_ms REAL,
    PRIMARY KEY (result, position)
);

CREATE TABLE activities (
    result TEXT NOT NULL,
    position INTEGER NOT NULL,
    state TEXT NOT NULL,
    clients REAL NOT NULL,
    PRIMARY KEY (result, position, state),
    FOREIGN KEY (result, position) REFERENCES slices
);
