-- Times are UTC. Offsets are half-open and count characters of texts.text, from 0.

CREATE TABLE contracts (
    contract_id VARCHAR PRIMARY KEY,
    name        VARCHAR NOT NULL,
    added_at    TIMESTAMP NOT NULL,
    side        VARCHAR,  -- as a user picked it
    set_status  VARCHAR,  -- draft, signed or terminated, as a user set it
    filed_as    VARCHAR   -- draft or signed, from the inbox folder
);

CREATE TABLE documents (
    document_id VARCHAR PRIMARY KEY,  -- SHA-256 of the content plus the extension: its name in originals/
    contract_id VARCHAR NOT NULL,
    name        VARCHAR NOT NULL,
    size_bytes  BIGINT NOT NULL,
    corrections JSON NOT NULL DEFAULT '{}'  -- terms that a reviewer corrected
);

CREATE TABLE versions (
    contract_id VARCHAR NOT NULL,
    version     INTEGER NOT NULL,
    document_id VARCHAR NOT NULL,
    source      VARCHAR NOT NULL,
    added_at    TIMESTAMP NOT NULL
);

-- What each path last held: an unchanged file is not opened again, and a changed one is a new version.
CREATE TABLE files (
    path        VARCHAR PRIMARY KEY,
    fingerprint VARCHAR NOT NULL,
    document_id VARCHAR NOT NULL
);

CREATE TABLE briefs (
    brief_id VARCHAR PRIMARY KEY,
    playbook VARCHAR NOT NULL,  -- name, version and digest
    brief    JSON NOT NULL
);

CREATE TABLE reviews (
    review_id     VARCHAR PRIMARY KEY,
    identity      VARCHAR NOT NULL,  -- of document, brief and engine; only a forced review repeats one
    document_id   VARCHAR NOT NULL,
    brief_id      VARCHAR NOT NULL,
    engine        VARCHAR NOT NULL,
    run_id        VARCHAR NOT NULL,  -- the last run that worked on it
    status        VARCHAR NOT NULL,  -- pending, reviewed, partial, refused or failed
    error_stage   VARCHAR,
    error_message VARCHAR,
    created_at    TIMESTAMP NOT NULL,
    requested_at  TIMESTAMP NOT NULL,
    reviewed_at   TIMESTAMP
);

CREATE TABLE runs (
    run_id         VARCHAR PRIMARY KEY,
    started_by     VARCHAR NOT NULL,
    workflow       VARCHAR,  -- name:version-release
    status         VARCHAR NOT NULL,  -- running, completed, failed or interrupted
    error          VARCHAR,
    started_at     TIMESTAMP NOT NULL,
    finished_at    TIMESTAMP,
    prefect_run_id VARCHAR
);

CREATE TABLE run_inputs (
    run_id    VARCHAR NOT NULL,
    position  INTEGER NOT NULL,
    source    VARCHAR NOT NULL,
    review_id VARCHAR,           -- null when the input could not be opened
    reused    BOOLEAN NOT NULL,  -- its review was finished already
    refused   BOOLEAN,           -- these three say why this run set the input aside
    error_stage   VARCHAR,
    error_message VARCHAR
);

-- A row for each batch that a stage committed. `attempt` is 1 unless its task was retried.
CREATE TABLE run_stages (
    run_id    VARCHAR NOT NULL,
    stage     VARCHAR NOT NULL,
    attempt   INTEGER NOT NULL,
    contracts INTEGER NOT NULL,
    set_aside INTEGER NOT NULL,
    seconds   DOUBLE NOT NULL,
    finished_at TIMESTAMP NOT NULL
);

CREATE TABLE validations (
    run_id       VARCHAR NOT NULL,
    stage        VARCHAR NOT NULL,
    frame        VARCHAR NOT NULL,
    expectation  VARCHAR NOT NULL,
    success      BOOLEAN NOT NULL,
    rows_checked INTEGER NOT NULL,
    failed_review_ids VARCHAR[] NOT NULL,
    validated_at TIMESTAMP NOT NULL
);

-- Each stage's whole output. The tables after it hold the same results as rows.
CREATE TABLE stage_results (
    review_id   VARCHAR NOT NULL,
    stage       VARCHAR NOT NULL,
    complete    BOOLEAN NOT NULL,
    provisional BOOLEAN NOT NULL,
    seconds     DOUBLE NOT NULL,
    output      JSON NOT NULL USING COMPRESSION uncompressed  -- or each look-up unpacks the rows before it
);
CREATE INDEX stage_results_by_review ON stage_results (review_id);

CREATE TABLE texts (
    review_id VARCHAR NOT NULL,
    format    VARCHAR NOT NULL,
    pages     INTEGER,
    text      VARCHAR NOT NULL USING COMPRESSION uncompressed  -- search reads them all
);

CREATE TABLE deals (
    review_id      VARCHAR NOT NULL,
    side           VARCHAR NOT NULL,
    counterparty   VARCHAR,
    title          VARCHAR,
    doc_type       VARCHAR,
    governing_law  VARCHAR,
    contract_date  DATE,
    signed         BOOLEAN
);

CREATE TABLE spans (
    review_id    VARCHAR NOT NULL,
    category     VARCHAR NOT NULL,
    confidence   DOUBLE NOT NULL,
    start_offset INTEGER NOT NULL,
    end_offset   INTEGER NOT NULL,
    page         INTEGER,
    section      VARCHAR,
    text         VARCHAR NOT NULL
);

CREATE TABLE terms (
    review_id  VARCHAR NOT NULL,
    name       VARCHAR NOT NULL,
    value      JSON,  -- null when not stated
    period     JSON,  -- a length of time in the unit that the contract uses
    confidence DOUBLE NOT NULL,
    issues     VARCHAR[] NOT NULL,
    quote      VARCHAR,
    citation   VARCHAR
);

CREATE TABLE scores (
    review_id          VARCHAR NOT NULL,
    overall_risk_score INTEGER NOT NULL,
    risk_level         VARCHAR NOT NULL,
    high_risk_count    INTEGER NOT NULL
);

CREATE TABLE risks (
    review_id   VARCHAR NOT NULL,
    subject     VARCHAR NOT NULL,  -- what a decision refers to; the same in a later review if unchanged
    rule        VARCHAR NOT NULL,
    title       VARCHAR NOT NULL,
    clause_type VARCHAR NOT NULL,
    severity    VARCHAR NOT NULL,
    score       INTEGER NOT NULL,
    confirmed   BOOLEAN NOT NULL,
    finding     VARCHAR NOT NULL,
    reasoning   VARCHAR NOT NULL,
    quote       VARCHAR,
    citation    VARCHAR
);

CREATE TABLE findings (
    review_id   VARCHAR NOT NULL,
    subject     VARCHAR NOT NULL,
    duty        VARCHAR NOT NULL,
    title       VARCHAR NOT NULL,
    clause_type VARCHAR NOT NULL,
    regulation  VARCHAR NOT NULL,
    status      VARCHAR NOT NULL,
    detail      VARCHAR NOT NULL,
    quote       VARCHAR,
    citation    VARCHAR
);

CREATE TABLE redlines (
    review_id    VARCHAR NOT NULL,
    subject      VARCHAR NOT NULL,
    position     INTEGER NOT NULL,
    rule         VARCHAR NOT NULL,
    also_answers VARCHAR[] NOT NULL,
    clause_type  VARCHAR NOT NULL,
    priority     VARCHAR NOT NULL,
    start_offset INTEGER NOT NULL,
    end_offset   INTEGER NOT NULL,
    original     VARCHAR NOT NULL,
    suggested    VARCHAR NOT NULL,
    fallback     VARCHAR NOT NULL,
    rationale    VARCHAR NOT NULL
);

CREATE TABLE memos (
    review_id            VARCHAR NOT NULL,
    negotiation_stance   VARCHAR NOT NULL,
    executive_summary    VARCHAR NOT NULL,
    key_risks            VARCHAR NOT NULL,
    compliance_issues    VARCHAR NOT NULL,
    recommended_redlines VARCHAR NOT NULL,
    recommendation       VARCHAR NOT NULL,
    next_steps           VARCHAR NOT NULL
);

-- Every finished review, with its contract and its headline results.
CREATE VIEW review_summaries AS
SELECT
    contract_id, contracts.name, version, versions.source, document_id, review_id, run_id,
    status, error_stage, error_message, requested_at, reviewed_at,
    coalesce(set_status, filed_as, CASE signed WHEN true THEN 'signed' WHEN false THEN 'draft' END, 'unknown')
        AS contract_status,
    deals.side, counterparty, title, doc_type, governing_law, contract_date,
    overall_risk_score, risk_level, high_risk_count, negotiation_stance
FROM reviews
JOIN versions USING (document_id)
JOIN contracts USING (contract_id)
LEFT JOIN deals USING (review_id)
LEFT JOIN scores USING (review_id)
LEFT JOIN memos USING (review_id)
WHERE status <> 'pending';

-- The newest review of each contract's newest version, even if it was set aside.
CREATE VIEW latest_reviews AS
FROM review_summaries
QUALIFY row_number() OVER (PARTITION BY contract_id ORDER BY version DESC, requested_at DESC) = 1;

-- The newest review of each contract that has results.
CREATE VIEW current_reviews AS
FROM review_summaries
WHERE status IN ('reviewed', 'partial')
QUALIFY row_number() OVER (PARTITION BY contract_id ORDER BY version DESC, requested_at DESC) = 1;
