# The contract terms that the laws call for: how to recognise each, what defeats it, and the words that we propose.
# Laws that want the same thing share a term. Its wording names no law that might not apply.
# Cues name the concepts of concepts.yaml, and docs/compliance.md explains them.

processing_agreement:
  comment: The services involve personal data, so we need written processing terms.
  wording: >-
    Before {vendor} processes any personal data for {customer}, the parties shall enter into a data processing
    agreement with every term that applicable privacy law requires, and it will form part of this Agreement.
  fallback_wording: >-
    At {customer}'s request, the parties shall promptly enter into a data processing agreement with the terms that
    applicable privacy law requires.

particulars:
  heading: particulars_heading
  not_about: [form_prompt]
  parts:
    purpose:
      says: the subject matter and purpose
      second_opinion: {stances: [shall, may, customer_shall, customer_may], lacks: [breach]}
      cues:
        - {has: [processing_purpose], lacks: [taking_into_account, determines]}
        - {under: processing_purpose}
        - {under: particulars_heading, has: [purpose]}
        - {label: purpose}
        - {shall: processes, has: [any_data or data_examples, in_order_to], lacks: [subprocessor, staff]}
      loose_cues:
        - {shall: handle, has: [data_examples, in_order_to or so_that], lacks: [own_purposes, breach]}
    duration:
      says: the duration
      second_opinion: {stances: [shall, may, customer_shall, customer_may], lacks: [breach]}
      cues:
        - {has: [processing_duration]}
        - {under: processing_duration}
        - {has: [duration, processing_purpose or data_types]}
        - {under: particulars_heading, has: [duration]}
        - {label: duration}
        - {has: [data_examples, for_the_term]}
        - {has: [this_dpa, lasts]}
      loose_cues:
        - {shall: handle, has: [for_the_term, any_data], lacks: [comply, legal_requirement, confidential_information]}
    data_types:
      says: the types of personal data
      second_opinion:
        stances: [shall, may, customer_shall, customer_may]
        lacks: [breach, approximate]
      cues:
        - {has: [data_types], lacks: [breach, approximate]}
        - {under: data_types}
        - {label: any_data}
        - {has: [handle, data_examples], lacks: [breach, own_purposes]}
      loose_cues:
        - {has: [data_examples, people_examples or any_data], lacks: [breach, own_purposes, notice, notify]}
    people:
      says: whom the data is about
      second_opinion: {stances: [shall, may, customer_shall, customer_may], lacks: [breach]}
      cues:
        - {has: [data_subject_types], lacks: [breach, approximate]}
        - {under: data_subject_types}
        - {label: data_subject}
        - {under: data_subject, has: [people_examples], lacks: [request]}
        - {has: [data_examples, people_examples], lacks: [breach, own_purposes]}
        - {has: [data_types, people_examples], lacks: [breach, approximate]}
      loose_cues:
        - {has: [is_about, people_examples, any_data], lacks: [breach, own_purposes, request]}
  elsewhere:
    - {has: [order_document, data_types or processing_purpose or particulars_heading], definitions: true}
    - {has: [data_types or processing_purpose or particulars_heading], unattached: true}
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
  heading: instruction
  not_about: [deidentified, as_controller]
  parts:
    only:
      says: that the vendor acts only on instructions
      second_opinion:
        stances: [shall, shall_not]
        has: [instruction or on_instructions or in_writing or processes or act, on_instructions or follow_instructions or only or exception or barred]
        lacks: [any_purpose, rights_request, delete, storage, staff_subject, subprocessor, authority, business_relationship]
      cues:
        - {shall: processes or act, has: [on_instructions, only], lacks: [unlawful, staff, subprocessor]}
        - {shall_not: handle or act, has: [instruction, exception], lacks: [staff_subject, confidential_information, aggregated]}
        - {shall: processes or act, has: [on_instructions, only, any_data], lacks: [subprocessor, staff_subject]}
        - {shall: processes, has: [on_instructions, with_subprocessors, any_data]}
        - {shall: processes, has: [on_instructions, any_data], lacks: &not_about_instructions [unlawful, subprocessor, staff_subject, delete, rights_request, breach, inability, abroad]}
        - {shall: processes, has: [in_line_with, instruction, any_data], lacks: *not_about_instructions}
        - {may: processes, has: [on_instructions, only], lacks: *not_about_instructions}
        - {shall: follow_instructions, has: [vendor or customer], lacks: [unlawful, subprocessor, staff_subject, delete, request, breach, inability, retain, storage]}
        - {has: [gives_instructions, handle], lacks: [importer, condition, unlawful, subprocessor, delete, rights_request, breach, abroad]}
        - {under: instruction, shall: processes or act, has: [only, any_data], lacks: *not_about_instructions}
      loose_cues:
        - {shall: processes or act, has: [on_instructions], lacks: [subprocessor, staff_subject, delete]}
        - {shall: processes, has: [personal_data, only, in_line_with, data_protection_duties], lacks: [subprocessor, staff, retain]}
  faults:
    - says: lets the vendor use personal data for its own purposes, beyond the customer's instructions
      cues:
        - {may: handle, has: [personal_data, any_purpose], lacks: [aggregated, separate_controllers, not]}
        - {need_not: follow_instructions, lacks: [unlawful, condition]}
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
  heading: instruction
  parts:
    warning:
      says: that the vendor warns of an unlawful instruction
      second_opinion:
        stances: [shall]
        has: [unlawful or legal_requirement or gdpr, notify or object or opinion]
        lacks: [authority]
      cues:
        - {shall: notify, has: [instruction, unlawful], lacks: [breach, unless_law]}
        - {shall: notify, has: [instruction, unlawful, opinion]}
        - {shall: notify, has: [instruction, inability]}
      loose_cues:
        - {shall: notify, has: [instruction, opinion or legal_requirement], lacks: [exception, request]}
  faults:
    - says: frees the vendor from warning of an unlawful instruction
      if_also_met: COMPLIANT
      cues:
        - {need_not: notify, has: [instruction, unlawful]}
  comment: A processor has to warn the controller of an instruction that it thinks unlawful.
  wording: >-
    {vendor} shall immediately inform {customer} if it believes that an instruction infringes data protection law.
  fallback_wording: >-
    {vendor} shall immediately inform {customer} if it believes that an instruction infringes data protection law,
    and may pause the affected work until {customer} confirms or changes the instruction.

staff_confidentiality:
  heading: confidentiality
  parts:
    bound:
      says: that personnel are bound to confidentiality
      second_opinion:
        stances: [shall, shall_not]
        has: [staff, confidentiality or confidentiality_duty or bound or barred]
        lacks: [auditor, each_party]
      cues:
        - {shall: confidentiality_duty, has: [staff, any_data or handle], lacks: [auditor, confidential_information, each_party]}
        - {shall: confidentiality_duty, has: [staff, personal_data], lacks: [auditor]}
        - {shall: confidentiality, has: [staff, bound], lacks: [auditor, confidential_information, audit, each_party]}
        - {shall_not: handle, has: [staff, confidentiality_duty, exception], lacks: [auditor, confidential_information]}
        - {under: staff, shall: confidentiality_duty, lacks: [auditor]}
      loose_cues:
        - {shall: confidentiality_duty, has: [bound, gdpr], lacks: [auditor, audit]}
        - {under: confidentiality, shall: confidentiality or bound, has: [staff, personal_data]}
  faults:
    - says: says that the vendor's personnel need not be bound to confidentiality
      cues:
        - {need_not: confidentiality_duty, has: [staff], lacks: [confidential_information, auditor]}
  comment: Everyone who handles the personal data has to be under a duty of confidence.
  wording: >-
    {vendor} shall ensure that every person whom it authorises to process personal data is bound by a contractual
    or statutory duty of confidentiality.
  fallback_wording: >-
    {vendor} shall ensure that its personnel who process personal data are subject to a duty of confidentiality,
    which may be in their ordinary terms of employment.

security:
  heading: security
  not_about: [deidentified, form_prompt, on_request_only, other_agreement]
  parts:
    measures:
      says: that the vendor takes security measures
      second_opinion:
        stances: [shall]
        lacks: [after_breach, evidence_about, record_keeping, audit_report, damages, rights_request, assist]
      cues:
        - {shall: implement, has: [security_measures or article_32, any_data], lacks: [written_contract, show_compliance, assist, subprocessor, audit, transfer_tool, rights_request, notify, staff_subject]}
        - {shall: implement, has: [security_measures or article_32], lacks: [assist, subprocessor, audit, transfer, rights_request, notify, evidence, after_breach]}
        - {shall: implement, has: [security_measures, protect], lacks: [show_compliance, assist, subprocessor, rights_request, after_breach, transfer_tool]}
        - {shall: protect, has: [security_measures, any_data], lacks: [assist, subprocessor, rights_request, after_breach, audit, transfer_tool]}
        - {shall: implement, has: [security_measures, with_subprocessors], lacks: [assist, audit, same_terms]}
        - {shall: protect, has: [any_data, risk_standard or threats], lacks: [assist, subprocessor, after_breach, audit, transfer, notify, delete]}
        - {shall: implement, has: [security, risk_standard], lacks: [assist, subprocessor, after_breach, audit, transfer, notify, show_compliance]}
        - {under: security, shall: implement, has: [security_measures], lacks: [assist, audit, notify, after_breach, show_compliance]}
      loose_cues:
        - {shall: implement, has: [security_measures], lacks: [rights_request, evidence_about, sensitive, request, subprocessor, transfer_tool, after_breach, written_contract, show_compliance, importer]}
        - {shall: implement or protect, has: [measures or security, described_in, any_data], lacks: [subprocessor, transfer, after_breach, audit]}
        - {shall: protect, has: [any_data, security, in_line_with], lacks: [subprocessor, transfer]}
    standard:
      says: a standard that the measures must meet
      second_opinion: {stances: [shall], lacks: [after_breach, record_keeping, damages]}
      cues:
        - {has: [security_measures or article_32 or security or protect, risk_standard or threats], lacks: [assist, rights_request, transfer_tool, notify]}
        - {shall: implement, has: [security_measures, appropriate or described_in], lacks: [assist, same_terms, rights_request, transfer_tool]}
        - {shall: security_controls}
  faults:
    - says: disclaims any duty to secure the data
      cues:
        - {need_not: security_measures or protect, has: [any_data], lacks: [condition, customer_systems, liable, guarantee]}
  comment: The contract has to commit the processor to security that suits the risk.
  wording: >-
    {vendor} shall implement and maintain technical and organisational measures that give personal data a level of
    security appropriate to the risk, including encryption, access controls, the means to restore data promptly,
    and regular testing.
  fallback_wording: >-
    {vendor} shall maintain technical and organisational measures that give personal data a level of security
    appropriate to the risk, and may update them if the protection is not reduced.

subprocessors:
  heading: subprocessor
  not_about: [deidentified]
  parts:
    authorisation:
      says: that sub-processors need the customer's authorisation
      second_opinion:
        stances: [shall, shall_not, may, customer_shall, customer_may]
        has: [subprocessor or outside_firm or third_party or delegate or engage, authorises or consent or customer]
        lacks: [without_notice]
      cues:
        - {has: [subprocessor, authorises], lacks: [confidentiality_duty, transfer_tool, audit]}
        - {shall_not: engage, has: [subprocessor, consent]}
        - {shall_not: delegate, has: [third_party, consent, any_data]}
        - {may: engage or delegate, has: [subprocessor], lacks: [without_notice, transfer_tool, audit]}
        - {under: subprocessor, has: [authorises], lacks: [transfer_tool]}
        - {shall_not: engage, has: [outside_firm, consent, exception, any_data or handle], lacks: [confidential_information, transfer, authority, merger, disclose]}
        - {shall_not: delegate, has: [consent, exception, any_data or handle or act], lacks: [transfer, merger]}
        - {has: [customer_agrees, outside_firm], lacks: [not, transfer, audit, disclose, confidential_information]}
        - {has: [subprocessor, object], lacks: [rights_request]}
    objection:
      says: notice of new sub-processors with a chance to object
      second_opinion:
        stances: [shall, shall_not, customer_may]
        has: [subprocessor or outside_firm or third_party or delegate or object or change]
        lacks: [without_notice]
      cues:
        - {customer_may: object, has: [subprocessor]}
        - {has: [subprocessor, object], lacks: [rights_request]}
        - {under: subprocessor, has: [object], lacks: [rights_request]}
        - {shall_not: engage, has: [subprocessor, consent], lacks: [general_consent]}
        - {shall_not: delegate, has: [third_party, consent, any_data], lacks: [general_consent]}
        - {has: [subprocessor, only, consent], lacks: [general_consent]}
        - {has: [object, change], lacks: [rights_request, auditor, fees]}
        - {has: [subprocessor, notice or notify, change, terminate], lacks: [without_notice]}
      loose_cues:
        - {shall_not: delegate, has: [consent, exception, any_data or handle or act], lacks: [transfer, merger, general_consent]}
        - {customer_may: object, has: [outside_firm], lacks: [rights_request, auditor, fees]}
    flow_down:
      says: that sub-processors are bound to the same obligations
      second_opinion:
        stances: [shall, shall_not]
        has: [subprocessor or outside_firm or third_party or delegate or same_terms]
      cues:
        - {shall: same_terms, has: [subprocessor]}
        - {shall_not: engage, has: [subprocessor, same_terms]}
        - {may: engage, has: [subprocessor, same_terms], lacks: [not]}
        - {under: subprocessor, shall: same_terms}
        - {shall: written_contract, has: [subprocessor, obligations], lacks: [transfer_tool, audit]}
        - {shall: holds_to, has: [subprocessor, data_protection_duties], lacks: [transfer_tool, audit, staff, object]}
        - {may: engage, has: [subprocessor, written_contract, obligations], lacks: [not]}
        - {shall: holds_to, has: [subprocessor, protect, privacy_law or obligations], lacks: [transfer_tool, audit, staff, object, security_measures]}
      loose_cues:
        - {under: subprocessor, has: [written_contract, data_protection_duties or obligations or privacy_law], lacks: [object, transfer, terminate]}
        - {has: [subprocessor, agreement, article_28]}
        - {shall: same_terms, has: [bound, liable], lacks: [transfer, confidential_information, auditor, merger, each_party]}
        - {has: [delegate, consent, same_terms], lacks: [transfer, merger, excused]}
        - {shall: same_terms, has: [outside_firm], lacks: [transfer, confidential_information, auditor, merger]}
    liability:
      says: that the vendor stays liable for sub-processors
      second_opinion:
        stances: [shall]
        has: [subprocessor or outside_firm or third_party or delegate or liable]
      cues:
        - {shall: liable, has: [subprocessor], lacks: [fees, confidential_information]}
        - {under: subprocessor, shall: liable, has: [conduct]}
      loose_cues:
        - {has: [subprocessor, not_relieved]}
        - {under: subprocessor, shall: liable, has: [outside_firm], lacks: [fees]}
        - {shall: liable, has: [outside_firm, same_terms], lacks: [fees, confidential_information]}
  faults:
    - says: lets the vendor use sub-processors without the customer's knowledge or say
      parts: [authorisation, objection]
      cues:
        - {may: engage, has: [subprocessor, without_notice], lacks: [emergency]}
        - {may: engage, has: [third_party, any_data, without_notice], lacks: [emergency, authority]}
        - {need_not: notify or consent, has: [subprocessor], lacks: [emergency, condition]}
        - {customer_may_not: object, has: [subprocessor], lacks: [condition, unreasonably]}
    - says: frees the vendor from liability for its sub-processors
      parts: [liability]
      cues:
        - {need_not: liable, has: [subprocessor], lacks: [condition, force_majeure]}
    - says: frees the vendor from binding its sub-processors
      parts: [flow_down]
      cues:
        - {need_not: same_terms or written_contract, has: [subprocessor], lacks: [condition]}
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
  heading: rights_request
  not_about: [form_prompt]
  parts:
    help:
      says: that the vendor helps with individuals' requests
      second_opinion:
        stances: [shall]
        has: [vendor or assist, rights_request or data_subject or data_rights or staff or people_examples]
        lacks: [impact_assessment, authority]
      cues:
        - {shall: assist, has: [rights_request]}
        - {shall: enable, has: [rights_request, respond], lacks: [authority]}
        - {under: rights_request, shall: assist, lacks: [impact_assessment, articles_32_to_36, breach, authority]}
        - {shall: assist, has: [data_subject, request], lacks: [breach, audit, impact_assessment, articles_32_to_36]}
        - {has: [self_service, rights_request, respond], lacks: [not]}
        - {under: rights_request, shall: enable, has: [any_data or request], lacks: [authority]}
      loose_cues:
        - {shall: provide, has: [rights_request, respond, evidence], lacks: [authority]}
        - {shall: enable or assist, has: [data_rights, any_data]}
  faults:
    - says: frees the vendor from helping with individuals' requests
      if_also_met: COMPLIANT
      cues:
        - {need_not: assist, has: [rights_request]}
        - {shall_not: assist, has: [rights_request], lacks: [exception, respond_directly]}
  comment: We need the processor's help to answer people who exercise their privacy rights.
  wording: >-
    {vendor} shall assist {customer}, by suitable technical and organisational means, in responding to requests from
    individuals to exercise their privacy rights, and shall pass on any such request within five days.
  fallback_wording: >-
    Where {customer} cannot do so itself through the services, {vendor} shall assist {customer} in responding to
    requests from individuals to exercise their privacy rights.

assistance:
  heading: impact_assessment
  parts:
    help:
      says: that the vendor helps with security, breaches and impact assessments
      second_opinion:
        stances: [shall]
        lacks: [audit]
      cues:
        - {shall: assist, has: [articles_32_to_36]}
        - {shall: assist, has: [impact_assessment]}
        - {shall: provide, has: [impact_assessment, evidence]}
        - {under: impact_assessment, shall: assist or provide, lacks: [rights_request]}
        - {shall: assist, has: [security, breach, obligations], lacks: [after_breach, notify_customer]}
  faults:
    - says: frees the vendor from helping with security, breaches or impact assessments
      if_also_met: COMPLIANT
      cues:
        - {need_not: assist, has: [articles_32_to_36 or impact_assessment]}
        - {shall_not: assist, has: [articles_32_to_36 or impact_assessment], lacks: [exception]}
  comment: We need the processor's help with our own duties on security, breaches and impact assessments.
  wording: >-
    {vendor} shall assist {customer} in meeting its obligations on the security of processing, the reporting of
    breaches, data protection impact assessments and prior consultation with regulators.
  fallback_wording: >-
    So far as the information available to it allows, {vendor} shall reasonably assist {customer} with its
    obligations on the security of processing, the reporting of breaches, data protection impact assessments and
    prior consultation with regulators.

deletion:
  heading: delete
  not_about: [deidentified, certificate_only]
  parts:
    at_end:
      says: that the data is deleted or returned at the end
      second_opinion:
        stances: [shall]
        has: [delete or return or retain or any_data, ending or choice or longer]
        lacks: [confidential_information]
      cues:
        - {shall: delete or return, has: [any_data, ending], lacks: [confidential_information, rights_request, subprocessor_ending, breach, unlawful]}
        - {shall: delete or return, has: [personal_data, ending], lacks: [rights_request, subprocessor_ending]}
        - {shall: delete, has: [return, any_data, choice], lacks: [confidential_information, rights_request]}
        - {customer_may: delete, has: [any_data, ending, choice], lacks: [confidential_information, rights_request]}
        - {shall_not: retain, has: [personal_data or customer_data, ending, longer], lacks: [confidential_information]}
        - {under: delete, shall: delete, has: [ending or choice], lacks: [confidential_information, rights_request]}
      loose_cues:
        - {under: delete, shall: delete or return, has: [any_data], lacks: [confidential_information, rights_request, enable, fees, backup]}
  faults:
    - says: lets the vendor keep the data after the services end
      cues:
        - {may: retain, has: [personal_data or customer_data, indefinitely], lacks: [aggregated, legal_requirement]}
        - {need_not: delete or return, has: [personal_data or customer_data], lacks: [damages, aggregated, legal_requirement, backup, condition, after_period, may_delete, rights_request]}
  comment: The personal data has to be returned or deleted, at the controller's choice, when the services end.
  wording: >-
    When the services end, {vendor} shall, at {customer}'s choice, return or delete all personal data, and shall
    delete every remaining copy unless a law that binds {vendor} requires it to be kept.
  fallback_wording: >-
    Within 90 days after the services end, {vendor} shall, at {customer}'s choice, return or delete all personal
    data and delete every remaining copy, unless a law that binds {vendor} requires it to be kept.

audit:
  heading: audit
  not_about: [fees_audit, certificate_only]
  parts:
    audits:
      says: that the customer may audit
      second_opinion: {stances: [shall, customer_may], lacks: [vendor_audits]}
      cues:
        - {shall: allow_audit, lacks: [fees_audit, authority_audit]}
        - {customer_may: audit, lacks: [fees_audit, audit_report]}
        - {customer_may: audit, has: [conduct_audit], lacks: [fees_audit]}
        - {has: [audit_right], lacks: [fees_audit, vendor_audits, not, transfer_tool]}
        - {under: audit, shall: allow or assist, has: [audit], lacks: [fees_audit]}
      loose_cues:
        - {shall: allow, has: [audit, customer or auditor], lacks: [fees_audit]}
        - {under: audit, customer_may: monitor or show_compliance, lacks: [fees_audit, audit_report]}
    information:
      says: that the vendor supplies information to show compliance
      second_opinion: {stances: [shall, customer_may]}
      cues:
        - {shall: provide, has: [evidence, show_compliance], lacks: [fees_audit, impact_assessment, rights_request, breach]}
        - {customer_may: evidence, has: [show_compliance], lacks: [fees_audit, impact_assessment]}
        - {shall: provide, has: [audit_report], lacks: [fees_audit]}
        - {shall: show_compliance, has: [audit or request], lacks: [fees_audit, impact_assessment, rights_request, breach, subprocessor, delete]}
        - {under: audit, shall: provide or assist, has: [evidence], lacks: [fees_audit, gdpr_vocabulary]}
        - {customer_may: audit_report, lacks: [fees_audit]}
        - {shall: provide, has: [evidence, audit or auditor], lacks: [fees_audit, impact_assessment, breach, confidentiality, gdpr_vocabulary]}
        - {shall: provide, has: [evidence, request, proves], lacks: [fees_audit, impact_assessment, rights_request, breach, delete, subprocessor]}
        - {shall: provide, has: [all_information], lacks: [fees_audit, impact_assessment, articles_32_to_36, rights_request, breach, object, subprocessor, notify, assist]}
      loose_cues:
        - {shall: provide, has: [information_request], lacks: [fees_audit, authority, data_subject]}
        - {under: audit, shall: provide or allow, has: [evidence or access_to], lacks: [fees_audit, gdpr_vocabulary, confidential_information]}
  faults:
    - says: denies the customer any audit
      parts: [audits]
      if_also_met: COMPLIANT
      cues:
        - {customer_may_not: audit, lacks: [condition, exception, frequency]}
        - {need_not: audit, lacks: [condition, exception, frequency]}
        - {shall_not: allow_audit, lacks: [condition, exception, frequency]}
        - {has: [no_audits], lacks: [condition, exception, frequency]}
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
  heading: breach
  parts:
    notice:
      says: that the vendor reports a breach without delay
      second_opinion:
        stances: [shall]
        has: [breach or any_data or security or evidence, promptly or deadline]
        lacks: [notify_others, after_investigation, instruction]
      cues:
        - {shall: notify_customer, has: [breach, promptly or deadline]}
        - {shall: notify, has: [breach, promptly or deadline], lacks: [assist_to_notify, notify_others]}
        - {under: breach, shall: notify, has: [promptly or deadline, aware], lacks: [assist_to_notify, notify_others]}
  faults:
    - says: frees the vendor from reporting a breach
      cues:
        - {need_not: notify, has: [breach], lacks: [damages, unsuccessful, notify_others, admission]}
        - {may: notify, has: [breach, discretion], lacks: [notify_others]}
    - says: allows the vendor {period} to report a breach
      status: AT_RISK
      cues:
        - {shall: notify_customer, has: [breach], lacks: [follow_up], longer_than_hours: 72}
        - {shall: notify, has: [breach], lacks: [assist_to_notify, notify_others, follow_up, audit], longer_than_hours: 72}
        - {under: breach, shall: notify_customer, has: [aware], lacks: [follow_up], longer_than_hours: 72}
    - says: lets the vendor wait for its own investigation before it reports a breach
      status: AT_RISK
      cues:
        - {shall: notify, has: [breach, after_investigation], lacks: [notify_others, follow_up]}
  comment: We need prompt notice of a breach to meet our own legal deadlines.
  wording: >-
    {vendor} shall notify {customer} of a personal data breach immediately, and in any event within 48 hours, after
    becoming aware of it, and shall cooperate and share what it knows about the breach.
  fallback_wording: >-
    {vendor} shall notify {customer} of a personal data breach without undue delay, and in any event within 72 hours,
    after becoming aware of it, and shall share further details as they emerge.

eea_transfers:
  heading: transfer
  parts:
    safeguard:
      says: where the data goes, or a safeguard for sending it abroad
      cues:
        - {has: [new_clauses or privacy_framework], lacks: [old_clauses, privacy_shield], definitions: true}
        - {has: [new_clauses, old_clauses], definitions: true}
        - {has: [privacy_framework, superseded]}
        - {has: [transfer, transfer_tool], lacks: [old_clauses, privacy_shield, no_safeguard]}
        - {under: transfer, has: [transfer_tool], lacks: [old_clauses, privacy_shield, no_safeguard]}
        - {shall_not: transfer or handle, has: [outside, eea, any_data], lacks: [privacy_shield]}
        - {shall: handle, has: [inside_eea, any_data or only], lacks: [abroad, outside, established, people_in]}
        - {under: transfer, has: [inside_eea], lacks: [abroad, outside, established, people_in, privacy_shield]}
  faults:
    - &privacy_shield
      says: relies on the Privacy Shield, which the Court of Justice struck down in 2020 (case C-311/18)
      cues:
        - {has: [privacy_shield], lacks: [superseded], definitions: true}
    - says: relies on the old standard contractual clauses, which Decision (EU) 2021/914 replaced
      also_met_by:  # a bare mention of standard clauses means the old ones
        - {has: [new_clauses or privacy_framework], definitions: true}
      cues:
        - {has: [old_clauses], lacks: [superseded, new_clauses, uk], definitions: true}
    - &unguarded_transfer
      says: lets personal data go abroad with no safeguard
      if_also_met: COMPLIANT
      cues:
        - {may: abroad, has: [transfer or handle, any_data], lacks: [transfer_tool, export_control, licence, authority]}
        - {shall: abroad, has: [transfer or handle, any_data], lacks: [transfer_tool, export_control, licence, authority, established]}
        - {has: [transfer, no_safeguard]}
  comment: Transfers out of the EEA need a mechanism that is valid today.
  wording: >-
    {vendor} shall not transfer personal data outside the European Economic Area unless an adequacy decision in force
    covers the transfer or the standard contractual clauses of Decision (EU) 2021/914 have been entered into for it.
  fallback_wording: >-
    {vendor} may transfer personal data outside the European Economic Area only under an adequacy decision in force,
    binding corporate rules or the standard contractual clauses of Decision (EU) 2021/914.

uk_transfers:
  heading: transfer
  parts:
    safeguard:
      says: where the data goes, or a safeguard under UK law for sending it abroad
      cues:
        - {has: [uk_transfer_tool], lacks: [privacy_shield], definitions: true}
        - {has: [transfer, general_safeguard], lacks: [old_clauses, privacy_shield, no_safeguard]}
        - {has: [transfer, transfer_tool, uk or uk_gdpr], lacks: [old_clauses, privacy_shield, no_safeguard]}
        - {shall_not: transfer or handle, has: [outside, uk or eea, any_data], lacks: [privacy_shield, new_clauses]}
        - {shall: handle, has: [inside_uk or inside_eea, any_data], lacks: [abroad, outside, established, people_in]}
  faults:
    - *privacy_shield
    - says: relies on the EU's old standard contractual clauses, which ceased to cover UK transfers in March 2024
      also_met_by:
        - {has: [uk_transfer_tool], definitions: true}
      cues:
        - {has: [old_clauses], lacks: [superseded, new_clauses], definitions: true}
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
      second_opinion: {stances: [shall, customer_shall]}
      cues:
        - {has: [limited_purposes, any_data]}
        - {has: [business_purpose, only or described_in, any_data]}
        - {shall: handle, has: [only, purpose, described_in, personal_data]}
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
      second_opinion: {stances: [shall]}
      cues:
        - {shall: comply, has: [ccpa], lacks: [inability, assist]}
        - {shall: comply, has: [privacy_law], lacks: [inability, assist, transfer, subprocessor, instruction]}
    level:
      says: the same level of privacy protection
      second_opinion: {stances: [shall], lacks: [subprocessor]}
      cues:
        - {shall: same_protection, lacks: [subprocessor, transfer]}
  comment: The CCPA requires this undertaking from a service provider.
  wording: >-
    {vendor} shall comply with the CCPA and its regulations, and shall give personal information the same level of
    privacy protection as they require of a business.
  fallback_wording: >-
    {vendor} shall comply with the parts of the CCPA and its regulations that apply to it, and shall give personal
    information the same level of privacy protection as they require.

oversight:
  heading: audit
  parts:
    steps:
      says: that the customer may check how the information is used
      second_opinion: {stances: [shall, customer_may], lacks: [fees_audit, vendor_audits]}
      cues:
        - {has: [reasonable_steps, consistent_use]}
        - {customer_may: reasonable_steps or monitor, has: [show_compliance]}
        - {shall: allow_audit, lacks: [fees_audit, authority_audit]}
        - {customer_may: audit, lacks: [fees_audit, audit_report]}
        - {has: [audit_right], lacks: [fees_audit, vendor_audits, not, transfer_tool]}
  comment: The CCPA requires that a business can check how its information is used.
  wording: *audit_wording
  fallback_wording: *audit_fallback

inability_notice:
  parts:
    notice:
      says: that the vendor tells the customer if it can no longer comply
      second_opinion: {stances: [shall], lacks: [force_majeure]}
      cues:
        - {shall: notify, has: [inability], lacks: [force_majeure, transfer_tool]}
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
      second_opinion: {stances: [shall, customer_may]}
      cues:
        - {customer_may: stop_and_remediate}
        - {shall: allow, has: [stop_and_remediate]}
        - {shall: stop_and_remediate, has: [unauthorised_use], lacks: [breach]}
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
      second_opinion: {stances: [shall, shall_not]}
      cues:
        - {shall_not: sell, has: [any_data]}
    sharing:
      says: a ban on sharing
      second_opinion: {stances: [shall, shall_not]}
      cues:
        - {shall_not: share, has: [any_data, sell or advertising]}
  faults:
    - says: lets the vendor sell the information or share it for advertising
      cues:
        - {may: sell, has: [personal_data or customer_data], lacks: [aggregated, merger]}
        - {may: share, has: [personal_data or customer_data, advertising], lacks: [aggregated]}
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
      second_opinion: {stances: [shall, shall_not]}
      cues:
        - {shall_not: handle or retain, has: [other_purpose, any_data], lacks: [confidential_information]}
        - {shall_not: retain_use_disclose, has: [other_purpose or exception], lacks: [confidential_information, business_relationship]}
        - {shall: handle, has: [retain, only, purpose, any_data], lacks: [confidential_information, legal_requirement]}
        - {shall: handle, has: [only, business_purpose, any_data]}
  faults:
    - says: lets the vendor use the information for its own purposes
      cues:
        - {may: handle, has: [personal_data, any_purpose], lacks: [aggregated, separate_controllers, not]}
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
      second_opinion: {stances: [shall, shall_not]}
      cues:
        - {shall_not: business_relationship}
        - {shall: business_relationship, has: [only, any_data]}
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
      second_opinion: {stances: [shall, shall_not]}
      cues:
        - {shall_not: combine, has: [any_data or evidence]}
        - {shall: comply, has: [combine, restriction]}
  faults:
    - says: lets the vendor combine the information with other data
      if_also_met: COMPLIANT
      cues:
        - {may: combine, has: [personal_data], lacks: [aggregated, ccpa]}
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
      cues:
        - {has: [section_2708]}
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
      cues:
        - {has: [time_bar]}
  comment: Delaware law limits how long a contract can keep claims alive.
  wording: A claim under this Agreement must be brought within three years after the cause of action accrues.
  fallback_wording: A claim under this Agreement must be brought within two years after the cause of action accrues.

renewal_reminder:
  clause_type: renewal
  approver: Legal Counsel
  parts:
    reminder:
      says: that the seller sends a reminder before each renewal
      cues:
        - {shall: notify or remind, has: [renewal, before], lacks: [non_renewal, price_change]}
  faults:
    - says: lets the contract renew with no reminder
      status: AT_RISK
      cues:
        - {need_not: notify or remind, has: [renewal]}
  comment: Delaware law requires a reminder before a consumer's contract renews.
  wording: >-
    {vendor} shall remind {customer} in writing, 30 to 60 days before each deadline to cancel, that this Agreement
    will renew unless cancelled, stating the deadline, how to cancel and where to find the renewal terms.
  fallback_wording: >-
    {vendor} shall remind {customer} by email, 30 to 60 days before each deadline to cancel, that this Agreement
    will renew unless cancelled, stating the deadline, how to cancel and where to find the renewal terms.
