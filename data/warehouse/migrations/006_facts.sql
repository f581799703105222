-- A row for each passage's statement of a fact in the catalogue. Earlier reviews have none.
CREATE TABLE facts (
    review_id    VARCHAR NOT NULL,
    fact         VARCHAR NOT NULL,
    holds        BOOLEAN NOT NULL,  -- false where the passage says the opposite
    confidence   DOUBLE NOT NULL,
    figures      JSON NOT NULL,
    start_offset INTEGER NOT NULL,
    end_offset   INTEGER NOT NULL,
    quote        VARCHAR NOT NULL,
    citation     VARCHAR
);

-- More roles that a form may use for a party that it does not name.
INSERT OR IGNORE INTO placeholder_names SELECT unnest([
    'executive', 'producer', 'publisher', 'retailer', 'sublessee', 'sublessor', 'sublicensee', 'sublicensor',
    'subtenant', 'wholesaler'
]);
