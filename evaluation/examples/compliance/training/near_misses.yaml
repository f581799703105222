# Model-written, model-labelled clauses that give no term, though many look as if they did.
none: |
  Customer is responsible for the lawfulness of its instructions and for the accuracy of the data.
  Oral instructions must be confirmed in writing without delay.
  The persons entitled to give instructions are named in Annex 4.
  Additional instructions outside the scope of the services may be charged at Provider's day rates.
  Provider is not liable for loss that results from following Customer's instructions.
  You must have a legal basis for everything that you ask us to do.
  Provider may decline an instruction that is technically impracticable.
  Provider has no duty to check whether Customer's instructions are lawful.
  Customer warrants that its directions will not cause Provider to break the law.
  If the law requires Provider to disclose the data, it will tell Customer first unless that is forbidden.
  We will tell you if the police or a court ask for your data.
  Provider will challenge any government demand that it considers unlawful.
  Provider shall inform Customer of any inspection or measure by a supervisory authority.
  The Processor shall tell the Controller if the data is threatened by seizure or insolvency proceedings.
  Provider decides how best to use the data to improve its products.
  We may use the data in any way that we find useful.
  Provider will take Customer's wishes into account where convenient.
  Follow the instructions in the user guide to set up your account.
  The Controller determines the purposes and means of the processing.
  Customer is the controller and Provider is the processor.
  Each party shall comply with the data protection laws that apply to it.
  Provider processes account and billing data as a controller under its privacy notice.
  Our staff get privacy training every year.
  Provider runs background checks on new employees.
  Access is granted to personnel on a need-to-know basis.
  The Processor has appointed a data protection officer, who can be reached by email.
  The terms of this Addendum are confidential.
  Audit reports are Provider's Confidential Information and Customer shall not disclose them.
  Any auditor must sign a non-disclosure agreement and must not be a competitor of Provider.
  Customer shall make sure that its users keep their passwords secret.
  Each party shall keep the other's trade secrets and business information in confidence.
  Provider shall not disclose the data to third parties without permission.
  We encourage our team to be discreet.
  Provider's staff are experienced and suitably qualified.
  Neither party shall solicit the other's employees.
  The duty of confidentiality survives the end of this Agreement.
  You are responsible for securing your own devices, networks and credentials.
  Customer has reviewed the security measures and agrees that they are adequate.
  Security measures are subject to technical progress and may be changed.
  No system is perfectly secure, and we can't promise that yours will never be breached.
  Customer should keep its own backups.
  We take security seriously.
  Customer must configure the encryption and access settings that suit its data.
  Provider's security contact is named in the Order.
  Customer shall not run penetration tests or probe the Service.
  Technical and organisational measures
  Annex II describes the technical and organisational measures.
  Provider shall take reasonable measures to stop de-identified data from being linked to a person.
  Provider shall not attempt to re-identify anonymised information.
  Provider may create aggregated statistics from use of the Service.
  Sensitive data and the restrictions or safeguards applied to it, if any
  A list of our suppliers is on our website.
  Provider chooses its suppliers with care and reviews them from time to time.
  We may use whichever vendors we like and change them whenever we want.
  Provider can outsource any of its work without asking or telling Customer.
  Postal, telecommunications and cleaning services do not count as sub-processing.
  Provider is not answerable for the failures of third-party hosting companies.
  Third-party apps that you connect are governed by their own terms.
  The list shows each sub-processor's name, location and function.
  Customer can subscribe to updates on the trust page.
  Neither party may assign this Agreement without the other's consent.
  Provider may give Customer a redacted copy of a sub-processing agreement.
  Customer is responsible for the acts of its affiliates and users.
  The parties will discuss the matter in good faith and look for a solution.
  If no solution is found, either party may end the affected service.
  Cloud hosting, Frankfurt, Germany
  Customer alone must answer people who ask about their data.
  Requests from individuals are your job, and we do not get involved.
  Provider will not reply to a data subject unless Customer tells it to.
  Customer shall give data subjects the notices and obtain the consents that the law requires.
  Data subjects may enforce this clause as third-party beneficiaries.
  Individuals have rights of access, correction and erasure under the GDPR.
  Customer shall pay Provider's reasonable costs of any assistance.
  Help beyond the standard features is billed by the hour.
  A data subject may lodge a complaint with a supervisory authority.
  Each party is liable to data subjects for the damage that it causes.
  Our support team answers technical questions on working days.
  Provider will help Customer to install and configure the software.
  Provider shall assist with migration to a new supplier at its standard rates.
  Whether an impact assessment is needed is for Customer to decide.
  Customer must itself report breaches to the regulator and to the people affected.
  Provider has carried out its own risk assessment of the Service.
  The parties have assessed the laws of the destination country.
  Provider shall cooperate with the supervisory authority on request.
  The Processor maintains a record of its processing activities.
  Provider shall investigate the incident and take steps to contain it.
  The notice shall describe the nature of the breach, the categories and number of people affected and the likely consequences.
  Notice of an incident is not an admission of fault.
  Provider will report security incidents in its quarterly service review.
  We may tell you about a breach if we think it is worthwhile.
  Provider will give notice of planned maintenance two days ahead.
  You must tell us at once if your account is compromised.
  Information that is not yet available may be supplied in stages.
  Provider shall promptly notify Customer of any outage.
  Either party may terminate for a material breach that is not cured within thirty days.
  Provider may keep the data after termination for its own records.
  We may hold on to your information for as long as we find it useful.
  Customer is responsible for exporting its data before the account closes.
  You can delete individual records in the app at any time.
  Data that the law requires Provider to keep remains subject to this Addendum.
  On termination Customer shall stop using the Service and return all equipment.
  Termination does not affect accrued rights.
  Unpaid fees fall due when the contract ends.
  Log files are rotated every ninety days.
  A certificate of deletion is provided only on request.
  Provider may suspend the account if fees are overdue.
  Return and deletion of data
  Clauses that by their nature should survive will continue after expiry.
  Customer bears the cost of any audit.
  Audits must not disrupt Provider's business or expose other customers' data.
  Customer shall share the audit findings with Provider.
  The parties shall agree the scope and timing in advance.
  Provider may inspect Customer's records to verify the number of users.
  Provider audits its own systems regularly.
  We do not accept visits to our premises.
  Provider reviews its suppliers' security every year.
  Provider shall remedy any shortcomings that are found.
  Provider will send monthly usage and uptime reports.
  Customer shall supply the information that Provider needs to perform the services.
  Provider keeps its accounts in accordance with accepted accounting principles.
  The regulator may inspect either party under its statutory powers.
  This Addendum forms part of the Agreement and prevails over it in case of conflict.
  This agreement sets out the parties' rights and duties when Provider processes personal data for Customer.
  The parties enter into this Addendum to satisfy Article 28 of the GDPR.
  Capitalised words have the meanings given in the Agreement.
  Personal data is any information about an identified or identifiable person.
  A sub-processor is another processor that Provider engages.
  A personal data breach is a failure of security that leads to loss or disclosure of data.
  Here is how we look after the personal data that you trust us with.
  This page explains in plain words what we do and what you do.
  Changes to this Addendum must be in writing and signed by both parties.
  We may update these terms and will tell you when we do.
  If a provision is invalid, the rest remains in force.
  Liability under this Addendum is subject to the limits in the Agreement.
  Provider shall indemnify Customer against fines caused by its breach.
  This Addendum is governed by the laws of Ireland, whose courts have jurisdiction.
  Notices go to the addresses in the Order.
  Signed for the Controller by its Managing Director.
  This Agreement is made between a company registered in Sweden and a company registered in Spain.
  Name, title, date and signature
  Contact person's name, position and contact details
  Customer shall not upload health data or payment card numbers.
  Customer owns the data and grants Provider no rights in it.
  The data is hosted in the European Union.
  Transfers to third countries are made under the standard contractual clauses.
  Provider shall not move the data out of the EEA without Customer's consent.
  Module Two applies where Customer is a controller, and the optional docking clause is omitted.
  The competent supervisory authority is that of the exporter's establishment.
  Frequency of the transfer: continuous.
  The importer has no reason to believe that local laws prevent it from fulfilling these clauses.
  The exporter may suspend transfers if the importer is in breach.
  Provider shall keep the data accurate and tell Customer if it is out of date.
  Provider shall keep Customer's data logically separate in its databases.
  Provider certifies that it understands these restrictions.
  Customer is a business and Provider is a service provider.
  Provider may share data with advertising partners.
  Provider may combine the data with other sources to improve its models.
  Customer shall not resell the Service or share its log-in details.
  Provider will tell Customer if it cannot meet a delivery date.
  Neither party is liable for delay caused by events beyond its control.
  The fees are payable within thirty days of invoice.
  The Service will be available 99.9% of the time.
  The details of the processing will be agreed later.
  Questions about privacy can be sent to our privacy team.
  The Client shall tell the Contractor at once if it finds errors or irregularities in the results.
  The Controller may issue further instructions at any time.
  Copies of the data are not made without the Client's knowledge, except for backups.
  Work from home is permitted for the Contractor's employees.
  Provider maintains cyber insurance.
  This Addendum takes effect when both parties have signed it.
  Provider shall perform the services with reasonable skill and care.
  We will do our best to be helpful.
