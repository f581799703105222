# Model-written, model-labelled clauses in the registers of law firms, translations and online terms.
instructions.only: |
  Provider shall process Customer Personal Data only in accordance with Customer's documented instructions.
  The Processor shall not process the Personal Data otherwise than on the Controller's written directions.
  Supplier will handle the Data solely as directed by the Customer in writing.
  We process your data only as you tell us to, in this agreement or through the dashboard.
  The Contractor processes personal data exclusively as contractually agreed or as ordered by the Client.
  The Provider acts only on the written orders of the Client, including as regards transfers abroad.
  Vendor shall use the information only as Customer directs and for no purpose of its own.
  We only do things with your data when you have told us to in writing.
  The Processor is bound by the directives of the Controller and may not use the data on its own account.
  Provider shall act on nothing but Customer's documented directions when handling the records.
  The data is handled as Customer says and in no other way, unless the law requires it.
  Supplier shall not do anything with the Personal Data that the Customer has not told it in writing to do.
  Your written instructions are the only basis on which we touch the data.
  Provider will follow Customer's written directions, and only those, in relation to the data.
  The Processor shall carry out only such operations as the Controller has requested in a documented form.
  Customer's documented orders set the limits of what Provider may do with the information.
  Vendor may work with the Data only to the extent that Customer has so directed.
  We take direction from you, and only you, on how the data is used.
  The Contractor shall make no independent decision about the data and shall proceed as the Client stipulates.
  Provider's processing shall at all times be governed by and limited to the Customer's written mandate.
  Absent a legal obligation, Supplier does nothing with the data except what Customer has put in writing.
  To process the data only as the Controller has documented.
  We stay within your instructions.
  Provider shall treat the Agreement and Customer's later written requests as its sole authority for processing.
unlawful_instructions.warning: |
  Provider shall immediately inform Customer if, in its opinion, an instruction infringes Data Protection Laws.
  If we believe that one of your instructions is illegal, we will let you know before acting on it.
  The Processor shall notify the Controller forthwith where it considers a direction to be contrary to the GDPR.
  Where an order appears to it to be unlawful, the Contractor shall point this out to the Client without delay.
  Supplier will promptly raise any concern that a Customer direction would breach privacy law.
  Think an instruction of yours breaks the law? We'll say so at once.
  If a direction strikes Provider as unlawful, Provider says so immediately.
  Vendor shall alert Customer if it cannot lawfully do what Customer has asked.
  Should we think that something you tell us to do is not allowed under the GDPR, we will tell you.
  The Provider must advise the Client without delay of any order which, in its estimation, violates data protection provisions.
  If it suspects that a request would be illegal, Provider will stop and check with Customer.
  To alert the Controller at once to any instruction that seems to breach the law.
  Provider will call out any direction that it believes is not lawful.
  An order that the Processor regards as infringing shall be reported back to the Controller immediately.
  If what you ask would put us in breach of data protection law, we'll get in touch right away.
  Supplier shall question in writing any requirement of the Customer that it believes the Legislation does not permit.
staff_confidentiality.bound: |
  Provider shall ensure that persons authorised to process the data are under an appropriate duty of confidentiality.
  Everyone who works for us and can see your data is bound to keep it secret.
  The Processor shall deploy only employees who have been obligated in writing to confidentiality.
  Supplier's personnel with access to the Data have signed non-disclosure agreements.
  Our staff and contractors must keep your data confidential, and their contracts say so.
  Vendor shall bind each individual who handles the information to secrecy.
  Only people who have promised to keep it confidential get access.
  Each person acting for Provider is subject to a contractual or professional obligation not to disclose the data.
  The Contractor's workers have given written undertakings of secrecy, which survive their engagement.
  Provider will not let anyone handle the records who is not under a duty to keep them private.
  All engineers, analysts and support agents sign confidentiality terms before they are given access.
  To have its employees commit to keeping the data secret.
  Provider's people are under binding obligations to say nothing about the data to outsiders.
  Access shall be confined to staff who have entered into a deed of confidence.
  We have everyone on the team sign a privacy pledge that forbids disclosure.
  Whoever touches the data on the Processor's behalf has first been placed under an oath of secrecy.
  Supplier guarantees the discretion of its personnel, each of whom has signed an undertaking to that effect.
  Confidentiality agreements are in place with all personnel who may come into contact with the data.
security.measures + security.standard: |
  Provider shall implement appropriate technical and organisational measures to ensure a level of security appropriate to the risk.
  We protect your data with encryption, strict access controls and regular security testing.
  The Processor shall take the measures required by Article 32, having regard to the state of the art.
  Supplier shall maintain safeguards designed to prevent unauthorised access to, or loss of, the Data.
  Vendor will keep the information secure by means suited to its sensitivity, including encryption and multi-factor authentication.
  The Contractor shall secure the data against accidental or unlawful destruction, loss and disclosure.
  Data is encrypted in transit and at rest, and access is logged and limited by role.
  Provider keeps up protections, both technical and organisational, that fit the risks involved.
  We keep your data safe in ways that suit the risk, such as encrypting it and testing our systems.
  The Processor's systems and procedures shall offer protection adequate to the dangers of the processing.
  To put in place security that is proportionate to the risk, including pseudonymisation and backups.
  Provider shall apply controls that preserve the confidentiality, integrity and availability of the records.
  Supplier will use firewalls, encryption, physical locks and staff procedures to keep the Data from harm.
  Our security is built to match the risk: encrypted storage, least-privilege access and yearly penetration tests.
  The Provider shall take all useful precautions, in view of the nature of the data, to preserve its security.
  Vendor shall maintain a written security program with controls reasonable for the volume and nature of the data.
subprocessors.authorisation + subprocessors.objection: |
  Provider shall not engage a sub-processor without Customer's prior written consent.
  We will not let another business process your data without your written permission.
  The Contractor may commission other companies only with the Client's prior approval.
  No third party may be used to process the Data unless the Customer has first agreed in writing.
  Supplier shall not pass any of the work to anyone else without written authority from the Customer.
  Provider may use the providers listed, and will give notice of any addition so that Customer can object.
  Another firm is brought in only if you approve it first.
  Vendor must get Customer's written OK before it shares the data with an outside service.
subprocessors.authorisation: |
  Customer grants Provider a general authorisation to engage sub-processors.
  You agree to our using the service providers named on our list.
  The Client consents to the commissioning of the companies set out in Annex 2.
  The third parties in Schedule 3 are approved to process the Data.
  You give us permission to use other companies for hosting and email delivery.
  Provider is allowed to involve the outside firms that Customer has accepted in the Order.
subprocessors.objection: |
  Provider shall give thirty days' notice of any new sub-processor, during which Customer may object.
  We will tell you before we bring in a new company, and you can object.
  The Client shall be informed of any planned change of service provider and may oppose it.
  Customer may object in writing to an added or replacement vendor within 15 days.
  If we want to use someone new, we'll give you notice and time to say no.
  The Controller is given the chance to refuse each further firm before it starts work.
subprocessors.flow_down: |
  Provider shall impose on each sub-processor the same data protection obligations as are in this Addendum.
  Every company that we use is bound by a written contract with the same duties as ours.
  The Contractor shall contractually oblige each commissioned firm to the same extent as it is itself obliged.
  Any such third party must sign terms no less protective than these.
  Supplier will have a written agreement with each outside provider containing equivalent safeguards.
  They must agree to the same rules that we have.
  Each of them is held by contract to obligations at least as strict as those in this Schedule.
  Provider passes these commitments on to anyone it hires to process the data.
subprocessors.flow_down + subprocessors.liability: |
  Provider shall bind each sub-processor to equivalent terms and remains liable for its performance.
  We make them sign the same terms, and we are responsible for what they do.
  Any such firm shall be placed under identical obligations, and the Contractor answers for it.
  Those companies are held to these same commitments by contract, and their mistakes count as ours.
subprocessors.authorisation + subprocessors.objection + subprocessors.flow_down: |
  Provider may use another company only with Customer's prior written approval and under a contract with the same duties as these.
  We won't bring in an outside firm unless you agree first and it signs up to these same terms.
  No part of the processing shall be delegated without the Controller's written consent and a contract imposing identical obligations on the delegate.
  The Contractor engages third parties only after the Client's approval and binds them to the obligations of this agreement.
  Customer permits the listed vendors, will be told of new ones in time to object, and each will be bound by equivalent terms.
  Before anyone else handles the data, Supplier must have Customer's sign-off and must pass these obligations down in writing.
subprocessors.liability: |
  Provider remains fully liable to Customer for the performance of each sub-processor.
  We are responsible for the companies we use as if we had done the work ourselves.
  The Contractor shall answer for any failure of a commissioned firm.
  Supplier stays accountable for the acts and omissions of those third parties.
rights_requests.help: |
  Provider shall assist Customer in responding to requests from data subjects to exercise their rights.
  If someone asks you for their data or wants it deleted, we will help you answer.
  The Contractor shall support the Client in dealing with applications by affected persons for access, rectification or erasure.
  Supplier will help the Customer to handle requests that individuals make about their information.
  Vendor shall provide the means for Customer to access, correct, export and delete an individual's records on that individual's request.
  When people use their privacy rights, we help you respond on time.
  The Processor forwards any request from a person concerned and helps the Controller to fulfil it.
  Provider will give Customer what it needs to answer a person who asks to see, fix or erase their records.
  To help the Controller answer those who exercise their rights of access, objection and portability.
  If one of your users asks what you hold about them, we'll pull it together for you.
  Provider shall cooperate so that Customer can honour the rights that the law gives to individuals.
  Where a member, tenant or employee asks for a copy or correction of their file, Supplier shall do what Customer needs in order to comply.
  We make it possible for you to deal with access and deletion requests, and help if you get stuck.
  The Provider shall lend its assistance, by suitable technical means, in following up requests from the persons concerned.
assistance.help: |
  Provider shall assist Customer with data protection impact assessments and prior consultations.
  We will help you with your security duties, breach notifications and privacy risk assessments.
  The Contractor shall support the Client in notifying the authority of violations and in assessing the consequences of the processing.
  Supplier will give the Customer the information it needs to assess high-risk processing and to consult the regulator.
  Vendor shall help Customer meet its obligations to secure the data and to report incidents to authorities and individuals.
  If you have to do a privacy risk review or go to the regulator first, we'll help.
  The Processor cooperates in the Controller's risk evaluations and in its dealings with the supervisory authority before processing starts.
  To help the Controller carry out impact analyses and consult the authority.
  Provider will support Customer's breach reports, risk assessments and regulator enquiries with the facts that it has.
  We give you a hand with the paperwork when you need to tell a regulator about a breach or assess a risky use of data.
  Supplier shall provide such input as the Customer reasonably needs to evaluate the privacy implications of the Services.
  Provider helps Customer to fulfil its own security, incident notification and assessment obligations.
deletion.at_end: |
  On termination Provider shall, at Customer's choice, delete or return all Personal Data.
  When our contract ends we will give your data back or delete it, whichever you prefer.
  After completion of the work the Contractor shall hand over or destroy all documents and data.
  Supplier will erase the Data, and all copies, within 30 days after the Services stop.
  Once you stop being a customer, we return your records and wipe our copies.
  At the close of the engagement Vendor shall ship the files back or shred them, as Customer decides.
  When the job is finished, everything goes back to Customer or is destroyed.
  To return or destroy the data when the service is over.
  Provider shall keep nothing after the Agreement ends, except what the law makes it keep.
  If we part company, tell us whether you want the data exported or erased and we will do it.
  Upon cessation of the services the information shall be restored to the Client and effaced from the Provider's systems.
  Thirty days after your plan runs out, we delete everything in your workspace.
  On exit, the records are transferred to Customer or its new supplier and then securely wiped.
  The Processor's copies shall be destroyed when the purpose of the processing has been achieved.
audit.audits + oversight.steps: |
  Provider shall allow for and contribute to audits and inspections by Customer or its auditor.
  You may audit us once a year, yourself or through an independent expert.
  The Client is entitled to carry out on-site checks of the Contractor's compliance.
  Supplier shall give the Customer and its advisers access to its premises to verify compliance.
  Customer may visit Provider's facilities to examine how the data is protected.
  We will let you, or a firm that you choose, inspect our systems.
  Vendor shall cooperate with reviews of its practices that Customer or its agent conducts.
  The Controller may convince itself of the Processor's compliance by visits and spot tests.
audit.information: |
  Provider shall make available all information necessary to demonstrate compliance with this Addendum.
  We will give you the information you need to check that we are doing what we say.
  The Contractor shall on request provide the Client with evidence that it has fulfilled its obligations.
  Supplier will share records showing that it complies with this Schedule.
  On request Vendor provides its SOC 2 report and answers security questionnaires.
  If you want proof that we comply, just ask and we will send it.
audit.audits + audit.information + oversight.steps: |
  Provider shall supply the information needed to show compliance and shall permit audits, including inspections.
  We'll give you evidence that we stick to this agreement, and you can send someone to check.
  The Contractor shall prove its compliance on request and accept inspections by the Client or an examiner whom it appoints.
  Supplier shall let the Customer see its records and visit its sites to confirm that these terms are met.
  To provide proof of compliance and submit to checks by the Controller.
  On reasonable notice Vendor will show Customer its compliance documents and let Customer's assessor on site.
breach_notice.notice: |
  Provider shall notify Customer without undue delay after becoming aware of a Personal Data Breach.
  If your data is exposed or stolen, we will tell you within 48 hours.
  The Contractor shall inform the Client immediately of any security failure affecting the data.
  Supplier will report any leak or loss of the Data to the Customer within one working day.
  If we get hacked, we'll let you know as soon as we can.
  Vendor shall contact Customer promptly when it discovers that someone has accessed the records without authority.
particulars.purpose: |
  The purpose of the processing is to provide the learning platform.
  Provider processes the data in order to manage Customer's bookings.
  We use the data to run the help desk for you.
  The subject of the order is the hosting and operation of a customer database.
  The service involves storing and transmitting messages on Customer's behalf.
  Nature of the work: collection, analysis and reporting of survey answers.
particulars.duration: |
  The processing continues for the term of the Agreement.
  We keep doing this until your subscription ends.
  The order runs for the same time as the main contract.
  Processing lasts for twelve months and any renewal.
  The data is handled for so long as the Services are supplied.
particulars.data_types: |
  The personal data consists of names, email addresses and IP addresses.
  The data includes contact details, payroll figures and absence records.
  We handle names, phone numbers, delivery addresses and order details.
  Kinds of data: identity, financial and health information.
particulars.people: |
  The data subjects are Customer's employees and clients.
  It is about your customers and the people who visit your site.
  The individuals involved are students and teaching staff.
  The data belongs to policyholders, claimants and witnesses.
none: |
  Customer shall process personal data in accordance with the law and give only lawful instructions.
  Provider shall keep a record of the instructions that it receives.
  Instructions are given through the admin console or by email.
  Provider will process the data in order to comply with its own legal obligations.
  Provider will process the data as it considers appropriate.
  Provider shall process personal data fairly, lawfully and with care.
  Provider will carry out instructions without reviewing their legality.
  Provider shall tell Customer if a change in the law affects the fees.
  Provider shall notify Customer of any legally binding request from a public authority.
  Provider's employees receive regular instruction in data protection.
  Only a small number of our engineers can access production systems.
  Provider shall supervise its staff and discipline any who misbehave.
  Provider will appoint an account manager as Customer's contact.
  Staff wear identity badges and visitors are escorted.
  We may publish Customer's name as a reference.
  Security is a shared responsibility, and you must choose strong passwords.
  Customer shall assess whether the Service is secure enough for its data.
  Provider may describe its security practices on its website.
  Provider aims to improve its security over time.
  We work with other companies to deliver the service.
  Our current hosting provider is located in Ireland.
  We may add new suppliers at any time and will update the list afterwards.
  Our suppliers have their own terms, which we do not control.
  Provider will pay its subcontractors on time.
  If a person contacts us about their data, we will tell them to contact you.
  Customer handles all complaints and requests from its own customers.
  Provider may charge for time spent on requests.
  Provider answers requests about its own marketing lists as a controller.
  Provider is not expected to take part in Customer's risk assessments.
  Customer carries out its own impact assessments and consults the regulator where necessary.
  Provider will assist with onboarding and training.
  Provider will give reasonable help with troubleshooting.
  After termination the data may be archived at Provider's discretion.
  When the contract ends, your access to the service stops.
  Backups are taken nightly and kept for thirty days.
  Provider shall delete duplicate or corrupt records that it finds.
  Either party may end this Addendum on three months' notice.
  Provider shall restore lost data from its latest backup.
  On termination each party shall return the other's Confidential Information.
  What happens to the data afterwards will be discussed at the time.
  Customer has no right to enter Provider's premises.
  Audits take place in business hours and no more than once a year.
  Provider is certified to ISO 9001.
  Provider will hold a service review meeting with Customer each quarter.
  Provider publishes a status page and a yearly transparency report.
  Provider conducts internal reviews of its compliance.
  You can trust us to keep these promises.
  Provider will keep a log of security incidents.
  After an incident Provider will review what went wrong and fix it.
  Customer decides whether to notify individuals of a breach.
  The Customer has engaged the Supplier under a services agreement, and the parties wish to record their duties on personal data.
  You are the controller and we are your processor.
  In this document "we" is the provider and "you" is the customer.
  This schedule applies whenever Provider handles personal data for Customer.
  The GDPR applies to the processing.
  We store the data in Germany and do not send it outside Europe.
  Each party bears its own costs of complying with this Addendum.
  Disputes go first to the parties' senior managers.
