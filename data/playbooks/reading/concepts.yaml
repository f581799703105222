# The ideas that risk rules turn on, each with the ways that drafters put it.
# Phrases are separated by commas, and a/b means either word. Endings don't matter: "renew" finds "renewal".
# The longest phrase wins and uses up its words, so "not exceed" is a cap and no negation.
# A phrase may stand under several concepts. The sentence model reads these, so retrain after an edit.

# ---- Who ----
vendor: vendor
customer: customer
both: >-
  either/each/both/neither party/side, both, mutual, reciprocal, vendor and/or/nor customer,
  customer and/or/nor vendor, each other, one another, vice versa, alike, no party, both ways, two way,
  same right, likewise, the same applies/goes, either one, mutually, vendor or customer,
  apply/applies equally, equally to/for, the parties may/shall/will/are/agree/have,
  same cap/limit/ceiling/freedom/terms, same for, either vendor/customer, as may/can, so may/can, do the same,
  is mutual, of the other, a party liability/aggregate/total/maximum, either/neither of vendor,
  so can/may customer/vendor, nor is/can/may/will customer/vendor, identical manner/extent/terms,
  either of customer, each of vendor/customer, like manner, reciprocally, whichever party,
  same option/restriction/protection, do likewise, so do/does/is customer/vendor,
  nor shall/does customer/vendor, apply/applies to both/each/either, same extent/footing/way/manner,
  bind/protect/benefit both/each, in both directions, may equally,
  matching/corresponding/equivalent/identical cap/limit/ceiling applies,
  and a matching/corresponding/identical, both of vendor/customer, either/each/neither of them,
  each of customer and vendor, each of vendor and customer, the parties to one another,
  neither vendor/customer nor vendor/customer, any party be
# Extends what was just said to the other party.
likewise: >-
  likewise, vice versa, alike, both ways, two way,
  same right/option/restriction/protection/freedom/limit/cap/ceiling, the same applies/goes,
  apply/applies equally, equally to/for, same for, as may/can, so may/can, do the same, do likewise,
  is mutual, mutual, reciprocal, reciprocally, so can/may/do/does/is customer/vendor,
  nor is/can/may/will/shall/does customer/vendor, identical manner/extent/terms, like manner,
  apply/applies to both/each/either, same extent/footing/way/manner, bind/protect/benefit both/each,
  in both directions, may equally, matching/corresponding/equivalent/identical cap/limit/ceiling applies,
  and a matching/corresponding/identical
others: >-
  other/another/comparable/similar customer/client/buyer/purchaser/subscriber/account/licensee,
  anyone/anybody else, someone/somebody else, everyone else,
  any other person/entity/company/business/organisation/organization, similarly situated, any customer/client,
  other/another customers, any/all other customers, its/vendor customers, comparable/similar customers,
  other clients/buyers/users/licensees/companies/businesses, to/for/with others, any third party customer,
  anyone else, another/other commercial/governmental/account/accounts/organisation/organization,
  comparable organization/organisation, any person, future customer, other suppliers/firms,
  other/another retailer/business/tenant/user/firm/purchasers, new/future customers, other people,
  no other customer/client/buyer/person, any other customer/client
third_party: >-
  third party/person, outside party/company/firm, outsider, partner, anyone, anybody, whoever, whomever,
  outside service/operator/provider/supplier/contractor, external provider/party/company/firm
one_way: >-
  one sided/way, vendor/customer alone, only vendor/customer, unilateral, corresponding, equivalent right,
  sole benefit, benefit only, solely for the benefit, non mutual/reciprocal, vendor/customer only,
  for vendor benefit, not customer, not vendor, no such right/limit/cap, no similar,
  no reciprocal/corresponding/equivalent, one direction, no like/comparable/matching,
  none is conferred/given/granted, any like/similar/corresponding restriction/limit/right/protection,
  for the benefit of vendor, protect vendor only/alone, no such option/restriction/protection/freedom,
  exclusive interest/benefit, not do the same, cannot do the same, not available to customer,
  not reciprocal/mutual, no matching/equivalent, not bind vendor, no such restraint, only there for

# ---- Grammar ----
not: >-
  not, no, never, neither, nor, none, nothing, cannot, nobody, in no event/case/circumstance,
  under no circumstance, neither party/side, no party, neither of vendor, prohibit, forbid, forbidden,
  refrain, unable, barred from, no longer, zero, nil, at no time, lack, absent, rather than, instead of,
  precluded from, cease to, abstain, decline to, none of, is/are/be prohibited/forbidden/barred from,
  is/are not permitted/allowed to, bar from, ban on, refuse to, stay/keep out of, keep away from,
  at no point/stage, in no way, is/are/be restrained/precluded/prevented from,
  is/are hereby restrained/prohibited, forswear, desist, kept out of, kept apart, off limits, otherwise than,
  on no account, by no means, no part of, do without, forbid itself
# Negates what came before it: "Selling the data is prohibited."
banned: >-
  is/are/be prohibited/forbidden/barred/banned/disallowed, is/are not permitted/allowed/supported,
  is/are/be ruled out, is/are/be a breach, is/are/be a material breach, is/are/be off limits,
  is/are/be strictly/expressly/absolutely/hereby prohibited/forbidden/barred,
  is/are/be struck, has/have been struck/deleted
without: without, free of/from, with no
may: >-
  may, can, cannot, could, might, reserve/have/has/retain the right, entitled, free to, at liberty,
  permitted to, allowed to, authorise, authorize, right to, option to, elect, get to, welcome to, feel free,
  the option, the power to, freedom to, is/are empowered, is/are open to vendor/customer, exercisable,
  liberty to, not precluded/prevented/restricted/restrained/barred/prohibited from,
  not be precluded/prevented/restricted/restrained/barred/prohibited from, be lawful for,
  the ability/faculty/privilege/liberty to, able to, remain free, is/are free to, have/has leave to,
  shall/will have the right/option/power to, shall/will be entitled/free/permitted to,
  shall/will be at liberty to
must: >-
  shall, will, must, agree to, undertake, covenant, required to, obliged/obligated to, have/has to, need to,
  hereby
except: >-
  except, unless, save, other than, provided that/however/always, excluding, subject to, apart from,
  so/as long as, on condition, with the exception, aside from, on the condition,
  on the basis/understanding that, to the exception, provided vendor/customer/it/they, save for/where/that,
  barring only
but: >-
  but, however, whereas, although, though, yet, nevertheless, nonetheless, by/in contrast, on the other hand
if: if, where, when, in the event, in case, once
only: only, solely, strictly, just, merely, no other, limited purpose, sole purpose
override: >-
  notwithstanding, prevail, supersede, override, take precedence, despite, order of precedence, control over,
  whatever else, anything to the contrary, outrank, take priority, have priority, regardless of anything,
  in place of
regardless: >-
  regardless, irrespective, whether or not, even if/where/when/though, no matter, not matter, howsoever,
  however caused/arising, in whole or in part, without regard, whatever the cause/reason, whoever is, even,
  make no difference, including those, not excepting, is no answer/defence/defense,
  without proof/enquiry/inquiry, authorized/authorised or not, actual or alleged, alleged or, whoever caused,
  however it arises/arose/happened, whichever side, whoever started/was,
  whatever the outcome/result/scale/amount, without enquiry/inquiry into, however it came,
  is immaterial/irrelevant, is no bar/excuse, among them, not excepted
# With one of these, "nothing in this Agreement" opens an exception. With none, it is a plain denial.
restrain: >-
  relieve, bar, prevent, preclude, hinder, impair, affect, restrain, prejudice, diminish, derogate, stop,
  inhibit, impede, curtail
filler: >-
  without limitation/limiting/prejudice, but not limited to, not limited to, not only, including but, if any,
  for the avoidance of doubt, or otherwise, as the case may be, as applicable, terms of use/service,
  to the maximum/fullest extent, term of this, end user, customer support/service/success, no doubt, equal to,
  subject to no, entire agreement, in full force, third party beneficiary, at all times, free and clear,
  as is necessary/reasonable/required/reasonably/needed/customary, for example, barring, learn more,
  release vendor, up to date, limited right/license/licence/purpose/warranty/company/partnership, a limited,
  extent not prohibited by, extent not prohibited by applicable, extent permitted by,
  extent permitted by applicable, to the maximum/fullest extent permitted by, to the extent permitted by,
  to the extent not prohibited by, net income, without limiting, available at https/http/www,
  no later than the date,
  as is located/set/stated/provided/required/practicable/possible/permitted/specified/described,
  equity/ownership/security interest, confusingly similar, similar to or confusing, give/gave/given rise to,
  not later than the date, by way of example, no more and no less, or not, if not, in good time,
  immediately available funds, same day funds
definition: means the/any/a/an/all/another/each/vendor/customer, shall mean, has the meaning, refers to

# ---- Manner ----
at_will: >-
  for any reason, any or no reason, for no reason, or no reason, with or without cause/reason,
  without cause/reason, for convenience, for its/vendor/customer convenience, at will, whatever reason,
  without giving/stating a/any reason, without explanation/justification, no reason, say/explain why,
  on a whim, no cause, without fault, reason of its, need not give/state, change of heart,
  change its/vendor/customer mind, without assigning, any time for, without needing a,
  need not give/state a/any reason, not need a reason, not have to give/say/explain, reason or none,
  without any reason/cause, need for cause/reason, without giving reasons, with no reason, for whatever,
  no grounds/justification, without grounds, at vendor/its pleasure, at the pleasure,
  without stating a ground, no fault, on any ground, no ground, without default,
  without showing/proving cause/default/fault, show any default/cause/reason, for reasons it,
  at its/vendor/customer convenience, whenever it/vendor/customer choose/wish/like/want/please,
  at customer pleasure, for commercial/business reasons, without cause assigned, unconditional right,
  break option/right, no questions asked, without stating/providing/specifying reasons/grounds/cause,
  regardless of cause/reason, for any cause, for any motive, for whatever motive/ground, no cause out,
  no fault right, without motive, whenever it suits, when/whenever it/vendor/customer like/please/fancy/wish,
  no longer wishes/wants/suits, for reasons of vendor/its own, without reason given, giving no reason/ground,
  no reason/ground/explanation being, simple/mere convenience, on a hunch, unexplained,
  priorities change/shift/alter, no explanation, at its pleasure, of its own motion, without cause shown,
  without proof of default, during vendor/customer pleasure, business priorities
discretion: >-
  discretion, sole judgment/judgement/opinion/option/determination, see/think/deem fit,
  as it chooses/wishes/pleases,
  vendor/customer/it deem/determine/decide/choose/consider/believe/think/like/want/wish/please/suspect/feel/judge/select,
  vendor/customer/it may determine/decide/choose/specify,
  in its/vendor/customer opinion/judgment/judgement/view, at its/vendor/customer option/election,
  determined/set/chosen/decided by vendor, unilateral, freely, up to vendor, unilaterally,
  it/vendor regard/conclude/reckon/prefer/elect, sees fit, of its choosing, of vendor choosing, vendor choice,
  its choice, suspicion, vendor alone decide/determine, whatever vendor/it, to its satisfaction, unfettered,
  arbitrarily, vendor/customer call, vendor/customer sole option, it/vendor thinks fit,
  vendor/customer nominate/specify, at vendor/customer pleasure, vendor otherwise decide/determine,
  for any reason it, sole/only judge, vendor/customer/it pick/name/direct/fancy/prefer/care,
  for vendor to decide/determine, up to vendor/customer, vendor/customer alone fix/set/judge, left to vendor,
  as vendor estimate/reckon, estimated by vendor, is conclusive, being conclusive,
  vendor grace/say/election/opinion, thinks best, feel the need, expedient, opportune, customer own choosing,
  its own choosing, of customer choosing
any_time: >-
  at any time/point/moment, from time to time, whenever, anytime, periodically, now and then, occasionally,
  at any stage/hour, on any day, any number of times, as often, as many times, however often, on any date,
  at all hours, continuously
at_once: >-
  immediate, forthwith, at once, instantly, on the spot, straight/right away, the moment, same day,
  upon/on posting, as soon as, overnight, summarily, immediately, immediate effect, instanter,
  the minute/instant, with immediate effect, on the same day, there and then, right then, that day/instant,
  the day it/they, on first demand, ipso facto
no_notice: >-
  without/no notice/warning/notification/notifying/informing/telling/announcement/consultation/consulting,
  without/no prior/advance/any/further notice/warning/notification, without/no prior/advance written notice,
  without any prior notice, unannounced, with or without notice, with or without prior/advance notice,
  surprise, not notify/inform/tell/warn, no obligation/duty to notify/inform/tell/disclose,
  without giving notice, not required/obliged/obligated to notify/inform/tell, without customer knowledge,
  no/without heads up, without a heads up, without appointment, without liability or notice,
  without consent or notice, silently, quietly, no advance,
  need not notify/inform/tell/warn/give/disclose/announce, not have to notify/tell/warn/give, without a word,
  no prior warning, without any warning, not be notified/informed/told, without letting,
  with no notice/warning, without first, whether or not notified, notice is not required, no notice is,
  without announcement, not publish/list/name/identify, no list, without reference to customer,
  without consulting, without forewarning/intimation, without prior or subsequent, no word to,
  no further communication, give no warning/notice, no warning will/need,
  no prior scheduling/arrangement/appointment, without prior arrangement/appointment/scheduling,
  not be revealed, neither notify/inform/tell, no duty/obligation to alert/warn/announce/identify/list,
  not obliged/obligated/required to alert/warn/announce/update, out of the blue, keep no register/list,
  unscheduled visit/audit/inspection, undisclosed, waive notice,
  waive any right/entitlement to be notified/informed/told, without previous/formal notice/intimation/warning,
  without prior formal notice, without prior announcement/communication/intimation,
  without customer being told, without being told/informed/notified, no alert/message/communication,
  without word, none the wiser, in private/secret, secretly, unnamed, keep to itself, no word of,
  not send alert, need not report/list/name/communicate, no duty/obligation to communicate/report,
  no register, without an appointment, without forewarning, not be told, no call ahead, not volunteer,
  without first having, not let customer know
notice: >-
  notice, notify, notification, inform, tell, told, warn, heads up, let customer/vendor know, alert, advise,
  report, announce, communicate, brief customer, intimation, apprise, pass on the details, hear from/about,
  word of, telephone, mention, forewarn, forewarning, reminder, pass on what
before: prior, before, advance, ahead, beforehand, preceding, previous, earlier, first
after: after, following, thereafter, afterward, subsequent, post
writing: writing, written, signed, signature, executed, countersigned
consent: >-
  consent, approval, permission, opt in, assent, say so, sign off, okay, ok, blessing, agreed in writing,
  agree in writing, customer agrees to it, mutual agreement, mutually agreed, written agreement of,
  accept in writing, authorization, authorisation, signed by, prior agreement, written agreement, countersign,
  say yes, leave of, a say, customer agreement/acceptance, no objection, authority of customer
no_consent: >-
  without consent/approval/permission/asking/restriction, freely, no consent/approval,
  not need/require consent,
  without customer/vendor/the/prior/any/obtaining consent/approval/permission/agreement,
  without customer/vendor/the prior consent/approval,
  without customer/vendor/the prior written consent/approval,
  without the/customer/vendor express written consent/permission, without notice or consent,
  no signature/countersignature/assent, no opt out, need no permission/consent,
  need no approval/consent/permission, consent/agree in advance, pre approve, no right to object,
  without the need for consent/approval/signature,
  without seeking/needing/requiring consent/approval/permission, no objection right, without any signature,
  not require customer consent/approval/signature/agreement,
  without customer say/sign/assent/involvement/signature, unasked, no say, without asking customer,
  never assented, assent/consent/approval is not needed/required/necessary, without the need for its consent,
  assenting/accept in advance, blanket authorisation/authorization/consent
cure: >-
  cure, uncured, remedy it/the/such, unremedied, rectify, put right, put it/things right, fix, chance to,
  opportunity to, correct, put that right, remedied, sort it out, time to, put matters right,
  putting matters right, sort things out, make it right
breach: >-
  breach, violate, default, break, broke, non compliance, fail to comply, misuse, abuse, for cause,
  contravene, inappropriate/improper use
material: material, substantial, serious, significant, repeated, persistent, materially, substantially
reasonable: reasonable, good faith, proportionate, fair, unreasonably, reasonably, unreasonable
narrow: >-
  to the extent, minimum, necessary, needed, narrowly, in proportion, attributable, directly caused,
  no longer than necessary
any_all: >-
  any and all, whatsoever, of any/every kind/nature/type/description/sort, every, anything, everything, all,
  in any way, whatever, entire
related: relating to, related to, in connection with, connected with, arising, associated with, having to do
by_law: >-
  required/compelled/mandated/permitted/prohibited by law/applicable/statute/regulation, law requires,
  court order, legally required/compelled/obliged/obligated, subpoena, legal process/obligation/requirement,
  order of a/any court, governmental/regulatory/judicial authority/order/body/agency, regulator, statutory,
  compelled, applicable law, required to be disclosed, sanctions, protective order, export control/law,
  to comply with, legal requirement
trade_law: >-
  export control/law/restriction/regulation, re export, export and/or import, import and/or export, embargo,
  sanctions
emergency: >-
  emergency, threat, imminent, attack, harm, security risk, unlawful, illegal, malware, endanger, jeopardize,
  jeopardise
insolvent: insolvent, bankrupt, bankruptcy, liquidation, receivership, creditors, winding up, force majeure
trial: >-
  trial, beta, preview, pilot, sandbox, alpha, early access, pre release, experimental, proof of concept,
  free service/plan/tier/account/version/product/use/feature/offering/subscription/user/edition, freemium,
  no charge product/service/feature, unpaid service/account/plan/use, non production, complimentary, gratis,
  provided/offered free, no fee service/product,
  evaluation use/service/version/period/copy/licence/license/account/purpose/feature, free of charge service,
  provided/offered/supplied at/free/without no/of charge, labs, trials and betas, test version/feature,
  not yet generally available
paid_use: >-
  paid service/plan/subscription/account/tier/product, purchased service, paid or, or paid, paying customer,
  production use/service/environment, whether paid, purchased, paid for, fee bearing, enterprise,
  including paid, pay the full
outside_product: >-
  third party product/service/content/application/platform/software/material/site/website/app/offering/integration,
  open source, non vendor, external site/link
unclear: >-
  unclear, ambiguous, undefined, unspecified, undetermined, unresolved, unsettled, vague, uncertain, tbd,
  silent, grey/gray area, to be determined/agreed/decided/confirmed, leave/left open, leave that/it open,
  open question, murky, unaddressed

# ---- Comparing ----
cap: >-
  not/never exceed, exceed, limited to, limited in, limit, cap, maximum, ceiling, at most, the most, up to,
  confined to, no/not more than, restricted to, tops out, no/not greater/higher than, in excess of, max,
  capped at, no more, at the most, upper limit, stop at, confine, restricted, not go above/beyond, limitation,
  will/shall be the lesser/greater, greater than, beyond the, overall limit, surpass, pegged to, upper bound,
  go above/beyond/over, any sum/amount above/over/beyond, top figure, boundary, ends at, be no greater than,
  held to, bound by the fees, outer edge/limit, as far as, only up to, not go past, backstop,
  top to, the furthest, biggest, greatest sum, exhausted, scaled down, not pay more than, no/any claim above,
  recovery above, no further than, outside figure, high water mark
at_least: at least, no/not less/fewer/later than, minimum of, or more, more than, no sooner/earlier than
within: within, no/not later than, inside
greater: >-
  greater, higher, larger, plus, on top, in addition, cumulative, whichever is higher/greater/more, as well as
lesser: lesser, lower, smaller, below, beneath, whichever is less/lower, less than
unlimited: >-
  unlimited, uncapped, without/no limit/cap/ceiling/maximum, no upper/monetary/financial limit/cap, limitless,
  not capped/limited, not be capped/limited, open ended, unrestricted, by any amount, fully liable,
  without any limit/cap, not subject to any cap/limit, without limitation as to, every penny/cent/dollar,
  unbounded, liable/responsible in full, recover/recovery in full,
  subject to no cap/limit/financial/ceiling/monetary, no financial/monetary cap/ceiling,
  no limit/cap/ceiling on, whatever it costs, however large/much, not subject to any/a/the ceiling/maximum,
  without limit, no maximum, enjoy no, no such cap/limit, without/no upper bound,
  without any upper bound/limit, at large, no boundary, no top figure, irrespective/regardless of amount,
  without restriction as to amount, however huge/great/high/big, all damages available, dollar for dollar,
  no restriction on the size/amount, to the full extent of, no such end/ceiling/maximum,
  without monetary/financial limit/limitation/cap/restriction, boundless, without/no backstop,
  without any monetary backstop, without/no bound/boundary, no monetary boundary, no upper figure, no top to,
  of any size, whatever the amount/size, without regard to amount, without regard to any dollar/monetary,
  no matter how high/large/much/big, to the last dollar/penny/cent, cost what it may, in its entirety the,
  entirety of the prejudice/loss/damage, integral reparation, without any ceiling/maximum,
  without any restriction as to, subject to none, not constrained, unconstrained,
  not subject to any financial/monetary limit/cap/ceiling, whole of vendor/its assets, entire assets,
  completely whole, no restriction on the size, fully answerable, award any amount, sky the limit,
  irrespective/regardless of magnitude/size, whole of customer assets, no financial limit/maximum,
  satisfied in full
carve_out: >-
  not apply, nothing in/herein, not limit/exclude/restrict/cover/extend/protect/benefit, excluded claim,
  carve out, outside the cap/limit, not count, not subject to, inapplicable, disapplied, no effect, deleted,
  void, fall away, disregarded, stricken, struck out, lifted, not release/excuse/relieve vendor, not excused,
  no application, cease to apply/operate, not available to, affords no, not be invoked/raised,
  not shelter/shield, falls away
forever: >-
  perpetual, perpetuity, irrevocable, forever, indefinite, permanent, for good, never expire/end,
  for all time, without end, without limit in/of time, everlasting, for ever, no expiry/expiration,
  perpetually, irrevocably, indefinitely, permanently, never be revoked, no end, unending, as long as vendor,
  unlimited in duration/time, cannot be withdrawn/revoked, at all times thereafter, in perpetuum,
  no time limit, without time limit, never run out, no end date, cannot take that/it back,
  not be withdrawn/revoked, in perpetuity, without limit of duration, for good and all
survive: >-
  survive, outlast, after termination/expiry/expiration, even after, continue after, remain in effect/force,
  outlive, long after, carries on after
during: during the term/subscription, for the term/duration, while, throughout, mid term, in the middle of
per_month: per/a/each/every month, monthly, per calendar month, pm
per_year: per/a/each/every year, per annum, annual, yearly, anniversary, per calendar/contract year, annually
per_day: >-
  per/a/each/every day/week/hour, daily, weekly, each/per calendar/business day, per diem,
  per incident/occurrence

# ---- Liability ----
liability: >-
  liability, liable, responsible, on the hook, answerable, accountable, exposure, recourse, recover,
  recoverable, compensation, compensate, answer for, owe, responsibility, recovery, held to account,
  made to pay, quantum, stand liable, accountability, redress, make amends, payout, comeback, reparation,
  answers for, monetary relief
damages: >-
  damage, loss, harm, injury, judgment against, outgoings, prejudice suffered, detriment, award, judgment,
  settlement amount
indirect: >-
  indirect, consequential, incidental, punitive, exemplary, lost profit/revenue,
  loss of profit/revenue/business, goodwill, special damages/loss, loss of use/data,
  forgone/lost income/sales/savings/business, remote damage/loss, business interruption
direct: direct, any direct, directly, whether direct
aggregate: aggregate, total, cumulative, combined, overall, altogether, all told
fault: >-
  negligence, negligent, fault, blame, misconduct, wrongdoing, mistake, error, culpable,
  caused/contributed by vendor, caused/contributed by customer, omission, strict liability, negligently,
  caused by vendor/customer, vendor/customer caused/cause, own doing, who caused, to blame,
  vendor/customer acts, contributed, careless, defect in vendor, blameless, nothing wrong, carelessly,
  reckless, recklessness, vendor/customer own breach/breaches/act/default, solely responsible for it,
  at fault, wrongdoer, culprit, slip up, mess up, misdeed, carelessness, own conduct/disregard/misuse,
  non compliance by vendor, vendor/customer share, had a hand in, had anything to do, own breach/wrongdoing,
  own failure, vendor/customer failure, flaw in vendor, caused the accident
grave: >-
  fraud, fraudulent, death, personal/bodily injury, gross negligence, grossly, wilful, willful, intentional,
  deliberate
special_claim: >-
  special/enhanced/increased claim, super cap, supercap, enhanced/increased/higher/separate cap, higher limit
indemnify: >-
  indemnify, indemnity, indemnification, indemnitee, harmless, defend, defense, defence, make whole, shield,
  make good, cover vendor/customer, pick up the, foot the, keep whole, vendor/customer whole,
  stand behind vendor, cover all/any/every/the, compensate vendor/customer, protect vendor/customer, insulate,
  keep vendor/customer harmless/indemnified, underwrite, hold vendor/customer, exonerate, stand between,
  protect and, save vendor/customer harmless, hold vendor/customer harmless, recoup from,
  compensated by vendor/customer, guarantee vendor/customer against, satisfy any/all award/judgment,
  assume vendor/customer defense/defence, reimburse vendor/customer for every/any/all liability/loss/claim,
  bear and pay, out of pocket, no worse off, stand surety, stand as insurer, fund the defence/defense,
  fund vendor/customer defence/defense, put vendor/customer in funds, foot vendor/customer,
  step into vendor/customer shoes, keep vendor/customer free, relieve vendor/customer of, take upon,
  hire customer/vendor lawyers, meet vendor/customer legal/costs/losses, pay any settlement/judgment/award,
  satisfy any judgment, hold free, insure vendor/customer, exoneration, pay vendor/customer portion/share
reimburse: >-
  reimburse, reimbursement, bear all/any, repay vendor/customer, recharged, borne by, pick up the bill/tab,
  for the account of, borne and paid, made up by, absorb, shoulder, defray, recharge,
  for vendor/customer account
claim: >-
  claim, lawsuit, suit, sue, action, proceeding, demand, complaint, litigation, cause of action, dispute,
  allegation, arbitration, grievance, counterclaim, legal action, to court, come/comes after, legal case,
  prosecution, litigate, tribunal, arbitrator, courthouse, defendant
infringe: infringe, misappropriate, infringement
use_of: use of the, customer use, access to or use, use of or
time_bar: >-
  time bar, limitation period, statute of limitation, period of limitation, extinguished, lapse, too late,
  prescription, forever waived, arose, deemed waived, stale, cause of action accrues, accrual,
  claim accrues/arises, expire unless, cut off date, lose the right, too old, out of time, gone for good,
  permanently/forever barred, time limit, precluded, prescriptive, tolling, shorten, limitation clock,
  have/has elapsed, be maintained, deemed to have released/waived, be barred, is/are barred unless/if/after,
  run/runs out, bar date, long stop, shelf life, window to sue, immune from suit, miss customer/the chance,
  wiped clean, evaporate, fall into prescription, no longer sue, deemed to have forgiven, prescribe,
  foreclosed
bring: >-
  bring, brought, commence, institute, assert, lodge, initiate, begun, commencement,
  filed in/within/with/against, file a/any/suit, start a/any/proceedings, raise a/any/it, issued, served,
  made within, pursue, launch, filed and served, refer to arbitration/court, take vendor/customer to court,
  start a case/lawsuit, put before, filed
waive: waive, forfeit, relinquish, give up, lose, surrender, forgo, renounce, waiver, forfeiture
sole_remedy: sole/exclusive/only remedy, sole and exclusive, full satisfaction, full and final
penalty: >-
  penalty, liquidated, pre estimate, fine, agreed/stipulated/fixed damages/sum,
  delay damages/charge/payment/credit, deduct, dock, surcharge, chargeback, fixed sum/amount,
  flat sum/fee/amount, agreed amount, forfeit, lump sum, stipulated, predetermined amount/sum, service debit,
  performance bond, fixed/flat/set charge/penalty, abatement, owe customer a flat, amercement, charge back,
  pre agreed sum/amount, knock off, tariff of, per diem levy, disruption allowance,
  stipulated/predetermined payment, a levy, no levy
delay: >-
  delay, late, overdue, past due, arrears, miss, slip, behind, unpaid, outstanding, delinquent, tardy,
  lateness, tardiness, slippage, out of date, stay/stays open, past the due/launch
milestone: milestone, deadline, delivery date, go live, completion date, due date
insurance: insurance, insurer, insured, underwriter
cooperate: cooperate, co operate, cooperation

# ---- Term and exit ----
renew: >-
  renew, roll over/on/into/forward, rollover, evergreen, restart, recommence, re up, successive,
  further term/period, another term/period/year, continue for, carry on, non renewal, nonrenewal,
  next term/period, renewal, renewable, extend automatically/itself/for, extended automatically/for/by,
  automatically extend/continue, extension term/period, continue automatically, fresh term, new term,
  further/another/additional year/month, year to year, renewal term, self renewing, run on,
  consecutive period, following term, succeeding, carry over, start afresh/again/over, reappoint,
  re enrol/enroll, prolong, prolongation, fresh/further/like period, reconduction, perpetuate, perpetuation,
  recommit, reorder, sign customer up again, signed up for the next, tacit reconduction,
  next annual/yearly period, following/next year, more years, another one, like yearly period, extends each,
  roll, new committed/binding/annual term/period, fresh annual/yearly commitment, regenerate, reconduct,
  reconducted, reinstate this, is reinstated for, signed up for another, extended so that,
  extended by operation, annual cycle, further period/periods equal
automatic: >-
  automatic, auto, by itself, by default, tacit, deemed, evergreen, itself, automatically, of its own accord,
  do nothing, silence, no action, unless customer object/refuse
term: term, renewal/successive/year/month terms, period, subscription, commitment
terminate: >-
  terminate, cancel, end, discontinue, cease, walk away, exit, leave, quit, close, call it quits/off,
  pull the plug, part ways, withdraw, rescind, wind down, shut down, opt out, back/pull/get out, sunset,
  retire, stop, break clause, bring to an end, determine this, cancellation, cancellable, terminable, abandon,
  withdrawal, closure, cesser, bring this to, break this, end this/the, dissolve, part company, walk, hang up,
  annul, rescission, release itself, may determine, revoke this, revoked, discharged, remove from scope,
  out of scope, determinable, determination of this, call off, scrap, dismiss, close out, brought to an end,
  disengage, stop doing business, demobilise/demobilize, break option/right, drop customer, bow out, tear up,
  call time, step away, resiliate, resiliation, discontinuance, cessation, wind up, wind it up, to a close,
  at an end, as over, move on, depart, departure, drop the project/agreement/contract, stop serving,
  renounce this, rolling break, buy itself out, decline to carry/continue, switch away, give up the service,
  show customer the door, free to go/leave, stop work direction, denounce, released from this,
  itself as discharged, pull out of, denunciation, ceasing to use, call a halt, put an end to,
  released from the remainder
expiry: expire, expiry, expiration, end of the, then current term, conclusion
early: >-
  early, premature, before the end, prior to the end/expiration/expiry, mid term, ahead of,
  before customer/its time/plan, mid plan, ahead of term/time, before expiry
remaining: >-
  remaining, remainder, rest of, balance of, unexpired, accelerate, would have, would otherwise,
  left on/in/to, through the end, full term, entire term, whole term, future fee/charge/payment, residue,
  committed fee/term/spend, rest of the, left in the, left to run, outstanding term, not yet due,
  become/fall immediately due, due at once, still to run, months left, yet to accrue/fall/run,
  future instalments/installments, not yet paid, minimum period, that remain, otherwise have remained,
  unspent, unamortized, unamortised, anticipated profit/margin, whole balance, minimum commitment,
  months to come, future months/years, time left, time that is left, unbilled balance, committed balance,
  not yet matured, not then elapsed, future periodic, original date/end, further months,
  to the end of the term, expected to bill, unpaid balance of, mature at once, future periods
exit_fee: >-
  termination/cancellation/exit/break/breakage/buyout/wind/departure/offboarding/disconnection fee/charge/payment/sum,
  buy out, buyout, clawback, claw back, termination penalty,
  exit/closure/termination/decommissioning/deactivation/cancellation levy/fee/charge/amount/cost,
  make whole amount/payment, early termination amount, break cost, parting fee/gift/payment,
  wind down charge/fee, price of release, termination levy, closing/transition charge/fee, kill fee,
  shortfall payment/fee/charge, buy its release, release payment/sum,
  separation/disengagement/unwind fee/charge/payment, stranded cost, recapture,
  demobilisation/demobilization charge/fee/cost, decommissioning contribution, release amount/charge,
  early exit/cancellation, break payment, leaving fee/charge, price of leaving
locked: >-
  non cancellable/cancelable, noncancelable, noncancellable, locked, lock in, stuck, locked into,
  committed for/to
refund: >-
  refund, money back, repay, rebate, pro rata, prorated, give back, pay back, refundable, repayment,
  return/credit any/the prepaid/unused, reimburse prepaid, get back the, receive back, restitution,
  restituted, restored to, come/comes back to, handed back to customer, sums returned
no_refund: non refundable, nonrefundable, no/without refund, not refund/refundable, no/without any/a refund
unused: unused, prepaid, pre paid
accrued: >-
  accrued, performed, rendered, incurred, work done/completed, already, to date, up to the, work in progress
suspend: >-
  suspend, suspension, disable, block, freeze, frozen, pause, lock out, lock customer, cut off,
  shut/switch/turn off, deactivate, throttle, restrict/limit/deny/revoke/withhold/interrupt/remove access,
  revoke, offline, on hold, on ice, restrict/limit/deny/revoke/withhold/interrupt/cut customer,
  withhold the service, refuse service, halt, disconnect, go dark, shut out, lock, bar access,
  take down/offline, withhold/withdraw/restrict the service/platform, discontinue access, stop providing,
  switch customer off, cut access, turn the lights, interrupt, inoperable, self help, kill switch, time lock,
  render unusable, switch/turn/shut customer service/account/access off, cease providing/supplying/performing,
  stand down, down tools, stop work/supplying/performing, withdraw access, degrade access, read only mode,
  quarantine, mothball, withhold performance, cease performance, abeyance, intermit, isolate, isolation,
  darken, to sleep, turn things/it off, cut the connection, deny/refuse entry/admission, bar all/any login,
  shut customer out, sever access, put on hold, lock down, blocking, interruption of access,
  access may be refused/denied/withdrawn/withheld/removed, make the service/platform unavailable,
  throughput to zero, lockout, deactivation, holding mode, bar customer users
restore: restore, reinstate, resume, lift, reactivate, back on

# ---- Money ----
fees: >-
  fee, charge, price, rate, subscription cost, bill, tariff, amount, sum, payment, spend, money, remuneration,
  consideration payable, retainer, pricing, unit cost, premium, subscription amount, instalment, installment,
  dues
pay: >-
  pay, paid, payable, remit, settle, due, exigible, cleared funds, tender a sum, honour, honor, discharge it,
  remittance, wire
invoice: invoice, billing, statement
receipt: >-
  upon/on receipt, on demand, on presentation, at sight, on presentment, upon/on issue/issuance,
  the day they/it are/is raised/issued/sent, when billed/invoiced/rendered
net_days: terms are net, payment terms, payable net, due net
interest: interest, late fee/charge/payment, finance/service charge, compound
undisputed: undisputed, not disputed
withhold: >-
  withhold, set off, setoff, offset, hold back, holdback, retention, defer, postpone, paid when/if paid,
  hold on to, detain, lien, hostage, ransom, condition precedent, conditional on/upon, contingent on/upon,
  paid when paid, only if and when, when and if, only out of
increase: >-
  increase, raise, rise, uplift, escalate, escalator, go/goes/going up, step up, bump, hike, grow, climb,
  reprice, uprate, higher, adjust, index, creep, adjustment, put up, price change, ratchet, inflate, mark up,
  go higher, more than the previous, percent more,
  revise/change/modify/review/vary/set the/its/vendor price/fee/charge/rate/pricing,
  change/modify/revise prices/fees/rates, new price/fee/rate/charge/pricing, subject to change, double,
  realign, stepped up, change the pricing, change pricing, pricing change, rebase, reset, re price,
  recalculate, re rate, true up, upward, revalue, add surcharge, multiply, multiplied, multiple of,
  recalibrate, recalibration, ask more, charge more, cost more, pass through, passed through/on, enhanced by,
  escalation, float with, surcharge, repricing, rework its/the tariff/price/fee/rate, upped, move up, swell,
  dearer, re band
list_price: >-
  then current/prevailing/applicable/standard rate/price/pricing/fee/list/charge/standard/published,
  list price/rate, standard rate/price/pricing, price list, rate card, going/market rate,
  published rate/price/pricing, current rate/price/pricing, pricing page, rate/price/fee then, in effect at,
  prevailing rate/price/pricing/list/fee/charge/tariff/schedule/standard, full/undiscounted/retail price,
  then generally publish/charge, then current tariff, then published/prevailing, catalogue/catalog price/rate,
  rate of the day, undiscounted, reset to list
inflation: cpi, rpi, inflation, consumer/retail price index
fixed: >-
  fixed, unchanged, same price/rate/fee, stay/remain the same, flat, locked in, firm, unaffected,
  stay/stays as, frozen price/rate/fee, anchored, grandfathered, stay put, held at
cost: cost, expense, legal/attorney fee, the tab
at_cost: >-
  customer expense/cost/dime, customer sole/own expense/cost, customer shall/will/must bear/reimburse,
  borne/paid by customer, charged/billed to customer, expense/cost of customer, for a fee,
  additional fee/charge, retrieval/extraction/export/release/migration/egress/reactivation fee/charge,
  time and materials, professional services rate, customer charge/account, at customer charge,
  customer get the bill, customer will/shall fund, customer paying, customer funds, reimbursed by customer,
  funded by customer
no_cost: >-
  no/without charge/cost/fee/penalty, no/without additional/extra/any/further charge/cost/fee/penalty/payment,
  free of charge, for free, vendor expense/cost, vendor own/sole expense/cost, its expense/cost,
  borne by vendor, without liability/compensation/payment, owe/pay nothing, at its cost/expense, is/are free,
  cost nothing, no cost, at vendor expense, no early termination fee/charge/penalty,
  no termination/cancellation/exit fee/charge/penalty, without/no early termination
best_price: >-
  most favored/favoured/favorable/favourable, more/less/as favorable/favourable/advantageous, lowest, mfn,
  parity, best/better/lower price/rate/term/deal/pricing/fee/discount, cheaper, match, undercut, as good as,
  as low as, better/lower/cheaper than, better terms/one, no higher/worse/greater than those, best treated,
  keener, favourable, favorable, cheapest, superior, equalize, equalise, more attractive, preferable,
  passed on to customer, same rate/price/level, bring down, more generous/beneficial, concession, pay less,
  lesser rate/price/fee, new low, price protection/match, beat, no less favorable/favourable,
  lower than customer, preferential, more cheaply, sweeter/cheaper deal, equalisation, equalization,
  pari passu, most advantageous/generous/generously/competitive, more generously, align, alignment,
  smallest amount/price/rate, for less than, paid less, best/better treated, at least level, keenest
discount: discount, reduce, reduction, retroactive, the difference, backdated
volume: forecast, quantity, volume, capacity

# ---- Changing and transferring the contract ----
change: >-
  amend, modify, change, revise, update, alter, vary, variation, rewrite, replace, supplement, tweak, edit,
  new version, restate, add to, latest/current version, amendment, modification, revision, alteration,
  swap out, amended, redraft, substitute new, new terms, reissue, promulgate, issue further/new,
  new or different, recast, reword, rework, overhaul, current edition, most recently published, later version,
  new edition, redo, reshape, evolve, strike the/any clause, insert another,
  adjust vendor promises/terms/obligations, different terms, future edition/version, new provision, rewritten,
  amendable, modifiable, new wording, latest standard form, swap these
agreement: >-
  agreement, these/the/this terms, contract, terms and conditions, provision, conditions, the rules, the deal,
  addendum, small/fine print, statement of work, sow, order form, covenants, schedule, conditions of,
  sla terms, this deed, clause, subscription/legal/standard/contractual/revised/updated terms,
  rights and obligations, bargain, arrangement, engagement, term/provision hereof, rights and duties,
  governing text, instrument
policy: policy, documentation, guideline, handbook, manual, bulletin, service/user guide
posting: >-
  post, publish, website, web site, portal, url, online, this page, dashboard, http, https, www, publication,
  link, linked, displaying on, on its site
continued_use: >-
  continued use/access, continue to use/access, continue/keep using, constitute acceptance,
  deemed accept/acceptance, deemed to accept/have, carry on using, means customer accept/agree, check back,
  treated as agreed/accepted, deemed agreed/amended, carry on with, responsible for checking, stay on as,
  by continuing, logging in after, bound by it/them, keep track, checking the portal, continued access
assign: >-
  assign, assignment, transfer, novate, delegate, hand over/off/on, convey, make over, assignable,
  transferable, transferee, assignee, pass to, pass on/this, succeed to, sign over, cede, quitclaim, set over,
  part with, dispose of this, hypothecate, sign away, alienable, alienate, made over, make them/it over,
  sold on, sell on, re register, divest, divestiture, divestment, devolve, in its/vendor/customer place,
  takes vendor/customer place, substitute another company/party/entity, pass the benefit, pass into,
  go/goes to vendor/customer, travel with, make it over, tradeable, in vendor/customer name, novation,
  deal in, disposal of this, title moves/passes
merger: >-
  merger, merge, acquisition, acquire, acquirer, change of/in control/ownership, successor, reorganization,
  reorganisation, substantially all, sale of, operation of law, bought, takeover, consolidation,
  restructuring, amalgamation, surviving entity, spin off, buyer/purchaser of customer/its/the business,
  scheme of arrangement, change in customer ownership/control, reshuffle, new owner, new controlling,
  buys customer/vendor, customer/vendor are/is bought/sold/acquired, sell customer whole company,
  purchaser/buyer of its undertaking, demerger, take over of
affiliate: affiliate, subsidiary, group company

# ---- Data and IP ----
data: >-
  data, content, information, record, upload, material, input, output, stuff, document, database, submission,
  dataset, recording, message, photo, workspace, files, prompts, entries, transcript, image, customer list,
  details, everything customer store/upload, particulars, attachment, mailbox, archive, backup, history,
  query, contents, email content, ledger, spreadsheet, conversation, contact list, ticket,
  what customer store/upload/send, everything customer send, dump
submitted: >-
  upload, submit, stored, entered, processed, generated, collected, hosted, put in/into, input, ingested,
  transmitted, held in, derived, loaded, furnished by customer, supplied/provided by customer, entrusted,
  sync, populated, residing on, migrated, feed into, feeds into, placed on, posted by, send vendor, deposited,
  inputted
personal: personal data/information, pii, personally identifiable
own: >-
  own, ownership, owner, title, property of, belong, vest, sole/exclusive property, vendor/customer property,
  become vendor/customer, proprietary to, vendor/customer asset, work made for hire, work for hire, inure to,
  asset of, absolute property, become ours, passes to, ownership interest, proprietorship,
  entitled to all right, sole and exclusive property, hold all right, proprietary interest,
  undivided interest, become vendor/customer asset, accrue to vendor/customer, proprietor, proprietary asset,
  dominion, outright, on trust for, beneficial owner, works made for hire, sole author, gift to, bare trustee,
  beneficial interest, reside in/with, lies with, vendor/customer estate/portfolio,
  is/are vendor/customer alone, vendor/customer to keep/own, treated as the author, in equal shares,
  whole/entire interest
jointly: jointly, joint, co own, shared ownership, tenants in common, in equal shares
retain: retain, keep, kept, remain, stay, reserve, hold on
licence: >-
  license, licence, grant, sublicense, sublicence, sublicensable, royalty free, worldwide, transferable
any_purpose: >-
  any purpose, any lawful/business/commercial/other purpose, its/vendor purpose, any manner/way,
  business/commercial purpose, however vendor, whatever vendor, exploit
to_serve: >-
  to provide/deliver/perform/operate/run/support the, provide/deliver/perform the service, for providing,
  purpose of providing/performing, customer instruction, customer behalf, to serve customer, customer benefit
sell: >-
  sell, sold, resell, monetize, monetise, commercialize, commercialise, rent, broker,
  for value/consideration/money, commercially exploit/distribute, data product, license to third, data broker,
  sale of customer/data/personal, mailing list, market to, commercialization, commercialisation, monetization,
  for profit/payment/resale, resale, barter, syndication, commercial account, data exchange,
  for valuable consideration, earn revenue, turn to account, trade in, by way of trade, for a profit,
  paying subscribers/partners/buyers, commercial information product, for remuneration, auction,
  highest bidder, trade with, trading with, hire out, derive revenue, pay vendor for access, pay to search,
  commodity, offer it/them to buyers, package up, peddle, monetising, monetisation, paying members
advertise: >-
  advertise, advertiser, ads, ad, marketing, marketer, targeted, profiling, sponsor, advertisement, pitch to,
  prospecting, promotional
share: share, disclose, distribute, make available, furnish, disclosure
train: >-
  train, fine tune, tune, teach, learn, feed, training data/set/corpus, corpus, corpora,
  machine learning purposes, smarter, retrain, optimise/optimize on, optimised/optimized on, mine customer,
  weights, study material, raw material, cleverer, distil, distill, calibrate, training material, ai labs
model: >-
  model, machine learning, artificial intelligence, ai, algorithm, llm, neural, ml, generative,
  foundation model, neural network, classifier, language model, predictive engine, automated agent/system,
  assistant, chatbot
improve: improve, enhance, develop, research, benchmark, analytics, insight, improvement, enhancement
anonymous: >-
  anonymize, anonymise, anonymous, de identify, deidentify, aggregated, statistic, not identify, statistical
usage_data: >-
  usage data/information/metric/statistic, telemetry, performance data/metric, log, diagnostic, metadata,
  service generated data, system data, service data
feedback: feedback, suggestion, enhancement/feature request, recommendation, comment
export: >-
  export, return, retrieve, retrieval, download, extract, hand/get/give back, copy of, migrate, portability,
  grab, data back, egress, collect, bring back, release of, handover, take customer data/files/records,
  access to customer data, pull, deliver up, repatriation, returnable, recover customer archive/data/files,
  receive a copy, copied/copy/move out, readable version/copy, duplicate, deliver back, extraction, take out,
  reversibility, repatriate, take it/them with, take its records/data away, getting content/data out,
  bulk download, hand over the data/database/files, handing it over, offload, dump
delete: >-
  delete, erase, destroy, purge, wipe, remove, dispose, inaccessible, irretrievable, unrecoverable, gone,
  discard, deletion, destruction, erasure, removal, deemed abandoned, expunge, overwrite, shred
format: format, csv, json, machine readable, sql, xml
no_duty: >-
  no obligation/duty/responsibility/commitment, not obliged/obligated/required/bound,
  not be obliged/obligated/required, need not, not have to, without obligation, not undertake/commit,
  not responsible/liable, not be responsible/liable, no liability, not have any obligation/liability,
  no obligation whatsoever, owe no, not bound to, not owe, under no, no requirement, not need to,
  disclaim any obligation/duty/responsibility/liability, accept/bear/assume/take no responsibility/liability,
  not answer for, not vendor problem, between customer and them, take it up with,
  relieved/released of/from all/any liability, relieved/released of/from liability, no responsibility, disown,
  take no blame, not vendor responsibility, not on vendor, excused from, look solely to, be imputed to,
  free of any duty/obligation, nor take/accept responsibility, no part of vendor duties/obligations,
  not be the responsibility, not vendor concern/job/fault, customer own affair, is customer job/problem,
  discharged from, incurs no obligation, no comeback, answers for none, dispensed with, not asked to,
  keep their identities, hears no objection
ip: >-
  intellectual property, ip, ipr, patent, copyright, invention, trade secret, know how, trademark,
  moral right, proprietary right, discovery, idea, design, right title, trade mark, logo, artwork, drawing,
  intellectual estate, proprietary work, intellectual rights, code base, codebase
mark: trademark, trade mark/name, brand, goodwill, service mark
work: >-
  deliverable, work product, derivative, improvement, customization, customisation, configuration,
  integration, workflow, template, script, code, creation, plugin, enhancement
create: >-
  create, develop, conceive, build, built, make, made, author, invent, generate, produce, devise, come up with
background: >-
  pre existing, preexisting, background, existing, prior to the effective, source code, tool, methodology,
  library, platform, technology, underlying, core, framework, retained
incident: >-
  security/data/privacy incident/breach/event, breach of security,
  unauthorized/unauthorised access/disclosure/acquisition, compromise, hack, intrusion, leak, incident,
  personal data breach, break in, cyberattack, stolen, data is/are exposed/stolen/compromised/lost/accessed,
  unauthorised/unauthorized copying/use, cyber attack/incident/event, ransomware, breach notification/notice,
  breach affecting/involving, security failure, security compromise, penetration, purloined,
  unauthorised/unauthorized acquisition, has been exposed, breach of personal/customer, break into,
  get into customer, data exposure, exposure of, the exposure, security lapse, exfiltration,
  verified/confirmed/suspected breach, data loss/theft, unauthorised/unauthorized person/party/processing,
  data spill, spill of, wrongful access, been exposed/stolen/taken/leaked, lost or stolen, security event,
  gets at customer, are/is hacked, incident of security, violation of its/customer data,
  losses/loss of personal, data breach, wrong hands, divulging of, unlawful destruction/disclosure/access
attempt: unsuccessful, failed log/login/attempt, ping, port scan
security: security, data protection, privacy, safeguard
prompt: prompt, undue delay, without delay, as soon as practicable/possible/reasonably, quickly, promptly
aware: aware, discover, confirm, detect, find out, investigation, conclude, verify
subprocessor: >-
  subprocessor, sub processor, subcontractor, sub contractor, subcontract, sub contract, outsource,
  service provider, hosting provider/partner, contractor, supplier, third party vendor/provider/processor,
  other/further processor, helper, farm out, downstream, other/outside vendor, other/outside/party vendors,
  vendors, sub processing, subprocessing, delegate, agent, third party host/hosting, other companies,
  outside agency/provider/firm, onward processor, other companies/firms/businesses help, companies that help,
  those who process, sub contracted/contracting, sub let, sublet, sub lettee, sub process, farm,
  future vendor, outside service/operator/provider/supplier/contractor, external provider, hosting supplier,
  sub supplier/vendor/provider, third party technician/operator, freelancer, crowd/gig worker,
  outside/external bureau/bureaux/processor/host, processing/hosting partner, downstream host,
  other providers/firms, appointee, another undertaking, third company, new provider
engage: engage, appoint, hire, bring in, add, swap, switch
object: object, objection, veto, say no, reject
flow_down: >-
  flow down, same obligation/duty/term/standard/data, no less protective, equivalent, as protective,
  written agreement/contract, as if, remain liable/responsible/fully, acts and/or omissions, back to back,
  answerable for, accountable for, liable/responsible for their/its/them/each/the acts,
  responsible/liable for their/them, same standard

# ---- Service ----
service: service, software, product, platform, application, system, solution, saas, goods
uptime: >-
  uptime, availability, be available, service available, up and running, service level, sla, reachable,
  operational, up time, stay up/online, be up, available at/for/not/no, be accessible,
  is/are/remain available, service accessible, keep the service, service commitment, uptime commitment,
  on line, online at/for, out of service, restoration time, key performance indicator, kpi, service standard,
  response/resolution time, hours of operation, performance standard/level, accessibility, reliability figure,
  working order, continuity of access/service, lights on, be running, performance schedule, is running
outage: >-
  outage, downtime, unavailable, interruption, uninterrupted, go/goes/is/be down, disruption, maintenance,
  unavailability, inaccessible for, service down, take the service down/offline, taken down/offline, blackout,
  stoppage, unreachable, be/being down, falls over, is dark, be offline, are/is down, inoperative
credit: credit, service credit, abatement
target: >-
  target, goal, aim, aspiration, objective, strive, endeavor, endeavour, try, effort, hope, estimate,
  indicative, do best, best efforts, reasonable efforts/endeavours, illustrative, non binding, not binding,
  informational, aspirational, statement of intent, in honour, for information only, as best vendor can,
  best effort
warrant: >-
  warrant, warranty, guarantee, promise, represent, assurance, commit, ensure, vouch, stand behind, guaranty,
  representation, undertaking
disclaim: disclaim, disclaimer, exclude, negate
as_is: >-
  as is, as available, with all faults, where is, customer/sole risk, entire risk, as customer find, warts,
  what customer see, as seen, present/current condition/state, without/no warranty of any,
  without any warranty/guarantee, in its present/current/existing, caveat emptor, bugs and all, as delivered,
  unwarranted, without any assurance, in the state, as it comes, with all defects,
  no warranty whatever/whatsoever, without warranty, without any representation, as it stands, as found,
  without warranties or, as it finds, whatever shape/state/condition, flaws/faults included,
  without any promise, with no warranty, warrants nothing, vouches for nothing, no standard of
implied: >-
  implied, merchantability, fitness, satisfactory quality, non infringement, error free, bug free,
  suitability, suitable for
express: >-
  expressly set/stated/provided, express warranty, except as, other than as, all other, any other warranty,
  no other warranty, foregoing warranty, save as, set forth/out in/above/herein, stated in/above
conform: >-
  conform,
  in accordance with the/its/vendor/applicable/their documentation/specification/description/published/applicable/user,
  as described/documented/specified/advertised, workmanlike, professional manner, skill and care,
  care and skill, specification, perform/operate/function/work materially/substantially,
  materially reduce/decrease/degrade, free from/of defect/material, industry standard/practice,
  material respect, good quality, conformity, conformance
standing: good standing, duly organized/organised/incorporated, validly existing, foreign corporation
defect: >-
  defect, bug, nonconformity, non conformity, malfunction, work properly, will work, flaw, riddled with,
  wrong answer, malfunctioning
repair: repair, re perform, reperform, workaround, mend, remediate
audit: >-
  audit, auditor, inspect, inspection, examine, verify compliance/customer, look through/around, drop by/in,
  visit, scan, spot check, compliance review/check, monitor, show/turn up, enter customer/any/the,
  on site review, review customer systems/books/records, check up, verification, look at customer,
  investigator, inspector, examination, forensic, on site, search customer, admit vendor, right of entry,
  walk in, enter upon, scrutiny, visitation, stocktake, poke around, look inside, go through its/customer,
  descend on, compliance sweep, assurance review, throw open, spot visit, examiner, rummage,
  admin/administrator access/credentials, probe, interview customer
premises: >-
  premises, office, facility, site, on site, network, computer, device, books, server, laptop, depot,
  equipment, warehouse
once: >-
  once a/per/in/each/every, one audit, no/not more than once, business/working/office hours, self certify,
  by appointment, no/not more than annually, pre arranged
shortfall: underpayment, underpaid, shortfall, discrepancy, reveal, overuse

# ---- Restraints ----
compete: >-
  compete, competitor, competitive, competition, rival, alternative, substitute,
  similar/comparable product/service/software,
  similar/comparable/same/equivalent functionality/solution/tool/offering/system, similar to, same or similar,
  elsewhere, another/other provider/supplier/platform/source/tool, in house,
  same industry/sector/market/field/business, noncompete, other vendors, another/other vendor, noncompetition,
  similar services/products/offering/platform/tool/work/technology, like services, comparable services,
  other vendor/vendors/providers/suppliers, any other provider/supplier/source, competing, anything like,
  product like, second vendor/supplier/source, comparable technology/software, incumbent, named competitor,
  business like, internally written/developed,
  another/other agency/carrier/outsourcer/firm/contractor/consultant, insource, dual source,
  similar/comparable/equivalent function/feature, functions comparable/similar, substantially similar,
  could replace, replacement product/service/system,
  any other software/product/tool/solution/service/platform, second provider/system, shop around,
  anybody/anyone else tool/product, stand in for, other/another source/purveyor/system, kindred, vie with,
  comparable firm, line of work, in house build, anything resembling, same trade, concurrent with,
  analogous service, replacement for it, identical or analogous
exclusive: >-
  exclusivity, exclusively,
  sole/only/exclusive provider/supplier/source/vendor/platform/partner/customer/client,
  sole and exclusive provider/supplier/source, all of its requirements, all its/customer requirements/needs,
  exclusive basis, only from, single source, first refusal,
  exclusive supplier/provider/right/licence/license/relationship/arrangement, only one, sole supplier,
  only vendor/provider/supplier of/for, hundred percent of its, entire requirements, routed through,
  preferred status, sole source, nobody/none but vendor/customer, no one but vendor/customer,
  to the exclusion of, only channel, hundred per cent of its, all such requirements,
  sole channel/agency/carrier/contractor, one and only, solus, channelled/channeled through, must go through,
  whole demand/capacity, reserved to vendor/customer alone, one place, one client,
  hundred per cent of customer, hundred percent of customer
poach: solicit any/the employee/person/services/staff, solicit vendor/customer employee/staff, for employment
non_exclusive: non exclusive, nonexclusive, not exclusive
buy: >-
  purchase, procure, buy, obtain, source, subscribe, evaluate, adopt, contract with, migrate to, switch to,
  tender to
extra: >-
  overage, extra/additional seat/user/usage/licence/license/service/unit, add on, excess use/usage, upgrade,
  increased scope
use: use, utilize, utilise, access, deploy
supply: >-
  provide, supply, offer, serve, work for/with, deal with, do business, take on, perform, deliver, render,
  act for, provided, made available, place with, sign up another, accept business/orders, take orders
reverse_engineer: reverse engineer, decompile, disassemble, copy, circumvent, scrape
industry: industry, sector, market, territory, region, field, vertical, line of business

# ---- Confidentiality ----
confidential: >-
  confidential, confidence, secret, non disclosure, nondisclosure, proprietary information,
  evaluation material, confidentiality
recipient: recipient, receiving party, receiver
discloser: discloser, disclosing party
memory: residual, memory, remember, unaided, recall, recollection, mental impression, in their heads
public: public, publicly, generally known/available
known: >-
  already/previously/rightfully/lawfully known/knew/in/possessed/had/held, known to/by, possession, knew,
  prior knowledge
independent: independent, without use of, without reference to, independently
received: >-
  from a/any/another third, by a third, from a/another source, from someone/another, non confidential basis,
  rightfully/lawfully received/obtained/disclosed/acquired/receives
