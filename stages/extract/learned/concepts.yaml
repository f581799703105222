# Words and two-word phrases that play the same part around a figure. The model of terms sees the concepts as well as
# the words, so what it learns from "terminate on 30 days' notice" carries over to "bow out with 30 days' warning".
# Endings (-s, -ed, -ing) are ignored, and only the first eight letters count. A phrase wins over its words.
# After a change, rebuild the weights with `smallprint train CORPUS --only terms`.
vendor: vendor, supplier, provider, licensor, contractor, processor, seller, consultant, we, us, our, ours
customer: customer, client, subscriber, licensee, buyer, purchaser, controller, authority, you, your, yours
either: either, party, parties, both, mutual, mutually, each side, reciprocal, whoever, the other
not: not, no, never, neither, nor, nothing, none, cannot, t, without, nil
may: may, can, could, entitled, right, free to, liberty, option, freedom, able, permitted, allowed, reserve, elect, choose
wish: wish, want, prefer, decide, rather, fancy, like to, intend, intention, desire, keen
contract: agreement, contract, subscription, order, plan, licence, license, membership, engagement, relationship, arrangement,
  account, deal, appointment
term: term, period, tenure, commitment, stretch, cycle, block, stint, duration
initial: initial, first, original, minimum
renew: renew, renewal, autorenew, extend, extension, prolong, prolongation, roll, rollover, evergreen, restart, recommence,
  reinstate, revive, reset, refresh, repeat, perpetuate, reissue, lengthen, ticks over, tick over, carries over, carry over,
  re up, re enrol, re enroll, re sign, afresh, anew, round again, starts again, begins again, starts over, regenerate, relocation
continue: continue, continuation, carry on, carries on, run on, runs on, keep going, keeps going, keeps running, goes on, remain,
  subsist, stay, thereafter, persist, endure, stick, outlive, live on
another: another, further, additional, successive, consecutive, subsequent, fresh, new, next, succeeding, second, secondary,
  coming, follow on, the following, more year, more months, one more, two more, three more, succeed
automatic: automatic, automatically, auto, itself, self, tacit, tacitly, own accord, by default, its own, their own, ipso, quietly,
  by operation
deemed: deemed, treated, regarded, presumed, assume, taken as, taken to, take that, constitute, counts as
silence: silence, silent, inaction, quiet, do nothing, hear nothing, forget, miss, no news, say nothing, peep
bound: bound, bind, commit, committed, lock, locked, sign up, signed up, tied, booked, bought, enrol, irrevocable, obliged, stuck
unless: unless, absent, otherwise, failing, save where, except where, except if, until, default of
stop: prevent, avoid, avert, decline, opt, object, objection, refuse, contrary, countermand, dissent, non, back out, head off,
  switch off, turn off, disable, denounce, halt, say no
end: terminate, termination, terminable, cancel, cancellation, exit, leave, quit, walk away, withdraw, discontinue, dissolve,
  bail, get out, want out, bow out, pull out, step away, the plug, call it, call off, call time, wind up, wind down, wrap,
  part ways, part company, parting, departure, depart, offboard, sever, rescind, resile, annul, release, extricate, abandon,
  an end, a close, to end, may end, can end, end this, ends this, determine this, break this, break notice, drop, shut, cease,
  stop, close, give up, move on, sunset, to go, go away, dispense, is over, foreclose, surrender, revoke, recall, excuse, leaving
expiry: expire, expiry, expiration, anniversary, end, runs out, run out, is up, finish, lapse, last day, efflux, conclusion
at_will: convenience, any reason, no reason, without cause, at will, any time, anytime, whenever, discretion, any point,
  without fault, no fault, reason, grounds, questions asked, explanation, explain, justification, voluntary, pleasure, whim,
  sees fit, your mind, early, mid term, midway
fault: breach, default, violate, violation, cure, uncured, remedied, unremedied, unrectified, insolvent, insolvency, bankrupt,
  bankruptcy, liquidation, fail, failure, material, majeure, disaster, for cause, seriously, put right, it right, fix
notice: notice, warning, forewarning, heads up, intimation, lead time, announce, written, writing, letter
tell: notify, notification, tell, told, inform, advise, advice, alert, report, know, hear, warn, email, e mail, contact, call, ring,
  telephone, phone, write, say, said, shout, in touch, a line, a note, a bell, word, disclose, communicate, apprise, intimate,
  flag, mention, reach out, own up, news, attention, ping, speak, message, alarm, escalate, brief
remind: remind, reminder
before: before, prior, ahead, advance, beforehand, earlier, previously, preceding, previous, pre, to spare, last, past, recent
after: after, following, from, later, since, upon, elapse, passed, gone by
within: within, inside, later than, latest, deadline, window, cut off, delay, promptly, allow, grace, wait, have, has, got, take
least: least, less than, fewer than, or more
pay: pay, paid, payable, payment, remit, remittance, settle, settlement, discharge, due, funds, money, cash, square up, cough up,
  honour, honor, clear, mature, collect, collectable, debit, transfer, wire, satisfy, net, spent, spend
invoice: invoice, bill, statement, fee note, tax point, presentation, demand, receipt
late: late, overdue, arrears, unpaid, past due, delinquent, outstanding, interest
refund: refund, repay, overpayment, overcharge, give back, money back, prepaid, unused, reimburse, return, rebate
dispute: dispute, query, queries, question, contest, validate, validation, approve, approval
fee: fee, charge, price, pricing, cost, rate, remuneration, tariff, consideration, contract value, rental
rise: increase, uplift, rise, raise, escalate, escalator, adjust, adjustment, hike, index, indexation, grow, growth, climb, jump,
  go up, goes up, step up, bump, creep, nudge, higher, dearer, bigger, extra, plus, add, on top, tack, ratchet, swell, revise,
  revision, reprice, rebase, loading, surcharge, cpi, rpi, inflation, adapt, premium, review, more expensive
fall: discount, reduce, reduction, decrease, lower, deduct, off
liability: liability, liabilities, liable, exposure, responsible, responsibility, answerable, answer, accountable, accountability,
  the hook, to account, owe, compensate, make good, stand behind, stands behind, bear, wear, cover, underwrite, pay out, payout,
  hand over, purse, wallet, pocket, whole
damages: damages, damage, loss, losses, harm, compensation, award, judgment, consequences, lose
recover: recover, recovery, recoverable, recourse, claim, sue, pursue, remedy, remedies, obtain, seek, get from, entitlement
wrong: wrong, mess, muck, mistake, slip, screw, error, fault, break it
limit: limit, limitation, cap, capped, ceiling, maximum, max, restrict, restriction, confine, confinement, upper, bounded, bounds,
  outer, top end, pegged, envelope, boundary
exceed: exceed, excess, more than, greater than, beyond, above, over, surpass, outstrip, further than, go past, dwarf
most: most, up to, tops, top out, stop at, stops at, ends at, far as, extent, furthest, exhausted, nominal, worst case, longest
total: total, aggregate, cumulative, all claims, together, combined, overall, altogether, all told
unlimited: unlimited, uncapped, limitless, bottomless, unbounded, unrestricted, open ended, blank cheque, blank check, sky, boundless, infinite
in_full: in full, full extent, fullest, entirety, entire, every, the lot, all losses, all loss, all damages, completely, last penny,
  last cent, full amount, any amount
however: however, whatever, no matter, regardless, irrespective, whatsoever, howsoever
size: amount, sum, figure, size, large, magnitude, monetary, financial, quantum, number
void: void, waive, waiver, delete, disapply, forgo, forgoes, no effect, disregard, reject
special: fraud, death, injury, confidentiality, confidential, indemnity, indemnify, indemnities, indemnification, infringement,
  gross, wilful, willful, misconduct, third party, super, separate, enhanced, liquidated, by law, lawfully
indirect: indirect, consequential, incidental, punitive, profits, goodwill
trial: trial, beta, sandbox, preview, evaluation, free plan, pilot
insurance: insurance, insure, insurer, coverage, policy, policies
credit: credit, abatement
uptime: uptime, up time, available, availability, accessible, reachable, reachability, reach, online, operational, functional,
  function, running, working, works, usable, live, be up, is up, stay up, lights on, sla, service level, reliability, respond,
  log in, the time, continuity
downtime: downtime, outage, unavailable, unavailability, unreachable, offline, down, interruption
service: service, platform, system, software, app, application, portal, site, website, product, hosted, hosting, server
promise: promise, guarantee, warrant, target, aim, objective, undertake, assure, assurance, endeavour, endeavor, efforts, achieve
below: below, under, dip, short, shortfall
incident: incident, security, unauthorised, unauthorized, unlawful, compromise, hack, hacker, intrusion, intruder, leak, leakage,
  exposed, ransomware, attack, attacker, stolen, steal, theft, exfiltrate, exfiltration, cyber, break in, data breach, spill,
  astray, wrong hands, bad guys, outsider, strangers, purloin, tamper, penetration, gets into, get into, makes off, without permission,
  data loss, accessed, someone, somebody, breached, misuse, cyberattack
data: data, information, records, files, content, stuff, personal, privacy, details, credentials
aware: aware, awareness, discover, discovery, learn, detect, detection, confirm, confirmation, finding out, find out, knowledge,
  spot, to light, suspect, investigate, investigation
support: support, ticket, helpdesk, maintenance, patch, restore, root cause, mortem, forensic, password, vulnerability
change: change, amend, modify, update, feature, subprocessor, personnel, staff
suspend: suspend, suspension, pause
other_topic: audit, inspect, export, download, retain, survive, royalty, royalties, commission, deliver, delivery, ship, warranty,
  expenses, tax, vat, shares, sales, forecast, solicit, compete, arbitration, arbitrator, users, seats, storage, usage
year: year, annual, annually, yearly, annum
time: hour, day, week, fortnight, month, monthly, quarter, quarterly
if: if, should, where, when, event, provided
