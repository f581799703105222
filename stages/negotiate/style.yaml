# How our wording is fitted to a contract. Patterns are written as in data/playbooks/edits.yaml.

# The playbook's plain words (`ours`), and the defined terms that stand in for them. The term that a contract
# uses most is taken. `plural` terms take a plural verb.
defined_terms:
  - ours: [this Agreement]
    theirs: [this Agreement, the Agreement, this Contract, this contract, this agreement, this DPA, this Addendum,
             this NDA, this MNDA, this Order Form, this License, this Licence, this EULA]
    plural: [these Terms, these terms, these Conditions]
  - ours: ["all data submitted by {customer}", "the data that {customer} submits to the service",
           "data submitted by {customer}", "content supplied by {customer}"]
    theirs: [Customer Data, Customer Content, Client Data, Subscriber Data, Your Data, Your Content, User Content,
             Licensee Data, '{customer} Data', '{customer} Content']
    plural: ['{customer} Materials']
  - ours: [the service]
    theirs: [the Service, the Cloud Service, the Subscription Service, the Platform, the Software, the Product,
             the Program, the System, the Solution, the Licensed Software]
    plural: [the Services, the Cloud Services, the Subscription Services, the Products, the Cloud Products,
             the Licensed Products, the Goods, the services]
  - {ours: [the services], theirs: [], plural: [the Services]}
  - {ours: [personal data breach], theirs: [Personal Data Breach]}
  - {ours: [its documentation], theirs: [the Documentation], otherwise: the documentation}
  - {ours: [the deliverables], theirs: [the Deliverables, the Work Product, the Results, the Works]}
  - {ours: [fees], theirs: [fees, Fees, Charges, charges]}
  - {ours: [personal data], theirs: [Personal Data, Personal Information]}
  - {ours: [personal information], theirs: [Personal Information, Personal Data]}
  - {ours: [initial term], theirs: [Initial Term]}
  - {ours: [the term], theirs: [the Term, the Subscription Term]}
  - {ours: [effective date], theirs: [Effective Date]}
  - {ours: [subprocessor, sub-processor], theirs: [Subprocessor, Sub-processor, Sub-Processor, subprocessor, sub-processor]}
  - {ours: [Confidential Information], theirs: [Confidential Information, Proprietary Information, Evaluation Material, Covered Information,
              Protected Information, Restricted Information],
     otherwise: confidential information}

# The playbook is written for software bought for a fee by a known customer. In another contract these phrases change.
rewordings:
  # It has little to say of `software_words`.
  not_software:
    "claim that content supplied by {customer} infringes that third party's intellectual property rights and":
      claim based on the negligence or wilful misconduct of {customer} and
    "claim that content supplied by {customer} infringes that third party's intellectual property rights, except to the extent that {vendor} caused the claim":
      claim to the extent caused by the negligence or wilful misconduct of {customer}
    "claim that the service infringes that third party's intellectual property rights and":
      claim based on the negligence or wilful misconduct of {vendor} and
    "claim that the service infringes that third party's intellectual property rights, except to the extent that {customer} caused the claim":
      claim to the extent caused by the negligence or wilful misconduct of {vendor}
    will perform materially in accordance with its documentation: will conform materially to the agreed specifications
    refund the fees for the affected period: refund the amounts paid for anything that does not conform
    suspend the service: suspend performance
    restore the service: resume performance
    audit records of use of the service: audit the records that relate to this Agreement
    service level or delivery date, {customer} will receive a service credit: delivery date or standard of performance, {customer} will receive a credit
    that month's fees: the amounts payable for that month
    fees paid and payable: amounts paid and payable
    any prepaid fees: any amounts prepaid
  # It speaks of prices more than of fees or charges.
  priced:
    Fees are fixed: Prices are fixed
    of the fees for the previous year: of the prices for the previous year
    The fees are those: The prices are those
    to discuss the fees: to discuss the prices
  # We can't tell which party is which.
  sides_unknown:
    Before {vendor} processes any personal data for {customer}: Before either party processes any personal data for the other
software_words: [software, Software, hosted, Hosted, hosting, Hosting, cloud, Cloud, SaaS, online, Online, Platform,
                 uptime, Subscription Term, website, Website, Web Site]

american_spelling:
  {licence: license, wilful: willful, recognises: recognizes, authorised: authorized, authorisation: authorization,
   unauthorised: unauthorized, organisation: organization, organisational: organizational,
   authorises: authorizes, cancelled: canceled, defence: defense}

# The heading of a new clause of each type.
headings:
  payment: Payment
  termination: Termination
  renewal: Renewal
  term: Term
  liability: Limitation of Liability
  data_ownership: Data
  data_protection: Data Protection
  sla: Service Levels
  jurisdiction: Governing Law
  indemnity: Indemnity
  warranty: Warranty
  confidentiality: Confidentiality
  taxes: Taxes
  insurance: Insurance
  suspension: Suspension
  amendment: Amendment
  anti_assignment: Assignment
  audit_rights: Audit
  license_grant: Licence
  exclusivity: No Exclusivity
  ip_ownership_assignment: Intellectual Property
  force_majeure: Force Majeure
  dispute_resolution: Disputes

# Headings of the closing clauses. A new clause with no natural home goes before them.
boilerplate: 'general|miscellaneous|governing law|final provisions|other (terms|provisions)|entire agreement|boilerplate|successors|severab|counterparts'
signatures: ['IN WITNESS', 'In witness', 'In Witness', 'AS WITNESS', 'Signed for', 'SIGNED for', 'Signed by', 'SIGNED by',
             'AGREED AND ACCEPTED', 'ACCEPTED AND AGREED', 'Agreed and accepted', 'By:', 'Signature:', '/s/', ': _____']
objection: We can't accept this clause as drafted.  # the comment for a rule that has none
omitted: Intentionally omitted
override: Notwithstanding anything to the contrary,
governed_by: This Agreement is governed by the laws of
to_be_agreed: 'Before this Agreement takes effect, the parties will agree in writing how to deal with this point:'
