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

# Names that a contract may use for a party without introducing it. The first is used when it has none,
# and stands in square brackets if the contract's own names for its parties should replace it.
role_names:
  vendor: [Vendor, Supplier, Provider, Licensor, Processor, Contractor, Consultant, Seller, Manufacturer]
  customer: [Customer, Client, Licensee, Subscriber, Buyer, Purchaser, Controller]

american_spelling:
  {licence: license, wilful: willful, recognises: recognizes, authorised: authorized, authorisation: authorization,
   unauthorised: unauthorized, organisation: organization, organisational: organizational,
   authorises: authorizes, cancelled: canceled, defence: defense}

# For each type of clause: the heading of a new one, what the memo calls it, and the words that show it.
topics:
  payment: {heading: Payment, name: payment, words: 'invoic|payment|\bpay\b|payable|net \d|late (fee|charge)'}
  termination: {heading: Termination, name: termination, words: 'terminat|cancel|early exit'}
  renewal: {heading: Renewal, name: renewal, words: 'renew|successive'}
  term: {heading: Term, name: the term, words: 'initial (term|period)|term of this|(commenc\w+|begins) on|(runs|continues?) for <period>|^term:? <period>'}
  liability: {heading: Limitation of Liability, name: liability, words: 'liab(le|ility)|\bcap(s|ped)?\b'}
  data_ownership: {heading: Data, name: our data, words: '(?<![./])\bdata\b(?!-)'}
  data_protection: {heading: Data Protection, name: data protection, words: 'personal (data|information)|data protection|privacy|sub-?processor|security'}
  sla: {heading: Service Levels, name: service levels, words: 'uptime|service level|slas?\b|availability|service credit'}
  jurisdiction: {heading: Governing Law, name: governing law, words: 'governed by|governing law|under \w+ law$|jurisdiction of'}
  indemnity: {heading: Indemnity, name: indemnity, words: 'indemni|harmless'}
  warranty: {heading: Warranty, name: warranties, words: 'warrant'}
  confidentiality: {heading: Confidentiality, name: confidentiality, words: 'confidential'}
  taxes: {heading: Taxes, name: taxes, words: 'tax(es)?\b|vat\b'}
  insurance: {heading: Insurance, name: insurance, words: 'insurance'}
  suspension: {heading: Suspension, name: suspension, words: 'suspen'}
  amendment: {heading: Amendment, name: amendment, words: 'amend'}
  anti_assignment: {heading: Assignment, name: assignment, words: 'assign\w* (this|the|these) (agreement|terms|contract)'}
  audit_rights: {heading: Audit, name: audits, words: 'audit|inspect'}
  license_grant: {heading: Licence, name: licensing, words: 'grants? ...licen[cs]e'}
  exclusivity: {heading: No Exclusivity, name: exclusivity, words: 'exclusivity'}
  ip_ownership_assignment: {heading: Intellectual Property, name: intellectual property, words: 'intellectual property|patent|copyright'}

# Other topics that a clause of each type mentions in the ordinary way. They are no reason to keep its words.
mentioned_in:
  payment: [suspension]
  termination: [payment, liability, term, renewal]
  renewal: [payment, termination, liability]
  liability: [payment, indemnity, warranty, confidentiality, data_ownership, ip_ownership_assignment]
  data_ownership: [termination, license_grant, ip_ownership_assignment, data_protection, liability, payment]
  amendment: [sla, data_ownership, data_protection, payment, termination]
  data_protection: [data_ownership, confidentiality, liability, audit_rights, termination]
  sla: [warranty, liability, termination, payment]
  indemnity: [liability, payment, ip_ownership_assignment, data_ownership, warranty]
  warranty: [sla, liability, data_ownership]
  suspension: [payment, liability, termination, data_protection]
  anti_assignment: [termination]
  audit_rights: [payment, data_ownership, data_protection]
  ip_ownership_assignment: [license_grant, data_ownership, confidentiality]
  liquidated_damages: [payment, sla, liability]
  most_favored_nation: [payment, warranty]
  non_compete: [term, termination, confidentiality]
  exclusivity: [term, termination]
  confidentiality: [term, termination]

# The topic of each term of the deal. Words that state one are never struck for the sake of another topic.
deal_terms:
  term_months: term
  auto_renewal: renewal
  payment_days: payment
  liability_cap: liability
  uptime_percent: sla
  governing_law: jurisdiction

# Headings of the closing clauses. A new clause with no natural home goes before them.
boilerplate: 'general|miscellaneous|governing law|final provisions|other (terms|provisions)|entire agreement|boilerplate|successors|severab|counterparts'
signatures: ['IN WITNESS', 'In witness', 'In Witness', 'AS WITNESS', 'Signed for', 'SIGNED for', 'Signed by', 'SIGNED by',
             'AGREED AND ACCEPTED', 'ACCEPTED AND AGREED', 'Agreed and accepted', 'By:', 'Signature:', '/s/', ': _____']
objection: We can't accept this clause as drafted.  # the comment for a rule that has none
omitted: Intentionally omitted
override: Notwithstanding anything to the contrary,
governed_by: This Agreement is governed by the laws of
to_be_agreed: 'Before this Agreement takes effect, the parties will agree in writing how to deal with this point:'
