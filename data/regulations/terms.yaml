# The contract terms that the laws call for: the facts that give each, what defeats it, and the words that we propose.
# Laws that want the same thing share a term. Its wording names no law that might not apply.
# A `when` is a line over the facts of data/facts.yaml and the names of names.yaml. docs/compliance.md explains it.

processing_agreement:
  comment: The services involve personal data, so we need written processing terms.
  wording: >-
    Before {vendor} processes any personal data for {customer}, the parties shall enter into a data processing
    agreement with every term that applicable privacy law requires, and it will form part of this Agreement.
  fallback_wording: >-
    At {customer}'s request, the parties shall promptly enter into a data processing agreement with the terms that
    applicable privacy law requires.

particulars:
  parts:
    purpose:
      says: the subject matter and purpose
      when: processing_purpose or limited_purposes
    duration:
      says: the duration
      when: processing_duration
    data_types:
      says: the types of personal data
      when: data_types
    people:
      says: whom the data is about
      when: data_subjects
  elsewhere:
    - stating: &particulars processing_purpose or processing_duration or data_types or data_subjects
      naming: [order_document]
    - {stating: *particulars, cites_missing_annex: true}
  comment: The contract has to describe the processing. Please confirm or complete these particulars.
  wording: >-
    The subject matter, nature and purpose of the processing are the hosting and handling of personal data by
    {vendor} to supply the services to {customer}. The duration of the processing is the term of this Agreement.
    The types of personal data are names, contact details, account details and other records that {customer}
    submits. The categories of individuals are {customer}'s personnel, users and customers.
  fallback_wording: >-
    The subject matter, nature and purpose of the processing are the supply of the services by {vendor}. The
    duration of the processing is the term of this Agreement. The types of personal data are the contact and
    account records that {customer} submits, and the categories of individuals are its personnel and customers.

instructions:
  parts:
    only:
      says: that the vendor acts only on instructions
      when: on_instructions
  faults:
    - says: lets the vendor use personal data for its own purposes, beyond the customer's instructions
      when: &own_purposes
        - own_purposes with on_instructions
        - own_purposes without separate_controllers without usage_data_rights
  comment: A processor may act only on the controller's documented instructions.
  wording: >-
    {vendor} shall process personal data only on {customer}'s documented instructions, including any on international
    transfers. If a law that binds {vendor} requires other processing, {vendor} shall tell {customer} first unless that
    law forbids it.
  fallback_wording: >-
    {vendor} shall process personal data only on {customer}'s documented instructions, which are this Agreement and
    {customer}'s use of the services, unless a law that binds {vendor} requires otherwise, in which case it shall
    tell {customer} first where it lawfully can.

unlawful_instructions:
  parts:
    warning:
      says: that the vendor warns of an unlawful instruction
      when: warns_of_instructions
  faults:
    - says: frees the vendor from warning of an unlawful instruction
      when: no_warning_of_instructions
      if_also_met: COMPLIANT
  comment: A processor has to warn the controller of an instruction that it thinks unlawful.
  wording: >-
    {vendor} shall immediately inform {customer} if it believes that an instruction infringes data protection law.
  fallback_wording: >-
    {vendor} shall immediately inform {customer} if it believes that an instruction infringes data protection law,
    and may pause the affected work until {customer} confirms or changes the instruction.

staff_confidentiality:
  parts:
    bound:
      says: that personnel are bound to confidentiality
      when: staff_confidentiality
  faults:
    - says: says that the vendor's personnel need not be bound to confidentiality
      when: no_staff_confidentiality
  comment: Everyone who handles the personal data has to be under a duty of confidence.
  wording: >-
    {vendor} shall ensure that every person whom it authorises to process personal data is bound by a contractual
    or statutory duty of confidentiality.
  fallback_wording: >-
    {vendor} shall ensure that its personnel who process personal data are subject to a duty of confidentiality,
    which may be in their ordinary terms of employment.

security:
  parts:
    measures:
      says: that the vendor takes security measures
      when: security_measures or security_standard
    standard:
      says: a standard that the measures must meet
      when: security_standard or security_certification
  faults:
    - says: disclaims responsibility for the security of the data
      when: security_disclaimed without security_measures
      if_also_met: COMPLIANT  # a limit on liability leaves the duty standing
      also_met_by: security_measures or security_standard
  comment: The contract has to commit the processor to security that suits the risk.
  wording: >-
    {vendor} shall implement and maintain technical and organisational measures that give personal data a level of
    security appropriate to the risk, including encryption, access controls, the means to restore data promptly,
    and regular testing.
  fallback_wording: >-
    {vendor} shall maintain technical and organisational measures that give personal data a level of security
    appropriate to the risk, and may update them if the protection is not reduced.

subprocessors:
  parts:
    authorisation:
      says: that sub-processors need the customer's authorisation
      when: subprocessor_authorisation or subprocessor_objection
    objection:
      says: notice of new sub-processors with a chance to object
      when: subprocessor_objection
    flow_down:
      says: that sub-processors are bound to the same obligations
      when: subprocessor_flow_down
    liability:
      says: that the vendor stays liable for sub-processors
      when: subprocessor_liability
  faults:
    - says: lets the vendor use sub-processors without the customer's knowledge or say
      parts: [authorisation, objection]
      when: free_subprocessing without subprocessor_objection
    - says: frees the vendor from liability for its sub-processors
      parts: [liability]
      when: no_subprocessor_liability
    - says: frees the vendor from binding its sub-processors
      parts: [flow_down]
      when: no_flow_down
  comment: Sub-processors need authorisation, notice, the same obligations and the processor's responsibility.
  wording: >-
    {vendor} shall not engage a sub-processor without {customer}'s prior written authorisation. {vendor} shall give
    30 days' written notice of any new or replacement sub-processor, and {customer} may object. {vendor} shall bind
    each sub-processor by written contract to the same data protection obligations as this Agreement contains, and
    remains fully liable for each sub-processor's performance.
  fallback_wording: >-
    {customer} authorises the sub-processors that {vendor} has named to it in writing. {vendor} shall give 14 days'
    notice of any new or replacement sub-processor, and {customer} may object on reasonable grounds. {vendor} shall
    bind each sub-processor by written contract to the same data protection obligations as this Agreement contains,
    and remains fully liable for each sub-processor's performance.

rights_requests:
  parts:
    help:
      says: that the vendor helps with individuals' requests
      when: helps_with_requests
  faults:
    - says: frees the vendor from helping with individuals' requests
      when: no_help_with_requests
      if_also_met: COMPLIANT
  comment: We need the processor's help to answer people who exercise their privacy rights.
  wording: >-
    {vendor} shall assist {customer}, by suitable technical and organisational means, in responding to requests from
    individuals to exercise their privacy rights, and shall pass on any such request within five days.
  fallback_wording: >-
    Where {customer} cannot do so itself through the services, {vendor} shall assist {customer} in responding to
    requests from individuals to exercise their privacy rights.

assistance:
  parts:
    help:
      says: that the vendor helps with security, breaches and impact assessments
      when: helps_with_compliance
  faults:
    - says: frees the vendor from helping with security, breaches or impact assessments
      when: no_help_with_compliance
      if_also_met: COMPLIANT
  comment: We need the processor's help with our own duties on security, breaches and impact assessments.
  wording: >-
    {vendor} shall assist {customer} in meeting its obligations on the security of processing, the reporting of
    breaches, data protection impact assessments and prior consultation with regulators.
  fallback_wording: >-
    So far as the information available to it allows, {vendor} shall reasonably assist {customer} with its
    obligations on the security of processing, the reporting of breaches, data protection impact assessments and
    prior consultation with regulators.

deletion:
  parts:
    at_end:
      says: that the data is deleted or returned at the end
      when:
        - deletion_at_end
        - {stating: return_or_destroy, naming: [personal_data]}
  faults:
    - says: lets the vendor keep the data after the services end
      when: keeps_data without usage_data_rights
  comment: The personal data has to be returned or deleted, at the controller's choice, when the services end.
  wording: >-
    When the services end, {vendor} shall, at {customer}'s choice, return or delete all personal data, and shall
    delete every remaining copy unless a law that binds {vendor} requires it to be kept.
  fallback_wording: >-
    Within 90 days after the services end, {vendor} shall, at {customer}'s choice, return or delete all personal
    data and delete every remaining copy, unless a law that binds {vendor} requires it to be kept.

audit:
  parts:
    audits:
      says: that the customer may audit
      when:
        - data_audit
        - {stating: customer_audits, naming: [personal_data or dpa or gdpr]}
    information:
      says: that the vendor supplies information to show compliance
      when: compliance_information
  faults:
    - says: denies the customer any audit
      parts: [audits]
      when: no_data_audit
      if_also_met: COMPLIANT
  comment: The controller has to be able to verify compliance, by information and by audit.
  wording: &audit_wording >-
    {vendor} shall make available to {customer} all information needed to demonstrate compliance with its data
    protection obligations, and shall allow and contribute to audits, including inspections, by {customer} or an
    auditor that {customer} appoints.
  fallback_wording: &audit_fallback >-
    {vendor} shall make available to {customer} all information needed to demonstrate compliance with its data
    protection obligations. Where that is not enough, {vendor} shall allow and contribute to audits, including
    inspections, by {customer} or its auditor on 30 days' notice.

breach_notice:
  parts:
    notice:
      says: that the vendor reports a breach
      when: breach_notice
  faults:
    - says: frees the vendor from reporting a breach
      when: no_breach_notice
    - says: allows the vendor {period} to report a breach
      when:
        - {stating: breach_notice.hours > 72, unless: breach_notice.hours <= 72}
      status: AT_RISK
    - says: lets the vendor wait for its own investigation before it reports a breach
      when: breach_notice_deferred
      status: AT_RISK
  comment: We need prompt notice of a breach to meet our own legal deadlines.
  wording: >-
    {vendor} shall notify {customer} of a personal data breach immediately, and in any event within 48 hours, after
    becoming aware of it, and shall cooperate and share what it knows about the breach.
  fallback_wording: >-
    {vendor} shall notify {customer} of a personal data breach without undue delay, and in any event within 72 hours,
    after becoming aware of it, and shall share further details as they emerge.

eea_transfers:
  parts:
    safeguard:
      says: where the data goes, or a safeguard for sending it abroad
      when:
        - {stating: transfer_safeguard, naming: [clauses_of_2021]}
        - stating: transfer_safeguard
          not_naming: [privacy_shield, clauses_of_2010, directive_of_1995, article_28_clauses]
        - {stating: data_stays_in_europe, not_naming: [privacy_shield]}
  faults:
    - &privacy_shield
      says: relies on the Privacy Shield, which the Court of Justice struck down in 2020 (case C-311/18)
      when:
        - {naming: [privacy_shield], not_naming: [schrems], unless: no_transfer_safeguard}
      also_met_by:  # by name, since a safeguard with none may be the Privacy Shield again
        - stating: transfer_safeguard or uk_transfer_safeguard
          naming: [standard_clauses or clauses_of_2021 or privacy_framework or corporate_rules or uk_instrument]
          not_naming: [clauses_of_2010, article_28_clauses]
    - says: relies on the old standard contractual clauses, which Decision (EU) 2021/914 replaced
      when:
        - {naming: [clauses_of_2010], not_naming: [clauses_of_2021, uk, uk_gdpr], unless: no_transfer_safeguard}
        - {naming: [standard_clauses, directive_of_1995], not_naming: [clauses_of_2021, gdpr, uk, uk_gdpr]}
      also_met_by:  # beside them, a bare mention of standard clauses means the old ones
        - {naming: [clauses_of_2021 or privacy_framework], unless: no_transfer_safeguard}
    - &safeguard_denied
      says: disclaims a safeguard for sending personal data abroad
      when:
        - {stating: no_transfer_safeguard, not_naming: [privacy_shield, clauses_of_2010]}
    - &unguarded_transfer
      says: lets personal data go abroad with no safeguard
      when: transfers_abroad without transfer_safeguard without uk_transfer_safeguard without data_stays_in_europe
      if_also_met: COMPLIANT
    - says: offers only the clauses of Decision (EU) 2021/915, which are no safeguard for a transfer
      when:
        - {stating: transfer_safeguard, naming: [article_28_clauses], not_naming: [clauses_of_2021]}
      status: AT_RISK
      if_also_met: COMPLIANT
      also_met_by:
        - {naming: [clauses_of_2021 or privacy_framework], unless: no_transfer_safeguard}
        - data_stays_in_europe
      replace: false
  comment: Transfers out of the EEA need a mechanism that is valid today.
  wording: >-
    {vendor} shall not transfer personal data outside the European Economic Area unless an adequacy decision in force
    covers the transfer or the standard contractual clauses of Decision (EU) 2021/914 have been entered into for it.
  fallback_wording: >-
    {vendor} may transfer personal data outside the European Economic Area only under an adequacy decision in force,
    binding corporate rules or the standard contractual clauses of Decision (EU) 2021/914.

uk_transfers:
  parts:
    safeguard:
      says: where the data goes, or a safeguard under UK law for sending it abroad
      when:
        - {stating: uk_transfer_safeguard or transfer_safeguard, naming: [uk_instrument], not_naming: [privacy_shield]}
        - stating: uk_transfer_safeguard or data_stays_in_europe or transfer_safeguard
          not_naming: &not_uk_safeguards [standard_clauses, clauses_of_2021, clauses_of_2010, article_28_clauses,
                                          privacy_framework, privacy_shield]
  faults:
    - *privacy_shield
    - says: relies on the EU's old standard contractual clauses, which ceased to cover UK transfers in March 2024
      when:
        - {naming: [clauses_of_2010], not_naming: [clauses_of_2021], unless: no_transfer_safeguard}
        - {naming: [standard_clauses, directive_of_1995], not_naming: [clauses_of_2021, gdpr]}
      also_met_by:
        - {naming: [uk_instrument], unless: no_transfer_safeguard}
    - *safeguard_denied
    - says: relies on the EU's safeguards for transfers, with nothing that extends them to the UK
      when:
        - stating: transfer_safeguard or uk_transfer_safeguard
          naming: [standard_clauses or clauses_of_2021 or article_28_clauses or privacy_framework]
          not_naming: [uk_instrument]
      status: AT_RISK
      if_also_met: COMPLIANT
      also_met_by:
        - {naming: [uk_instrument], unless: no_transfer_safeguard}
        - {stating: uk_transfer_safeguard, not_naming: *not_uk_safeguards}
      replace: false  # transfers from the EEA still need them
    - *unguarded_transfer
  comment: Transfers out of the UK need a mechanism that UK law recognises today.
  wording: >-
    {vendor} shall not transfer personal data outside the United Kingdom unless UK adequacy regulations cover the
    transfer or the International Data Transfer Agreement or the UK Addendum has been entered into for it.
  fallback_wording: >-
    {vendor} may transfer personal data outside the United Kingdom only under UK adequacy regulations, binding
    corporate rules, the International Data Transfer Agreement or the UK Addendum.

limited_purposes:
  parts:
    purposes:
      says: that the information is disclosed only for specified purposes
      when: limited_purposes or no_other_purpose with processing_purpose
  comment: The CCPA requires the contract to name the purposes for which information is disclosed.
  wording: >-
    {customer} discloses personal information to {vendor} only for these limited and specified business purposes:
    hosting, storing and processing it to supply, secure and support the services that {customer} has ordered.
  fallback_wording: >-
    {customer} discloses personal information to {vendor} only for these limited and specified business purposes:
    supplying, securing, supporting and repairing the services that {customer} has ordered.

same_protection:
  parts:
    complies:
      says: that the vendor complies with the CCPA
      when:
        - obeys_privacy_law
        - {stating: vendor_obeys_law, naming: [ccpa]}
    level:
      says: the same level of privacy protection
      when: same_protection
  comment: The CCPA requires this undertaking from a service provider.
  wording: >-
    {vendor} shall comply with the CCPA and its regulations, and shall give personal information the same level of
    privacy protection as they require of a business.
  fallback_wording: >-
    {vendor} shall comply with the parts of the CCPA and its regulations that apply to it, and shall give personal
    information the same level of privacy protection as they require.

oversight:
  parts:
    steps:
      says: that the customer may check how the information is used
      when: oversight or data_audit
  comment: The CCPA requires that a business can check how its information is used.
  wording: *audit_wording
  fallback_wording: *audit_fallback

inability_notice:
  parts:
    notice:
      says: that the vendor tells the customer if it can no longer comply
      when: inability_notice
  comment: The CCPA requires this notice from a service provider.
  wording: >-
    {vendor} shall notify {customer} within five business days if it determines that it can no longer meet its
    obligations under the CCPA.
  fallback_wording: >-
    {vendor} shall notify {customer} if it determines that it can no longer meet its obligations under the CCPA.

stop_and_remediate:
  parts:
    right:
      says: that the customer may stop and remediate unauthorised use
      when: stop_and_remediate
  comment: The CCPA requires that a business has this right.
  wording: >-
    {customer} may, on notice, take reasonable and appropriate steps to stop and remediate any unauthorised use of
    personal information by {vendor}.
  fallback_wording: >-
    {customer} may, on written notice and after consulting {vendor}, take reasonable and appropriate steps to stop and
    remediate any unauthorised use of personal information.

no_sale:
  parts:
    selling:
      says: a ban on selling
      when: no_selling
    sharing:
      says: a ban on sharing
      when: no_sharing
  faults:
    - says: lets the vendor sell the information or share it for advertising
      when:
        - sells_data without usage_data_rights
        - {stating: sells_data, naming: [personal_data]}
  comment: The CCPA requires this ban in a service provider's contract.
  wording: >-
    {vendor} shall not sell or share personal information, as the CCPA defines those words.
  fallback_wording: >-
    {vendor} shall not sell or share personal information that it receives under this Agreement, as the CCPA defines
    those words.

no_other_purpose:
  parts:
    ban:
      says: a ban on use for other purposes
      when:
        - no_other_purpose
        - {stating: limited_data_use, naming: [personal_data]}
  faults:
    - says: lets the vendor use the information for its own purposes
      when: *own_purposes
  comment: The CCPA requires this ban in a service provider's contract.
  wording: >-
    {vendor} shall not retain, use or disclose personal information for any purpose other than the business purposes
    that this Agreement specifies.
  fallback_wording: >-
    {vendor} shall not retain, use or disclose personal information for any purpose other than the business purposes
    that this Agreement specifies, except as the CCPA permits.

no_outside_use:
  parts:
    ban:
      says: a ban on use outside the direct business relationship
      when: no_outside_use
  comment: The CCPA requires this ban in a service provider's contract.
  wording: >-
    {vendor} shall not retain, use or disclose personal information outside its direct business relationship with
    {customer}.
  fallback_wording: >-
    {vendor} shall not retain, use or disclose personal information outside its direct business relationship with
    {customer}, except as the CCPA expressly permits.

no_combining:
  parts:
    ban:
      says: a ban on combining the information with other data
      when: no_combining
  faults:
    - says: lets the vendor combine the information with other data
      when: combines_data without no_combining
  comment: The CCPA requires this ban in a service provider's contract.
  wording: >-
    {vendor} shall not combine personal information that it receives under this Agreement with personal information
    from any other source.
  fallback_wording: >-
    {vendor} shall not combine personal information that it receives under this Agreement with personal information
    from any other source, except as the CCPA expressly permits.

choice_of_law:
  clause_type: jurisdiction
  approver: Legal Counsel
  parts:
    reliance:
      says: that it relies on the statute
      when:
        - {naming: [section_2708]}
  comment: The contract appears to fall below the value at which the statute applies.
  wording: This Agreement is governed by the laws of the State of Delaware.
  fallback_wording: >-
    This Agreement is governed by the laws of the State of Delaware, and each party submits to its courts.

claims_period:
  clause_type: liability
  approver: Legal Counsel
  parts:
    period:
      says: a time limit for claims
      when: claims_period
  comment: Delaware law limits how long a contract can keep claims alive.
  wording: A claim under this Agreement must be brought within three years after the cause of action accrues.
  fallback_wording: A claim under this Agreement must be brought within two years after the cause of action accrues.

renewal_reminder:
  clause_type: renewal
  approver: Legal Counsel
  parts:
    reminder:
      says: that the seller sends a reminder before each renewal
      when: renewal_reminder
  faults:
    - says: lets the contract renew with no reminder
      when: no_renewal_reminder
      status: AT_RISK
  comment: Delaware law requires a reminder before a consumer's contract renews.
  wording: >-
    {vendor} shall remind {customer} in writing, 30 to 60 days before each deadline to cancel, that this Agreement
    will renew unless cancelled, stating the deadline, how to cancel and where to find the renewal terms.
  fallback_wording: >-
    {vendor} shall remind {customer} by email, 30 to 60 days before each deadline to cancel, that this Agreement
    will renew unless cancelled, stating the deadline, how to cancel and where to find the renewal terms.
