-- What a form calls a party that it does not name. Two contracts with "Provider" share no counterparty.
CREATE TABLE placeholder_names (name VARCHAR PRIMARY KEY);  -- in lower case
INSERT INTO placeholder_names SELECT unnest(regexp_split_to_array(
    'we, us, our, you, your, party, party a, party b, party 1, party 2, first party, second party, other party,
    counterparty, undersigned, name, company, corporation, business, entity, legal entity, organisation, organization,
    vendor, supplier, provider, service provider, services provider, licensor, seller, contractor, subcontractor,
    consultant, consultancy, host, outsourcer, manufacturer, developer, servicer, franchisor, lessor, landlord, carrier,
    transporter, freelancer, agency, agent, adviser, advisor, administrator, operator, manager, firm, studio, bureau,
    platform, customer, client, subscriber, licensee, buyer, purchaser, user, end user, service recipient, franchisee,
    lessee, tenant, shipper, prime, prime contractor, merchant, member, distributor, reseller, dealer, sponsor, owner,
    principal, prospect, account holder, authority, advertiser, partner, affiliate, employer, employee, processor,
    data processor, subprocessor, sub processor, controller, data controller, data importer, data exporter,
    business associate, covered entity, discloser, disclosing party, recipient, receiving party',
    ',\s+'
));

-- As before, but a placeholder is no counterparty, whether it is "Provider", "the PROVIDER" or "[Provider Name]".
CREATE OR REPLACE VIEW review_summaries AS
SELECT
    contract_id, contracts.name, version, versions.source, document_id, review_id, run_id,
    status, error_stage, error_message, requested_at, reviewed_at,
    coalesce(set_status, filed_as, CASE signed WHEN true THEN 'signed' WHEN false THEN 'draft' END, 'unknown')
        AS contract_status,
    deals.side, CASE WHEN placeholder_names.name IS NULL THEN counterparty END AS counterparty,
    title, doc_type, governing_law, contract_date,
    overall_risk_score, risk_level, high_risk_count, negotiation_stance
FROM reviews
JOIN versions USING (document_id)
JOIN contracts USING (contract_id)
LEFT JOIN deals USING (review_id)
LEFT JOIN scores USING (review_id)
LEFT JOIN memos USING (review_id)
LEFT JOIN placeholder_names ON placeholder_names.name = regexp_replace(
    trim(regexp_replace(lower(counterparty), '[^\pL\pN]+', ' ', 'g')),
    '^(?:the|insert|name of(?: the)?) | (?:legal )?name$', '', 'g'
)
WHERE status <> 'pending';
