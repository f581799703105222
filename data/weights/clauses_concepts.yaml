# Words and two-word phrases that mean much the same in a contract. The clause models see which concepts meet
# in a sentence, so what they learn from "owns the data" carries over to "title to the records".
# Only a word's first seven letters count. After a change, rebuild the weights with `smallprint train`.
data: data, content, records, files, inputs, outputs, upload, uploads, uploaded, loaded, submit, submitted, datasets, your materials, customer materials, your information, customer information
own: own, owns, owned, owner, ownership, title, belong, belongs, property, yours, ours, theirs, vest, vests, retain, retains, all rights
personal: personal, privacy, pii, gdpr, ccpa, hipaa, dpa, data subject, data protection, sub processor, sub processors, subprocessor
security: security, safeguards, encrypt, incident, unauthorized, unauthorised, soc, iso
liability: liability, liable, damages, exposure, recover, owe, losses, loss
limit: limit, limits, limited, limitation, cap, caps, capped, exceed, exceeds, maximum, max, ceiling, more than, at most, up to, aggregate, in total
unlimited: unlimited, uncapped, unrestricted, no limit, no cap, without limit, unbounded
indirect: indirect, consequential, punitive, exemplary, lost profits
misconduct: fraud, negligence, wilful, willful, misconduct, death, injury
money: $, usd, eur, gbp, dollars, euros, pounds, k, amount, amounts, sum, sums
fee: fee, fees, charge, charges, charged, price, prices, pricing, cost, costs, rate, rates
pay: pay, pays, paid, payable, payment, invoice, invoicing, bill, bills, billed, billing, net, due, refund, refunds, prepaid, remit, card
late: late, overdue, arrears, unpaid, past due, delinquent
percentage: "%, percent, per cent"
share: royalty, royalties, commission, revenue, revenues, profit, profits, net sales, proceeds
renew: renew, renews, renewal, renewed, renewing, evergreen, roll, rolls, rollover, extend, extends, extended, extension, carries on, further term, further period, another year, additional term
automatic: automatic, auto, by itself, tacitly
unless: unless, until, opt, non renewal
end: terminate, cancel, cancels, cancelled, cancellation, end, ends, ended, ending, exit, leave, leaves, quit, walk, close, get out
expire: expire, expires, expiry, expiration, anniversary
begin: commence, begin, begins, start, starts, effective
at_will: convenience, any reason, no reason, without cause, at will, any time, anytime, whenever, discretion
breach: breach, breaches, default, violate, violation, cure, cured, remedied, insolvent, bankrupt
after: after termination, upon termination, following termination, upon expiration, survive, thereafter, transition, wind
notice: notice, notify, notifies, notified, tell, tells, telling, inform, objects
period: day, days, week, weeks, month, months, monthly, quarter, year, years, yearly, annual, annually, yr, annum
before: before, prior, ahead, advance, preceding, previous
service_level: sla, slas, uptime, downtime, outage, outages, service level, service levels, availability, unavailable, response time, service credit, service credits
law: law, laws
govern: govern, governs, governed, governing, construed, interpreted, apply, applies, jurisdiction
place: alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi, missouri, montana, nebraska, nevada, hampshire, jersey, mexico, york, ny, carolina, dakota, ohio, oklahoma, oregon, pennsylvania, rhode, tennessee, texas, utah, vermont, virginia, washington, wisconsin, wyoming, columbia, england, english, wales, scotland, scots, uk, ireland, irish, france, french, germany, german, netherlands, dutch, belgium, belgian, luxembourg, switzerland, swiss, austria, italy, italian, spain, spanish, portugal, sweden, swedish, norway, norwegian, denmark, danish, finland, finnish, poland, polish, estonia, israel, israeli, india, indian, singapore, hong kong, china, chinese, prc, japan, japanese, korea, australia, victoria, zealand, canada, canadian, ontario, quebec, alberta, brazil, dubai, uae, cayman, bermuda
dispute: dispute, disputes, arbitration, mediation, court, courts, venue, lawsuit, litigation, jury, forum, tribunal
claim: claim, claims, sue, sues, suit, suits, third party
indemnify: indemnify, harmless, defend, defends, defense, defence
secret: confidential, secret, secrets, secrecy, disclose, nda, non public
warrant: warrant, warrants, warranty, guarantee, disclaim, as is, merchantability, promise, assurance, defect, defects
suspend: suspend, suspension, disable, freeze, block, pause, throttle, deactivate, cut off, switch off, shut off, turn off, lock, withhold
access: access, account, accounts, service, services, platform, product, software
change: amend, amends, amended, amendment, modify, modified, modification, vary, varied, variation, change, changes, changed, revise, revised, revision, update, updates, updated, rewrite, alter
paper: agreement, contract, terms, order, subscription, plan
writing: writing, written, signed, signature, posting, posted, publish
disaster: majeure, god, flood, floods, fire, war, earthquake, pandemic, epidemic, strike, strikes, riot, disaster, beyond, reasonable control, its control, our control
not: not, no, never, neither, nor, nothing, none, cannot, t, refrain, prohibited
may: may, can, right to, entitled, free to, reserves
except: except, notwithstanding, other than, excluding, provided however, save
consent: consent, approval, permission
assign: assign, assigns, assigned, assignment, transfer, delegate, convey
merger: merger, merge, merges, acquisition, acquired, acquires, consolidation, reorganization, of control, in control, substantially all, voting
licence: license, licence, sublicense, grant, grants, granted
forever: perpetual, perpetuity, irrevocable, forever
affiliate: affiliate, subsidiary
exclusive: exclusive, sole, solely
compete: compete, competes, competitor, competing, similar, rival
solicit: solicit, induce, entice, hire, recruit, divert, poach
staff: employee, personnel, staff
customer: its customers, any customer, clients
invention: invention, patent, patents, copyright, intellectual, improvement, work product, deliverable, know how
joint: joint, jointly, co own, undivided
first_right: first refusal, first offer, first negotiation, first right, option, preemptive
minimum: minimum, at least, less than, shortfall, quota
audit: audit, audits, audited, auditor, inspect, examine, books
insurance: insurance, insured, insurer, coverage
challenge: contest, challenge, attack, impair, validity, disparage, defame, derogatory, tarnish
penalty: liquidated, penalty, forfeit
