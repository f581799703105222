# Model-written, model-labelled sentences in the style of today's software agreements, one a line.
# A key lists every category that its lines belong to. A heading may come first, before "::".
payment: |
  Fees :: Customer will pay the fees set out in each Order Form.
  Invoicing :: Unless the Order says otherwise, we invoice annually in advance and each invoice is due thirty days after its date.
  Billing :: You authorize us to charge your card on file at the start of each billing cycle.
  Charges :: The Client shall settle each undisputed invoice within 45 days of receipt, in pounds sterling.
  Overdue amounts :: Overdue sums bear interest at four per cent a year above base rate until paid.
  Taxes :: Fees exclude sales tax, VAT and similar levies, which Subscriber must pay in addition.
  Refunds :: Payment obligations are non-cancelable and fees paid are non-refundable.
  Plans :: Paid plans are billed up front, and we don't give refunds for partial months.
  Disputed invoices :: Customer may withhold an amount that it disputes in good faith if it tells Provider why before the due date.
  Usage :: Usage above the purchased volume is charged monthly in arrears at the rates in the price list.
  Fees :: The fees for the service are EUR 90,000 a year.
  Commercials :: The annual subscription costs $48,000.
  Set-off :: All amounts must be paid in full without set-off or deduction.
  Expenses :: Company will reimburse pre-approved travel costs within thirty days after receiving receipts.
  Upgrades :: If you upgrade mid-cycle, we will bill you the prorated difference right away.
  Pricing :: We may change our prices by giving you thirty days' notice.
  Money :: We charge your payment method on the first day of each period, and what you have paid is not refundable.
  Charges :: The Authority shall pay the Charges within 30 days of a valid VAT invoice.
  Price :: Licensee shall pay a single licence fee of $75,000 on delivery.
termination: |
  Termination for cause :: Either party may terminate this Agreement if the other materially breaches it and fails to cure within thirty days of notice.
  Insolvency :: A party may end this Agreement immediately if the other becomes insolvent or stops trading.
  Effect of termination :: On termination, Customer's right to use the Service ends and all accrued fees fall due.
  Ending the agreement :: We may close your account if you seriously or repeatedly break these Terms.
  Early exit :: If Customer ends an Order early, it must pay the fees for the rest of the committed term.
  Commitment :: Customer has no right to cancel an Order before the end of its term.
  Refund on termination :: If Customer terminates for our breach, we will refund prepaid fees for the unused period.
  Default :: The Supplier may terminate the Contract by written notice if any sum remains unpaid for 60 days.
  Breach :: The Authority may terminate this Agreement if a material breach is not remedied within 20 Working Days.
termination termination_for_convenience: |
  Cancellation :: You can cancel your subscription at any time from your account settings.
  Our rights :: We may terminate your account at any time, for any reason or none.
  Termination without cause :: Either party may end this Agreement by giving the other three months' written notice.
  Convenience :: Customer may terminate any Order for convenience on sixty days' notice.
  Leaving :: You are free to stop using the Services and close your account whenever you like.
  Term :: Either party may terminate this NDA on thirty days' notice to the other.
  Leaving :: Either of us may end these terms at any time by telling the other.
sla: |
  Availability :: Provider will make the Service available at least 99.9% of the time in each calendar month.
  Service credits :: If monthly uptime falls below the commitment, Customer receives a credit of five percent of that month's fees.
  Service levels :: The Supplier shall perform the Services so as to meet or exceed the Service Levels.
  SLA :: The Service Level Agreement at our website applies to paid plans.
  Support :: We will respond to critical incidents within one hour and restore service within eight.
  Uptime :: We aim to keep the platform running around the clock but make no commitment as to uptime.
  Maintenance :: Scheduled maintenance and outages caused by Customer do not count as downtime.
  Credits :: Service credits must be claimed within thirty days and are the only remedy for unavailability.
  Our responsibilities :: We will use commercially reasonable efforts to make the Services available 24 hours a day, 7 days a week.
  Support :: Vendor will provide support and meet the availability targets described in the SLA.
  Services :: No service level agreement applies to the Service.
  Measurement :: Availability is the minutes in the month less minutes of Downtime, divided by the minutes in the month.
  Service :: The Cloud Service is subject to the service level commitments in Schedule 2.
  Performance :: The platform shall be operational for 99.8 per cent of each quarter, failing which Service Credits accrue.
  Outages :: Provider gives no assurance about uptime and offers no credits when the service is down.
sla termination: |
  Chronic failure :: Customer may terminate if availability is below 99% in any three months of a year.
data_ownership: |
  Retained rights :: Subscriber retains every right, title and interest in Subscriber Content.
  Intellectual property :: Subject to the licence above, Client reserves all right, title and interest in and to the Client Data.
  Rights :: Apart from what this section allows, all right, title and interest in Your Data remain with you.
  Ownership :: Other than the rights that it grants in this Agreement, Licensee retains all rights in Licensee Data.
  Title :: Each party retains its rights: Vendor in the Software, and Customer in the Customer Data.
  Your materials :: You hold all intellectual property rights in Your Content, and we get none except to host it.
  Proprietary rights :: Company exclusively owns all right, title and interest in and to Company Data.
  Customer content :: Customer Content is and remains Customer's.
  Analytics :: Supplier retains all right, title and interest in the de-identified data that it derives.
  Customer Data :: As between the parties, Customer owns all right, title and interest in Customer Data.
  Your content :: You retain ownership of everything you upload to the Services.
  Your stuff :: Your files are yours, and these Terms give us no rights to them beyond what we need to run the product.
  Ownership :: The Client Data shall at all times remain the property of the Client.
  Licence to data :: Customer grants Provider a limited right to host, copy and process Customer Content solely to provide the Service.
  Usage data :: Provider owns all usage data and aggregated statistics derived from the operation of the Service.
  Data :: All data entered into the Platform becomes the exclusive property of Vendor.
  Reserved rights :: Except for the rights granted here, Customer keeps all intellectual property rights in Customer Data and Customer Materials.
  Content :: We claim no intellectual property rights over the material you provide.
  Outputs :: Subscriber owns its inputs and, to the extent the law allows, the outputs generated for it.
  Data rights :: The parties have not determined who owns the records stored in the system.
  Proprietary rights :: Nothing in this Agreement transfers title to Customer's data to Supplier.
  User content :: All materials that you submit remain yours.
  Intellectual property :: We own the Service, and you own your Customer Content.
  Export :: For sixty days after the term Customer may export its data in a standard format.
  Your data :: You and your end users keep all rights in any content that you transmit through our network.
  Machine learning :: Provider may use Customer Content to train and improve its models.
  Your work :: The designs and files that you put into the product belong to you.
  Authority Data :: The Supplier acquires no right or title in the Authority Data.
  Records :: Title to all information loaded into the service passes to Provider.
data_protection: |
  Security :: Provider will maintain administrative, physical and technical safeguards designed to protect Customer Data.
  Privacy :: The Data Processing Addendum applies to any personal data that we process for you.
  Instructions :: The Processor shall process Personal Data only on the Controller's documented instructions.
  Incidents :: Vendor will notify Customer of a Security Incident without undue delay and within 48 hours.
  Sub-processors :: Supplier shall give thirty days' notice before engaging a new sub-processor.
  Transfers :: Personal data will not be transferred outside the UK or EEA without standard contractual clauses.
  Data subjects :: Processor will help Controller to answer requests from data subjects.
  Data protection :: Each party shall comply with the Data Protection Legislation.
  Deletion :: At the end of the services the Processor shall delete or return all Personal Data.
  CCPA :: Service Provider will not sell or share personal information.
  Privacy :: Our Privacy Policy explains how we collect and use personal information.
  Encryption :: Customer Data is encrypted in transit and at rest.
  Assessments :: The Processor shall assist with data protection impact assessments and consultations with supervisory authorities.
  HIPAA :: Business Associate will use protected health information only as this agreement permits.
  Privacy :: We handle personal data as our data processing agreement describes.
  Processing :: The Supplier shall report any personal data breach to the Authority within 24 hours.
  Roles :: Customer is the controller and Vendor is the processor of the personal data.
  Measures :: Vendor shall keep measures that ensure the availability and resilience of the systems that process personal data.
  Other processors :: Vendor shall bind each sub-processor to terms as strict as these.
indemnity: |
  By Provider :: Provider will defend Customer against any third-party claim that the Service infringes intellectual property rights, and pay the damages awarded.
  Indemnification :: You agree to indemnify and hold us harmless from claims arising out of your content.
  Procedure :: The indemnified party must give prompt notice of the claim and let the indemnifying party control the defense.
  Claims :: The Customer shall keep the Supplier indemnified against all losses arising from misuse of the Services.
  Responsibility :: If someone sues us because of what you did, you will cover our costs and legal fees.
  Infringement :: The Supplier shall indemnify the Authority against any claim that the services infringe a third party's rights.
  Third parties :: Subscriber will defend Provider from, and pay for, every claim connected with Subscriber's use.
confidentiality: |
  Confidentiality :: Each party will protect the other's Confidential Information with at least reasonable care and use it only for this Agreement.
  Compelled disclosure :: The Recipient may disclose Confidential Information where the law requires, after giving notice.
  Exclusions :: These duties do not apply to information that is public, already known or independently developed.
  Non-disclosure :: The Receiving Party shall keep the information secret and not reveal it to anyone.
  Return :: On request the Recipient will return or destroy all Confidential Information.
  Ownership :: All Confidential Information remains the property of the Discloser.
  Duration :: The obligations of confidence last for five years after termination.
  Duty :: The Recipient shall hold the Discloser's Confidential Information in confidence and share it only with staff who need it.
  Property :: Confidential Information stays the Discloser's property and must be returned when it asks.
  Secrecy :: Subscriber shall not disclose Provider's pricing or other non-public information.
warranty: |
  Warranty :: Provider warrants that the Service will perform materially as described in the Documentation.
  Disclaimer :: THE SERVICES ARE PROVIDED "AS IS" AND "AS AVAILABLE", WITHOUT WARRANTY OF ANY KIND.
  Standard :: The Supplier warrants that the Services will be performed with reasonable skill and care.
  Disclaimers :: We do not warrant that the Services will be uninterrupted or error-free.
  Remedy :: If the Service fails to conform to this warranty, Vendor will correct it or refund the affected fees.
  Implied terms :: All conditions and warranties implied by statute or common law are excluded.
  No warranty :: Confidential Information is provided as is, with no promise of accuracy or completeness.
  No promises :: The product is offered as is, and we disclaim every implied warranty.
  Conformity :: Licensor warrants for ninety days that the Software will work as its manual says.
suspension: |
  Suspension :: We may suspend your access if your use threatens the security of the Service.
  Non-payment :: If an invoice is more than thirty days overdue, Provider may suspend the Service after ten days' notice.
  Enforcement :: We can disable or restrict any account at our discretion, without warning.
  Restoration :: Vendor will limit a suspension to what is necessary and restore access promptly.
  Failed payments :: If your card is declined we will freeze your account until you pay.
  Misuse :: We may temporarily block an account that is harming the product or other customers.
  Arrears :: Provider may switch off the service while any amount is overdue.
amendment: |
  Amendments :: This Agreement may be amended only in a writing signed by both parties.
  Changes to these terms :: We may update these Terms from time to time by posting a new version.
  Variation :: No variation of this agreement is effective unless it is in writing and signed.
  Updates :: Your continued use after a change means that you accept the revised terms.
  Modifications :: Provider may modify this Agreement on thirty days' notice.
  New versions :: We sometimes revise these terms, and will email you before a revision takes effect.
  Variation :: A change to this Agreement binds the parties only once both have signed it.
dispute_resolution: |
  Arbitration :: Any dispute will be finally resolved by binding arbitration before a single arbitrator.
  Escalation :: Before suing, the parties' executives will meet and try in good faith to settle the dispute.
  Venue :: The state and federal courts in King County have exclusive jurisdiction.
  Class waiver :: You may bring claims only individually and not as part of a class action.
  Jury :: EACH PARTY WAIVES TRIAL BY JURY.
  Time limit :: No action may be brought more than one year after the cause of action arose.
  Disagreements :: The parties shall refer any dispute to mediation before starting proceedings.
force_majeure: |
  Force majeure :: Neither party is liable for delay caused by events beyond its reasonable control.
  Events outside our control :: We are not responsible for failures due to natural disasters, war, strikes or internet outages.
  Excused performance :: A party affected by a Force Majeure Event shall notify the other and resume performance as soon as it can.
  Relief :: A party is excused for as long as flood, fire or another cause outside its control prevents it from performing.
cap_on_liability: |
  Liability :: Our total liability to you will never be more than what you paid us in the last twelve months.
  Cap :: Each party's entire liability under this Agreement will not exceed the General Cap.
  Damages waiver :: Neither party will be liable for lost profits or for indirect or consequential damages.
  Risk :: The most that you can recover from us for all claims is one hundred dollars.
  Liability :: You agree that the Company is not liable to you for any loss resulting from your use of the Services.
  Limits :: The Supplier's aggregate liability in each Contract Year is limited to 125% of the Charges.
  Our exposure :: We will never owe you more, in total, than the fees that you paid in the previous six months.
  Damages :: LICENSOR IS NOT LIABLE FOR SPECIAL OR CONSEQUENTIAL DAMAGES.
uncapped_liability: |
  Exceptions :: Nothing in this Agreement limits liability for fraud, death or personal injury.
  Unlimited claims :: The caps do not apply to indemnities or to a breach of confidentiality.
  Liability :: Vendor's liability under this Agreement is unlimited.
  Liability :: Neither party excludes or limits its liability for fraud or for death caused by negligence.
renewal_term: |
  Renewal :: Your plan renews automatically at the end of each billing period until you cancel.
  Subscriptions :: Subscriptions roll over for a further term of the same length.
  Extension :: The Customer may extend the term by twelve months by written notice.
  Term :: This Agreement does not renew automatically.
  Billing :: Monthly and annual plans will auto-renew, and we will charge the then-current rate.
  Staying on :: Your plan carries on into a new period of the same length unless you switch renewal off.
renewal_term notice_period_to_terminate_renewal: |
  Subscription term :: Each Subscription Term renews for successive periods unless either party gives notice of non-renewal at least 30 days before it ends.
  Duration :: The contract then continues for further periods of one year unless a party gives ninety days' notice before the anniversary.
  Renewals :: Unless you opt out sixty days before your renewal date, your Order will renew for another year.
  Continuation :: The subscription extends by a further 24 months unless Subscriber objects in writing 120 days before it would expire.
governing_law: |
  Applicable law :: The Chosen Law governs this contract and every claim connected with it, whatever its rules on conflicts of law.
  Miscellaneous :: This Agreement is governed by the law named in the Order Form.
  Choice of law :: The law of the country where the Contracting Entity is based governs these Terms.
  General :: This Addendum is governed by the same law as the main agreement.
  Governing law :: These Terms and any dispute about them are to be interpreted under the law shown in the table below.
  Law :: These Terms are governed by the laws of Ireland.
  General :: California law applies to this Agreement, excluding its conflict rules.
  Governing law :: The Governing Law stated on the Cover Page governs this Agreement and all disputes about it.
  Law :: The laws of British Columbia apply to these terms.
governing_law dispute_resolution: |
  Law and courts :: This Agreement is governed by English law, and the courts of England have exclusive jurisdiction.
  Disputes :: Oregon law governs, and any lawsuit must be filed in Portland.
  Forum :: Ohio law governs this Agreement, and the courts in Cleveland have exclusive jurisdiction.
none: |
  Costs :: Each party pays its own legal fees and expenses of negotiating this Agreement.
  Use :: Customer shall not enter payment card data or health data into the Service.
  Patching :: Vendor installs critical security patches promptly.
  Previews :: Beta features may be withdrawn at any time and may never become generally available.
  DATA TERMS :: DATA TERMS
  Definitions :: "Customer Data" means the data that Customer or its users submit to the Service.
  Definitions :: "Fees" means the amounts stated in an Order.
  Definitions :: "Term" means the Initial Term together with any Renewal Term.
  Definitions :: "Applicable Law" means the laws and regulations that apply to a party.
  Definitions :: "Order Form" means an ordering document that states the Services, fees and subscription term.
  Ownership :: Provider owns all right, title and interest in the Service, the software and the Documentation.
  Our property :: We and our licensors retain all intellectual property rights in the platform.
  Feedback :: You grant us a perpetual licence to use any feedback or suggestions.
  Deliverables :: The Client owns the Deliverables once they are accepted.
  Trademarks :: Each party keeps ownership of its names and logos.
  No licence :: Nothing in this Agreement grants a licence under any patent or copyright.
  Responsibilities :: Customer is responsible for the accuracy and legality of Customer Data.
  Your content :: You must not upload content that is unlawful or that infringes the rights of others.
  Accounts :: You are responsible for keeping your password safe and for all activity in your account.
  Accounts :: The account owner may add and remove users.
  Access :: Provider will make the Service available to Customer during the Subscription Term.
  Documentation :: The Documentation is available on our website.
  Features :: We may add, change or remove features of the Service.
  Use :: Customer may use the Service for its internal business purposes.
  Restrictions :: Customer will not reverse engineer the Service, resell it, or benchmark its performance or availability.
  Usage limits :: Use is limited to the number of seats in the Order.
  Compliance :: Each party will comply with applicable law, including export and anti-bribery laws.
  Insurance :: Vendor will carry professional liability insurance with a limit of at least $2,000,000 and renew it each year.
  Notices :: Notices must be in writing and take effect on delivery.
  Notices :: A party may change its address by notice to the other.
  Assignment :: Neither party may assign this Agreement without consent, except to a successor in a merger.
  Entire agreement :: This Agreement is the parties' entire agreement and supersedes earlier discussions.
  Precedence :: If documents conflict, the Order Form prevails, then the DPA, then the SLA, then these terms.
  Survival :: The sections on fees, confidentiality, ownership, indemnity and liability survive termination.
  Severability :: If a court finds a provision unenforceable, the rest remains in force.
  Waiver :: A failure to enforce a right is not a waiver of it.
  Counterparts :: This Agreement may be signed electronically and in counterparts.
  Relationship :: The parties are independent contractors.
  No obligation :: Neither party is obliged to proceed with any transaction, and each bears its own costs.
  Publicity :: We may name you as a customer on our website.
  Term :: This Agreement starts on the Effective Date and lasts for two years.
  Parties :: This Agreement is made between Alderpoint Inc., a corporation organized under the laws of Delaware, and Quillon Ltd, a company registered in England and Wales.
  Purpose :: The parties wish to exchange information to evaluate a possible business relationship.
  Subcontractors :: Provider may use subcontractors and is responsible for their work.
  Third-party services :: Your use of a third-party application is governed by that provider's own terms.
  Audit :: Customer may audit Vendor's records once a year on thirty days' notice.
  Non-solicitation :: For twelve months after termination neither party will solicit the other's staff.
  Headings :: Headings are for convenience only.
  ORDER FORM :: ORDER FORM
  CLOUD TERMS :: CLOUD TERMS
  The product :: We run a hosted design tool, and you may use it for your own business while you have a plan.
  MUTUAL NON-DISCLOSURE AGREEMENT :: MUTUAL NON-DISCLOSURE AGREEMENT
  No deal :: Neither party has to enter into any further agreement with the other.
  Period :: This Agreement lasts for eighteen months from the last signature.
  MANAGED SERVICES AGREEMENT :: MANAGED SERVICES AGREEMENT
  Scope :: The Supplier shall supply the monitoring services described in the Statement of Work.
  DATA PROCESSING ADDENDUM :: DATA PROCESSING ADDENDUM
  Conflict :: This Addendum prevails over the main agreement where the two differ.
  SOFTWARE LICENCE :: SOFTWARE LICENCE
  Grant :: Licensor grants Licensee a non-exclusive licence to install the Software on ten servers.
  Title :: Licensor keeps all right, title and interest in the Software and its documentation.
  Updates :: Licensor will make updates available for download when it releases them.
  SUBSCRIPTION AGREEMENT :: SUBSCRIPTION AGREEMENT
  Users :: Subscriber decides which of its employees may log in and answers for what they do.
  Confidentiality Agreement :: Confidentiality Agreement
  Data Processing Agreement :: Data Processing Agreement
  Terms of Service :: Terms of Service
  Software as a Service Agreement :: Software as a Service Agreement
  Service Agreement :: Service Agreement
  Amendment No. 1 :: Amendment No. 1
  Definitions :: "Charges" means the sums payable under an Order.
  Definitions :: "Your Content" means anything that you post to the Services.
  Definitions :: "Services" means the hosted products named in the Order Form.
