# Model-written, model-labelled clauses, by duty. `met` clauses give the duty, `unmet` ones only look as if they do,
# and `faulty` ones work against it. The patterns were tuned on these, so they guard against regressions only.
gdpr_28_3_a:
  met:
    - We only touch your personal data when and how you tell us to.
    - The Contractor processes the data solely within the framework of the agreements made and as per the Client's directions.
    - Supplier is not permitted to use Personal Data save on the written instructions of Customer.
    - "Provider shall:\n(a) keep records;\n(b) process Personal Data only for the purposes, and in the manner, that Customer specifies in writing; and\n(c) appoint a contact."
    - Acme will comply with Customer's lawful instructions concerning the Processing, unless the law forbids it.
    - Personal Data may be Processed exclusively in line with the Controller's written directions.
    - Vendor and any person acting under its authority shall not process the data except on instructions from Customer.
    - Customer appoints Provider as a processor to process Customer Data on its behalf and in accordance with its instructions.
    - Provider shall process Customer Data only for the Permitted Purpose and as Customer instructs, and shall tell Customer if it thinks an instruction unlawful.
    - The Processor is bound by the Controller's instructions throughout.
    - Processor agrees to limit its Processing of Personal Data to what the Controller has instructed in writing.
    - Provider and its sub-processors shall process Personal Data only on Customer's documented instructions.
  unmet:
    - Customer shall ensure that its instructions for processing personal data comply with the law.
    - Customer shall process personal data only in accordance with Provider's instructions for use.
    - Provider shall delete the personal data on Customer's instruction when the contract ends.
    - Provider shall ensure that its staff process personal data only on instructions and are bound by confidentiality.
    - Provider shall tell Customer if an instruction to process personal data infringes the law.
  faulty:
    - Provider may use Personal Data for any purpose that it sees fit.
    - Provider is not obliged to follow Customer's instructions.
gdpr_28_3_b:
  met:
    - Everyone on our team who can see your data has signed an NDA.
    - Supplier shall ensure that staff who may access Personal Data are obliged to keep it confidential.
    - The Contractor entrusts only such employees with the processing as have been bound to secrecy.
    - Access to Personal Data is restricted to individuals who are subject to a duty of confidence.
    - Provider imposes appropriate contractual obligations on its personnel, including as to confidentiality, data protection and security.
    - "Processor undertakes to:\n- train its workforce;\n- guarantee that the persons it authorises to handle the data undertake to respect its confidentiality."
    - Vendor shall not allow any employee to access Personal Data unless that employee has agreed in writing to keep it confidential.
    - Provider will require its personnel to protect the confidentiality of Customer Data.
    - Provider shall ensure that its employees and sub-processors treat Personal Data as Confidential Information under binding undertakings.
    - Any person whom Provider authorises to process the data, including staff, agents and subcontractors, shall be under an appropriate obligation of confidentiality.
  unmet:
    - Customer shall ensure that its auditor's personnel sign a confidentiality agreement.
    - Provider shall maintain the confidentiality, integrity and availability of personal data of individuals.
    - Each party shall keep the other's Confidential Information secret and share it only with employees who need it.
    - Provider shall train its personnel in handling personal data.
  faulty:
    - Provider's personnel are not required to sign confidentiality undertakings.
gdpr_28_3_c:
  met:
    - We keep your data safe with the security measures listed in Annex 2.
    - The Contractor shall establish security in accordance with Art. 28(3)(c) and Art. 32 GDPR.
    - Supplier has implemented and will maintain administrative, physical and technical safeguards for Customer Data.
    - Provider shall take all measures required under Article 32.
    - Vendor will maintain a written information security program designed to protect Personal Data from Security Incidents.
    - Provider shall protect Personal Data against unauthorised or unlawful processing and accidental loss by suitable means.
    - Processor shall, and shall require its Sub-processors to, implement appropriate technical and organizational measures to protect Personal Data.
    - Provider shall apply technical and organisational measures to protect Personal Data that is transmitted, stored or otherwise processed.
    - Provider shall ensure a level of security for the Personal Data that is appropriate to the risk.
  unmet:
    - Customer is responsible for implementing appropriate technical and organisational measures on its own systems.
    - Provider shall assist Customer by appropriate technical and organisational measures in answering data subject requests.
    - Provider may update its security measures from time to time.
    - It is the Client's responsibility to adopt security measures that protect the personal data.
    - We cannot guarantee that our security procedures will keep your data safe.
    - Provider shall make available information about the technical and organisational measures that it has implemented.
  faulty:
    - Provider has no obligation to protect Customer Data.
gdpr_28_2:
  met:
    - Supplier shall not appoint any third party to process Personal Data without Customer's prior written consent.
    - You agree that we may use sub-processors. We will email you 30 days before adding one, and you can object.
    - Subcontracting is permitted only with the prior written approval of the Client.
    - The Processor may call on another processor. It shall inform the Controller of any intended change, and the Controller has fifteen days to submit objections.
    - Customer consents to the Subprocessors listed online. Provider will give ten days' notice of new Subprocessors, during which Customer may terminate the affected service.
    - Sub-processors may only be engaged if the Controller has agreed in writing beforehand.
  unmet:
    - Provider keeps a list of its sub-processors on its website.
    - Customer authorises Provider to use sub-processors.
  faulty:
    - Provider may subcontract without notice.
    - Provider may appoint and replace sub-processors at any time in its sole discretion.
    - Customer has no right to object to a sub-processor.
    - Provider need not inform Customer of changes to its sub-processors.
gdpr_28_4:
  met:
    - Provider will bind every Subprocessor to terms at least as protective as these and is responsible for what they do.
    - The Contractor shall pass its obligations under this contract on to the subcontractor and answers for the subcontractor's failures.
    - Supplier shall have a written agreement with each Sub-processor that meets the requirements of Article 28(3). Where a Sub-processor fails to do so, Supplier shall remain fully liable.
    - "With respect to each Subprocessor, Vendor shall:\n(a) carry out due diligence;\n(b) ensure a written contract offers the same level of protection; and\n(c) remain liable for its acts and omissions."
    - We require our sub-processors to protect personal data to the standard that data protection law demands, and we stay accountable for them.
    - Provider may use subcontractors provided that it imposes equivalent duties on them and remains liable for their acts.
    - The sub-processor is obliged to comply with the obligations of this contract. The initial processor remains fully responsible for the sub-processor's performance.
  unmet:
    - Provider shall choose its sub-processors with care.
    - Provider is liable for its sub-processors.
  faulty:
    - Provider is not responsible for the acts or omissions of its subcontractors.
    - Provider shall have no liability for any Sub-processor.
gdpr_28_3_e:
  met:
    - If someone asks to see or erase their data, we will help you respond.
    - The Contractor shall support the Client, as far as it can, in fulfilling the requests and claims of data subjects.
    - Provider shall give Customer reasonable cooperation so that Customer can deal with any Data Subject Request.
    - The Service includes controls that Customer may use to retrieve, correct or delete data in order to respond to requests from data subjects.
    - "Supplier shall provide reasonable assistance to enable Customer to respond to:\n(a) any request from an individual to exercise rights of access or erasure; and\n(b) any other complaint."
    - To the extent that Customer is unable to address a Data Subject Request itself, Provider will, on request, provide commercially reasonable assistance.
    - Provider will not answer data subject requests itself but will assist Customer in doing so.
    - Vendor shall assist Customer with its obligations under Articles 12 to 23 GDPR.
    - Processor shall take such measures as Controller reasonably requires to enable it to comply with the rights of Data Subjects.
  unmet:
    - Customer is solely responsible for responding to data subject requests.
    - Customer shall assist Provider in answering requests from data subjects.
    - Provider shall assist Customer in notifying data subjects of a personal data breach on request.
  faulty:
    - Provider has no obligation to assist with data subject requests.
gdpr_28_3_f:
  met:
    - We'll give you reasonable help with DPIAs and with any consultation with a regulator.
    - "The Contractor shall assist the Client in complying with the duties in Articles 32-36 GDPR."
    - Provider will supply the information that Customer reasonably needs to carry out a data protection impact assessment.
    - Supplier shall assist Customer in ensuring compliance with its obligations with respect to security, breach notifications, impact assessments and consultations.
    - "Processor shall furthermore assist Controller with:\n(a) the duty to assess the impact of the envisaged processing on the protection of personal data;\n(b) the duty to consult the supervisory authority."
    - Vendor shall cooperate with Customer's privacy risk assessments and its dealings with supervisory authorities.
    - Provider shall assist Customer with its obligations under Articles 32, 33, 34, 35 and 36.
  unmet:
    - Customer shall carry out any data protection impact assessment that the law requires.
    - Provider shall assist Customer in responding to data subject requests.
  faulty:
    - Provider is not required to assist with impact assessments.
gdpr_28_3_g:
  met:
    - When you close your account we delete your data within 60 days.
    - After conclusion of the contracted work the Contractor shall hand over to the Client, or destroy, all documents and data sets in its possession.
    - Customer instructs Provider to delete all Customer Data from its systems at the end of the Term.
    - Personal Data will be erased or returned within thirty days of expiry.
    - On termination Supplier shall, as Customer elects, return or destroy the Personal Data and shall require its Sub-processors to do likewise.
    - "At the end of the services the Processor undertakes, at the Controller's choice, to:\n- destroy all personal data; or\n- send it back."
    - Upon written request, Vendor will delete or return all Personal Data unless the law requires it to be kept.
    - Provider will not keep Personal Data for more than 90 days after termination.
    - Customer may export its data for 30 days after termination, after which Provider will delete it.
  unmet:
    - On termination Customer shall delete all copies of the software and Provider's data.
    - Provider shall help Customer answer a data subject's request to delete personal data.
    - Provider shall protect personal data against accidental destruction until the end of the term.
  faulty:
    - Provider may retain Personal Data indefinitely.
    - Provider has no obligation to return or delete Personal Data on termination.
gdpr_28_3_h:
  met:
    - We'll give you the information you need to check that we comply, and you can audit us once a year.
    - The Client has the right to carry out inspections or have them carried out. The Contractor shall give the Client the necessary information on request and prove that the measures are implemented.
    - Supplier shall maintain complete records to demonstrate its compliance with this clause and allow for audits by Customer or its designated auditor.
    - On request Provider will supply its SOC 2 report. If that is not enough, Customer may request an on-site audit.
    - The Processor provides the Controller with the documentation necessary to demonstrate compliance with all its obligations and to allow audits, including inspections, to be carried out.
    - Vendor shall permit Customer to audit its compliance with this DPA and shall make available all information, systems and staff needed for the audit.
    - Customer, or an independent auditor that it appoints, may inspect Provider's facilities, books and records to verify compliance with this DPA. Provider shall furnish all relevant documents for that purpose.
  unmet:
    - Provider may audit Customer's use of the Service.
    - Customer shall make available all information needed to demonstrate its compliance and shall allow audits by Provider.
    - Provider keeps audit logs for a year.
  faulty:
    - Customer shall have no right to audit Provider.
    - Provider does not permit audits or inspections.
gdpr_28_3_unlawful_instructions:
  met:
    - If we think an instruction of yours breaks data protection law, we'll tell you right away.
    - The Contractor shall draw the Client's attention to any direction that it considers to violate data protection rules.
    - Supplier will promptly notify Customer if it becomes aware that Customer's instructions are not in compliance with Applicable Law.
    - "Provider shall notify Customer at once if (a) it cannot meet this DPA; (b) it is investigated; or (c) an instruction is in its view unlawful."
    - Customer will be informed without delay where an instruction would put either party in breach of the GDPR.
  unmet:
    - Customer shall notify Provider if any of its instructions infringes the law.
    - Provider may refuse an instruction that is unlawful.
gdpr_33_2:
  met:
    - If there's a data breach, we'll let you know within 24 hours.
    - Provider shall notify Customer of any Security Incident without undue delay and within 72 hours, so that Customer can notify the supervisory authority within its own deadline.
    - The Contractor shall report any breach of the protection of personal data to the Client immediately.
    - Customer will be notified promptly of any unauthorised access to Personal Data.
    - Provider shall notify Customer of a Personal Data Breach within two business days and shall supply a full account within 30 days.
    - Provider shall promptly notify Customer of a Security Incident and assist Customer in meeting its notification obligations.
    - Supplier shall tell Customer without undue delay if any Personal Data is lost, destroyed or corrupted.
  unmet:
    - Customer shall notify the supervisory authority of a personal data breach within 72 hours.
    - Customer shall promptly notify Provider of any unauthorised access to its account.
    - After a Security Incident, Customer may ask for an audit by a communication sent at least 30 days ahead.
    - Provider need not report unsuccessful Security Incidents such as pings.
  faulty:
    - Provider has no duty to notify Customer of any Security Incident.
    - Provider will inform Customer of a data breach within thirty (30) days.
    - Provider shall notify Customer of a Security Incident within ten business days after confirming it.
    - Provider may, in its sole discretion, notify Customer of a security breach.
    - Provider shall not be required to inform Customer of any unauthorized access to Customer Data.
gdpr_44_46:
  met:
    - Transfers to the United States are made under the EU-U.S. Data Privacy Framework.
    - The standard contractual clauses in Decision (EU) 2021/914, which replace those of Decision 2010/87/EU, apply to any transfer.
    - Provider does not rely on the Privacy Shield. Transfers are governed by the Standard Contractual Clauses.
    - The processing takes place exclusively within a Member State of the European Union.
    - Supplier shall not transfer Personal Data outside the EEA without Customer's consent.
    - Provider may process Personal Data anywhere in the world. Its Binding Corporate Rules apply to every such transfer.
  unmet:
    - Provider shall encrypt data during transfer.
  faulty:
    - Provider is certified under the EU-U.S. Privacy Shield and relies on it for transfers.
    - Transfers are subject to the standard contractual clauses approved by Commission Decision 2010/87/EU.
    - Provider may store and process Personal Data in any country where it has facilities.
    - Personal Data will be hosted in India.
    - The parties adopt the model clauses for processors issued under Directive 95/46/EC.
gdpr_28_3_particulars:
  met:
    - "Subject matter: payroll.\nDuration: the term.\nPurpose: paying staff.\nData subjects: employees.\nPersonal data: names and bank details."
    - Provider processes the names and email addresses of Customer's employees in order to run its help desk, for the term of the Agreement.
    - "Nature and purpose of processing | Hosting\nDuration of processing | Three years\nCategories of personal data | Contact details\nCategories of data subjects | Users"
  unmet:
    - Taking into account the nature of the processing, Provider shall help with the categories and approximate number of data subjects affected by a breach.
ccpa_100_d_1:
  met:
    - Customer makes Personal Information available to Provider solely for the limited purposes set out in Exhibit A.
    - Provider will process Personal Information only for the Business Purposes.
ccpa_100_d_2:
  met:
    - Service Provider will comply with its obligations under the CCPA and provide the level of privacy protection that the CCPA requires.
  unmet:
    - Customer shall comply with the CCPA.
ccpa_100_d_3:
  met:
    - Customer may take reasonable and appropriate steps to ensure that Provider uses Personal Information consistently with Customer's obligations.
    - Provider grants Customer the right to monitor its compliance through reviews and scans.
ccpa_100_d_4:
  met:
    - If Provider determines that it can no longer meet its obligations under the CCPA, it will tell Customer.
ccpa_100_d_5:
  met:
    - Provider grants Customer the right, upon notice, to stop and remediate unauthorized use of Personal Information.
    - Upon such notice Customer may direct Provider to take reasonable steps to stop and remediate the unauthorized processing.
ccpa_140_ag_1_a:
  met:
    - "Provider shall not: (a) sell or share Personal Information; or (b) use it for marketing."
    - Vendor is prohibited from Selling or Sharing Customer Data.
    - "Provider shall:\n(a) Comply with the law;\n(b) Not sell or share Personal Information."
    - Provider will neither sell nor share any Personal Information.
  unmet:
    - Customer shall not sell or share personal information.
    - This licence does not grant Provider the right to sell Customer Data.
  faulty:
    - Provider may sell Personal Information to its partners.
ccpa_140_ag_1_b:
  met:
    - Provider will not retain, use, or disclose Personal Information except as necessary to perform the Services.
    - "Provider shall not (i) sell Personal Information; (ii) retain, use or disclose it for any commercial purpose other than providing the Services."
ccpa_140_ag_1_c:
  met:
    - Provider shall not sell Personal Information, or retain, use or disclose it outside of the direct business relationship between the parties.
ccpa_140_ag_1_d:
  met:
    - Provider will not combine Personal Information that Customer may supply with data that it receives from others.
    - "Provider will not: (a) sell the data; (b) use it (i) to advertise, or (ii) to profile; or (c) combine it with other data."
    - Provider shall keep the data safe and not (i) sell it, (ii) combine it with other data.
