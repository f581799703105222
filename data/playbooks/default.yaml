name: Default playbook
version: 1
rules:
  - id: low_cap
    title: Low liability cap
    sides: [customer]
    clause_type: liability
    description: The vendor's liability is capped too low.
    preferred: A cap of at least 12 months' fees.
    rationale: The cap is the most we can recover.
