# What kind of dealing in personal data a contract is. This is settled before any privacy law is considered.

personal_data:
  - {has: [personal_data or personal_records], definitions: true}

no_personal_data:
  - {has: [no_personal_data], lacks: [condition, sensitive]}

# In a hosted service or a data processing agreement, any personal data counts as handled.
handling:
  - {shall: handle, has: [personal_data or personal_records], lacks: [own_purposes]}
  - {may: handle, has: [personal_data or personal_records], lacks: [own_purposes]}
  - {has: [personal_data or personal_records, customer_data], definitions: true}

on_behalf:
  - {has: [acts_as_processor], lacks: [does_not_apply]}
  - {shall: handle, has: [personal_data, on_behalf]}
  - {may: handle, has: [personal_data, on_behalf]}

separate_controllers:
  - {has: [separate_controllers], lacks: [own_purposes]}

separate_terms:
  - {has: [dpa, incorporated], lacks: [this_dpa], definitions: true}

consumer:
  - {has: [household], lacks: [not, business_use]}

# A contract with this many of these terms holds its own processing terms, whatever else it refers to.
core_terms: [instructions, staff_confidentiality, subprocessors, rights_requests, assistance, deletion, audit,
             unlawful_instructions, no_outside_use, inability_notice]
core_terms_needed: 5
