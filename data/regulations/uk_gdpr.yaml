# The UK GDPR keeps the GDPR's article numbers. It takes every duty of gdpr.yaml except those stated here.
name: UK GDPR
mirrors: GDPR
setting: in_uk
setting_says: we are established in the UK or serve people there

links:  # Article 3
  - why: The contract says that the UK GDPR does not apply.
    strength: denies
    when:
      - {stating: privacy_law_excluded, naming: [uk_gdpr]}
  - why: The contract invokes UK data protection law.
    when:
      - {naming: [uk_gdpr], unless: privacy_law_excluded}
      - {naming: [gdpr, uk_law], unless: privacy_law_excluded}
  - why: A party is established in the UK (Article 3(1)).
    when:
      - {naming: [uk], introduces_parties: true}
  - why: The contract concerns people or personal data in the UK (Article 3).
    when:
      - naming: [uk, personal_data]
        unless: privacy_law_excluded or subprocessor_authorisation or governing_law or forum
      - {stating: data_subjects or handles_personal_data, naming: [uk]}
  - why: The contract places the parties or their people in the UK, and points to no other privacy law.
    strength: shows_if_alone
    when:
      - naming: [uk]
        unless: >-
          governing_law or forum or arbitration or territory or customer_obeys_law or customer_pays_taxes
          or transfers_abroad or subprocessor_authorisation or privacy_law_excluded

duties:
  - id: uk_gdpr_applies
    title: Does the UK GDPR apply?
    regulation: UK GDPR Article 3
    when: unsure
    term: processing_agreement
    requires: >-
      Is either party established in the UK, or is the data about people there who are offered goods or
      services or are monitored? If so, Article 28 requires written processing terms.
  - id: uk_gdpr_44_46
    title: Transfers out of the UK
    regulation: UK GDPR Article 46
    term: uk_transfers
    if_silent: AT_RISK
    requires: >-
      Personal data may leave the UK only under UK adequacy regulations or with safeguards that UK law
      recognises. The EU's standard clauses need the UK Addendum.
