# The catalogue of facts: the neutral things that one passage of a contract can say. Rules and legal duties are
# lines over these names (docs/facts.md). Adding a fact, or changing what one means, needs new labels and weights.
#
#   A name that begins `party_` stands for two facts, `vendor_...` and `customer_...`. A mutual clause states both.
#   figures   what a parser reads from the passage: period, amount, percent, frequency
#   denies    the fact whose opposite this is. The record then lists that one with `holds` false.
#
# The vendor is whoever supplies, licenses or processes. The customer is whoever buys, subscribes or distributes.

Scope:
  trial_terms: The passage is only about a trial, a beta or free use. It states no fact about the paid deal.
  third_party_terms: The passage is only about other companies' products, sites or open source. It states no fact about the vendor's own.
  consumer_use: The service is for personal, family or household use.
  linked_terms: Terms in another document or at a web address are made part of the contract.
  order_of_precedence: One document prevails over another if they conflict.
  entire_agreement: The contract is the whole agreement, or purchase order terms do not count.
  amends_earlier_terms: Words of an earlier agreement are deleted, replaced or added to.

Liability:
  party_cap:
    means: The {party}'s general liability is capped, at a sum or by reference to the fees.
    figures: [period, amount, percent]
  party_no_indirect_loss: The {party} is not liable for indirect or consequential loss, or lost profit.
  party_no_liability: The {party} has no liability at all under the contract or for the service as a whole, even for direct loss.
  party_unlimited_liability: The {party}'s liability in general, or for ordinary breach, is said to be unlimited or outside the limits.
  token_remedy: The most that the customer can recover is a token with no stated figure, such as the last invoice, a credit or the right to stop using the service.
  cap_exceptions: Particular claims lie outside the limits, such as fraud, injury, gross negligence, indemnities, confidentiality or fees.
  data_breach_cap:
    means: A breach of data protection, security or confidentiality has a higher cap, or none.
    figures: [period, amount]
  indemnity_uncapped: The vendor's or both parties' indemnities lie outside the cap.
  indemnity_capped: The vendor's indemnity is expressly subject to a cap.
  claims_period:
    means: A legal claim is barred unless it is brought within a set time.
    figures: [period]
  data_loss_disclaimed: The vendor is not liable for lost or corrupted data, or backups are the customer's task alone.
  security_disclaimed: The vendor does not answer for hacking or unauthorised access, or has no duty to secure data.
  suppliers_disclaimed: The vendor does not answer for failures of its hosts, carriers or other suppliers on which the service depends.
  sole_remedy: Repair, a refund, credits or termination is the customer's only remedy for a failure of the service or a warranty.
  party_liquidated_damages:
    means: The {party} owes a fixed sum or penalty for a breach or delay. Capped service credits, late interest and exit fees are not this.
    figures: [amount, percent]
  customer_answers_for_account: The customer is liable for all use of its account, even use that it did not authorise.
  release_of_claims: The customer releases claims against the vendor, or promises not to sue or challenge it.
  force_majeure: A party is excused for events beyond its control.
  force_majeure_covers_attacks: The excused events include hacking, viruses or failures of hosts and suppliers.
  party_insurance:
    means: The {party} must carry insurance.
    figures: [amount]
  guarantee: A person or parent company guarantees a party's debts, or a party gives a lien or other security.

Indemnity:
  party_indemnity: The {party} defends or indemnifies the {other}, for anything.
  party_ip_indemnity: The {party} defends or indemnifies the {other} against claims of infringement.
  party_broad_indemnity: The {party}'s indemnity covers any claim from its use or supply of the service, from the contract at large, or from any breach of it, and not only listed wrongs.
  party_indemnifies_fault: The {party}'s indemnity applies even where the {other} is at fault, or whoever is at fault.
  indemnity_excludes_fault: An indemnity does not apply to the extent that the protected party caused the claim.

Warranty:
  as_is: The service or goods are "as is", or warranties in general are disclaimed.
  performance_warranty:
    means: The vendor warrants or undertakes that the service or goods conform to their description, are free of defects, or are supplied with due skill.
    figures: [period]
  warranty_claim_window:
    means: A defect or a warranty claim must be reported within a set time.
    figures: [period]
  warranty_remedy: The vendor repairs, replaces, performs again or refunds what is defective.
  title_warranty: The vendor warrants that it has title, or that what it supplies does not infringe.
  malware_warranty: The vendor promises to keep viruses and harmful code out.
  party_obeys_law: The {party} must comply with laws in general.
  acceptance_testing: The customer may test or inspect what is delivered, and reject it.
  deemed_acceptance:
    means: Goods or work count as accepted if the customer stays silent or uses them.
    figures: [period]

Service:
  uptime_commitment:
    means: The vendor commits to an availability figure or to a service level agreement.
    figures: [percent]
  no_uptime_commitment:
    means: The vendor expressly gives no service level or availability commitment, beyond a stock "not uninterrupted or error-free".
    denies: uptime_commitment
  service_credits: The customer gets credits when a service level is missed.
  support: The vendor provides support, maintenance or updates.
  no_support:
    means: The vendor need not provide support, maintenance or updates.
    denies: support
  removes_features: The vendor may change, remove or discontinue features or the service.
  no_degradation: The vendor will not materially reduce the service's functions or security.
  backups: The vendor keeps backups, or a plan for disaster recovery.
  free_suspension: The vendor may suspend the service without notice, at its discretion, or on mere belief.
  limited_suspension: The vendor may suspend only for stated causes, with notice or time to cure, or in an emergency.
  fees_during_suspension: Fees stay payable while the service is suspended.
  removes_content: The vendor may remove or block the customer's content at its discretion.
  subcontracting: The vendor may subcontract its work. Sub-processors of personal data have facts of their own.
  key_personnel: Named staff must do the work, or the customer has a say in who does.

Term and renewal:
  initial_term:
    means: It says how long the contract or subscription first lasts, or when it ends.
    figures: [period]
  indefinite_term: The contract runs until it is terminated, or for ever.
  auto_renewal: The contract or subscription renews or continues by itself unless it is stopped.
  renewal_term:
    means: It says how long each renewal lasts.
    figures: [period]
  renewal_notice:
    means: Notice a set time ahead is needed to stop a renewal.
    figures: [period]
  renewal_by_agreement:
    means: The contract renews only if both parties agree, or does not renew.
    denies: auto_renewal
  renewal_option:
    means: One party may choose to renew or extend.
    figures: [period]
  renewal_reminder:
    means: The vendor reminds the customer before a renewal.
    figures: [period]
  no_renewal_reminder:
    means: The contract renews with no reminder or notice from the vendor.
    denies: renewal_reminder

Termination:
  party_terminates_at_will:
    means: The {party} may end the contract, an order or the account without cause. Declining to renew is not this.
    figures: [period]
  party_terminates_for_cause:
    means: The {party} may terminate for the {other}'s breach.
    figures: [period]
  termination_without_cure: The vendor alone may terminate at once for any breach or suspected breach, with no time to cure.
  insolvency_termination: A party may terminate if the other is insolvent.
  change_of_control: A change in a party's ownership needs consent or notice, or lets the other terminate.
  no_early_exit:
    means: The customer may not cancel or terminate for convenience during the term.
    denies: customer_terminates_at_will
  exit_fee:
    means: A customer that ends the contract early, other than for the vendor's breach, pays a fee or the rest of the term's charges.
    figures: [amount, percent]
  fees_accelerate: If the vendor terminates for the customer's breach, the rest of the term's charges fall due.
  paid_to_termination: On an early end the customer pays for work done or costs committed.
  refund_on_termination: Prepaid fees are refunded when the contract ends early.
  transition_help:
    means: The vendor keeps supplying, or helps with a move, after the end.
    figures: [period]

Fees:
  fees_stated:
    means: It gives the price, fees or value of the deal as a sum.
    figures: [amount]
  payment_period:
    means: Invoices or fees fall due within a set time, or on receipt.
    figures: [period]
  payment_in_advance: Fees are paid in advance.
  late_interest:
    means: Late payment bears interest or a charge.
    figures: [percent]
  collection_costs: The customer pays the costs of collecting overdue sums.
  non_refundable: Fees are not refundable, or payment obligations can't be cancelled.
  unlimited_price_rise: The vendor may change prices with no stated limit, or renewal is at its then-current or list prices.
  stated_price_rise:
    means: Prices rise by, or by at most, a stated percentage or an index.
    figures: [percent]
  fixed_prices: Prices stay the same for the term or on renewal, or change only by agreement.
  dispute_window:
    means: An invoice or charge must be disputed within a set time.
    figures: [period]
  overage_fees: Use above a limit is charged, or moves the customer to a dearer plan.
  extra_charges: The vendor may charge its own rates for help, reconnection or other extras.
  no_downgrade: Quantities or the plan can't be reduced during the term.
  minimum_commitment:
    means: A party must buy, sell or pay at least a minimum.
    figures: [amount]
  customer_pays_taxes: The customer bears taxes, or grosses up for withholding.
  customer_pays_expenses: The customer reimburses the vendor's expenses.
  no_set_off: The customer must pay without set-off or deduction.
  conditional_payment: The customer pays only when it is itself paid or satisfied, or may withhold or set off as it chooses. Withholding a sum disputed in good faith is not this.
  most_favoured_customer: The customer gets prices or terms at least as good as anyone else's.
  revenue_share:
    means: A party pays royalties, commission, or a share of revenue or profit.
    figures: [percent]
  paid_in_equity: A party receives shares, options or warrants.

Changes and assignment:
  vendor_changes_terms: The vendor may change the contract's terms on its own, with or without notice.
  vendor_updates_policies: The vendor may update a policy, documentation or other side document, but not the contract itself.
  signed_changes: A change to the contract needs both parties' agreement.
  party_assigns_freely: The {party} may assign or transfer the contract to anyone, without consent.
  party_assignment_barred: The {party} may not assign or transfer the contract, or needs consent, whatever the exceptions.
  party_assigns_to_successor: The {party} may assign the contract without consent to an affiliate, or in a merger or a sale of its business.

Data:
  customer_owns_data: The customer owns its data or content.
  vendor_owns_data:
    means: The vendor owns the customer's data or content. Feedback and usage data are not this.
    denies: customer_owns_data
  data_ownership_unclear: Ownership of the customer's data is said to be unclear, shared or still to be agreed.
  lasting_data_licence: The vendor has a perpetual or irrevocable licence to the customer's data or content. Feedback and usage data are not this.
  limited_data_use: The vendor may use the customer's data only to provide the service.
  usage_data_rights: The vendor may use or owns usage, aggregated or de-identified data, or may use the customer's data to improve its products.
  trains_on_data: The vendor may train machine learning models on the customer's data or content.
  no_training:
    means: The vendor will not train models on the customer's data, or only with consent.
    denies: trains_on_data
  sells_data: The vendor may sell or license the customer's data or personal data to others, or share it for advertising.
  no_selling:
    means: The vendor will not sell the customer's data or personal data.
    denies: sells_data
  data_export:
    means: The customer can export or get back its data at or after the end.
    figures: [period]
  no_data_return:
    means: At the end the vendor may delete the customer's data at once, or need not keep or return it, and no time for export is given.
    denies: data_export
  export_fee: The customer must pay to get its data back.
  deletion_at_end:
    means: The vendor must delete or return the customer's data or personal data when the services end.
    figures: [period]
  keeps_data:
    means: The vendor may keep the customer's data or personal data after the end, beyond what the law or a backup cycle needs.
    denies: deletion_at_end

Processing of personal data:
  acts_as_processor: The vendor processes personal data for the customer, or is its processor or service provider.
  handles_personal_data: Personal data is given to, collected by or held by the vendor under the contract.
  separate_controllers: Each party is a controller of personal data in its own right.
  no_personal_data:
    means: No personal data at all is to be processed under the contract. A ban on sensitive data alone is not this.
    denies: handles_personal_data
  separate_dpa: A data processing agreement in another document governs personal data.
  privacy_law_excluded: A named privacy law is said not to apply.
  processing_purpose: It states the subject matter, nature or purpose of the processing.
  processing_duration: It states how long the processing lasts.
  data_types: It states the types of personal data.
  data_subjects: It states whom the personal data is about.
  on_instructions: The vendor processes personal data only on the customer's instructions.
  own_purposes:
    means: The vendor may use the customer's personal data for its own purposes or as it sees fit, beyond the instructions.
    denies: on_instructions
  warns_of_instructions: The vendor tells the customer if an instruction seems unlawful.
  no_warning_of_instructions:
    means: The vendor need not warn of an unlawful instruction.
    denies: warns_of_instructions
  staff_confidentiality: The vendor's staff who handle the data are bound to confidentiality.
  no_staff_confidentiality:
    means: The vendor's staff need not be bound to confidentiality.
    denies: staff_confidentiality
  security_measures: The vendor must take measures to secure the data.
  security_standard: The vendor's security must be appropriate to the risk, or meet a stated standard, law or schedule.
  security_certification: The vendor holds a security certificate or audit report, such as SOC 2 or ISO 27001.
  breach_notice:
    means: The vendor must tell the customer of a data breach or security incident.
    figures: [period]
  no_breach_notice:
    means: The vendor need not report a data breach, or decides for itself whether to.
    denies: breach_notice
  breach_notice_deferred: The vendor reports a data breach only after its own investigation is over.
  helps_with_requests: The vendor helps the customer to answer individuals who use their privacy rights.
  no_help_with_requests:
    means: The vendor need not help with individuals' requests.
    denies: helps_with_requests
  helps_with_compliance: The vendor helps the customer with impact assessments, consulting regulators, or its duties on security and breaches.
  no_help_with_compliance:
    means: The vendor need not help with impact assessments, security or breaches.
    denies: helps_with_compliance
  data_audit: The customer or its auditor may audit or inspect the vendor's processing or security.
  no_data_audit:
    means: The customer may not audit the vendor's processing or security.
    denies: data_audit
  compliance_information: The vendor supplies information or reports to show that it protects the data.

Sub-processors and transfers:
  subprocessor_authorisation: The customer gives, or must give, its authorisation for sub-processors, general or specific.
  subprocessor_objection:
    means: The customer is told of a new sub-processor in advance and may object, or must consent to each.
    figures: [period]
  free_subprocessing:
    means: The vendor may pass data to sub-processors or subcontractors with no notice or no say for the customer.
    denies: subprocessor_objection
  subprocessor_flow_down: Sub-processors are bound to the same or equivalent duties.
  no_flow_down:
    means: The vendor need not bind its sub-processors.
    denies: subprocessor_flow_down
  subprocessor_liability: The vendor stays liable for its sub-processors or subcontractors.
  no_subprocessor_liability:
    means: The vendor is not liable for its sub-processors or subcontractors.
    denies: subprocessor_liability
  transfers_abroad: Data may be sent to or held in the United States, or elsewhere outside the UK and EEA.
  data_stays_in_europe:
    means: Data stays in the UK or EEA, or leaves only with the customer's consent.
    denies: transfers_abroad
  transfer_safeguard: Transfers abroad are made under standard contractual clauses, an adequacy decision or another legal safeguard.
  uk_transfer_safeguard: Transfers from the UK are made under the UK Addendum, the IDTA or another safeguard of UK law.
  no_transfer_safeguard:
    means: Data may go abroad with no legal safeguard, or a safeguard is said not to apply.
    denies: transfer_safeguard

Service providers:
  limited_purposes: Personal information is disclosed to the vendor only for limited and specified purposes.
  obeys_privacy_law: The vendor must comply with the CCPA, or with data protection laws in general.
  same_protection: The vendor gives the level of privacy protection that the law requires of the customer.
  oversight: The customer may take reasonable steps to ensure that the vendor uses personal information lawfully.
  inability_notice: The vendor tells the customer if it can no longer meet its privacy duties.
  stop_and_remediate: The customer may stop and remediate unauthorised use of personal information.
  no_sharing: The vendor will not "share" personal information, as for advertising.
  no_other_purpose: The vendor will not retain, use or disclose personal information for any other purpose.
  no_outside_use: The vendor will not use personal information outside the direct business relationship.
  no_combining: The vendor will not combine the personal information with data from other sources.
  combines_data:
    means: The vendor may combine the personal information with data from other sources.
    denies: no_combining

Intellectual property:
  party_keeps_ip: The {party} keeps its own technology and intellectual property.
  customer_assigns_ip: Intellectual property that the customer owns or creates passes to the vendor. Feedback is not this.
  vendor_assigns_ip: The vendor's own technology, tools, improvements or inventions at large pass to the customer.
  customer_owns_deliverables: The customer owns the work that is made for it.
  vendor_owns_deliverables:
    means: The vendor owns the work that it makes for the customer.
    denies: customer_owns_deliverables
  assigns_inventions: A party that is neither vendor nor customer, such as the recipient under an NDA, gives up what it invents or derives.
  joint_ip: Intellectual property is owned jointly.
  feedback_rights: The vendor may use or owns the customer's feedback and ideas.
  licence_grant: A party grants a licence or a right to use its product, service or marks.
  perpetual_licence: The licence to the product is perpetual or irrevocable.
  source_code_escrow: Source code is held in escrow, or released on some event.
  no_resale: The customer may not resell, sublicense or share the product.
  no_benchmarking: The customer may not benchmark the product, or publish results.

Restrictions:
  party_non_compete:
    means: The {party} may not compete, or may not deal with the {other}'s competitors, or must deal with the {other} alone.
    figures: [period]
  non_compete:
    means: A party that is neither vendor nor customer, such as the recipient under an NDA, may not compete or deal with others.
    figures: [period]
  no_competitive_use: The product or confidential information may not itself be used to build a rival. Competing by other means is not barred.
  free_to_compete: The relationship is not exclusive, or a party is free to compete and deal with others.
  no_solicitation:
    means: A party may not solicit or hire some of the other's people.
    figures: [period]
  hiring_fee:
    means: Hiring one of the other party's people costs a fee.
    figures: [amount, percent]
  no_customer_solicitation: A party may not solicit the other's customers or suppliers.
  non_circumvention: A party may not go round the other to deal with its contacts.
  standstill:
    means: A party may not buy the other's shares or bid for it.
    figures: [period]
  non_disparagement: A party may not disparage the other.
  first_refusal: A party has a right of first refusal, offer or negotiation.
  territory: A party may sell or use the product only in a territory or field.
  publicity: The vendor may use the customer's name or logo in marketing without further consent.
  publicity_needs_consent:
    means: Publicity, or use of the other's name, needs consent.
    denies: publicity
  party_audits:
    means: The {party} may audit the {other}'s records, premises or use. An audit of data protection is `data_audit`.
    figures: [period, frequency]
  unannounced_audit: The vendor may audit or inspect the customer at any time or without notice.
  audit_at_customer_cost: The customer pays for the vendor's audit, whatever it finds.

Supply:
  forecasts: The customer gives forecasts of its orders.
  delivery_terms: It says when or how goods are delivered, or when title or risk passes.
  vendor_may_refuse_orders: The vendor may refuse, cancel or ration orders.
  product_recall: It says who handles or pays for a recall.
  sales_efforts: A party must use efforts to promote or sell the products.

Confidentiality:
  confidentiality_duty: Someone must keep another's information confidential.
  mutual_confidentiality: Each party's information is protected, or each party may be discloser and recipient.
  vendor_confidentiality: The vendor, by name, must keep the customer's information confidential.
  one_way_confidentiality:
    means: It protects the information of one named party alone, or says that the duties run one way.
    denies: mutual_confidentiality
  not_confidential: What the customer submits is not confidential, or the vendor owes no duty of confidence.
  must_be_marked: Information is confidential only if it is marked or identified as such.
  covers_unmarked:
    means: Information is confidential even if it is not marked or identified as such.
    denies: must_be_marked
  technical_only: Confidential information is only technical.
  covers_business_information:
    means: Confidential information includes business, financial or other information that is not technical.
    denies: technical_only
  covers_oral: Confidential information may be spoken.
  limited_use: Confidential information may be used only for the stated purpose.
  no_reverse_engineering: A product or confidential information may not be reverse engineered.
  no_licence: No right in confidential information is granted, or it stays the discloser's property.
  share_with_employees: The recipient may share confidential information with some of its staff.
  share_with_third_parties: The recipient may share confidential information with some outsiders, such as advisers, agents or affiliates.
  no_sharing_with_third_parties:
    means: The recipient may not share confidential information with any outsider without consent, and no exception for advisers is given.
    denies: share_with_third_parties
  may_copy: The recipient may copy confidential information in some circumstances.
  no_copying:
    means: The recipient may not copy confidential information without consent.
    denies: may_copy
  public_exclusion: Information that is public is not confidential.
  prior_knowledge_exclusion: Information that the recipient already had is not confidential.
  from_third_parties: The recipient may get like information from others.
  independent_development: The recipient may develop like information itself.
  compelled_disclosure: Confidential information or data may be disclosed where the law or a court requires it.
  notice_if_compelled: The recipient must give notice of a disclosure that the law compels.
  agreement_is_secret: The agreement, its terms or the talks are secret.
  return_or_destroy: Confidential information must be returned or destroyed at the end or on request.
  may_retain: The recipient may keep some confidential information after returning or destroying the rest.
  no_retention:
    means: The recipient may keep no copy of confidential information.
    denies: may_retain
  survival: Some duties outlast the agreement.
  confidentiality_period:
    means: The duties of confidence, or the NDA itself, last for a set time.
    figures: [period]
  perpetual_confidentiality: The duties of confidence never end, for information in general and not only trade secrets.
  residuals: The recipient may use what its people remember.
  no_duty_to_deal: Neither party is bound to go on to a transaction.

Disputes:
  governing_law: It says which law governs the contract.
  forum: It says which courts hear disputes.
  arbitration: Disputes must go to binding arbitration.
  escalation: The parties must negotiate or mediate before they sue.
  class_waiver: Class or representative actions are waived.
  jury_waiver: Trial by jury is waived.
  loser_pays_costs: The winner of a dispute recovers its legal costs.
  customer_pays_legal_costs: The customer alone pays the vendor's legal costs of enforcing the contract.
  injunctive_relief: A party may seek an injunction, or a breach is agreed to cause irreparable harm.
  third_party_rights: Someone who is not a party may enforce the contract.
