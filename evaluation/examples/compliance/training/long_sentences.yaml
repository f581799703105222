# Model-written, model-labelled clauses with the provisos, pronouns and cross-references of whole agreements.
instructions.only: |
  Unless a law to which it is subject requires otherwise, in which case it shall say so beforehand, Provider shall deal with the Customer Data only as Customer has directed in writing.
  The Agreement, each Order and Customer's configuration of the Services make up Customer's directions, and Provider shall not stray from them.
  We use what you give us only to do what you have asked, and that goes for moving it to another country too.
  Provider will act only at Customer's written request.
  The Processor may handle the data solely on the Controller's say.
  You decide, we execute: we process nothing except on your recorded word.
unlawful_instructions.warning: |
  Although it is not required to give legal advice, Provider shall tell Customer without delay if it forms the view that a direction cannot be squared with Data Protection Laws.
  If one of them seems to us to break the law, we will tell you immediately.
  If it considers such an order unlawful, it must say so at once.
  Where a request looks unlawful to Provider, it will warn Customer and may wait for confirmation.
staff_confidentiality.bound: |
  Provider shall restrict access to those of its employees and advisers who need it to perform the Services and who are bound, by contract or professional rule, not to disclose it.
  They have all signed an undertaking to keep it secret.
  Nobody on our side gets access without first agreeing in writing not to disclose what they see.
  Those individuals shall be obliged to maintain secrecy, including after their employment has ended.
security.measures + security.standard: |
  Bearing in mind the cost, the available technology and the harm that a failure could cause, Provider shall protect the data by measures that include those in Schedule 2.
  We encrypt everything, limit who can log in and test our defences, at a level that fits the data.
  The Processor maintains protections equal to the risk, such as encryption, resilient systems and routine testing.
subprocessors.authorisation + subprocessors.objection: |
  Provider shall not entrust the whole or any part of the processing to any other person unless Customer has consented to that person in writing.
  We use other companies only with your written agreement.
  Nobody else gets the data unless you have approved them.
  The Processor may not hand the work on without the Controller's written permission.
  Any helper must be cleared with Customer in advance.
  You approve the providers listed today, and we will ask you before adding another.
  Provider needs Customer's consent before it uses a subcontractor.
  Engaging a further firm is conditional on the Client's prior written authorisation.
subprocessors.authorisation: |
  Customer authorises the companies in the Annex to process the data for Provider.
  You let us use the sub-processors on our published list.
  The Controller gives its general consent to the use of outside providers.
  Provider may rely on the hosting firm named in the Order, which Customer approves.
subprocessors.objection: |
  Provider will announce any change to that list thirty days ahead, and Customer may object.
  You can object to a new one within two weeks of our notice.
  If Customer objects to the newcomer on data protection grounds, Provider shall not appoint it.
  We give you advance notice of changes so that you can refuse them.
subprocessors.flow_down: |
  Before any such firm receives the data, Provider shall conclude with it a written agreement that protects the data to at least the degree that this Addendum does.
  Each one signs a contract with the same data protection terms.
  We bind them to the same obligations in writing.
  The same duties shall be imposed on that firm by contract.
  Anyone we use must make the same promises to us that we make to you.
  It shall hold each of them to terms equivalent to these.
  Every subcontractor is placed under matching written commitments.
  Those providers are contractually required to protect the data as this agreement requires.
subprocessors.flow_down + subprocessors.liability: |
  Each of them is bound by terms as strict as these, and Provider remains answerable for them.
  We pass these duties on to them and stay responsible if they fail.
  Provider shall contract with each on the same terms and is liable for its defaults.
subprocessors.liability: |
  We stay responsible for them.
  Provider answers for their work as for its own.
  If such a firm fails in its duties, the Processor remains liable to the Controller.
  Their mistakes are our responsibility.
rights_requests.help: |
  Insofar as Customer cannot do so through the Services, Provider shall, at Customer's cost, take reasonable steps to help it answer any person who seeks access to or erasure of their information.
  If a person asks to see, correct or delete their data, we pass the request to you and help you answer it.
  Provider will help Customer reply to anyone who wants to know what is held about them.
assistance.help: |
  Having regard to what it knows, Provider shall give Customer reasonable help in securing the processing, reporting breaches to regulators and individuals, assessing impacts and consulting the authority.
  We also help with your security obligations, breach notices and any assessment of privacy risk.
  Provider will supply what Customer needs for breach reports and for risk assessments.
deletion.at_end: |
  Save to the extent that a law requires it to keep them, Provider shall within sixty days after the Services cease either send all records to Customer or destroy them, as Customer elects.
  At the end, you pick: we hand it all back or erase it.
  After that period we erase everything, including backups.
audit.information: |
  Provider shall keep, and on written request produce to Customer, such records as suffice to show that it has performed its obligations under this Schedule.
  We will show you evidence of our compliance whenever you ask.
  It shall give the Controller whatever documents are needed to prove that these duties are met.
  Provider will demonstrate to Customer on request that it complies.
audit.audits + audit.information + oversight.steps: |
  We will answer your questions about our compliance, share the evidence, and allow inspections.
  Provider gives Customer the proof that it needs and lets Customer or its auditor inspect.
  On request the Processor shall show that it meets these terms and shall admit the Controller's auditors.
particulars.purpose: |
  We process the data to provide our scheduling service to you.
  Provider stores and analyses the data so that Customer can manage its memberships.
  The Processor runs the Controller's payroll and pension administration.
  The job is to host, back up and support the Client's case management system.
  The data is used for sending appointment reminders.
  The processing is for the delivery of online training and the recording of results.
  Provider supplies a ticketing platform and handles the data for that reason.
  Service: cloud storage and document signing.
particulars.duration: |
  This goes on until the contract ends.
  It lasts for the subscription term.
  Provider does so for the length of the main agreement.
particulars.data_types + particulars.people: |
  The data is names, contact details and booking history of Customer's guests.
  This means your employees' names, addresses, salaries and bank details.
  It concerns customers and prospects, and covers identity, contact and transaction data.
  The files contain learners' names, email addresses and exam results.
none: |
  Where it is compelled to hand data to an authority, Provider shall disclose only the minimum that is required and shall tell Customer if it may.
  Provider shall respond to a data subject only if Customer tells it to or the law obliges it to.
  Provider will act on such a deletion request as soon as it can, except where it must keep the data by law.
  Nothing in this clause obliges Provider to reveal anything that it owes a third party a duty to keep confidential.
  Provider may withhold information that is privileged or that concerns its other customers.
  The record that Provider keeps shall list the categories of processing, any transfers and a general description of its safeguards.
  The report shall state the categories and approximate number of records concerned.
  Each affiliate of Customer that uses the Services agrees to be bound by this Addendum.
  Customer remains responsible to Provider for its affiliates' performance of this Addendum.
  Where Customer is itself a processor, it warrants that its controller has authorised Provider's appointment.
  Provider's information security policy, acceptable use policy and service description.
  Responding to support tickets and fixing faults that Customer reports.
  If the parties cannot agree on how to carry out an instruction, either may refer the question to senior management.
  The obligations in this clause continue after the Agreement ends for as long as either party holds the other's information.
  Customer acknowledges that the Services are not designed for special categories of data and that it uses them for such data at its own risk.
  Provider shall not be obliged to act on any request that would require it to change the Services for its other customers.
  Any claim under this Addendum may be brought only by the Customer entity that signed the Agreement.
  If a new law requires changes to this Addendum, the parties shall negotiate them in good faith.
  Provider will tell Customer the countries in which the data is stored and will give notice before adding another.
  Where the standard clauses apply, they prevail over this Addendum to the extent of any conflict.
  The supervisory authority may ask either party for a copy of this agreement.
  Provider shall promptly correct any error in the data that Customer points out.
  Provider shall pass on to Customer any letter that it receives from a regulator.
  Staff are told about this agreement when they join.
  We like to keep things simple, so this agreement is short.
  You promise that you have the right to give us the data.
  You can stop using the service whenever you like.
  We may send you emails about new features.
  Provider shall keep the Service available and fix faults promptly.
  The Processor is paid the fees in the main contract and nothing more for these duties.
  The Controller is responsible for informing the persons concerned and for answering them.
  The Controller shall supervise the processing and document its instructions.
  The Contractor may keep documentation that proves orderly processing beyond the end of the contract.
  The Client's right of retention is excluded.
