# Model-written, model-labelled clauses, one a line, under the parts of terms.yaml that they give.
assistance.help: |
  In drawing up a data protection consequence assessment and in any preceding consultation of the supervisory authority, the Contractor has to cooperate to the necessary extent.
  The Provider accompanies the Client in the realisation of impact analyses relative to private life and, the case arising, in referring them to the control authority.
  The Provider lends assistance to the Client for the notification of violations to the authority and their communication to the persons concerned.
  When Customer must perform a DPIA or consult the supervisor beforehand, Supplier gives the cooperation that can reasonably be demanded.
  Supplier assists Customer with meeting its security duty and its duty to report data leaks, considering the information that Supplier has.
  The Data Processor shall support the Data Controller with risk assessments, consequence analyses and prior hearing of the inspectorate.
  The Supplier furnishes every useful support for the evaluation of impact and for the eventual preventive consultation of the Guarantor.
  The Provider shall give support to the Client in the evaluations of impact and in the previous consultations to the Agency, when these proceed.
  The Processing Entity cooperates with the Administrator in discharging the duties specified in art. 32-36 of the GDPR.
  On request the Provider takes part in the Customer's impact assessments and in its notifications of security violations to the competent commissioner.
  As regards data security, breach reports, impact assessment and prior consultation, the Vendor stands at the Principal's side with the information available to it.
  The Vendor supplies the inputs which the Principal requires for its duties under Art. 33 to 36 GDPR.
  When needed, the Contractor participates in preparing the Customer's impact assessment and in the advance hearing of the Ombudsman.
  Doing a data protection impact assessment, or checking with your regulator first? We'll help with the parts that involve us.
  We'll also help you meet your own duties to keep things secure and to tell regulators and respondents about a breach.
  If your privacy team is writing a DPIA, we'll walk them through our data flows and answer their questions.
  Where the law expects you to weigh up privacy risks or report an incident to the regulator, we'll give you a reasonable hand.
  Count on us for reasonable help with Articles 32 to 36, which cover security, breach reporting and impact assessments.
  We'll share what we know to support your impact assessments and any follow-up conversation with your data protection authority.
  After an incident we'll help you work out what to tell the authorities and the people affected, and we'll help with DPIAs too.
audit.audits + audit.information + oversight.steps: |
  Supplier cooperates with audits by or on behalf of Customer and timely makes available all supporting data that are relevant for showing compliance.
  The Provider renders account of its compliance upon request and tolerates on-site examinations by the Customer or a mandated specialist.
  You get whatever records you need to verify our compliance, and if they leave doubts you can run an audit of your own.
  We'll open up our compliance records to you and take part in any reasonable inspection you arrange.
audit.audits + oversight.steps: |
  The Client has the right, after timely registration, to convince itself of the observance of this agreement by spot checks in the Contractor's business operation.
  The Client may proceed, or have an independent cabinet proceed, to any verification on documents and on site of the respect of the present obligations.
  Customer is entitled to have compliance checked once per calendar year by an independent registered IT auditor.
  The Data Controller or its representative has access to carry out supervision, hereunder physical inspection of the localities where the processing happens.
  The Supplier consents to periodic verifications by the Controller, also through inspections at its seats, upon forewarning of ten working days.
  The Provider shall permit the revisions and inspections that the Client, or another auditor authorised by it, deems opportune to realise.
  The Administrator has the right of control, realised in working hours and with minimum seven days' forewarning, whether the data are processed in accordance with the Agreement.
  Persons designated by the Administrator are entitled to enter the rooms in which the data are processed and to look into the IT systems.
  The Customer and its external revision body have at all times a right of inspection and examination regarding the Provider's processing.
  The Principal is granted the right of viewing and control of the data processing facilities, also through third parties commissioned by it.
  The Customer has the right to audit the Contractor's operations by announcing about it fourteen days beforehand.
  If you'd like to audit us, or send a professional to do it, give us a month's notice and we'll make time.
  Once a year you can inspect how we run things, either remotely or by visiting our office.
  You're welcome to check up on us, including by sending an independent inspector during office hours.
  You have the right to audit our handling of your list, and we'll cooperate properly when you do.
  Can you audit us? Yes, you or an auditor you choose can review our systems and practices with reasonable notice.
  If our reports aren't enough, you can come and see for yourself, or appoint someone to inspect us.
audit.information: |
  The Contractor undertakes to give the Client on demand the necessary particulars and to furnish proof of the implementation of its duties.
  The Provider holds at the disposal of the Client the documentation permitting to justify the respect of all its engagements.
  At first request Supplier hands over a statement and underlying documents from which it appears that it keeps to these arrangements.
  The Data Processor shall yearly send the Data Controller an assurance report from an independent third party showing that this agreement is complied with.
  Upon simple request the Supplier exhibits the documentation apt to prove the exact fulfilment of the obligations deriving from the appointment.
  The Supplier transmits annually to the Controller a written relation attesting the fulfilments performed in execution of the present deed.
  The Provider shall facilitate to the Client as much information as is precise to accredit the fulfilment of this contract.
  On each call the Processing Entity gives written explanations and documents indispensable for showing fulfilment of its duties.
  The Provider evidences the observance of this agreement by suitable means, namely certificates and examination reports, which it delivers on demand.
  Those pieces of information which are needed to monitor observance of the obligations named here are placed at the Principal's disposal by the Vendor.
  The Contractor gives to the Customer's use all such clarifications by which following of this appendix can be shown.
  Need evidence that we're living up to this agreement? Email us and we'll send over what you need.
  We'll fill in your compliance questionnaire and share our latest audit report so you can confirm we do what we say.
  Any time you ask, we'll give you the information that shows we're holding up our end of this agreement.
  We keep notes on how we meet these commitments, and we'll share them with you on request.
  We'll provide the policies, certificates and straight answers you need to satisfy yourself that we comply.
  Just ask if you need documentation demonstrating that we meet Article 28, and we'll get it to you.
breach_notice.notice: |
  Violations of the protection of the Client's data are to be reported by the Contractor without culpable hesitation after they become known.
  Any violation of Data is brought by the Provider to the knowledge of the Client in the best delays and at the latest forty-eight hours after its discovery.
  Supplier reports a data leak to Customer's contact person without unreasonable delay, though ultimately within 24 hours after discovery.
  The Data Processor shall notify the Data Controller of a personal data incident without unnecessary delay, and if possible within 36 hours of getting knowledge of it.
  The Supplier informs the Controller via certified e-mail of every data breach, timely and in any case within and not beyond 24 hours from knowledge.
  The Provider shall communicate the security breaches of which it has knowledge without undue dilation and in a maximum term of 48 hours.
  After ascertaining an infringement of data protection, the Processing Entity reports it to the Administrator not later than within 24 hours.
  Every suspicion of a leak of the entrusted data shall be immediately reported to the Administrator's data protection inspector.
  The Provider reports to the Customer as rapidly as possible any violation of data security that touches Mandate Data.
  The Vendor gives immediate notice to the Principal of serious operational disturbances and of any unlawful obtaining of order data by third parties.
  The Contractor must announce an information security violation concerning the register to the Customer right after having received knowledge of it.
  If someone gets into your responses who shouldn't, we'll email you quickly, and never more than 48 hours after we find out.
  As soon as we know about a breach affecting your events, we'll contact your account owners with what we've learned so far.
  If client details are ever lost or stolen on our watch, we'll tell you without dragging our feet.
  Bad news shouldn't wait, so we'll notify you within 72 hours of discovering that subscriber info has been compromised.
  If one of our vendors tells us your list was exposed, we'll pass that on to you straight away.
  You'll hear from us within one business day of our learning that Team Data was leaked, altered or destroyed.
  If we discover a security incident involving your conversations, we'll let you know as fast as we can and keep you posted.
deletion.at_end: |
  After conclusion of the contractual work, all documents and data stocks which came into the Contractor's possession are to be handed out to the Client or destroyed in a data-protection-compliant manner.
  Test and reject material as well as data carriers left with the Contractor shall be given back or destroyed at the latest upon ending of the order.
  At the issue of the Contract, for whatever cause, the Provider proceeds, at the Client's option, to the restitution or the destruction of the Data.
  In the frame of reversibility, the files are remitted to the Client in an exploitable format, after which the Provider destroys all copies and draws up minutes thereof.
  Upon ending of the Main Agreement Supplier shall, such at the choice of Customer, deliver back or definitively destroy all Personal Data.
  When the agreement ceases, the personal information shall be delivered back and thereafter deleted so that it cannot be recreated.
  At the act of cessation of the relationship, the Supplier provides for the restitution or integral cancellation of the data, save conservation obligations of law.
  Once the rendering is fulfilled, the Provider must devolve to the Client the data and the supports where they figure, erasing them from its equipment.
  Finalised the commission, the Provider shall destroy the data and certify it, conserving only a blocked copy while legal responsibilities may derive.
  Within 14 days from dissolution of the Agreement the Processing Entity, dependent on the Administrator's decision, removes or returns the data and liquidates their copies.
  At contract end the Provider transfers the Mandate Data to the Customer or a designated successor and subsequently deletes its own holdings irrevocably.
  After termination the Vendor is obliged to hand over all processing results and records containing data, or to destroy them on the Principal's behalf.
  At the ending of the service the Contractor, according to the Customer's selection, either returns the material or disposes of it securely, backup copies included.
  If the Customer has not asked for return within ninety days of expiry, the Contractor destroys the personal data unless legislation obliges to preserve it.
  Close your workspace and we'll erase all your responses within 30 days, after giving you the chance to download them.
  After you cancel, we purge your events from live systems in a week and from backups in five weeks.
  If you decide to move on, just tell us whether you'd like your client list sent back or deleted, and we'll do it.
  We don't hang on to client details once your grace period is up; every copy is wiped unless the law says otherwise.
  When your account ends, you can take your list with you, and then we permanently delete our copy.
  What happens when you leave? We return Team Data as a spreadsheet or destroy it, whichever you prefer.
  Once we've parted ways, we'll clear all Customer Content off our servers, or send it back first if you ask.
  Ninety days after cancellation your inbox is gone for good, because we delete it along with its backups.
instructions.only: |
  The handling of the data by the Contractor takes place exclusively within the framework of the agreements made and according to the Client's directives.
  Copies or duplicates are not produced, and the data are not otherwise used by the Contractor, unless the Client has so instructed.
  The Provider engages itself to treat the Data in conformity with the sole written instructions of the Client and forbids itself any other exploitation.
  Supplier has no say over the Personal Data and processes these solely by order of and according to the written directions of Customer.
  The Data Processor may only act after documented instruction from the Data Controller, unless national law demands something else.
  The Data Processor shall follow the routines and instructions which the Data Controller at any time has decided, and may not process the information in another way.
  The Supplier is held to attain scrupulously to the instructions imparted by the Controller with the present deed and to those subsequently communicated in writing.
  The Provider obliges itself to treat the data uniquely according to the Client's indications, in no case applying them to its own ends.
  The Processing Entity processes the entrusted data exclusively on the documented order of the Administrator, whereby this Agreement is deemed such an order.
  The Provider processes the Mandate Data solely as instructed by the Customer; deviating statutory duties remain reserved.
  The Vendor may correct, delete or otherwise process the order data not on its own authority, but only upon written order of the Principal.
  The Vendor is bound by instructions with respect to the order data, also as concerns their transmission to a third country.
  The Contractor has no right to handle the register otherwise than in the way the Customer has instructed in writing.
  You're in charge of your responses, and we only touch them in the ways you've told us to, through the app or in writing.
  We won't do anything with respondents' details that you haven't asked for, unless a law forces our hand.
  Your project settings and this DPA are your instructions, and we stick to them whenever we handle event data.
  Think of us as your back office: we act on your say-so and never decide for ourselves what to do with client details.
  We follow your written directions about client details, and if a law makes us do something different we'll tell you first where allowed.
  It's your list, so we process it only when and how you direct us to.
  Will we use Team Data our own way? No, we handle it strictly on your documented instructions.
  You call the shots on Customer Content, and we'll process it just as you've set out here or later tell us in writing.
particulars.data_types: |
  Affected by the order are personal master data, communication data, contract billing data and planning and control data.
  The data concerned are those relating to civil status, professional life, remuneration and bank coordinates, as well as the social security number.
  It concerns name, address and residence details, citizen service numbers, care indications and policy numbers.
  The processing covers ordinary personal information, hereunder name, class, login and test results, as well as personal identity numbers.
  The treatment regards common data such as anagraphic details, fiscal code, certified e-mail address and payment references.
  For the execution of the commission the Client facilitates identifying data, national identity document number, economic data and voice recordings.
  The scope of entrusted data includes: first name and surname, delivery address, telephone number and tax identification number.
  Processed are in particular personal details, social insurance numbers, insured salaries and health data especially worthy of protection.
  Following data categories are processed: curricula vitae, certificates, photographs, salary wishes and interview notes.
  The register contains usage place addresses, customer numbers, meter identifiers and hourly consumption readings.
  Depending on what you ask, responses may contain names, email addresses, opinions, uploaded files and IP addresses.
  Events typically carry user IDs, IP addresses, browser versions, stack traces and whatever custom tags you attach.
  That means names, mobile numbers, birthdays, appointment history and any notes you add about allergies or preferences.
  Subscriber info covers email addresses, first names, signup dates, rough location and records of opens and clicks.
  What's in Team Data? Names, job titles, hourly rates, clock-in times, leave balances and sick days.
  Conversations can include names, contact details, message text, attachments, order numbers and the pages someone was viewing.
particulars.data_types + particulars.people: |
  Object of treatment are the contact and fiscal data of the Controller's agents and of the legal representatives of its clients.
  The material includes the contact information and billing history of consumer customers and the location information of installers.
  We hold your clients' phone numbers and visit history, along with your staff's names and working hours.
  Expect us to handle your shoppers' names, emails and messages, and your agents' profile photos and login records.
particulars.duration: |
  The running time of this order corresponds to the running time of the service contract concluded between the parties.
  The treatments are carried out as from the signature of the present and until the term of the Contract, tacit renewals included.
  Supplier processes the Personal Data for the time as determined in the Main Agreement and, failing that, for the duration of the cooperation.
  The processing is not limited in time and goes on until the Main Agreement is terminated by one of the parties.
  The present appointment has efficacy for the entire duration of the Contract and lapses automatically upon its cessation for any cause.
  The treatment commissioned shall have a validity of two years, extendable by equal periods together with the principal contract.
  The entrustment is made for a definite time, that is for the period of being in force of the Basic Agreement.
  The order processing lasts as long as the Provider holds personal data of the Customer under the framework contract.
  The processing begins with the activation of the tenant and ends with the taking effect of the notice of termination.
  Handling of the personal data continues until further notice, however at most as long as the Service Agreement is valid.
  We keep working with your responses from the day you sign up to the day you close your workspace.
  Processing starts when you send your first event and stops when your plan ends.
  We'll be looking after these details for the whole time you're a subscriber, plus a 60-day grace period.
  This processing carries on month to month until either you or we end your account.
  How long does this last? For your free trial and any paid subscription that follows it.
  We process conversations only during your contract with us and the short wind-down that comes after it.
particulars.people: |
  The circle of persons affected comprises the Client's customers, interested parties, employees and commercial agents.
  The persons concerned by the treatment are the collaborators of the Client, its trainees and their beneficiaries.
  The involved persons are clients of Customer, their informal carers and the care workers who are scheduled.
  The registered persons are pupils, guardians and teaching staff at the Data Controller's schools.
  The interested subjects belong to the following categories: clients, suppliers and external professionals of the Controller.
  The collectives affected are guests, potential guests and members of the Client's fidelity programme.
  The entrustment concerns the following categories of persons: buyers, addressees of shipments and persons submitting complaints.
  Concerned are actively insured persons, pension recipients and their survivors, as well as contact persons of affiliated employers.
  Following groups of persons underlie the processing: applicants, reference givers and the Principal's personnel officers.
  The groups of registered persons are the Customer's electricity users, property managers and field installers.
  The people involved are anyone who fills in one of your forms, plus the teammates you invite.
  Event data is about the end users of your apps and the developers on your account.
  The details belong to the people who book with your salon and the stylists who work there.
  Your list is made up of your readers, your paying members and people who started signing up but haven't confirmed.
  Who is it about? Your current and former employees, plus any contractors or interns you add.
  They involve your customers, visitors who open the chat bubble, and the agents who reply to them.
particulars.purpose: |
  Object of the order is the provision of server capacity and the carrying out of data backups for the Client.
  The finality of the treatment entrusted to the Provider is the edition of pay slips and the transmission of social declarations.
  The processing takes place in the context of planning home care visits and declaring the delivered hours to insurers.
  The assignment consists in the Data Processor operating a digital learning platform on behalf of the municipality.
  The appointment has as its object the treatments necessary for the substitutive conservation and electronic transmission of the Customer's invoices.
  By means of these clauses the Provider is enabled to treat the data needed to render the telephone attention and reservations service.
  The data are entrusted for the purpose of realisation of warehouse handling and dispatch of parcels from the Administrator's internet shop.
  The mandate covers the operation and maintenance of the software with which the Customer administers its pension fund.
  Subject of this agreement is the execution of the following tasks: receipt, sorting and evaluation of online job applications.
  The Contractor handles the personal data for producing remote meter reading and consumption reporting services to the Customer.
  Our job is to collect the answers people type into your forms, store them and turn them into charts for you.
  We take in crash reports from your apps, group them and alert your developers, and that's the whole reason we process this data.
  We use client details to run your calendar, take bookings and text out appointment reminders on your behalf.
  What we do with your list is simple: deliver your emails, manage unsubscribes and report on who opened what.
  We process Team Data so that you can track hours, approve holidays and prepare timesheets for payroll.
  The point of the processing is to give you a shared inbox and live chat for talking with your customers.
particulars.purpose + particulars.data_types + particulars.people: |
  In order to realise satisfaction surveys, the Provider will use the names, telephones and dates of stay of the Client's guests.
  To get your newsletter into inboxes, we store your readers' email addresses, names and delivery preferences.
particulars.purpose + particulars.duration: |
  During the agreement period the Data Processor stores and displays the information in order to register absence and communicate with the homes.
  For as long as your plan is active, we index your logs so your team can search and debug them.
  We host your staff schedules and calculate overtime for you until your subscription runs out.
rights_requests.help: |
  The Contractor supports the Client within its possibilities in fulfilling claims of affected persons to information, correction, blocking and deletion.
  The Provider brings its concourse to the Client in order to give suite to demands of access, rectification, opposition, limitation and portability.
  Supplier grants all cooperation so that Customer can handle requests for insight, improvement or removal from involved persons within the legal terms.
  The Data Processor shall be helpful to the Data Controller when a registered person asks for a register extract, correction or deletion.
  The Supplier shall collaborate so that the Controller can give timely feedback to the instances advanced by the interested parties in exercise of their rights.
  When affected persons exercise their rights of access, suppression or opposition before the Provider, it shall transfer the petition next working day and collaborate in attending it.
  As far as possible the Processing Entity helps the Administrator to answer the demands of the person whom the data concern in the scope of his rights.
  The Provider gives the Customer appropriate support in answering petitions of concerned persons for information, data handover or rectification.
  Should an insured person turn directly to the Provider with an access petition, the Provider forwards it promptly and supplies the data needed for the answer.
  The Vendor creates the technical preconditions so that the Principal can at any time satisfy the rights of affected persons within the statutory deadlines.
  The Contractor assists the Customer in realising the inspection right and the other rights of the registered persons.
  If a respondent wants to see or remove their answers and you can't manage it from the dashboard, we'll pitch in.
  We give you search and purge tools for handling your users' privacy requests, and we'll step in by hand if those fall short.
  If one of your users writes to us about their data rights, we'll point them to you and back you up in responding.
  Clients can ask you for a copy of their details or to be forgotten, and we'll help you get that done on time.
  When a reader exercises their GDPR rights, we'll work with you to find, export, correct or remove their record.
  If an employee asks what you hold on them or wants it corrected, we'll help you pull together a response.
  Should someone ask you to hand over, fix or erase their chat history, we'll do our part so you can answer them.
security.measures: |
  The precautions documented in Enclosure 1 are laid down as binding for the Contractor and are to be upheld during the entire order.
  The Provider puts in place the physical and logical protections detailed in its Security Assurance Plan annexed to the present.
  Supplier secures the Personal Data in any case in the manner that is worked out further in Appendix B.
  The Data Processor shall as a minimum carry through the safety arrangements in Sub-appendix 2, hereunder logging and two-factor login.
  It is the care of the Supplier to apply and keep updated the security measures referred to in Attachment B.
  The Provider shall dispose of mechanisms of ciphering, backup copies and access control for the files of the Client.
  Before commencing the processing, the Processing Entity shall introduce the safeguards indicated in Attachment No. 2.
  The Provider keeps up the access, storage and transport controls set down in Supplement 2 for the whole contract duration.
  The Vendor separates the order data strictly from other data stocks and protects them by encryption and an authorisation concept.
  The Contractor takes care of firewalls, backup copying and user right management in accordance with the information security appendix.
  We'll keep doing everything described on our security page for as long as we have your stuff.
  We encrypt your events, patch our servers promptly and log every time a staff member accesses them.
  We promise to keep your client list behind strong passwords, encrypted connections and nightly backups.
  We'll secure subscriber info using the measures listed at the bottom of this page.
  We guard Team Data with two-step login, encrypted storage and tested backups, and we'll keep those in place.
  We take care of securing Customer Content, following the practices laid out in our Security Overview.
security.measures + security.standard: |
  The Contractor shall arrange its in-house organisation in such a way that a protection level adequate to the risk is reached as regards confidentiality, integrity and availability.
  The Provider takes all useful precautions, with regard to the nature of the Data and the risks, to prevent their being deformed, damaged or consulted by unauthorised third parties.
  Supplier takes fitting measures against loss or any form of unlawful processing, which, given the state of technique, match the sensitivity of the Personal Data.
  The Data Processor shall through planned and systematic work ensure satisfactory information security, at a level which suits the risks found.
  The Supplier adopts suitable and preventive measures, commensurate with the risk, so as to reduce to the minimum destruction, loss or non-consented access.
  The Provider shall implant the measures of technical and organisational character that result adequate according to the risk analysis realised.
  The Processing Entity obliges itself to secure the data by applying technical and organisational means adequate to the risk of infringement of rights of natural persons.
  The Provider ensures, by suitable technical and organisational means, a data security that is commensurate with the protection need and the risk.
  The Vendor has to establish the security according to Art. 32 GDPR, whereby implementation costs and probability of occurrence of the risks are to be considered.
  Alternative protective measures may be implemented by the Vendor, insofar as it continues to maintain a risk-adequate level not falling below the agreed one.
  The Contractor protects the register with such technical and administrative means as correspond to the risks and to good information security practice.
  We protect your responses with safeguards that make sense for the risks, including encryption on the wire and on disk.
  We maintain security that's proportionate to the data you send, with hardware keys, isolated networks and yearly penetration tests.
  We keep client details safe from loss and snooping, using protections that are right for how personal they are.
  We put sensible, industry-standard technical and organisational protections around your list and review them as the threats change.
  We look at what could go wrong for your people and maintain security controls strong enough for that level of risk.
  No system is perfect, but we'll maintain safeguards appropriate to the risk of your conversations being lost, changed or seen by strangers.
staff_confidentiality.bound: |
  For carrying out the work the Contractor deploys only employees who have been obligated to data secrecy and familiarised beforehand with the relevant provisions.
  The data secrecy to which the Contractor commits its workforce continues to exist also after the ending of the employment relationship.
  The Provider sees to it that its collaborators habilitated to know the Data subscribe an individual engagement of confidentiality.
  Supplier takes care that everyone who works under its authority, including hired-in staff, has signed a secrecy declaration.
  Access may only be given to co-workers who have undertaken a duty of silence or are covered by such a duty according to law.
  The Data Processor shall impose professional secrecy on its employees and consultants regarding all personal information that they get knowledge of.
  The Supplier individuates in writing the persons authorised to the treatment and binds them to the maximum reserve on the data known.
  The Provider guarantees that its personnel commit, in express form and in writing, to keep the duty of secret, even once the relationship is finalised.
  The Processing Entity shall grant named authorisations to its workers and collect from them statements on keeping the data in secret.
  The Provider places its employees and auxiliary persons under a written duty of discretion before they come into contact with Mandate Data.
  The Vendor declares in legally binding manner that it has committed all persons charged with the processing to secrecy before they take up their activity.
  The Contractor is responsible for that the persons participating in the handling have given a non-disclosure commitment.
  Everyone on our small team, freelancers included, signs a confidentiality agreement before they can get near your responses.
  Only on-call engineers can reach production, and each of them is under a binding promise not to share what they see.
  Our support crew are all contractually required to keep your clients' details private, even after they stop working here.
  The few humans here who can view subscriber info have all committed, in their contracts, to keeping it confidential.
  Anyone we allow to work with Team Data is under a legal or contractual duty to keep it to themselves.
  We train new hires on privacy and have them sign an NDA covering Team Data on their first day.
  We make sure the teammates who can open your conversations are sworn to confidentiality about them.
subprocessors.authorisation: |
  The Client accepts as of now that the Provider call upon the ulterior subcontractors enumerated in Annex 3.
  Customer hereby gives Supplier permission to switch in third parties for the processing, namely the parties mentioned in Appendix C.
  At the entry into force, the Data Controller has approved the use of the sub-suppliers that appear from Sub-appendix 3.
  With the subscription of the present deed the Controller confers on the Supplier general authorisation to avail itself of further processors.
  The Client authorises from this moment the subcontracting of the lodging of servers with the entities related in Annex II.
  The Administrator expresses consent for sub-entrustment of the data to the courier firms listed in Attachment No. 3.
  The calling-in of the sub-contractors named in Supplement 3 is deemed approved by the Customer upon signature.
  The Vendor is empowered to draw on the companies evident from Annex 2 as sub-service providers.
  The Contractor has the Customer's general advance permission to use subcontractors in the handling of personal data.
  By accepting this agreement, you're giving us the okay to use the handful of helpers on our sub-processor page.
  You agree that we can rely on other infrastructure providers to process events, starting with the ones listed below.
  You give us permission to bring in a few trusted partners, such as a text message service, to handle client details.
  We can't send mail all by ourselves, so you authorise us to use hosting and delivery vendors as sub-processors.
  Can we use subcontractors? Yes, you approve the ones in the table below when you accept these terms.
  You're fine with us hiring other services to process Customer Content, and this paragraph counts as your general written authorisation.
subprocessors.authorisation + subprocessors.objection: |
  The commissioning of subcontractors is permitted to the Contractor only after previous express approval of the Client in the individual case.
  Without preceding written permission of Customer, Supplier shall not contract out the processing wholly or partly to a specific third party.
  It is forbidden to the Supplier to entrust to third parties any phase of the treatment in the absence of the Controller's specific written assent.
  If it were necessary to subcontract some treatment, the Provider must identify the company and obtain previously the Client's written conformity.
  Further entrustment of the data to subcontractors is admissible only after obtaining each time the Administrator's consent, in written form under pain of nullity.
  The Contractor may use only such subcontractors as the Customer has separately accepted in writing beforehand.
  We'll ask you first, and wait for a yes, before letting any new company work on your list.
subprocessors.flow_down: |
  The contractual arrangements with the subcontractor are to be designed in such a way that they correspond to the data protection provisions agreed here.
  It belongs to the Provider to pass on by contract to each ulterior subcontractor the totality of the obligations stipulated in the present article.
  Supplier ensures that these third parties take upon themselves in writing at least the same duties as rest on Supplier.
  The Data Processor shall enter a written sub-supplier agreement which lays corresponding data protection duties on the sub-supplier.
  On the further processor shall be imposed, by means of a specific deed of appointment, obligations analogous to those here foreseen.
  It corresponds to the Provider to regulate the new relationship so that the subcontractor stays subject to equal conditions and guarantees.
  The subcontractor must be bound to fulfil the same guarantees and duties as were imposed on the Processing Entity in this Agreement.
  The Provider binds over the duties from this agreement to every sub-contractor called in, in writing and in essentially equal measure.
  The passing on of order data is first allowed when the sub-service provider has contractually entered into the same obligations that are incumbent on the Vendor.
  The Contractor makes with each subcontractor a written contract whose data protection terms are at least on the level of this appendix.
  Every helper signs a contract holding them to privacy rules just as tough as the ones you see here.
  Before a provider receives a single event, we get data protection terms in writing that match ours with you.
  Our partners have to agree in writing to look after client details to the same standard we've promised you.
  We pass every privacy obligation on this page down to those vendors through our contracts with them.
  No subcontractor gets Team Data from us without first signing up to equivalent data protection commitments.
  We only work with services that have contractually promised us at least the protection we're promising you.
subprocessors.flow_down + subprocessors.liability: |
  The Provider imposes identical obligations on its subcontractors and stands guarantor towards the Client for their good execution.
  Sub-contractors are to be committed to an equivalent standard by contract, whereby the Provider stays responsible for their performance.
  Our helpers are contractually held to these same commitments, and the buck still stops with us.
  We sign matching privacy terms with each of those services and stay answerable to you if they break them.
subprocessors.liability: |
  For a fault of its subcontractors the Contractor has to answer towards the Client as for its own fault.
  The Provider remains the sole interlocutor of the Client and entirely responsible before it for the failings of its own subcontractors.
  The outsourcing of activities leaves unaffected that Supplier can be held to account for all that the engaged party does or omits.
  The Data Processor answers fully towards the Data Controller for the sub-supplier's work as if it had performed the work itself.
  The Supplier conserves towards the Controller the entire responsibility for any non-fulfilment by the subjects of which it avails itself.
  In case of incompliance on the part of the subcontractor, the Provider shall continue responding fully before the Client.
  The Processing Entity bears responsibility for actions and omissions of the subcontractor as for its own actions and omissions.
  For the conduct of third parties called in, the Provider is liable as for its own, and not merely for their careful selection.
  Does the sub-service provider not live up to its duties, so the Vendor is liable for this vis-a-vis the Principal.
  The Contractor is responsible for its subcontractor's share of the handling in the same way as for its own share.
  If a helper drops the ball with your responses, you can hold us responsible as though we'd dropped it ourselves.
  We picked our providers, so we're accountable to you for how they treat your data.
  You won't have to chase our partners if they make a mistake, because we remain responsible for what they do.
  Using vendors doesn't let us off the hook, and we're still liable to you if they fall short.
  Who answers for a subcontractor's mistakes? We do, in full, just as we would for our own.
  Whatever those services do with Customer Content, we take responsibility for it as far as you're concerned.
subprocessors.objection: |
  Against an intended change of subcontractor, which is to be announced in text form, the Client can raise a contradiction within three weeks.
  Informed by mail of any envisaged addition of a subcontractor, the Client disposes of a delay of twenty days to present its reserves or its opposition.
  Supplier reports a proposed new sub-processor timely in advance, whereupon Customer can lodge a motivated objection within fourteen days.
  Plans to hire or exchange a sub-supplier shall be notified with at least six weeks' warning, so that the Data Controller can oppose them.
  The Supplier communicates preventively every variation of the further processors, and the Controller has the faculty to oppose within fifteen days.
  The new subcontracting shall be communicated with one month of anticipation and may be carried out if the Client manifests no opposition in said term.
  About the intention to change a subcontractor the Processing Entity informs 21 days earlier, and in this term the Administrator may bring an objection.
  The Provider orients the Customer sixty days before calling in a further sub-contractor, and the Customer may refuse it for objective reasons.
  The Principal is to be notified of new sub-service providers so early that it can, if need be, prohibit their use.
  The Customer may for a justified reason forbid the use of a new subcontractor within thirty days from the Contractor's announcement.
  If we plan to add a new helper, we'll write to you a month ahead so you have time to object.
  Not comfortable with a provider we've announced? Tell us within 14 days, and we'll find a workaround or let you cancel.
  Whenever our partner list is about to change, we'll message you first, and you're free to push back within three weeks.
  You'll get 30 days' warning before a new vendor sees your list, and replying to that email is enough to object.
  We post upcoming subcontractor changes 20 days early and email your admins, who can raise an objection during that time.
  If we plan to swap one of those services, we'll give you notice, and you can say no on privacy grounds.
unlawful_instructions.warning: |
  Is the Contractor of the view that a directive contravenes data protection provisions, it has to point this out to the Client immediately.
  In the hypothesis where an instruction would appear to it contrary to the applicable regulation, the Provider alerts the Client thereof without waiting.
  If a direction is in Supplier's judgement in conflict with privacy legislation, Supplier makes this known to Customer directly.
  Finds the Data Processor that an instruction is in strife with the data protection rules, it shall straight away say so and await new instructions.
  Whenever it retains that an instruction imparted is in contrast with the normative in force, the Supplier shall signal this timely to the Controller.
  In the supposition that the Provider appreciates that some indication vulnerates the regulations, it shall put this in the Client's knowledge immediately.
  In the event that in its assessment the issued order breaches the provisions on data protection, the Processing Entity immediately signals this to the Administrator.
  The Provider draws the Customer's attention without delay to any instruction which it holds to be incompatible with the FADP or the GDPR.
  The Vendor may suspend an order that it regards as unlawful, but must notify the Principal of its concerns at once.
  If the Contractor notices that the Customer's guidance is against the legislation, it must tell about this without delay.
  If something you've asked for looks illegal to us under privacy rules, we'll flag it right away rather than quietly go along.
  We're engineers rather than lawyers, but if an instruction strikes us as breaking the GDPR, you'll get a heads-up immediately.
  Should you ever ask for something we believe data protection law doesn't allow, we'll let you know on the spot.
  We'll get in touch promptly if we reckon one of your instructions would put either of us on the wrong side of privacy law.
  What if an instruction seems unlawful? We'll pause, tell you why we think so, and wait to hear back.
  We won't stay silent if we think a request of yours conflicts with data protection rules; we'll raise it immediately.
none: |
  For the assessment of the admissibility of the processing the Client alone is responsible as master of the data.
  Orally given directives are to be confirmed by the Client in text form at the latest on the following working day.
  For the expenditure caused by enabling controls, the Contractor can assert a claim to remuneration according to its price list.
  Not regarded as subcontracting relationships are ancillary services such as cleaning, postal delivery and the guarding of buildings.
  Should individual parts of this agreement be ineffective, this does not touch the effectiveness of the remainder.
  The Client informs the Contractor completely and immediately if it finds errors or irregularities when checking the results of the order.
  The persons of the Client entitled to issue directives, together with their deputies, are named in Enclosure 4.
  The Client is obliged to treat confidentially all knowledge gained of business secrets and security measures of the Contractor.
  It is incumbent on the Client to deliver the information notices to its employees at the moment of the collection.
  The prestations of assistance exceeding two man-days per year give rise to a prior quotation and to separate invoicing.
  In case of contradiction between the present Annex and the General Conditions, the stipulations of the Annex prevail.
  The terms beginning with a capital letter, whether in the singular or the plural, have the sense attributed in the Contract.
  The responsibility of the Provider, all damages confounded, cannot exceed the sums paid in the course of the last twelve months.
  The Client makes its personal affair of the formalities to be accomplished before its staff representative bodies.
  The fees of the cabinet mandated for an audit remain at the exclusive charge of the Client.
  Failing amicable agreement, express competence is attributed to the commercial court of Lyon, notwithstanding plurality of defendants.
  Customer stands in for it that the content and the use of the Personal Data are not unlawful and infringe no right of third parties.
  The weighing whether a data leak must be reported to the supervisor is and remains up to Customer.
  The reasonable costs connected with the cooperation meant in this article come for the account of Customer.
  By Data Leak is understood an incident through which Personal Data get lost or come into the hands of unauthorised persons.
  The applicability of purchase conditions or other general conditions of Customer is expressly rejected.
  The findings of an audit will be discussed by Parties in mutual consultation at the next quarterly meeting.
  Customer indemnifies Supplier against fines and claims that result from a shortcoming attributable to Customer.
  Changes to this processor agreement are only valid if Parties have laid these down in writing.
  The Data Controller has the responsibility that there is a legal ground for the processing which it orders.
  The Data Processor is entitled to compensation on running account for time used on changed instructions.
  Both parties can demand the agreement renegotiated if changes in law give occasion to this.
  The agreement is drawn up in two identical copies, of which the parties have taken one each.
  Administrative sanction fees shall be carried by the party on which the authority has imposed them.
  The parties' possible regulation of payment in connection with inspections appears from the Main Agreement.
  The Data Controller shall itself close the user accounts of teachers who have left their position.
  With Third Country is meant a state which is neither a member of the Union nor connected to the EEA.
  The premises and the attachments constitute an integral and substantial part of the present deed of appointment.
  It remains understood that the appointment does not entail any right to a compensation additional to that agreed in the Contract.
  The Controller declares that the data transmitted are exact, pertinent and were collected in a lawful manner.
  For all that is not expressly foreseen herein, reference is made to the general dispositions in force.
  The Supplier has declared in the tender phase to possess experience, capacity and reliability in the sector.
  The present deed annuls and substitutes every preceding appointment that intervened between the parties on the same matter.
  The Customer specifically approves in writing the clauses headed Verifications, Limitation of Responsibility and Competent Forum.
  The Controller shall keep the Supplier harmless from pretensions of third parties deriving from illegitimate instructions.
  It corresponds to the Client to realise, when it proceeds, the evaluation of impact of the operations that it commissions.
  Both parties mutually recognise sufficient legal capacity to contract and to oblige themselves in the terms that follow.
  The Client shall deliver to the Provider the databases in the format and on the dates convened.
  The expenses originated by the devolution of the supports shall run on account of the Client.
  The parties, with renunciation of any other jurisdiction, submit to the courts and tribunals of Valencia.
  Each party shall respond for the sanctions that are imposed on it by reason of its own incompliance.
  It shall be understood by Subcontractor any company distinct from the Provider that intervenes in the treatment.
  The headings relative to secrecy, security and audit have merely orientative value and do not affect interpretation.
  The Administrator states that it is entitled to process the data in the scope in which it entrusts them.
  In matters not regulated by this Agreement, the provisions of the Civil Code shall find application.
  The remuneration specified in the Basic Agreement exhausts all claims on account of help given to the Administrator.
  From the control a protocol is drawn up, which is signed by representatives of both Parties.
  Payment of the contractual penalty does not exclude pursuing damages exceeding its amount on general principles.
  Whenever the Agreement speaks of Working Days, it shall mean days from Monday to Friday excluding statutory holidays.
  The Administrator independently keeps the register of processing activities and fulfils the information duty towards buyers.
  A change of the contact addresses of the Parties does not require an annex to the Agreement.
  The Customer takes the appropriate security precautions in its own sphere, in particular for its terminals and networks.
  Support services are indemnified according to effort at the hourly rates customary with the Provider.
  Liability for slight negligence and for auxiliary persons of the Customer is excluded as far as legally permissible.
  Swiss substantive law applies under exclusion of conflict rules, and the exclusive place of jurisdiction is Zug.
  References to provisions of the GDPR are to be read analogously as references to the corresponding Swiss provisions.
  The Customer confirms that no statutory or contractual secrecy duty prohibits the outsourcing to the Provider.
  In the event of contradictions the supplements take rank after this agreement but before the framework contract.
  The Customer decides on its own whether and how concerned persons are to be oriented about an incident.
  The objection of a right of retention within the meaning of civil law remains governed by the main contract.
  The Principal bears the additional costs which arise through individual instructions going beyond the agreed scope of performance.
  Instruction is the written order of the Principal directed at a specific handling of personal data.
  Side agreements require the written form, which applies also for the waiver of this form requirement.
  In the internal relationship the parties are liable according to their respective share of causation.
  The Principal has to name to the Vendor a contact partner for data protection questions arising under the contract.
  The auditor chosen by the Principal may not stand in a competitive relationship with the Vendor.
  The setting of deletion periods for rejected applications lies in the area of responsibility of the Principal.
  The Customer acts as the register keeper and is responsible for drafting the privacy statement and keeping it available.
  Each party answers for its own costs caused by an audit, unless otherwise has been agreed.
  The Contractor has the right to invoice the assisting tasks according to its price list valid at each time.
  Neither party is liable for indirect damage, such as decrease of turnover or interruption of production.
  Disputes are solved primarily by negotiating and secondarily in arbitration by one arbitrator in Helsinki.
  The Customer must inform the Contractor without delay if its user identifiers have ended up with an outsider.
  Security Violation means an event as a consequence of which personal data is destroyed, changed or disclosed without right.
  This appendix replaces the parties' earlier terms on subcontractors, auditing and returning of material.
  It's your job to tell respondents why you're asking and to get their consent where you need it.
  Please don't use our forms to collect card numbers or passwords, because they weren't built for that.
  Most help is free, but if a request eats up days of our time we'll agree a price first.
  When we say helpers, we mean the other companies that the GDPR would call sub-processors.
  If this page and our Terms of Service disagree about personal data, this page wins.
  We've tried to write the bits about audits, breaches and deletion in words that normal humans can follow.
  The cap on liability in our main terms covers claims under this agreement as well.
  You don't need to sign anything, but we're happy to send a PDF if your lawyers want one.
  You control what the SDK sends, so scrubbing secrets before they leave your servers is up to you.
  Keep your API keys private, and rotate them if you think they've been exposed.
  Failed logins, port scans and similar background noise aren't what we mean by a breach.
  Telling you about an incident doesn't mean we're admitting that it was our fault.
  If you bring in an outside auditor, you're the one who pays their bill.
  Integrations you switch on yourself are your vendors, and your own agreements with them apply.
  Words like controller and processor mean the same here as they do in the GDPR.
  Our privacy policy, and not this DPA, covers the billing details we hold about you.
  You need to make sure your clients are happy to receive marketing texts before you send any.
  Give each member of staff their own login, and remove it when they leave your salon.
  A standard export costs nothing, while custom formats are charged at our usual support rate.
  By client details we mean any information about a real person that you put into the app.
  We aren't responsible for problems caused by someone at your salon sharing a password.
  Answering your clients' privacy questions is ultimately your responsibility, since they're your clients and not ours.
  If we make big changes to this agreement, we'll show a banner in the app beforehand.
  Got a question about security or sub-processors? Our help centre has some friendly articles on both.
  You promise that everyone on your list actually asked to hear from you, so no bought lists, please.
  We may pause sending if your campaigns attract an unusual number of spam complaints.
  Help that goes well beyond normal support may come with a fee, which we'll quote up front.
  An instruction is anything you tell us to do by clicking a button, calling the API or emailing support.
  Nothing on this page takes away rights that your readers have under the law.
  Remember to keep your contact address current, since that's where any notices from us will land.
  Neither of us owes the other for lost profits or other knock-on losses under this agreement.
  Deleting a draft campaign can't be undone, so have a good look before you click.
  Checking that time tracking is allowed under your local employment law is your responsibility, not ours.
  Who pays for an audit? You do, including a fair rate for our team's time.
  Team Data means the personal information about your people that lives in your account.
  If you've signed a custom contract with us, that contract takes priority over this one.
  You decide which managers can see which timesheets, so please review those permissions now and then.
  Anything you learn about our systems during a review has to stay between us.
  The summaries in the grey boxes are there to help and aren't legally part of the agreement.
  You confirm that the instructions you give us will comply with the laws that apply to you.
  You're responsible for mentioning our chat widget in your own privacy notice and cookie banner.
  If you spot a security hole in our product, we'd love to hear about it.
  Customer Content is our shorthand for the messages and files that pass through your inbox.
  We may bill you for engineering time spent on unusually complicated or repeated requests for help.
  This DPA sits alongside our main terms, and everything in them that it doesn't change still applies.
  Each of us covers any fines that a regulator hands us for our own mistakes.
  Lots of customers ask about breach notices and audits, which is why we wrote this page.
  Please don't run scans or load tests against our servers without checking with us first.
