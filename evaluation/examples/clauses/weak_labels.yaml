# How examples from other collections are labelled for the categories that CUAD lacks. All patterns ignore case.
#   heading:  a section of CUAD, or a LEDGAR provision, under such a heading is about the category
#   mentions: under that heading, a sentence with such words belongs to it; the others are left out
#   says:     a sentence with such words belongs to it under any heading
#   rules:    the examples in by_rule/ for these rules are about it, as if they stood under its heading
#   acord:    so are ACORD's clauses that are rated relevant to such a query
payment:
  heading: payment|\bfees?\b|invoic|billing|compensation|\bprice|pricing|charges|remuneration
  mentions: (shall|will|must|to|be) (pay|paid|invoice|bill)|payable|invoice|\bdue\b|interest|\bfees?\b|net \d
  says: days (of|after|from|following) .{0,40}invoice|(late|overdue|past due).{0,80}(interest|per month)
  rules: [harsh_payment, slow_payment]
termination:
  heading: terminat|cancel|default
  mentions: (may|right to|entitled to|can|shall|will) .{0,40}(terminate|cancel|end)\b|be terminated|(upon|on) .{0,25}termination|termination (fee|charge)
  says: (may|right to|entitled to) (\w+ )?terminate (this|the) (agreement|contract)|agreement may be terminated
  rules: [vendor_termination, exit_penalty, customer_walkaway]
sla:
  heading: service level|\bsla\b|uptime|availability|performance standard|response time|service credit
  mentions: service.levels?|\bslas?\b|up.?time|down.?time|availab|response time|credit|outage
  says: \bup.?time\b|service level (agreement|commitment|credit)|service credits?|availab.{0,60}9\d(\.\d+)? ?%
  rules: [weak_sla]
data_ownership:
  heading: \bdata\b|ownership|proprietary rights
  mentions: \b(data|customer content|your content)\b.{0,100}\b(own(s|ed|ership)|property|belong|licen[cs]e)|\b(own(s|ership)?|title|retains?|licen[cs]e)\b.{0,70}\b(data|customer content|your content)\b
  says: (shall|will) own .{0,50}\bdata\b|\bdata\b.{0,50}(be|is|remains?) (the )?(sole |exclusive |and ){0,3}(property of|owned by)
  rules: [data_ownership, data_exploitation, no_data_return]
data_protection:
  heading: data protection|privacy|data security|information security|personal (data|information)|hipaa
  mentions: personal|privacy|data|security|processor|breach|incident
  says: personal data|personally identifiable|data protection (law|legislation|act)|sub-?processor|\bgdpr\b|security (incident|breach)
  rules: [slow_breach_notice, free_subprocessing]
indemnity:
  heading: indemn|hold harmless
  mentions: indemn|harmless|defend
  says: (shall|will|agrees? to) (\w+,? ){0,3}indemnify|hold .{0,40}harmless
  rules: [broad_indemnity, broad_vendor_indemnity]
  acord: ^(?!.*(cap|waiver)).*indemni
confidentiality:
  heading: confidential(?! treatment)|non-?disclosure|secrecy
  mentions: confiden|disclos|secret
  says: not .{0,30}disclose .{0,60}confidential|(keep|hold|maintain) .{0,60}(in (strict )?confidence|confidential\b(?! inf))
warranty:
  heading: warrant(y|ies)|disclaimer
  mentions: warrant|as.is\b|merchantab
  says: merchantability|warrants (to \w+ )?that|"as.is"
  rules: [no_warranty]
  acord: warranty|as.is
suspension:
  heading: suspen
  mentions: suspen|disabl|restrict|block|freez|throttl
  says: (may|right to|entitled to) .{0,30}suspend .{0,40}(service|access|performance|deliver|account)
  rules: [suspension]
amendment:
  heading: amendments?\b(?! no)|modification|variation|entire agreement|changes to
  mentions: (amend|modif|vari|chang|revis|updat).{0,150}(writ|sign|post|notice)|(may|can) .{0,30}(amend|modify|change|revise|update)
  says: agreement (may|shall|can) ?(not |only )?be (\w+,? ){0,2}(amended|modified|varied)|no (amendment|modification|variation).{0,120}(writing|signed)
  rules: [unilateral_change]
dispute_resolution:
  heading: dispute|arbitrat|jurisdiction|venue|mediation|jury|forum
  mentions: dispute|arbitra|courts?\b|mediat|jury|venue|(action|claim).{0,80}(brought|bring|barred)
  says: binding arbitration|(settled|resolved) by arbitration|exclusive (jurisdiction|venue)|trial by jury|submits? to the .{0,20}jurisdiction
  rules: [short_claims_period]
force_majeure:
  heading: force majeure|acts? of god|excusable delay
  mentions: force majeure|beyond|acts? of god
  says: acts? of god|(delay|failure).{0,200}(force majeure|beyond .{0,30}control)

# CUAD labels these itself. The same model gives a second opinion on them, for notes and modern wording.
cap_on_liability:
  mentions: liab|damages|recover|\bcap
  rules: [low_cap, one_sided_cap]
uncapped_liability:
  mentions: unlimited|uncapped|no (limit|cap)|(not|nothing).{0,60}(apply|limits)
  rules: [uncapped_vendor]
renewal_term:
  mentions: renew|roll|extend|further (term|period)|successive
  rules: [renewal_lock]
notice_period_to_terminate_renewal:
  mentions: (notice|notif|cancel|opt).{0,100}(days|months).{0,30}(before|prior|ahead)|(days|months).{0,30}notice
  rules: [renewal_lock]
termination_for_convenience:
  mentions: convenience|(any|no) reason|without cause|at any time|at will
  rules: [vendor_termination, customer_walkaway]
governing_law:
  mentions: govern
