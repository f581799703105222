# What kind of dealing in personal data a contract is. This is settled before any privacy law is considered.

personal_data:
  - acts_as_processor or handles_personal_data or separate_controllers
  - {naming: [personal_data], unless: no_personal_data}

kept_out: no_personal_data

# The vendor is taken for a processor where the contract says so, or says that the vendor handles personal data.
# In a hosted service or a data processing agreement, any personal data counts.
on_behalf: acts_as_processor without separate_controllers or on_instructions

handling:
  - stating: handles_personal_data without separate_controllers without own_purposes
    naming: [personal_data or special_categories]

separate_controllers: separate_controllers

separate_terms:
  - separate_dpa
  - {stating: linked_terms, naming: [dpa]}

consumer: consumer_use

# A contract with this many of these terms holds its own processing terms, whatever else it refers to.
core_terms: [instructions, staff_confidentiality, subprocessors, rights_requests, assistance, deletion, audit,
             unlawful_instructions, security, breach_notice, no_outside_use, inability_notice]
core_terms_needed: 6
