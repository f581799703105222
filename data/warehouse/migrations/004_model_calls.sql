-- Each question put to a language model. One that the cache answered cost nothing, and has no row.
CREATE TABLE model_calls (
    review_id         VARCHAR NOT NULL,
    run_id            VARCHAR NOT NULL,
    stage             VARCHAR NOT NULL,
    prompt            VARCHAR NOT NULL,
    prompt_version    VARCHAR NOT NULL,
    model             VARCHAR NOT NULL,
    round_trip        INTEGER NOT NULL,
    prompt_tokens     INTEGER NOT NULL,
    completion_tokens INTEGER NOT NULL,
    tokens            INTEGER NOT NULL,
    seconds           DOUBLE NOT NULL,
    reasoning         VARCHAR NOT NULL,
    dropped           VARCHAR[] NOT NULL,
    error             VARCHAR,
    called_at         TIMESTAMP NOT NULL
);

-- Valid replies, under a digest of the request, so that a retry pays for nothing twice.
CREATE TABLE model_replies (
    review_id VARCHAR NOT NULL,
    request   VARCHAR NOT NULL,
    reply     JSON NOT NULL
);
