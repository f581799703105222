# Model-written, model-labelled clauses, one a line, under the parts of terms.yaml that they give.
instructions.only: |
  We will process Hosted Content only to carry out your Documented Instructions, which consist of this Addendum and the commands you issue through the console.
  Provider shall Process Subscriber Data on Subscriber's behalf and exclusively as instructed in the Agreement, in Order Forms or by Users operating the Platform.
  Vendor will act on Workforce Data strictly as Customer directs in writing, including as to overseas transfers, except where binding law compels something different.
  Your settings and these terms tell us what to do with Workspace Data, and we won't process it in any other way.
  The Supplier shall, and shall procure that the Supplier Personnel shall, process the Protected Data solely in conformity with the Customer's written instructions from time to time.
  The Service Provider undertakes that Relevant Data shall be processed only as the Company has directed in writing, save as Irish or Union law otherwise obliges it.
  Contractor shall not access, use, or otherwise Process Covered Information except pursuant to Client's documented directives, including those set forth in any Statement of Work.
  As Licensee's processor, Licensor confines its handling of Telemetry Data to what Licensee has instructed through the Agreement and the product's policy settings.
  The Supplier must deal with Bank Data only as the Bank instructs in writing and must not determine for itself why or how it is used.
  The Provider shall use Patient Information only in the manner that the Trust has set down in writing in the Processing Schedule or subsequently.
  The Contractor agrees to handle University Personal Data for the University alone, following the University's recorded instructions and no one else's.
  You must use Shopper Data only to do what we have told you to do in writing, and never for your own ends.
  The only processing the Service Provider may undertake is that which the Council has specified in writing in Schedule 7 or by later written instruction.
  The Administrator's authority to process Policyholder Data extends no further than the Insurer's written instructions, with which it shall comply.
  The Agency will work with Supporter Details only in line with the written brief and any later written directions from the Charity.
  Vendor shall carry out no operation on Group Personal Data, including any export from the EEA, that Buyer has not instructed in documented form.
  If a law binding on the Supplier calls for processing outside the Bank's instructions, it must tell the Bank first; otherwise it must keep to those instructions.
  We will not move Hosted Content out of the region you pick, or otherwise process it, unless you instruct us to or the law compels us.
  The Agreement states Subscriber's complete instructions at signature, and Provider shall Process Subscriber Data within those bounds and any further ones agreed in writing.
  You're in charge of Workspace Data, and as your processor we'll only act on the instructions that you've put in writing.
  The Service Provider shall not transfer Relevant Data to a third country or otherwise process it except on foot of the Company's documented instructions.
  Licensor submits file samples for analysis, and performs all other processing of Telemetry Data, only when and as Licensee directs.
  The Provider acts under the direction of the Trust and shall do nothing with Patient Information that the Trust has not authorised in writing.
  Except where legislation obliges it to do otherwise, the Contractor will process examination scripts and recordings purely as the University instructs.
  You act as our processor, which means you must stick to our documented instructions whenever you handle Shopper Data.
  The Administrator shall treat the Claims Manual as the Insurer's documented instructions and shall not process Policyholder Data outside them.
unlawful_instructions.warning: |
  Should we come to believe that a Documented Instruction conflicts with European privacy law, we will flag it to you right away.
  Provider shall promptly advise Subscriber where, in Provider's judgment, a Processing instruction would violate Applicable Privacy Law.
  If a direction appears to Vendor to be at odds with data protection legislation, Vendor will say so immediately and may pause the affected task.
  We'll let you know straight away if we think something you've asked us to do with Workspace Data breaks privacy law.
  The Supplier shall forthwith give notice to the Customer if it is of the view that compliance with an instruction would contravene the Data Protection Legislation.
  Where the Service Provider apprehends that a direction of the Company offends against the Data Protection Acts, it shall so advise the Company at once.
  In the event Contractor determines that any directive violates Privacy Laws, Contractor shall provide Client immediate written notice of such determination.
  Licensor does not monitor Licensee's legal compliance, but will notify Licensee without delay of any instruction that it regards as infringing the GDPR.
  The Supplier must escalate to the Bank's Relationship Manager immediately any instruction that it suspects would breach Privacy Regulation.
  If the Provider has concerns that an instruction from the Trust is unlawful, it shall raise them at once with the Trust's information governance lead.
  The Contractor will draw to the University's attention, without delay, any instruction it considers incompatible with data protection law.
  You must tell us immediately if you think that following one of our instructions would put either of us in breach of privacy law.
  The Service Provider shall alert the Authorised Officer straight away on forming the opinion that any Council instruction is contrary to the Data Protection Legislation.
  An instruction that the Administrator believes to be unlawful under privacy legislation shall be queried with the Insurer immediately and in writing.
  If any part of the brief looks to the Agency as though it breaks data protection rules, the Agency will warn the Charity immediately.
  Vendor shall challenge without delay, by notice to Buyer, any instruction which it assesses as non-compliant with applicable data protection provisions.
  The Supplier must not carry out silently an instruction it thinks illegal, but must first put its concern to the Bank in writing.
staff_confidentiality.bound: |
  We place written non-disclosure obligations on every engineer and support agent whose role permits access to Hosted Content.
  Provider shall see that its workforce members handling Subscriber Data have executed confidentiality agreements that survive the end of their engagement.
  Access to Workforce Data will be granted only to Vendor staff who owe a contractual or statutory duty to keep it secret.
  Anyone on our team who can open your workspace has made a binding promise to keep its contents confidential.
  The Supplier shall procure that each individual to whom it affords access to the Protected Data has first given an enforceable undertaking of confidence.
  The Service Provider covenants that its servants and agents having access to Relevant Data are bound to secrecy by contract or by statute.
  Contractor shall cause all Representatives who Process Covered Information to be subject to written obligations of confidentiality with respect thereto.
  Licensor's analysts are permitted to view Telemetry Data only after committing in writing to hold it in confidence, during and after employment.
  Before being assigned to the Bank's account, all Supplier Staff must be vetted and must sign an undertaking covering confidentiality and banking secrecy.
  The Provider shall make sure that all staff, including locums and volunteers, are contractually obliged to keep Patient Information confidential.
  The Contractor will allow only those people who have accepted a duty of confidence to work with University Personal Data.
  You must bind your employees, drivers and seasonal agency workers to confidentiality before they get to see any Shopper Data.
  The Service Provider shall ensure that its Staff are placed under enforceable obligations not to publish or divulge Council Data to any third party.
  Every claims handler whom the Administrator authorises to view Policyholder Data shall be under a continuing legal obligation to keep it private.
  The Agency will have each fundraiser sign a confidentiality pledge before giving them access to Supporter Details.
  Vendor shall assign to the Services only personnel who have been formally committed to data secrecy and briefed on what it requires.
  Provider shall not grant production credentials to any employee who is not under a duty to keep Subscriber Data confidential.
  No person shall be permitted by the Service Provider to process Relevant Data unless that person has first bound themselves to confidentiality.
  Typists working from home shall be held by the Provider to the same written duty of patient confidentiality as its office staff.
  Staff shall not be deployed on the Services until the Service Provider has obtained from them a signed undertaking to keep Council Data confidential.
  Vendor warrants that the confidentiality commitments signed by its ground staff cover Group Personal Data and continue after their employment ends.
security.measures + security.standard: |
  We operate physical, network and logical safeguards designed to shield Hosted Content from accidental loss and unauthorised access, proportionate to the risks involved.
  Provider shall run an information security program with controls suited to the sensitivity of Subscriber Data, including encryption, logging and periodic penetration tests.
  Vendor will defend Workforce Data with organizational and technical protections that reflect current industry practice and the harm a compromise could cause employees.
  We'll keep Workspace Data safe with measures that match the risk, including encryption in transit, multi-factor sign-in and tested backups.
  The Supplier shall at all times have in place such technical and organisational measures as are commensurate with the harm liable to result from loss or misuse of the Protected Data.
  The Service Provider shall adopt and keep under review security arrangements sufficient to satisfy Article 32, due account being taken of the risks to individuals.
  Contractor shall establish and enforce administrative, technical, and physical safeguards reasonably designed to protect Covered Information against anticipated threats and appropriate to its nature.
  Licensor maintains the risk-appropriate controls in the Security Annex, including network segmentation, key management, vulnerability scanning and disaster recovery.
  The Supplier must protect Bank Data with controls that meet or exceed the Bank's Minimum Control Requirements and are adequate for the risk of fraud and data loss.
  Recognising the sensitivity of health records, the Provider shall apply correspondingly strong safeguards, including pseudonymisation, role-based access and encrypted devices.
  The Contractor will keep University Personal Data secure by technical and organisational means proportionate to the likelihood and severity of harm to students and staff.
  You must have security in place that is good enough to protect Shopper Data against theft, loss and damage, given the risks of your operation.
  The Service Provider shall maintain Protective Measures suited to the nature of Council Data, the harm a loss might cause and the technology available.
  The Administrator shall preserve the confidentiality, integrity and availability of Policyholder Data through regularly tested measures that correspond to the level of risk.
  Vendor shall achieve and sustain a level of protection for Group Personal Data that fits the risk, applying at minimum the controls in Buyer's Supplier Security Standard.
  The security program that Vendor maintains will include least-privilege access, encryption at rest, redundant data centers and yearly effectiveness testing.
  Without limiting the foregoing, Contractor shall encrypt Covered Information in transit and at rest, enforce multifactor authentication, and test its safeguards at least annually.
  The Supplier must segregate Bank Data from other clients' data, encrypt it with approved algorithms and have its defences independently tested every year.
  You must encrypt handheld devices, lock away delivery manifests, restrict system access by role and check regularly that these protections work.
  The Agency will take security precautions that are right for the risks to donors, such as encrypting call lists and limiting who can open them.
subprocessors.authorisation: |
  You give us general permission to rely on the infrastructure partners shown on our Sub-processor Page when delivering the Services.
  Subscriber agrees that Provider may retain its Affiliates and outside service companies as Sub-processors in connection with the Platform.
  By signing this Exhibit, Customer approves the downstream processors identified in Attachment C and the appointment of others under this section.
  You're giving us the go-ahead to use other companies to help process Workspace Data, starting with those in our Trust Center.
  The Company hereby confers a general authority on the Service Provider to appoint delegates to process Relevant Data.
  Client hereby consents to Contractor's engagement of the Subcontractors enumerated on Schedule III for the Processing described therein.
  Licensor has Licensee's general written authorization to involve hosting and support vendors in the processing of Telemetry Data.
  The University permits the Contractor to use the sub-processors that were declared in its tender response and are repeated in Appendix 2.
  The Insurer approves the Administrator's use of the loss adjusters and IT suppliers on the Agreed Panel as sub-processors.
  The lower-tier suppliers named in the Purchase Order are deemed authorised by Buyer to process Group Personal Data.
  Subscriber's execution of an Order Form constitutes its written consent to the Sub-processors then shown in the Infrastructure Documentation.
  The Customer shall be taken to have approved those sub-contractors whose particulars appear in Part C at the date of this Agreement.
  The Trust gives its approval to the hosting company named in the Processing Schedule acting as the Provider's sub-processor.
  We agree to your using the carriers listed on your onboarding form as sub-processors of Shopper Data.
  The Charity is content for the Agency to use the dialling software supplier named in Annex C as a sub-processor.
subprocessors.objection: |
  At least thirty days before a new partner goes live we will email your account owner, and you may object during that window.
  Subscriber may oppose a newly announced Sub-processor by writing to Provider within ten business days after receiving Provider's advance notice.
  Vendor will post proposed additions to Attachment C and notify Customer forty-five days ahead, giving Customer the opportunity to raise a reasoned objection.
  We'll message your admins a month before adding or swapping one of these companies, so you have time to object.
  No delegate shall be added or replaced until the Company has had twenty Business Days' notice and an opportunity to object.
  Contractor shall furnish thirty (30) days' prior notice of any additional Subcontractor and shall refrain from using it if Client timely objects.
  Licensor announces each intended vendor change through the support portal beforehand, and Licensee has fifteen days to contest it on privacy grounds.
  The Contractor will write to the University sixty days before changing any sub-processor, and the University may refuse the change.
  Proposed changes to the Agreed Panel shall be put to the Insurer a month in advance, and the Insurer may veto any of them.
  Vendor shall submit a change notification eight weeks before onboarding another lower-tier supplier, and Buyer is entitled to reject it within that time.
  If you object to a new partner in time, we will either keep your workloads away from it or let you terminate the affected Service.
  Customer may terminate the affected module without penalty if Vendor cannot resolve its objection to a newly notified downstream processor.
  The Supplier must give ninety days' warning of any plan to replace a fourth party, and must abandon the plan if the Bank objects.
  The Service Provider shall tell the Council in writing of each intended replacement Sub-processor, allowing twenty Working Days for the Council to object.
  The Agency will give the Charity four weeks' notice if it wants to switch supplier, and the Charity can say no.
subprocessors.flow_down: |
  Our written agreement with each infrastructure partner will carry over the data protection commitments we make to you in this Addendum.
  No downstream processor will receive Workforce Data until it has contracted to observe privacy obligations materially equivalent to Vendor's own.
  We sign a contract with each of these companies that makes it protect Workspace Data to the same standard we've promised you.
  Any permitted sub-contract shall be in writing and shall contain provisions no less onerous than those of this Schedule.
  Contractor shall flow down to each Subcontractor, by written instrument, data protection covenants no less restrictive than those contained herein.
  Licensor contractually requires these vendors to give Telemetry Data the same protection that Licensor must give it under this Attachment.
  The Supplier must replicate the requirements of this Annex in its contract with every approved fourth party.
  If we sign off a subcontractor, you must put it under a written contract with data obligations that mirror these.
  The Service Provider shall conclude a written agreement giving effect to this Condition as against each Sub-processor.
  Panel firms shall be retained on written terms that impose on them the data protection duties the Administrator owes under this Appendix.
  Vendor shall cascade all obligations in these Privacy Conditions to its lower-tier suppliers by binding written contract.
  Before a company we hire can touch your files, we'll require it to agree in writing to privacy terms as tough as ours.
  The Provider's contract with its hosting company shall reproduce each of the data protection obligations that this Agreement places on the Provider.
subprocessors.liability: |
  We stay accountable to you for anything an infrastructure partner does or fails to do that puts us in breach of this Addendum.
  A downstream processor's failure to meet its privacy obligations will be treated as Vendor's failure, for which Vendor is liable to Customer.
  If one of the companies we've hired mishandles Workspace Data, we're still responsible to you for it.
  Notwithstanding any approval given, the Supplier shall be liable for the acts and defaults of its sub-contractors as if they were its own.
  No subcontracting shall relieve Contractor of its obligations hereunder, and Contractor shall be fully liable for each Subcontractor's acts and omissions.
  Responsibility toward Licensee for the vendors' performance of their data protection duties rests with Licensor at all times.
  The Supplier is accountable to the Bank for every act or omission of a fourth party, however far down the supply chain.
  Where another processor acting for the Provider falls short of its obligations, the Provider shall bear full responsibility to the Trust.
  You will be liable to us for whatever your subcontractors do with Shopper Data, even if we approved them.
  The Council's consent to a Sub-processor does not lessen the Service Provider's full liability for that Sub-processor's performance.
  The Administrator shall make good to the Insurer any default by a panel firm in its handling of Policyholder Data.
  As between Buyer and Vendor, Vendor carries full liability for data protection violations committed by its lower-tier suppliers.
  The appointment of a delegate shall in no way absolve the Service Provider from liability to the Company for the delegated processing.
  The Contractor is as responsible for a sub-processor's treatment of University Personal Data as it is for its own.
  If a supplier chosen by the Agency misuses Supporter Details, the Agency will have to answer for that to the Charity.
rights_requests.help: |
  We will provide controls that let you retrieve, correct and erase Hosted Content in answer to individuals' requests, and further help where those controls fall short.
  Where Subscriber cannot address a Data Subject Request using the Platform, Provider shall use commercially reasonable efforts to help Subscriber respond.
  When a worker asks to see, amend or port their records, Vendor will give Customer the support it needs to reply on time.
  If someone wants a copy of their information or asks for it to be removed, we'll help you handle that request.
  The Supplier shall render such assistance as the Customer reasonably requires to discharge its obligations to data subjects under Chapter III of the UK GDPR.
  The Service Provider shall, so far as practicable, facilitate the Company in answering any investor who invokes a right of access, rectification, restriction or erasure.
  Contractor shall take such actions as Client reasonably requests to enable Client to honor individuals' exercise of rights under Privacy Laws.
  Licensor will redirect to Licensee any individual who asserts privacy rights and will help Licensee locate and act on that person's data.
  Within three Business Days of being asked, the Supplier must retrieve whatever the Bank needs to answer an account holder's data rights request.
  The Provider shall help the Trust to meet statutory deadlines when patients or their representatives apply to see or correct their records.
  The Contractor will search its systems and supply results promptly so that the University can respond to students exercising their information rights.
  You must forward shoppers' privacy requests to us within two days and give us all the help we need to resolve them.
  The Service Provider shall give the Council full and timely assistance with residents' requests for access to, or rectification or erasure of, their data.
  The Administrator shall maintain procedures that enable the Insurer to satisfy claimants' rights requests, including objections to automated decisions.
  Where a supporter asks what is held about them or wants to be forgotten, the Agency will help the Charity do what the law requires.
  Vendor shall support Buyer, by suitable technical and organisational means, in fulfilling passengers' claims to information, correction, deletion and data portability.
  Provider shall make search, export and deletion features available so that Subscriber can fulfill the privacy requests of its contacts.
  Contractor shall, within five (5) business days of Client's request, correct, delete, or produce Covered Information so that Client may respond to the requesting individual.
  If a candidate objects to remote invigilation or asks for a recording to be erased, the Contractor will assist the University in dealing with the request.
  The Administrator shall collate the relevant file notes and call recordings to help the Insurer answer each subject access request.
  Where a passenger exercises a statutory privacy right, Vendor shall perform the searches and corrections that Buyer needs in order to reply.
assistance.help: |
  Using the information we have about the Services, we will support you in completing impact assessments and in any resulting consultation with a regulator.
  Provider shall extend reasonable cooperation for any privacy impact assessment Subscriber must conduct, to the extent Subscriber lacks the relevant information itself.
  Vendor will aid Customer in meeting its own obligations regarding security of processing, breach reporting, impact assessments and advance regulatory consultation.
  Need to run a data protection impact assessment or consult your regulator about our product? We'll give you reasonable help with both.
  Having regard to the information in its possession, the Supplier shall assist the Customer to discharge the duties imposed by Articles 32 to 36 inclusive.
  The Service Provider shall co-operate in the preparation of impact assessments and in any prior consultation with the Data Protection Commission.
  Contractor shall reasonably assist Client in making required breach notifications, conducting data protection assessments, and consulting with Supervisory Authorities.
  Licensor will supply the technical input that Licensee needs for its security risk evaluation, its breach filings and any impact assessment.
  The Supplier must contribute fully to the Bank's privacy impact assessments and to its notifications of breaches to regulators and affected customers.
  The Provider shall take part in the Trust's data protection impact assessment and support any approach to the Information Commissioner that follows from it.
  The Contractor will work with the University on its duties to secure data, report breaches, assess high-risk processing and consult the regulator.
  You must help us carry out privacy risk assessments and make any breach reports that we owe to regulators or shoppers.
  The Service Provider shall help the Council prepare any impact assessment, including by describing the operations envisaged, the risks and the proposed mitigations.
  On request, the Administrator shall lend its expertise to the Insurer's security reviews, breach notifications, impact assessments and consultations with supervisory authorities.
  The Agency will give the Charity a reasonable hand with assessing privacy risks, keeping data secure and telling the regulator and supporters about breaches.
  Vendor shall provide the inputs Buyer requires to comply with Articles 32 through 36 GDPR, so far as they concern the Services.
  To help you make your own breach notifications, we will pass on the details of the Security Event that we are able to disclose.
  If you have to report a breach to a regulator or your users, we'll help you pull together the facts.
  The Supplier shall use all reasonable endeavours to assist the Customer in notifying a Personal Data Breach to the Commissioner and to those affected.
  The Service Provider shall afford the Company reasonable assistance in complying with its obligations as to security and the communication of breaches to investors.
  Following an incident, the Provider shall support the Trust in assessing the risk to patients and in making any report required by law.
  The Service Provider shall supply such assistance as the Council requests following a Data Loss Event or in any consultation with the Information Commissioner.
deletion.at_end: |
  For ninety days after your account closes you may export Hosted Content, after which we will purge it from all our systems.
  Upon expiration of the subscription, Provider shall make Subscriber Data available for download and then overwrite every remaining copy.
  At Customer's election, Vendor will either deliver a final extract of Workforce Data or erase the tenant when the Services end.
  When your plan ends, we'll send back your Workspace Data if you ask, and wipe it within sixty days either way.
  On the expiry or sooner determination of this Agreement the Supplier shall, as the Customer may direct, deliver up or destroy the Protected Data and all copies.
  Upon ceasing to act, the Service Provider shall at the Company's option return or irretrievably erase the Relevant Data, excepting what it is legally bound to retain.
  Within forty-five (45) days following termination, Contractor shall return or, at Client's option, securely dispose of all Covered Information and so certify.
  Once the license lapses, Licensor removes Telemetry Data from production within thirty days and from backups within ninety, unless Licensee requests its return.
  On exit, the Supplier must migrate all Bank Data back to the Bank or, if the Bank prefers, sanitise all media that hold it.
  When the service is decommissioned, the Provider shall repatriate all Patient Information to the Trust or destroy it, whichever the Trust specifies.
  At the close of the contract the University will choose between return and secure erasure of its data, and the Contractor will carry out that choice.
  When you stop supplying us, you must hand back or permanently delete all Shopper Data, as we choose, within fourteen days.
  Unless retention is required by Law, the Service Provider shall at the end of the Contract Period transfer Council Data to the Council or destroy it, as directed.
  Once run-off is complete, all claim files shall be returned to the Insurer or shredded at its option, and electronic duplicates erased.
  Within a month of the campaign ending, the Agency will give back or securely destroy all Supporter Details, as the Charity decides.
  Following completion or cancellation of the Purchase Order, Vendor shall surrender or verifiably erase Group Personal Data according to Buyer's selection.
  Closing your account serves as your instruction to erase Hosted Content, and we will complete the erasure within one hundred eighty days.
  After you cancel, you'll have thirty days to download everything, and then we'll erase your workspace for good.
  The Supplier shall not retain Protected Data after the Services have ceased and shall procure its secure deletion unless the Customer requires its return.
  Promptly upon cessation of the Services, Contractor shall render all Covered Information unreadable and unrecoverable, after first tendering a copy to Client.
  No copy of University Personal Data is to remain with the Contractor ninety days after expiry, by which time it must have been returned or deleted.
  On re-tender or expiry, the Service Provider shall hand all Council Data back in an open format and then erase its own copies.
  The Agency will not keep calling lists once the work is over and will delete them after returning the results to the Charity.
audit.information: |
  On request we will share our latest independent assurance reports and other documentation so that you can verify our compliance with this Addendum.
  Provider shall complete Subscriber's reasonable due diligence questionnaires and furnish the materials needed to confirm its adherence to this DPA.
  Just ask, and we'll send the information you reasonably need to confirm that we're living up to these terms.
  The Supplier shall furnish on demand such records and particulars as are requisite to evidence its observance of this Schedule.
  Upon Client's request, Contractor shall produce documentation sufficient to substantiate Contractor's compliance with each of its covenants in this Addendum.
  The Supplier must provide an annual attestation, with supporting evidence, and any further information the Bank needs to establish compliance with this Annex.
  The Provider shall give the Trust, whenever asked, the policies, training logs and other assurance needed to show that this Agreement is being honoured.
  You must keep proof that you are complying with these Data Terms and send it to us whenever we ask.
  Complete and accurate records demonstrating compliance with this Condition shall be kept by the Service Provider and supplied to the Council on request.
  The Agency will answer the Charity's questions and provide documents showing that it has kept to this agreement.
  Vendor shall upload to Buyer's procurement portal, upon request, all evidence necessary to prove conformity with these Privacy Conditions.
  Provider shall make its most recent third-party certifications and audit summaries available to Subscriber as proof of compliance with this DPA.
  Licensor responds to written compliance inquiries within thirty days with the information required to show that it meets its processor obligations.
  The Administrator's quarterly report shall contain the information that the Insurer needs to satisfy itself that these data protection obligations are being met.
audit.audits + oversight.steps: |
  If those reports do not satisfy your legal requirements, you or your appointed assessor may inspect the controls relevant to Hosted Content.
  Once in any twelve months, Subscriber may conduct an on-site review of Provider's Processing operations on three weeks' written notice.
  You can audit how we handle Workspace Data, in person or through an outside expert, and we'll cooperate with the audit.
  The Supplier shall permit the Customer and its professional advisers to enter its premises during Business Hours to audit the processing.
  Client or its designee shall have the right to examine Contractor's facilities, systems, and books to assess compliance with this Addendum.
  The Bank, its internal audit function and its external auditors have unrestricted rights to inspect any site or system where Bank Data is processed.
  The Trust may carry out announced or unannounced visits to check how the Provider is handling Patient Information.
  You must let us and our auditors into your depots and systems to check that you are following these Data Terms.
  The Council's officers and appointed auditors shall be afforded access at all reasonable times to inspect the Service Provider's processing activities.
  The Charity, or someone it appoints, may visit the Agency on a week's notice to inspect how Supporter Details are being used.
  Buyer may verify Vendor's compliance through remote or on-premises assessments, performed by itself or a mandated third party, and Vendor shall participate in them.
  Customer may enroll in Vendor's audit program, under which it can test the controls that apply to Workforce Data.
  The Company shall be at liberty, on reasonable notice, to have the Service Provider's processing operations audited by a firm of its choosing.
  The Supplier must give the Bank's reviewers access to its staff, logs and premises for the purpose of any data protection audit.
  Vendor shall tolerate and actively support inspections of its airport stations and data centres by Buyer's data protection auditors.
breach_notice.notice: |
  We will alert you without undue delay once we learn of a Security Event in which Hosted Content was lost, altered or exposed.
  Provider shall report any Subscriber Data Incident to Subscriber's designated administrator promptly, and no more than forty-eight hours after discovery.
  On learning that Workforce Data has been accessed or disclosed without authority, Vendor will inform Customer without undue delay and provide rolling updates.
  If we find out that Workspace Data has been breached, we'll tell you without undue delay and explain what we know so far.
  The Supplier shall notify the Customer in writing within one Business Day of becoming aware of any Personal Data Breach touching the Protected Data.
  The Company shall be informed by the Service Provider, without undue delay, of any breach of security affecting Relevant Data that comes to its attention.
  Contractor shall give Client notice of any Information Security Incident as expeditiously as possible and in no event later than thirty-six (36) hours after discovery.
  Licensee's security contact will receive notice from Licensor without undue delay after Licensor discovers a breach involving Telemetry Data.
  The Supplier must telephone the Bank's Cyber Operations Centre within four hours of detecting an actual or suspected compromise of Bank Data.
  Any loss or wrongful disclosure of Patient Information shall be reported to the Trust immediately, and at the latest within twelve hours of discovery.
  The Contractor will contact the University's IT Service Desk within twenty-four hours of realising that a personal data breach has occurred.
  You must let our Data Protection Office know within twenty-four hours if Shopper Data is lost, stolen or seen by the wrong person.
  The Service Provider shall inform the Authorised Officer of a Data Loss Event immediately on discovery and shall supply further details in phases.
  The Administrator shall advise the Insurer's compliance function of any personal data breach without undue delay, stating the number of policyholders likely to be affected.
  The Agency will ring the Charity as soon as it discovers that Supporter Details have been mislaid, hacked or sent to the wrong place.
  Vendor shall file an incident report with Buyer's security team without undue delay whenever it learns that Group Personal Data has been compromised.
  Vendor will open a priority case with Customer's named contacts within one day of confirming a breach of Workforce Data.
  If an intruder gains access to Telemetry Data in Licensor's custody, Licensor will promptly tell Licensee what was affected and when.
  The Supplier must not wait for its investigation to finish, and must report each breach of Bank Data to the Bank as soon as it is known.
  If a parcel manifest or device containing Shopper Data goes missing, you must report it to us the same day.
  Buyer must be notified by Vendor within twenty-four hours of any unauthorised access to, or accidental destruction of, Group Personal Data.
particulars.purpose: |
  The processing consists of compute, storage and content delivery, carried out to provide the cloud services that you select.
  Provider Processes Subscriber Data for the purpose of delivering sales pipeline management, campaign automation and related technical support.
  We process Workspace Data so that your team can chat, hold video calls, share documents and search past conversations.
  The subject matter of the processing is the provision of outsourced document review, scanning and archiving under this Agreement.
  Relevant Data is processed for the purposes of maintaining the share register, handling subscriptions and redemptions, and issuing investor communications.
  The nature and purpose of the processing is the collection and analysis of endpoint events to detect and contain malware.
  The Supplier is engaged to process Bank Data for the personalisation and dispatch of payment cards and account statements.
  The processing is undertaken to transcribe clinical dictation and to produce outpatient letters and discharge summaries for the Trust.
  The Contractor processes the data to deliver online examinations, check submitted work for similarity and return marks to academic departments.
  The processing is needed to administer residents' parking permits, issue penalty charge notices and manage appeals on the Council's behalf.
  Supporter Details are shared so that the Agency can telephone donors about regular giving and set up direct debits for the Charity.
  The object of the processing is the tracing of delayed baggage and the rebooking of passengers after flight disruption.
  Client has retained Contractor to Process Covered Information for the business purpose of validating warranty claims and scheduling repairs.
  Nature of processing: collection, storage, matching against vehicle keeper records and disclosure, for the purpose of enforcing parking restrictions.
particulars.duration: |
  Processing runs from the activation of your account until all Hosted Content has been removed following its closure.
  Provider will Process Subscriber Data throughout the Subscription Term and the thirty-day retrieval period that follows it.
  Our processing starts when you create a workspace and finishes when that workspace is permanently closed.
  The processing shall commence on the Commencement Date and continue until the end of the Exit Period.
  The duration of the processing shall be coterminous with the Service Provider's appointment under the Administration Agreement.
  Telemetry Data is processed on a continuous basis for the length of the license period stated in the Quote.
  Processing is authorised from the Service Start Date until completion of the Exit Plan, and for no longer.
  The Provider will hold and process Patient Information for three years from go-live, plus any agreed extension.
  The processing will last for four academic years, ending when the final resit results have been released.
  Duration of processing: from the date of contract award until the last day of the Contract Period.
  The Agency's processing will begin on the campaign launch date and go on for twelve months.
  The period of processing corresponds to the validity of the Purchase Order, including any transition services.
  You may process Shopper Data from your first delivery for us until the last return has been collected.
particulars.data_types: |
  Hosted Content may include names, login identifiers, device addresses and any other personal details contained in files you upload.
  The records processed cover salary, tax identifiers, bank account numbers, leave balances, emergency contacts and appraisal ratings.
  The Protected Data shall comprise names, postal addresses, dates of birth, signatures and national insurance numbers.
  Relevant Data consists of identity documents, tax residency declarations, PPS numbers, bank details and particulars of holdings.
  Personal data within Telemetry Data is limited to usernames, hostnames, IP addresses, file paths and email headers.
  Bank Data in scope: cardholder name, correspondence address, sort code, account number, balances and transaction history.
  The information comprises hospital numbers, dates of birth, diagnoses, medication, test results and other special category data concerning health.
  The data will include student numbers, course enrolments, submitted essays, grades, webcam images and details of disability adjustments.
  Types of data: name, home address, vehicle registration mark, photographs, payment history and disabled badge status.
  Supporter Details are made up of names, phone numbers, giving history, tax declarations and contact preferences.
  Where Customer enables the diversity module, the data also includes ethnicity, religious belief and trade union membership.
particulars.people: |
  The individuals concerned may include your workforce, your suppliers and the end users of applications you run on the Services.
  Workforce Data relates to Customer's current and former employees, job candidates, contingent workers and their dependents.
  The categories of data subject are the Customer's clients, their counterparties and the officers and employees of each.
  The persons to whom Relevant Data relates are investors, prospective investors, beneficial owners and directors of the Company.
  Affected data subjects are the people who use Licensee's protected devices and those who correspond with them.
  Individuals in scope are the Bank's personal and business account holders, additional cardholders and guarantors.
  The information is about patients of the Trust, their next of kin and the clinicians who treat them.
  Those whose data is processed are applicants, registered students, alumni, research participants and external examiners.
  Categories of individual: residents of the borough, registered keepers of vehicles, appellants and civil enforcement officers.
  The people concerned are the Charity's current and lapsed donors, volunteers and participants in sponsored events.
  The data is about the people you invite to your workspace and anyone they mention in messages or files.
  Data subjects further include injured passengers, treating doctors and other members of an insured person's household.
subprocessors.flow_down + subprocessors.liability: |
  Provider shall hold each Sub-processor to written terms at least as protective as these and is answerable for its conduct as though Provider had performed the services directly.
  The Service Provider shall bind every delegate, mutatis mutandis, to the obligations of this Clause and shall remain fully answerable to the Company for their discharge.
  The Contractor will secure matching written commitments from each sub-processor and will continue to answer to the University for the work delegated.
  Any organisation brought in must sign up to the same data protection promises, and the Agency remains responsible to the Charity if it breaks them.
  Licensor passes its obligations under this Attachment on to each vendor in writing and remains liable if a vendor does not meet them.
particulars.data_types + particulars.people: |
  Subscriber Data comprises the names, job titles, business contact details and correspondence history of Subscriber's leads, customers and sales representatives.
  Workspace Data includes profile names, photos, messages and call recordings belonging to your team members and invited guests.
  Covered Information includes, without limitation, names, telephone numbers, purchase records, and voice recordings of consumers who buy Client's products.
  You will receive the names, delivery addresses, mobile numbers and basket contents of our online shoppers, loyalty members and gift recipients.
  The files contain policy numbers, accident descriptions, medical reports and motoring convictions relating to policyholders, named drivers, third-party claimants and witnesses.
  Processing covers booking references, passport details, itineraries and mobility assistance needs of Buyer's passengers, frequent flyers and crew members.
audit.audits + audit.information + oversight.steps: |
  Vendor will give Customer evidence of its compliance with this Exhibit and will accommodate audits by Customer or an independent firm Customer selects.
  The Service Provider shall vouch its compliance with this Clause by producing all necessary information and shall submit to inspections by the Company or its nominee.
  Licensor will open its compliance documentation to Licensee and, where questions remain, will host an inspection by Licensee's qualified auditor.
  The Contractor will show the University, on request, how it meets these clauses and will let the University's auditors test that account on site.
  The Administrator shall disclose whatever is needed to verify its performance of this Appendix and shall cooperate with file audits and site inspections by the Insurer.
particulars.purpose + particulars.duration: |
  Vendor processes Workforce Data to administer payroll, benefits and performance reviews for as long as the Master Subscription Agreement remains in force.
  The Processing entails warranty claims administration and call center support and shall continue for the Term, including any renewal thereof.
  You will process Shopper Data to pick, pack and deliver online orders and collect returns, for as long as our supply contract runs.
  Policyholder Data will be processed to register, investigate and settle motor and household claims until the delegated authority expires and open claims are closed.
subprocessors.authorisation + subprocessors.objection: |
  The Supplier shall not sub-contract any processing of the Protected Data save with the specific prior written approval of the Customer.
  No fourth party may be given Bank Data to process unless the Bank has approved that party in advance and in writing.
  You must get our written sign-off before you let any other business, including a courier or group company, process Shopper Data.
  Before any Sub-processor is allowed to handle Council Data, the Service Provider shall apply for and obtain the Council's written consent.
  The Agency will not bring in a mailing house or any other organisation to process Supporter Details without first getting the Charity's written agreement.
  Contractor shall not delegate Processing to any offshore Subcontractor absent Client's express prior written consent, which Client may withhold in its sole discretion.
subprocessors.authorisation + subprocessors.objection + subprocessors.flow_down: |
  The Provider shall not pass Patient Information to another processor unless the Trust has agreed in writing beforehand and that processor has accepted these same terms.
  A specialist outside the Agreed Panel may process Policyholder Data only with the Insurer's prior written permission and under a contract equivalent to this Appendix.
security.measures: |
  The Agency will look after Supporter Details using the security arrangements that both organisations have agreed in Annex B.
  We will keep in force the practices described in our Security Standards for as long as we store Hosted Content.
  The Supplier shall, without prejudice to its other obligations, comply with the Security Management Plan in respect of all Protected Data.
  Licensor may revise individual controls over time but will continue to safeguard Telemetry Data as the Security Annex describes.
  The Contractor will apply the information security controls that it described in its response to the University's supplier questionnaire.
  Vendor shall put the agreed technical and organisational measures into operation before receiving any Group Personal Data and shall keep them operating.
instructions.only + unlawful_instructions.warning: |
  Contractor shall adhere to Client's written directives when Processing Covered Information and shall promptly speak up if it believes any of them to be unlawful.
  The Supplier shall act only upon the Processing Instructions and shall immediately apprise the Customer of any that it reasonably considers to be unlawful.
none: |
  You are responsible for safeguarding your access keys and for choosing whether to switch on the optional encryption features.
  "Security Event" means a compromise of our systems that results in the loss, alteration or exposure of Hosted Content.
  Blocked login attempts, port scans and similar unsuccessful activity are not treated as Security Events under this Addendum.
  Our sending you an incident notice is not an admission that we were at fault or are liable for the incident.
  If this Addendum and the Service Terms disagree about the handling of personal data, this Addendum controls.
  Assurance reports are our Confidential Information, and you may not pass them to anyone other than your regulators.
  You must keep the notification email address in your account current and make sure that someone monitors it.
  Subscriber has sole responsibility for how it acquired Subscriber Data and for honoring the marketing preferences of its contacts.
  Subscriber shall reimburse Provider for time spent on an on-site review at Provider's then-current professional services rates.
  "Sub-processor" means any entity retained by Provider or a Provider Affiliate to Process Subscriber Data in support of the Platform.
  Each party's aggregate liability under this DPA counts toward, and does not enlarge, the cap stated in the Agreement.
  Subscriber shall not upload payment card numbers or health records into free-text fields of the Platform.
  Only the contracting Subscriber entity may bring a claim under this DPA, and it does so for all of its Affiliates.
  This DPA replaces any earlier data processing terms that the parties signed in relation to the Platform.
  Customer will consult any works council whose approval is needed before Workforce Data is loaded into the tenant.
  Customer decides which of its users hold administrator roles and must revoke those roles when the users leave.
  Custom extracts in a nonstandard format are chargeable and will be quoted under a separate statement of work.
  "Worker Request" means a communication in which an individual seeks to exercise a right of access, correction, erasure or portability.
  Vendor does not provide legal advice, and default settings are no assurance that Customer complies with employment law.
  Any audit firm that Customer selects must not be a competitor of Vendor and must first sign a nondisclosure agreement.
  The headings in this Exhibit, including those on security and deletion, are for convenience and do not affect interpretation.
  It's up to you to tell meeting participants that they're being recorded and to get any consent you need.
  When we say "privacy law", we mean the data protection rules that apply to Workspace Data in Europe and the United Kingdom.
  Apps that you install from our marketplace aren't our sub-processors, and their own terms govern what they do.
  Our Privacy Notice, not this document, explains how we use the billing details that we hold as a controller.
  If the help you ask for takes significant engineering time, we may charge a reasonable fee that we'll agree first.
  Please tell us quickly if you think that one of your users' passwords has been stolen or misused.
  Nothing in these terms changes the limits on liability that you accepted in our main Customer Agreement.
  The Customer warrants that it has given all fair processing notices necessary for the lawful transfer of the Protected Data to the Supplier.
  "Processing Instructions" means the written directions set out in Part B, as varied under the Change Control Procedure.
  Assistance rendered under paragraphs 6 and 7 shall be paid for at the day rates in the Charges Schedule.
  The Customer shall indemnify the Supplier against all losses arising from the Supplier's having followed an unlawful instruction.
  In the event of inconsistency, the International Data Transfer Agreement shall prevail over this Schedule, and this Schedule over the remaining clauses.
  A person who is not a party to this Agreement, including any sub-contractor, has no right to enforce this Schedule.
  Paragraphs 9 (Return of Data) and 10 (Audit) shall survive termination of this Agreement howsoever arising.
  The parties acknowledge that the Service Provider is an independent controller when it makes reports under anti-money laundering legislation.
  The Company shall discharge the vouched out-of-pocket expenses that the Service Provider incurs in connection with any inspection.
  "Data Protection Acts" means the Irish statutes on data protection together with the GDPR and any regulations made thereunder.
  It shall be for the Company alone to determine whether a breach falls to be reported to the Data Protection Commission.
  This Clause is governed by the laws of Ireland, to whose courts the parties irrevocably submit.
  The Company shall ensure that its prospectus contains a privacy statement describing the disclosure of Relevant Data to service providers.
  Neither party excludes liability for fraud or for compensation that a data subject may recover from it directly.
  Client represents and warrants that it has obtained all consents required for Contractor to Process Covered Information as contemplated hereby.
  "Representatives" means a party's directors, officers, employees, and agents, whether or not they have access to Covered Information.
  Each party shall bear its own attorneys' fees and expenses in connection with any examination conducted under Section 8.
  In no event shall either party be liable for punitive or consequential damages arising out of an Information Security Incident.
  Capitalized terms used but not defined in this Addendum have the meanings ascribed to them in the Master Services Agreement.
  Contractor shall carry cyber liability insurance with limits of not less than five million dollars per occurrence.
  Client's failure to exercise its audit rights in any year shall not operate as a waiver of any other provision.
  Licensee is responsible for installing updates promptly and for the security of the networks on which the agent runs.
  Licensee may not perform penetration testing against Licensor's production environment without a separate written agreement.
  The term "Security Annex" refers to the document of that name published on the support portal on the Effective Date.
  Fees prepaid for the current license period are not refundable merely because Licensee has contested a vendor change.
  This Attachment does not apply to evaluation copies, which Licensee must use only with synthetic test data.
  Questions about sub-processors, audits or data deletion can be sent to the privacy mailbox shown in the Quote.
  The Bank may amend this Annex on notice where a prudential regulator requires a change to its outsourcing arrangements.
  The Supplier's liability for a breach of this Annex is unlimited and falls outside the cap in the Framework Agreement.
  "Bank Data" includes all personal data supplied by or generated for any member of the Bank's group.
  The Charges are inclusive of all costs of complying with this Annex, and no further sum is payable for assistance.
  The Bank will issue access tokens to named Supplier Staff and may withdraw them at any time without reasons.
  A failure to meet the incident reporting deadline counts as a Critical Service Failure when service credits are calculated.
  All intellectual property rights in Bank Data belong to the Bank, and the Supplier has no lien over it.
  The Trust is responsible for establishing a lawful basis and for satisfying the common law duty of confidence owed to patients.
  The Trust will decide whether any part of a record should be withheld because disclosure could cause serious harm.
  "Information Incident" has the meaning given in the Trust's incident management policy as updated from time to time.
  Nothing in this Agreement prevents a member of staff from making a protected disclosure about patient safety.
  The Provider shall meet the cost of writing to patients where an incident was caused by its negligence.
  The Trust completed a data protection impact assessment for this service before the contract was awarded.
  Clinical responsibility for checking and signing each letter stays with the Trust's clinician who dictated it.
  The University will publish a privacy notice telling students which outside organisations receive their personal data.
  Copyright in submitted work stays with the student, and nothing in these clauses transfers it to the Contractor.
  References to the University include its colleges, its institutes and any wholly owned subsidiary that uses the service.
  These clauses override any click-through terms that a student or member of staff accepts when logging in.
  The University will try to avoid scheduling audits during the Contractor's peak examination periods and will pay its own auditors.
  Departments should send this template to the Legal Office before agreeing any change to the sub-processor clause.
  Disputes about these clauses will first be referred to the University Secretary and a director of the Contractor.
  We will send you order files through our supplier portal each evening and will correct errors that you point out.
  We may deduct from your invoices any goodwill payments we make to shoppers because of a data breach you caused.
  In these Data Terms, "subcontractor" covers anyone outside your own company who does part of the work for you.
  You must not mention our brand in any press statement about a security incident without our approval.
  These Data Terms form part of our Supplier Handbook and take priority over anything printed on your paperwork.
  We do not promise any minimum volume of orders, and these Data Terms give you no exclusivity.
  We may end the supply contract immediately if an audit reveals a serious failing that cannot be put right.
  The Service Provider acknowledges that the Council is subject to freedom of information law and may have to publish this Contract.
  The Council may share information with other public bodies for the prevention and detection of fraud.
  "Protective Measures" means technical and organisational measures, which may include encryption, resilience arrangements and regular evaluation of their effectiveness.
  The parties shall have regard to any guidance that the Information Commissioner issues during the Contract Period.
  Nothing in this Contract fetters the Council's discretion in the exercise of its statutory functions.
  The Council shall notify the Service Provider of the name and contact details of its data protection officer.
  The Insurer alone sets retention periods for claim files and is responsible for justifying them to its regulator.
  Where both parties contributed to the damage, compensation paid to a data subject shall be apportioned according to their respective fault.
  "Agreed Panel" means the list of firms in Part 4 as it stands on the date of this Appendix.
  Work on more than twenty rights requests in a quarter shall be charged at the hourly rate in the Fee Table.
  The Administrator shall hold claims funds in a separate account and reconcile that account at the end of each month.
  The Insurer shall ensure that its instructions do not require the Administrator to act contrary to privacy legislation.
  Notices under the breach and audit paragraphs may be served by email despite the general notices clause.
  The Charity will screen its calling lists against the relevant preference services before sending them to the Agency.
  The Charity's trustees are not personally liable for any sum that becomes due under this agreement.
  Words such as "controller", "processor" and "personal data breach" mean what they mean in the UK GDPR.
  The law requires charities to have a written contract with their processors, which is why this agreement is needed.
  The Agency will end a call politely if the supporter appears confused or unable to make an informed decision.
  Each organisation will cover its own costs of attending review meetings, including those at which security is discussed.
  Buyer enters into these Privacy Conditions in its own name and for the benefit of each Group Company.
  Buyer remains responsible for assessing whether the processing is permissible and for informing passengers about it.
  Vendor's general terms of sale do not apply, even if Buyer accepts the Services without objecting to them.
  "Lower-tier supplier" denotes any further processor in Vendor's supply chain, excluding postal and telecommunications carriers.
  If a repeat assessment is needed because of Vendor's deficiencies, Vendor shall pay the assessor's fees and travel costs.
  Should one of these Privacy Conditions prove invalid, the remaining provisions shall continue in full effect.
  You choose the regions in which your workloads run and are responsible for making your own backups.
  Provider may update the Infrastructure Documentation to correct addresses or clerical errors without amending this DPA.
  Customer is responsible for answering its workers' questions about why their information is collected and how long it is kept.
  We may make changes to these terms, and we'll post the new version with the date it takes effect.
  Nothing in this Schedule relieves either party of any responsibility that the Data Protection Legislation places directly upon it.
  For the avoidance of doubt, the depositary is appointed by the Company and is not a delegate of the Service Provider.
  The provisions of this Addendum are in addition to, and not in lieu of, the confidentiality provisions of the Agreement.
  Alerts that the product raises about threats on Licensee's own network are not breach notices under this Attachment.
  The Bank classifies this arrangement as a material outsourcing and will record it in its outsourcing register.
  The Trust shall ensure that its clinicians use only approved devices when they record and upload dictation.
  Decisions about academic misconduct are made by the University and not by the Contractor or its software.
  We will tell shoppers at checkout that their details will be passed to a delivery partner.
  The Council will respond to any request for consent under this Condition within a reasonable time.
  Reinsurers who receive claims information from the Insurer do so as separate controllers and fall outside this Appendix.
  The Charity will approve call scripts in advance and is responsible for the privacy wording that they contain.
  Amendments to these Privacy Conditions are effective only if they are made in writing and signed by both parties.
