-- The results database, format 3. docs/commands.md explains it.
CREATE TABLE results (
    key TEXT PRIMARY KEY,
    model_version TEXT NOT NULL,
    seed INTEGER NOT NULL,
    design TEXT NOT NULL,
    machine TEXT NOT NULL,
    workload TEXT NOT NULL,
    clients INTEGER NOT NULL,
    member INTEGER NOT NULL,
    configuration TEXT NOT NULL,
    status TEXT NOT NULL,
    tps REAL NOT NULL,
    tps_low REAL NOT NULL,
    tps_high REAL NOT NULL,
    latency_ms REAL NOT NULL,
    p99_ms REAL NOT NULL,
    snapshots_per_txn REAL NOT NULL,
    scans_per_txn REAL NOT NULL,
    idle_cpu REAL NOT NULL,
    snapshot_cpu REAL NOT NULL,
    waiting REAL NOT NULL,
    incorrect INTEGER NOT NULL,
    transactions INTEGER NOT NULL,
    events INTEGER NOT NULL,
    latency_spread REAL,
    paused REAL,
    link_use REAL
);

CREATE TABLE files (
    digest TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    text TEXT NOT NULL
);

CREATE TABLE studies (
    id TEXT PRIMARY KEY,
    command TEXT NOT NULL,
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    credit TEXT NOT NULL,
    scenario TEXT NOT NULL,
    notes TEXT NOT NULL,
    stored_at TEXT NOT NULL,
    warnings TEXT,
    version TEXT,
    seeds TEXT,
    command_line TEXT,
    answer TEXT,
    caveats TEXT,
    fitted_design TEXT,
    fitted_rows INTEGER,
    fitted_to INTEGER -- FitKind in study.h
);

CREATE TABLE plans (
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

CREATE TABLE points (
    study TEXT NOT NULL REFERENCES studies,
    position INTEGER NOT NULL,
    design TEXT NOT NULL,
    settings TEXT NOT NULL,
    result TEXT REFERENCES results,
    tps_low REAL,
    tps_high REAL,
    basis TEXT,
    observed_tps REAL,
    baseline TEXT,
    baseline_tps REAL,
    gain_pct REAL,
    gain_low REAL,
    gain_high REAL,
    verdict TEXT,
    gain_basis TEXT,
    p_win REAL,
    p_loss REAL,
    paced INTEGER,
    baseline_latency_ms REAL,
    latency_change_pct REAL,
    latency_change_low REAL,
    latency_change_high REAL,
    summary TEXT,
    mean_tps REAL,
    mean_latency_ms REAL,
    doubt_noise_pct REAL,
    doubt_constants_pct REAL,
    doubt_model_pct REAL,
    benchmark_runs REAL,
    modelled_pct REAL,
    modelled_low REAL,
    modelled_high REAL,
    private_pct REAL,
    PRIMARY KEY (study, position)
);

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
    failed_pct REAL,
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

CREATE TABLE places (
    result TEXT NOT NULL REFERENCES results,
    place TEXT NOT NULL,
    seconds REAL NOT NULL,
    PRIMARY KEY (result, place)
);

CREATE TABLE slice_intervals (
    study TEXT NOT NULL,
    point INTEGER NOT NULL,
    slice INTEGER NOT NULL,
    low REAL,
    high REAL,
    PRIMARY KEY (study, point, slice),
    FOREIGN KEY (study, point) REFERENCES points
);
