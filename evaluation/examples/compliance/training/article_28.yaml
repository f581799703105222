# Model-written, model-labelled clauses, one a line, under the parts of terms.yaml that they give.
instructions.only: |
  We do with your data what you tell us to do, and nothing more.
  Provider takes its orders about the data from Customer alone and does not depart from them.
  The Processor has no discretion over the Personal Data and acts at the Controller's written direction.
  Supplier will deal with the records strictly as Customer has laid down in writing.
  Any handling of the data that the Client has not ordered is forbidden, unless Union law compels it.
  Vendor's authority over Customer Data extends no further than the mandate that Customer has documented.
  Your settings, your support tickets and this document are your orders to us, and we stick to them.
  The Contractor may collect, alter or use data only within the scope of the order and the Client's directives.
  Nothing is done with the Personal Data, including sending it abroad, unless Customer has asked for it in writing.
  Processing is carried out exclusively at the documented behest of the Controller.
  Provider must keep to Customer's recorded requirements whenever it handles the information.
  We won't use the personal details you upload except in the way you have asked us to.
  The Processor undertakes to treat the data in conformity with the written guidelines of the Controller.
  Supplier shall do only what the Customer's written mandate allows with the Protected Data, save where statute obliges it to do more.
  Customer decides what happens to the data, and Provider carries out those decisions and no others.
  Provider will not go beyond what Customer has authorised in writing when working with the files.
  The data shall be dealt with solely as the Controller from time to time prescribes.
  Vendor acts under the direction and control of Customer in all its dealings with student records.
  We follow your documented lead on every use of the data and never act on our own initiative.
  Except as legally compelled, Provider shall perform no operation on the Data that Customer has not commissioned.
  Instructions: Provider acts on Customer's written instructions only.
  The Processor shall abide by the orders, given in text form, of the Controller in all processing.
  Supplier shall confine its activities on the Personal Data to those that Customer requests in a durable medium.
  You are in charge of the data, and we handle it only the way you say in writing.
  It is a condition of this engagement that Provider works on the data only as and when Customer requires in writing.
  The Provider shall take no step in relation to the Data without a written direction from the Client.
  Provider agrees that its sole warrant for using the information is Customer's documented say-so.
  Personal information will be used and disclosed only as permitted by Customer's written directions or required by law.
  The processor must not deviate from the controller's instructions.
  Contractor shall adhere to the District's directions regarding all use of pupil information.
  We only process what you ask us to process, the way you ask us to.
  The Supplier shall carry out the processing in the manner and to the extent that the Authority notifies in writing, and not otherwise.
  Where the law forces Provider to act otherwise it will say so first, but in every other case it does only as Customer bids.
  All operations on the entrusted data are performed upon the documented order of the Controller.

unlawful_instructions.warning: |
  If you ask us to do something that we think is against privacy law, we will say so straight away.
  Provider will speak up at once if an order from Customer looks illegal.
  The Processor shall raise it with the Controller without delay where a directive seems to offend the Regulation.
  Should Supplier doubt the lawfulness of a direction, it shall voice that doubt to Customer forthwith.
  Vendor must caution Customer before carrying out any request that it suspects would contravene data protection rules.
  Where a mandate appears to be at odds with the GDPR, the Contractor says so immediately and may suspend it.
  You will hear from us promptly if what you have told us to do would, as we see it, break the law.
  Provider shall remonstrate in writing if it regards an order as incompatible with privacy legislation.
  An instruction that Provider believes cannot lawfully be followed must be queried with Customer immediately.
  The Processor will object, giving reasons, to any direction that it considers non-compliant with Member State law.
  If carrying out Customer's wishes would in Provider's judgment be illegal, Provider will pause and explain why.
  We flag any request of yours that seems to fall foul of data protection law.
  Supplier shall not stay silent where it thinks that Customer's requirements run counter to the Data Protection Legislation.
  Concerns about the legality of an instruction are to be escalated to the Controller on the day they arise.
  Unlawful instructions: Provider tells Customer immediately.
  The Contractor has a duty to advise the Client when a directive is, in its assessment, impermissible under data protection law.
  If we reckon that something you've asked for isn't legal, we'll push back and tell you why.
  Provider shall put Customer on notice of any command which it has reason to think offends applicable law.
  Should an order be manifestly contrary to law, the Processor signals this to the Controller before executing it.
  Vendor will give Customer a prompt heads-up when a direction appears to conflict with privacy statutes.
  Where the Supplier forms the view that it is being asked to act unlawfully, it shall write to the Customer the same day.
  The Processor is to make known at once any misgivings about whether an instruction is permitted by the GDPR.
  If Provider thinks that following Customer would put either of them on the wrong side of the Regulation, it must say so.
  We will warn you, and may hold off, if your request looks like it breaches the rules on personal data.
  Provider shall challenge without delay any instruction that it believes to be unlawful.

staff_confidentiality.bound: |
  Nobody here sees your data until they have promised in writing to keep quiet about it.
  Every engineer with access has signed a pledge of secrecy that outlasts their employment.
  The Processor's employees are sworn to silence regarding the data before they start work.
  Supplier lets only those who owe it a legal duty not to disclose the information work on it.
  Our people are contractually barred from revealing anything they see in your account.
  Vendor will obtain from each worker, temporary or permanent, a written promise not to divulge Customer Data.
  The Contractor has committed its staff to data secrecy and familiarised them with the relevant rules.
  All who handle the records on Provider's side are under professional or contractual secrecy.
  Access is limited to colleagues who need it and who have given a non-disclosure undertaking.
  Provider's employment contracts forbid staff to pass on personal data, during and after their service.
  The Processor sees to it that its collaborators are held to a duty of discretion.
  Anyone we let near your information, including freelancers, is legally obliged to keep it private.
  Supplier Personnel must be informed of the confidential nature of the Personal Data and must not publish, disclose or divulge it.
  No member of Provider's workforce may open the files without first signing a secrecy declaration.
  Personnel: bound by written confidentiality terms.
  Provider shall cause its officers, agents and employees to hold the information in the strictest confidence.
  Those working under the Processor's authority have undertaken to tell no one what they learn from the data.
  We make each team member agree, as a condition of the job, never to share customer records.
  Operators and support agents are subject to enforceable obligations of non-disclosure.
  The Processor warrants that a statutory or contractual obligation of silence rests on every person it deploys.
  Before granting credentials to an individual, Vendor takes from that individual a binding commitment to keep the data to themselves.
  Provider's technicians owe a duty of confidence in respect of everything they encounter in Customer's systems.
  Each of our employees and contractors signs a confidentiality clause on joining.
  Supplier shall take reasonable steps to ensure the reliability of its staff and that they treat the data as secret.
  The obligation of secrecy is imposed on all persons involved in performing the order and continues after they leave.
  Provider binds its people to keep Customer's information under wraps.
  Only vetted staff who have accepted written restrictions on disclosure will be assigned to the account.
  Contractor shall require all employees with access to pupil records to execute an agreement not to reveal them.
  The data may be seen only by named administrators, each of whom is gagged by contract or by law.
  Provider ensures that authorised users on its side keep their lips sealed, by signed undertaking.

security.measures + security.standard: |
  We lock your data down with encryption, access controls and backups that match how sensitive it is.
  Provider shall guard the records against loss, theft and tampering by means proportionate to the harm that could result.
  The Processor keeps defences in place that reflect current technology and the dangers to the people concerned.
  Supplier will encrypt the Data in transit and at rest, restrict log-ins, and test its defences every year.
  Vendor runs an information security programme certified to ISO 27001 that covers all Customer Data.
  The Contractor organises its operations so as to ensure the lasting confidentiality, integrity, availability and resilience of the systems.
  Provider shall take every precaution that the risks call for to stop the data being distorted, damaged or seen by outsiders.
  Your information is kept safe by firewalls, two-factor sign-in and round-the-clock monitoring, scaled to the risk.
  The Processor shall at all times meet the requirements on security of processing in Article 32.
  Supplier shall have Protective Measures that are fitting given the nature of the data and the cost of implementing them.
  Provider will harden its systems, patch them promptly and pseudonymise records wherever the risk warrants.
  Security: encryption, role-based access, logging and tested recovery, as the risk requires.
  We use industry-standard protections to stop anyone getting at, changing or wiping your data without permission.
  The data must be shielded, technically and organisationally, to a degree commensurate with its sensitivity.
  Provider shall look after the information with protections no weaker than good industry practice and suited to the threats it faces.
  Vendor shall secure its premises, networks and devices so that the likelihood and severity of harm to individuals is adequately contained.
  The Processor arranges physical, logical and procedural protection sufficient for the risk presented by the processing.
  Provider is to keep the files encrypted, backed up and out of reach of unauthorised persons.
  We design and run our platform to prevent break-ins, leaks and accidental loss, and we review those controls regularly.
  Contractor shall employ reasonable administrative, physical and technical protections consistent with NIST guidance.
  Having weighed the hazards to data subjects, Supplier has put the controls in Schedule 2 into operation and will sustain them.
  Provider must be able to restore the data quickly after an outage and must regularly test how well its protections work.
  The Processor shall defend the Personal Data from destruction, alteration and intrusion using state-of-the-art methods.
  Customer Data is stored on hardened servers under strict access control, with protection that fits the level of risk.
  Provider will keep the information safe, using locks, passwords and encryption appropriate to what it is.

security.measures: |
  The protections that we apply to your data are those in Annex 2, and we will not weaken them.
  Provider shall keep the data secure.
  Supplier will abide by the Security Schedule throughout the term.
  The Contractor shall carry out the technical and organisational steps agreed in Appendix B before processing begins.
  Vendor shall follow its information security policy when it handles Customer Data.
  We put safeguards around everything you store with us.
  The Processor is answerable for securing the data while it is in its custody and takes the steps needed to do so.
  Provider operates the controls listed in its security documentation for all hosted data.

subprocessors.authorisation + subprocessors.objection: |
  We won't hand your data to another company to work on unless you have said yes in writing first.
  Provider may not farm out any of the processing without Customer's sign-off.
  No outside firm shall be brought in to handle the data until the Controller has approved it by name.
  The Contractor needs the Client's express prior agreement before passing any part of the work to another undertaking.
  Delegation of the processing to a third party requires Customer's written blessing in each case.
  Supplier shall obtain the Customer's go-ahead before letting any other supplier touch the Personal Data.
  You allow us to use the helpers on our list, and we will give you a month's warning of any new one so that you can say no.
  The Controller gives general permission for downstream providers, subject to advance notice of changes and a right to refuse.
  Vendor shall do the work itself unless Customer agrees in writing to a named partner.
  Further entrusting of the data is allowed only with the specific written leave of the Controller.
  Sub-processors: only with prior written approval.
  Provider must ask Customer before it involves any hosting company or other service provider in the processing.
  Onward outsourcing is prohibited save with the Client's documented assent.
  Provider can bring in other firms only after telling Customer who they are and giving it 30 days to veto them.

subprocessors.authorisation: |
  You are happy for us to use the companies listed in Annex 3 to help run the service.
  Customer gives Provider leave to rely on the third-party vendors named on its website.
  The Controller hereby approves the undertakings in Schedule C as further processors.
  The Client assents to the involvement of the data centre operators named below.
  Provider has Customer's standing permission to bring in other businesses to process the data.
  By signing, you OK the suppliers that we currently use to store and deliver your data.
  The firms in the table are deemed accepted by the Controller as downstream providers.
  Customer agrees that Provider's affiliates and outside service providers may carry out parts of the processing.
  The Processor holds a blanket mandate from the Controller to outsource processing to the listed partners.
  We may call in specialist providers to handle data for us, and you consent to that.

subprocessors.objection: |
  Before we add or swap a supplier that will see your data, we'll email you, and you have 30 days to say no.
  Provider announces each new downstream provider four weeks ahead, and Customer may turn it down on reasonable grounds.
  The Controller can protest against a proposed replacement within fourteen days of being told.
  If you are unhappy with a new partner on our list, tell us and we will not use them for your data.
  Changes to the list are notified in good time so that the Client can raise concerns and block the appointment.
  Customer has ten business days from the notice to challenge the incoming vendor.
  Supplier shall give advance warning of any intended newcomer to its supply chain and shall not proceed while Customer disagrees.
  The Client may contest the intended outsourcing for good cause within two weeks of the announcement.
  You get three weeks' notice of any additional hosting firm and a chance to refuse it.
  Customer may withhold its approval of a further provider by writing to Provider before the change takes effect.

subprocessors.flow_down: |
  Any company we bring in has to sign up to the same promises that we make to you here.
  Provider shall put each of its own suppliers under a contract that mirrors this one.
  The duties in this Addendum are to be handed down, in writing, to every downstream provider.
  The Contractor ensures that the rules agreed here also apply to any undertaking that it commissions.
  Whoever works on the data for Supplier must first accept data protection terms as tough as these.
  Vendor's agreements with its hosting partners shall replicate the protections of this Schedule.
  We hold our vendors to the standards in this document by written contract.
  Each outside firm is tied by a written instrument to obligations matching the Processor's own.
  Provider will cascade these requirements through its supply chain.
  No helper gets the data until it has agreed on paper to protect it just as Provider must.
  The Processor's contract with a further processor shall in substance reproduce these clauses.
  Third parties to which Provider entrusts the data shall be made subject to like undertakings.
  Contractor shall ensure that any agent to whom it gives the information agrees to the same restrictions and conditions.
  Approved partners must give Provider written commitments that offer no less protection than Customer has here.
  What binds us under this addendum will bind our suppliers too.

subprocessors.flow_down + subprocessors.liability: |
  We put our suppliers on the same terms, and if they slip up it is on us.
  Provider shall bind every outside firm to equivalent duties and answers to Customer for that firm's defaults.
  Each downstream provider signs matching obligations, and the Processor stays on the hook for its work.
  The Contractor transfers these duties to any third party it uses and vouches for that party's compliance.
  Any approved delegate must be contracted on identical terms, with Supplier remaining accountable for it.
  Vendor will paper each partner with protections equal to these and bears the consequences of their failures.

subprocessors.liability: |
  If one of our suppliers gets it wrong, that is our problem and we answer to you for it.
  Provider stands behind the work of every firm that it brings in.
  The faults of a downstream provider count as the Processor's own.
  Supplier carries the risk of any default by those to whom it delegates the processing.
  The Contractor is liable to the Client for the third parties it commissions as for its own conduct.
  Outsourcing does not lessen Provider's responsibility to Customer.
  Vendor shall make good any loss caused by its hosting partners' failure to protect the data.
  We remain on the hook for anything our vendors do with your information.
  A breach by any of Provider's delegates is treated as a breach by Provider.
  The Processor vouches fully for the further processors that it selects.

rights_requests.help: |
  When one of your customers wants a copy of their data, or wants it fixed or erased, we'll help you sort it out.
  Provider will lend a hand whenever a person invokes their privacy rights against Customer.
  The Processor shall pass on any access or erasure demand it receives and do what is needed for the Controller to answer in time.
  Supplier shall locate, export, correct or block a person's records within five days so that Customer can reply to that person.
  If an employee asks what is held about them, Vendor will dig out the information for Customer.
  The Contractor backs the Client up in meeting the entitlements of affected persons to information, correction and portability.
  We give you tools to find, download and remove a single user's details when they ask, and we step in where the tools fall short.
  Provider shall equip Customer to honour objections, access demands and similar applications by the people concerned.
  Should a parent seek to review or amend a pupil's record, Contractor shall make the record available to the District promptly.
  The Processor takes part, as far as it is able, in the Controller's handling of petitions under Chapter III.
  Individuals' requests: forwarded within two days, with reasonable help to answer them.
  People who write to us about their data are sent to you, and we do our bit so that you can respond.
  Vendor shall carry out any rectification, restriction or deletion that Customer needs in order to satisfy an individual.
  Provider will supply whatever Customer reasonably needs to deal with a person who wishes to see, move or erase their information.
  The Supplier shall give the Customer full co-operation over any subject access request or complaint from a member of the public.
  Service Provider shall act on verifiable consumer requests that the Business relays, including requests to know, delete and opt out.
  Where a patient exercises a statutory right over their file, Provider does the technical work that lets Customer comply.
  The Processor shall maintain means by which the Controller can give effect to the rights of the persons whose data it holds.
  We'll work alongside you to answer anyone who asks to be forgotten.
  If a candidate contacts Provider to withdraw consent or obtain their data, Provider refers them to Customer and aids the reply.
  Supplier must be at Customer's disposal for answering enquiries from those to whom the data relates.
  Provider shall see that Customer is in a position to grant access, correction and erasure to data subjects within the legal time limit.
  On request we will retrieve, amend or remove what we hold on a named person so you can meet your deadline to them.
  The Contractor renders the Client all necessary aid when data subjects assert their rights.
  Vendor will promptly relay each consumer's privacy request and cooperate in resolving it.
  Provider shall play its part in responding to people who want their details corrected, handed over or wiped.

assistance.help: |
  If you need to assess the privacy risks of using us, or talk to a regulator about them, we'll give you what we know.
  Provider will contribute to Customer's risk analyses and to any advance approach to the supervisory authority.
  The Processor lends its support to the Controller's own duties on security, incident reporting and impact studies.
  Supplier shall supply input for any assessment that Customer must make before starting high-risk processing.
  The Contractor backs the Client in its obligations to secure the data, report violations to the authority and consult it beforehand.
  Vendor will help Customer to notify regulators and affected people of a breach and to evaluate the risks of new processing.
  We'll pitch in on your impact assessments, breach filings and regulator consultations.
  Provider shall answer Customer's questions so that Customer can complete a DPIA.
  Assistance: security, breach reporting, impact assessments and prior consultation.
  The Processor shall place its knowledge at the Controller's disposal for evaluating how the processing affects individuals.
  Where Customer must seek the Commissioner's opinion before processing, Supplier shall help to prepare the submission.
  Supplier shall give all reasonable help in preparing a systematic description of the operations and an evaluation of their necessity and risks.
  Provider does its share toward Customer's compliance with the Regulation's provisions on security, breach notices and prior checks.
  On request we take part in your privacy reviews of risky projects and in any follow-up with the data protection authority.
  Service Provider shall cooperate with the Business's cybersecurity audits and risk assessments by supplying relevant facts.
  The Processor shall aid the Controller in meeting the duties laid down in Articles 32 through 36.
  Vendor must furnish the technical details that Customer needs for a privacy impact review or for consulting its regulator.
  Provider will stand by Customer in keeping the data secure, telling the authorities about incidents and weighing up high-risk uses.
  So far as its information allows, the Contractor participates in the Client's assessment of consequences for data protection.
  We help you meet your own legal duties to keep data safe, report breaches and assess risk.
  Provider shall make its specialists available when Customer studies the effect of the processing on people's privacy.
  If the regulator has to be consulted before a new use of the data, Provider supports Customer in that process.

deletion.at_end: |
  When you leave us, you choose: we send your data back or we wipe it, copies included.
  Once the contract is over, nothing of Customer's stays on Provider's systems: it is handed back or shredded as Customer prefers.
  The Processor shall surrender or irreversibly destroy all files on completing the assignment.
  Within thirty days of the last day of service, Supplier will purge the records and confirm that it has done so.
  At exit Vendor gives Customer a full export and then scrubs its servers.
  After the engagement winds up, the data goes back to the Client or is securely disposed of, unless the law says it must be kept.
  We get rid of everything you uploaded 60 days after your subscription lapses.
  Provider shall hold no Personal Data once the relationship has come to a close, having first restored it to Customer if asked.
  End of contract: data returned or erased at Customer's option.
  The Contractor must, when the order has been fulfilled, deliver up all data carriers and obliterate any remaining copies.
  On parting ways, Customer may have its information repatriated or destroyed, and Provider will do as it picks.
  When the data is no longer needed for the services, Contractor shall dispose of it or transfer it to the District.
  Supplier's last task under this Agreement is to remit the Personal Data to the Customer and clear it from every medium.
  Following wind-down, Provider overwrites all Customer Content, and backups age out within 90 days.
  The Processor relinquishes the data at the close of the mandate and keeps no duplicate.
  If you cancel, you can download your records for a month, and then we permanently remove them.
  Provider will render the information unrecoverable, or migrate it to Customer, as soon as the project concludes.
  Upon the lapse of the main contract, all personal data is restituted to the Controller or eliminated.
  Vendor shall certify in writing that all copies were sanitised after the services stopped.
  When our work for you is done, your files are yours to take, and whatever is left with us is erased.
  At offboarding the Supplier shall, as the Customer directs, give back the data or put it beyond use.
  No later than 45 days after the final invoice period, Provider clears Customer's tenancy of all personal information.
  The data does not outlive the contract: Provider returns it or deletes it, whichever Customer wants.
  After the services have been provided the Processor shall at the Controller's election hand over or annihilate the data sets.

audit.audits + oversight.steps: |
  You, or someone you hire, can come and check how we look after your data.
  Provider shall open its premises and systems to Customer's examiners on reasonable notice.
  The Controller is entitled to satisfy itself on site, during business hours, that the Processor keeps to this contract.
  Supplier will host a visit by Customer's reviewers once a year and answer their questions.
  The Client may carry out checks at the Contractor's place of business, itself or through an expert.
  Vendor submits to examination of its facilities and practices by Customer or an independent firm of Customer's choosing.
  Customer's representatives may enter Provider's data centres to verify how the data is handled.
  The Processor shall tolerate and take part in controls performed by the Controller.
  If our reports don't satisfy you, you're welcome to send in an assessor.
  Audit: once a year on 30 days' notice, by Customer or its nominee.
  Provider's doors are open to Customer for the purpose of testing compliance with this Addendum.
  Customer may have Provider's processing operations reviewed by an outside specialist, and Provider will cooperate.
  Processor shall allow and cooperate with reasonable assessments by Controller or its designated assessor.
  The Authority may look over the Supplier's sites, equipment and logs to see that these terms are being kept.
  We let you look under the hood, in person or remotely, to confirm we're doing what we promised.
  On-site verification by the Controller shall be made possible at any time after prior appointment.

audit.information: |
  Ask, and we'll show you the paperwork that proves we keep these promises.
  Provider shall produce on demand whatever Customer needs to be satisfied that this Addendum is being honoured.
  The Processor keeps proof of its compliance and hands it to the Controller when asked.
  Supplier will complete Customer's due diligence questionnaires and share its latest certificates.
  The Contractor shall account to the Client, with suitable documents, for its observance of these duties.
  Vendor shall open its compliance records to Customer on request.
  Each year we send you our independent assurance report and penetration test summary.
  Provider must be able to substantiate to Customer that it meets Article 28, and shall do so on request.
  Upon reasonable request, Processor shall disclose everything in its possession that shows it has met its obligations.
  Customer may call for copies of the policies, logs and test results that evidence Provider's conformity.
  The Processor shall give the Controller the details required to confirm that the agreed rules are followed.
  We answer your written questions about how we comply within 20 days.

audit.audits + audit.information + oversight.steps: |
  We'll show you proof that we follow these terms and let you or your auditor come and see for yourselves.
  Provider shall hand over evidence of its compliance and admit Customer's inspectors to its sites.
  The Processor opens its books and its premises so that the Controller can verify observance of this agreement.
  Supplier will document its conformity on request and undergo reviews, including visits, by Customer or its agent.
  Customer may examine Provider's records and facilities, and Provider shall supply whatever is needed to show that it keeps these commitments.
  The Contractor furnishes the proofs that the Client requires and enables checks on the spot.
  Vendor must answer compliance questions, produce supporting documents and accommodate on-site examinations.
  You can ask for our compliance records and check our operations in person once a year.

breach_notice.notice: |
  If your data is leaked, lost or hacked, you'll hear from us within a day.
  Provider shall sound the alarm to Customer as soon as it learns that the data has been exposed.
  The Processor signals any violation of the security of the data to the Controller within 24 hours.
  Supplier will phone and write to Customer immediately on discovering that records have gone astray.
  Any compromise of Customer Data must be escalated to Customer's security contact without undue delay.
  Vendor shall disclose to Customer, within 48 hours, any intrusion that affects personal information.
  Should an outsider get at the files, Provider gets in touch with Customer right away.
  Incidents: reported to Customer within 36 hours of detection.
  The Contractor makes a report to the Client forthwith if data has come into the hands of unauthorised persons.
  We won't sit on bad news: you will know of a breach as soon as we do.
  Customer is to be apprised promptly of any event in which its data is stolen, altered or wrongly revealed.
  On finding that something has gone wrong with the security of the data, Provider tells Customer at once what happened.
  Contractor shall give the District immediate word of any unauthorised release of pupil records.
  The Processor shall escalate a suspected or actual Data Loss Event to the Controller straight away.

particulars.purpose: |
  We handle the data so that we can run your payroll.
  The work consists of storing, indexing and searching Customer's support tickets.
  What we do: host your online shop and send order confirmations.
  The assignment covers the scanning and archiving of the Client's personnel files.
  Provider is engaged to operate an appointment booking system, which involves collecting and storing personal data.
  The data is processed to deliver email campaigns for Customer and to measure their results.
  Why: to provide, maintain and support the analytics platform.
  The object of the commission is the remote maintenance of the Controller's accounting software.
  Operations performed: collection, storage, retrieval and erasure for recruitment management.
  This Addendum concerns Provider's transcription of recorded calls for quality assurance.
  Customer entrusts the data to Provider for fleet tracking and route planning.
  The Processor's task is to print and post invoices for the Controller.

particulars.duration: |
  We hold the data for as long as you have an account.
  The processing runs from the start date until the main contract ends.
  How long: the subscription period plus thirty days.
  The assignment is open-ended and ends together with the service agreement.
  Provider will handle the data for three years from signature.
  These activities go on while the Order is in force.
  The commission is limited in time to the life of the principal contract.
  Processing starts at go-live and stops when the last statement of work is complete.
  This arrangement lasts as long as Provider has any of the personal data.
  Time frame of the processing: 24 months, renewable.

particulars.data_types: |
  The records contain names, home addresses, salaries and bank account numbers.
  What data: login details, device identifiers and usage history.
  The information involved is contact details, order history and payment status.
  Affected are master data, communication data and contract billing data.
  The files hold dates of birth, diagnoses, prescriptions and insurance numbers.
  Data covered: CVs, interview notes and references.
  It consists of voice recordings, phone numbers and location traces.
  The Personal Data is made up of identification data, grades and attendance.
  Fields processed include name, job title, photograph and badge number.

particulars.people: |
  The data is about Customer's staff and job applicants.
  Whose data: your shoppers and newsletter readers.
  The people concerned are patients and their next of kin.
  Those affected are the Client's tenants, suppliers and contact persons.
  The records relate to pupils, parents and teachers.
  Individuals covered: drivers, dispatchers and recipients of deliveries.
  It concerns current and former members and donors of the Controller.
  The persons in question are visitors to Customer's website and callers to its help line.

particulars.data_types + particulars.people: |
  The data comprises the names, emails and purchase histories of your customers.
  Provider will receive employees' bank details, tax codes and pay rates.
  The records are those of patients and include contact details and treatment notes.
  We hold your guests' names, passport numbers and booking dates.
  It covers applicants and referees, and their CVs, phone numbers and test scores.
  The information is students' names, marks and attendance, and their guardians' addresses.

particulars.purpose + particulars.duration: |
  Provider hosts and backs up Customer's HR system for the life of the main agreement.
  For as long as you subscribe, we store and analyse the data to give you sales reports.
  The processing consists of running the loyalty scheme and lasts until the contract ends.
  The Contractor is commissioned to operate the Client's call centre for two years.

particulars.purpose + particulars.data_types + particulars.people: |
  To send your newsletters we use your subscribers' names and email addresses.
  Provider handles drivers' licence numbers and location data in order to schedule deliveries.
  The service stores members' contact and payment details so that Customer can collect dues.

particulars.purpose + particulars.duration + particulars.data_types + particulars.people: |
  While the contract runs, we keep your staff's names, hours and pay details so as to produce rotas and payslips.
  Provider will, for the subscription term, store patients' contact details and appointment history to send reminders.
  The engagement covers three years of hosting tenants' names, addresses and rent records for property management.
  Until the Order expires the Processor analyses shoppers' identifiers and baskets for the purpose of fraud screening.
  This covers customer names, emails and chat logs, handled to provide support, for as long as you use the service.
