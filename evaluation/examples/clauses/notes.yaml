# Model-written, model-labelled lines of deal notes, order forms and tables, one a line.
# A key lists every category that its lines belong to.
payment: |
  Net 30.
  Net 45 from invoice
  Payment net 10
  Payment terms: Net 60
  Pay within 15 days.
  Payment due in 7 days, 3% monthly late fee.
  Invoices due on receipt
  $120,000 a year, paid up front.
  $4,500/month billed quarterly
  Annual fee: £85,000
  Fees: EUR 60.000 per annum, payable in advance
  Price is $240k per year.
  Cost: $18 per seat per month
  Billed annually in advance.
  Billing frequency | Monthly in arrears
  Late interest 1.5% per month.
  Late fees of 5%.
  All fees non-refundable.
  Prepaid, no refunds
  50% on signature, 50% on go-live.
  Total contract value $360,000
  Annual subscription fee | USD 96,000
  They want payment in 10 days.
  We pay 30k a quarter by wire.
  Payment terms not yet agreed.
  One-time setup fee of $7,500
  Vendor can raise prices at any time.
  Price rises capped at CPI.
  Overage charged at $0.02 per call.
  SaaS agreement, $200K annually.
  Monthly payment of 9,000 dollars.
  Due 90 days after invoice.
  64k/yr, net 20
  Subscription fees: €31,000 per year
  Invoicing: quarterly, due in 14 days
  Pay in 5 days or 4% a month accrues.
termination: |
  Termination for cause only.
  Terminate for breach, 30 day cure.
  No early termination.
  No termination rights for us.
  Cannot cancel during the term.
  Non-cancellable.
  Termination: material breach or insolvency
  No exit before year three.
  Early termination fee of 50% of the remaining fees.
  Early exit penalty equals six months' fees.
  Cancellation fee $25,000
  We can't get out early.
  No termination for convenience.
  Termination rights unclear.
  Either side can end it if the other goes bust.
  Can be terminated if a breach is not fixed in 14 days.
  We owe the full balance if we leave early.
  No way to terminate early.
termination termination_for_convenience: |
  Either party can terminate on 30 days' notice.
  Termination on 60 days notice.
  Termination requires 180 days notice.
  90-day termination notice.
  120 day notice to terminate
  Termination notice: 45 days
  Vendor may terminate at will.
  Vendor can cancel any time without cause.
  Cancel anytime.
  We can walk away with two months' notice.
  Termination for convenience | 90 days
  They can end the contract for any reason.
  Exit on three months' written notice, no penalty.
  Break clause at month 18.
  Cancellation needs 6 months notice.
  Supplier can terminate whenever it likes.
  Termination: 150 days' written notice
sla: |
  No SLA.
  No SLA offered
  There is no SLA or service credit.
  SLA: none
  SLA 99.9%
  SLA is best effort.
  No SLAs defined.
  No uptime guarantee.
  No uptime commitment, no credits.
  Uptime 99.5% with credits.
  Uptime | 99.95% monthly
  Availability target: 98%
  99.99% availability.
  95% uptime, no remedy
  Service credits up to 10% of monthly fees.
  Service levels to be agreed.
  No service level agreement.
  P1 response in one hour, P2 in four.
  Support response time: next business day
  Downtime is not compensated.
  Three nines, measured quarterly.
  Weak SLA, excludes maintenance.
  They won't give an SLA.
  uptime 99.0%, no credits
  Service level: 99.7%
data_ownership: |
  Data ownership unclear.
  Data ownership is ambiguous.
  Data ownership: customer
  Data ownership | Vendor
  Data ownership not addressed.
  Ownership of data TBD.
  Unclear who owns the data.
  We own our data.
  We keep all rights to our data.
  Customer owns all data.
  Customer retains data.
  Vendor owns the data.
  Vendor owns all customer data and anything derived from it.
  They get a perpetual licence to our data.
  Our data belongs to them once uploaded.
  Data stays ours.
  Vendor claims rights over uploaded content.
  Vendor may sell our data.
  They can train models on our data.
  Data rights go to the supplier.
  Outputs and inputs are the client's property.
  No data export on exit.
  Data returned within 30 days of exit.
  Who owns our data is left open.
  Supplier keeps ownership of everything we upload.
  Data: owned by Customer
cap_on_liability: |
  Liability capped at $50,000.
  Liability capped at fees paid.
  Liability cap: 12 months' fees
  Liability cap | £1m
  Liability limited to one month of fees.
  Liability is limited to $500.
  Cap of 2x annual fees.
  Their cap is three months' fees.
  Mutual cap at 150% of charges.
  Damages capped at 5k.
  Max liability USD 100,000
  Vendor accepts no liability.
  Vendor not liable for data loss.
  No consequential damages.
  Indirect losses excluded.
  $25,000 liability cap.
  Limitation of liability: amounts paid in the last 6 months
  Super-cap of $5M for data breach.
  Liability tops out at $20,000.
  Liability: fees paid in the prior quarter
uncapped_liability: |
  Unlimited liability.
  Our liability is uncapped.
  No liability cap.
  No cap on liability for us.
  Liability: unlimited
  Uncapped for confidentiality and IP claims.
  No limit on damages.
  Customer has unlimited liability.
  Our exposure is unlimited.
cap_on_liability uncapped_liability: |
  Their liability is capped at $1,000, ours is unlimited.
  Cap is one year's fees, except fraud and indemnities, which are uncapped.
renewal_term: |
  Auto-renews.
  Auto-renews annually.
  Auto renewal for 2 years.
  Auto-renewal: yes
  Automatic renewal with a 15% price increase.
  Renews every year at list price.
  Renews automatically for 24 months.
  Renews at 7% uplift.
  Renewal term | 12 months
  Renewal: successive one-year terms
  Evergreen.
  Evergreen contract, 10% higher each time.
  Rolls over month to month.
  Rolls for another three years.
  No auto-renewal.
  Does not renew.
  Renewal by mutual agreement only.
  Option to extend for two more years.
  3 year term, auto-renewing.
  Contract auto-renews with 20% annual hike.
  Renews on its own each January, 9% higher.
  Evergreen, 6% bump a year.
renewal_term notice_period_to_terminate_renewal: |
  Auto-renews unless cancelled 90 days before.
  Renews yearly unless we give 60 days' notice.
  Auto-renew, 120 day opt-out window.
  Rolls over for 12 months unless notice is given a month ahead.
  Automatically renews for one year, 30 days notice to stop.
  auto renews unless we cancel 75 days out
notice_period_to_terminate_renewal: |
  Non-renewal notice: 60 days
  Notice of non-renewal | 90 days before term end
  Must opt out of renewal 45 days ahead.
  180 days' notice to stop renewal.
  Renewal notice period 30 days
governing_law: |
  New York law.
  English law.
  Texas law applies.
  California law governs.
  Irish law
  German law.
  Under Ontario law.
  Governed by Delaware law.
  Governed by the laws of Singapore.
  Governing law: England and Wales
  Governing law | State of Washington
  Governing law is Cayman Islands.
  Law: Netherlands
  Laws of New South Wales.
  Jurisdiction: Delaware
  Jurisdiction is Florida.
  Nevada jurisdiction.
  Choice of law: Illinois
  Subject to Swiss law.
  Massachusetts law.
  Scots law.
  French law.
  Georgia law.
  Applicable law: Austria
governing_law dispute_resolution: |
  Utah law, Salt Lake City courts.
  English law and London courts.
  Swedish law, arbitration in Stockholm.
  Law and venue: Colorado
  Delaware law and courts.
  Danish law, Copenhagen courts.
dispute_resolution: |
  Binding arbitration.
  Arbitration in Singapore.
  Disputes go to mediation first.
  Venue: Santa Clara County
  Jury trial waived.
  No class actions.
  Claims must be brought within six months.
  Disputes: ICC arbitration, Paris
data_protection: |
  No DPA.
  DPA attached.
  GDPR applies.
  Not GDPR compliant.
  Breach notice in 72 hours.
  No breach notification.
  Subprocessors without notice.
  Personal data hosted in the US.
  Data may be transferred outside the EEA.
  SOC 2 Type II, encrypted at rest.
  Processes employee PII.
  DPA: to be signed
indemnity: |
  We indemnify them for everything.
  Mutual indemnities.
  No IP indemnity.
  Indemnity: third-party IP claims only
  One-way indemnification.
  Customer holds vendor harmless.
  we indemnify, they don't
confidentiality: |
  Mutual confidentiality, 3 years.
  Confidentiality survives five years.
  NDA terms apply.
  Pricing is confidential.
  The terms are confidential.
warranty: |
  No warranty.
  Provided as is.
  All warranties disclaimed.
  Warranty: 90 days
  Warrants conformance to the docs.
  Software comes as is.
suspension: |
  Can suspend without notice.
  Suspension for late payment.
  They may cut off access at their discretion.
  Suspension: after 10 days' notice
  Access can be suspended with no warning.
amendment: |
  Vendor can change terms at any time.
  Changes need both signatures.
  Terms may be updated by posting online.
  Unilateral amendments allowed.
  They can rewrite the terms by email.
force_majeure: |
  Standard force majeure.
  Force majeure includes cyber attacks.
  No force majeure clause.
  Broad force majeure carve-out.
none: |
  Deal note
  Summary of key terms
  Notes from the call with the vendor.
  Order Form
  Vendor: Brightwell Software Ltd
  Customer: Osprey Freight LLC, a Delaware company
  They are a Delaware corporation.
  Vendor is based in New York.
  Head office in London, England.
  Offices in California and Texas.
  Term: 36 months
  Two-year term.
  12 month contract.
  Starts 1 April 2026.
  Start date | 2026-05-01
  End date: 30 June 2028
  500 seats.
  Users | 250
  CRM platform for the sales team.
  Data analytics platform.
  Data migration takes six weeks.
  Includes 2 TB of data.
  Data warehouse connector included.
  Business owner: Head of Finance
  Account owner is procurement.
  Ownership of the vendor changed last year.
  Legal to review by Friday.
  Sent to their law firm.
  Must comply with the law.
  New law on accessibility may matter.
  Needs sign-off from the CFO.
  Scope unclear.
  Timeline unclear.
  Rollout plan TBD.
  No training included.
  No onboarding.
  No references yet.
  No logo use.
  No assignment without consent.
  No exclusivity.
  No SSO.
  None.
  Exclusive for two years.
  Non-solicit for 12 months.
  Audit once a year.
  Liability insurance of $2M.
  Cyber insurance: $5,000,000
  A limited liability company.
  Seats capped at 100.
  Storage limited to 500 GB.
  API calls capped at 10,000 a day.
  Unlimited users.
  Unlimited storage.
  Updates install automatically.
  Backups run automatically every night.
  Renewable energy monitoring tool.
  Adoption is up 12%.
  Pilot covered 95% of stores.
  Available in English and German.
  Billing contact: accounts payable
  Notices by email.
  Kick-off in 30 days.
  Signed by both parties.
  Title: Chief Executive Officer
  Looks fine otherwise.
  Please review.
  Payment
  Termination
  Governing Law
  Limitation of Liability
  Service Levels
  Term and Renewal
  Quick notes on the helpdesk deal
  3 yr commitment
  Customer: Tern Logistics GmbH
  Product: Route planner, 80 seats
  Initial term: 24 months
  Met the payroll vendor today.
  They are incorporated in Nevada and have about 40 staff.
  The demo went well and the data import looked easy.
  Our law firm gets the draft next week.
  Term sheet
  Two years, 300 licences.
  Storage is capped at 5 TB.
  They carry $3M of liability insurance.
  This Agreement is between Halcyon Metals Inc., organized under the laws of Ohio, and Pinewick Data Ltd.
