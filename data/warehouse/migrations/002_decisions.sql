-- Reviewers' history. Rows are only appended, unless the whole contract is deleted.
CREATE TABLE decisions (
    decision_id INTEGER NOT NULL,
    contract_id VARCHAR NOT NULL,
    subject     VARCHAR NOT NULL,
    action      VARCHAR NOT NULL,
    reviewer    VARCHAR NOT NULL,
    rule        VARCHAR,
    value       VARCHAR,
    note        VARCHAR NOT NULL,
    decided_at  TIMESTAMP NOT NULL
);

CREATE VIEW decisions_in_force AS
FROM decisions
QUALIFY decision_id = max(decision_id) OVER (PARTITION BY contract_id, subject);

-- Redlines that wait for a reviewer. Those of a signed or terminated contract wait for nobody.
CREATE VIEW open_redlines AS
WITH dismissed AS (
    SELECT review_id, list(rule) AS rules
    FROM (SELECT review_id, subject FROM risks UNION ALL SELECT review_id, subject FROM findings)
    JOIN current_reviews USING (review_id)
    JOIN decisions_in_force USING (contract_id, subject)
    WHERE action = 'dismiss'
    GROUP BY ALL
)
SELECT contract_id, redlines.*
FROM current_reviews
JOIN redlines USING (review_id)
LEFT JOIN dismissed USING (review_id)
LEFT JOIN decisions_in_force USING (contract_id, subject)
WHERE contract_status IN ('draft', 'unknown')
    AND coalesce(action, 'reopen') = 'reopen'
    AND NOT list_has_all(coalesce(rules, []), list_append(also_answers, redlines.rule));

-- Digests of the path and fingerprint of each deleted contract's files, which ingestion then passes over.
CREATE TABLE deleted_files (digest VARCHAR PRIMARY KEY);
