# The UK GDPR keeps the GDPR's article numbers. It takes every duty of gdpr.yaml except those stated here.
name: UK GDPR
mirrors: GDPR
setting: in_uk
setting_says: we are established in the UK or serve people there

links:  # Article 3
  - why: The contract says that the UK GDPR does not apply.
    strength: denies
    cues:
      - {has: [uk_gdpr, does_not_apply], lacks: [condition]}
  - why: The contract invokes UK data protection law.
    cues:
      - {has: [uk_gdpr], lacks: [does_not_apply], definitions: true}
      - {has: [gdpr, retained_law], definitions: true}
  - why: A party is established in the UK (Article 3(1)).
    cues:
      - {has: [established, uk], lacks: [forum, subprocessor, transfer]}
  - why: The contract concerns people or personal data in the UK (Article 3).
    cues:
      - {has: [uk, personal_data or data_subject], lacks: [subprocessor, does_not_apply, forum], definitions: true}
      - {has: [people_in, uk], lacks: [does_not_apply, forum, export_control]}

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
