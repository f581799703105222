# What kind of dealing in personal data a contract is. This is settled before any privacy law is considered.

# A contract is read for personal data only if it has one of these signs, and a long one at first only around them.
# In a short contract, `faint_signs` are enough.
signs: [personal_data, personal_records, gdpr, ccpa, processing_roles]
faint_signs: [role_words]

personal_data:
  - {has: [personal_data or personal_records], definitions: true}
  - {has: [any_data, gdpr or uk_gdpr or ccpa]}
  - {has: [processing_roles, any_data]}

# A mention that only keeps personal data out is not counted.
kept_out:
  - {has: [keeps_out, personal_data or personal_records], lacks: [exception, outside, sell, liable, in_line_with]}

no_personal_data:
  - {has: [no_personal_data], lacks: [condition, sensitive]}

# The vendor is taken for a processor where the contract says so, or says that the vendor handles personal data.
# In a hosted service or a data processing agreement, any personal data counts.
on_behalf:
  - {has: [acts_as_processor, any_data], lacks: [does_not_apply]}
  - {shall: handles_personal_data, has: [on_behalf], lacks: [each_party]}
  - {may: handles_personal_data, has: [on_behalf], lacks: [each_party, any_purpose]}

handling:
  - {shall: handles_personal_data, has: [vendor_subject], lacks: [own_purposes]}
  - {may: handles_personal_data, has: [vendor_subject], lacks: [own_purposes]}
  - {has: [personal_data or personal_records, customer_data], lacks: [not], definitions: true}
  - {has: [handles_personal_data, services, customer], lacks: [own_purposes, not, each_party]}

separate_controllers:
  - {has: [separate_controllers], lacks: [own_purposes]}

separate_terms:
  - {has: [dpa, incorporated], lacks: [this_dpa], definitions: true}
  - {has: [dpa, personal_data], lacks: [this_dpa]}

consumer:
  - {has: [household], lacks: [not, business_use]}

# A contract with this many of these terms holds its own processing terms, whatever else it refers to.
core_terms: [instructions, staff_confidentiality, subprocessors, rights_requests, assistance, deletion, audit,
             unlawful_instructions, security, breach_notice, no_outside_use, inability_notice]
core_terms_needed: 6
# The second opinion counts towards that number once the cues have found this many, in a short or a long contract.
core_terms_cued_short: 2
core_terms_cued_long: 4
