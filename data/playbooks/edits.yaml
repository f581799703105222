# Recipes for the smallest edit that reaches the position of a rule in the playbook.
# Where none fits, the offending part of the sentence is struck and the rule's own `wording` follows it.
#
# For each rule:
#   about    facts on the rule's subject, besides those in its `when`. Parts of a sentence that state others are kept
#   restates protections and terms of the deal that the rule's wording gives afresh, so that the old words may go
#   keep     facts that must not be struck, since the rule's wording builds on them; it overrides them instead
#   term     the term in data/regulations/terms.yaml on the same subject: when a law calls for it too, one edit
#            answers both, and the law's fuller wording is used
#   sequel   words by which the next sentence leans on this one, so that it is changed too
#   point    the rule's wording in short, for a point of a deal note
#   recipes  each one that fits is followed, in order
#
# For each recipe:
#   when, unless   words that the sentence must have, and must not have
#   find           the words to look for; what stands in [[double brackets]] is changed
#   put            what takes its place (a list, for several brackets); without `put` or `figure`, it is struck
#   figure         at_most or at_least: a worse figure becomes the one in the rule's wording, `times` over
#   add, open      a proviso for the end of the clause, and words for the start of the sentence
#                  (with `figure`, the proviso is added to the first such sentence only)
#   effect         settles: the sentence now states our position
#                  cures (the default): the sentence no longer offends
#                  clears: it no longer offends, but the rule's wording must follow it
#                  helps: made only along with one of the others
#   last_resort    followed only if no earlier recipe was enough
#   lead_in        followed only in a sentence that opens a list
#   example        a sentence before and after; the tests check each one
#
# Patterns are regular expressions in lower case. `...` is a few words within one clause. <vendor>, <customer>,
# <period>, <percent> and <money> stand for any name or figure of that kind, and other <names> for the parts below.
# In new words, {period}, {percent} and {last_percent} are figures from the rule's wording.

parts:
  will: {pattern: 'will|shall|must|may|can', example: shall}
  may: {pattern: '(may|can|(reserves?|has|have|shall have|will have) the (right|ability)( to)?|(is|are|shall be) entitled to)\b(?! not\b)', example: reserves the right to}
  words: {pattern: '([\w/-]+,? ){0,6}?', example: 'successive renewal periods of '}
  subject: {pattern: '<vendor>(''s <words>\w+)?|<customer>(''s <words>\w+)?|(neither|either|each|all|any|no|the|this|such) <words>\w+|in no event', example: neither party}
  rest: {pattern: '((?!, provided\b)[^;])*', example: the words up to a semicolon or a proviso}
  list: {pattern: '((?![,;] provided\b).)*', example: '(a) one item; and (b) another'}
  vendor_group: {pattern: '<vendor>( (entities|parties|group|companies))?+', example: the Vendor Parties}
  vendors: {pattern: '<vendor>''s?', example: Vendor's}
  its: {pattern: 'its|their|<vendors>|<customer>''s?', example: its}
  discretion: {pattern: '(in|at) <its> ((sole|own|absolute|complete|exclusive|unfettered|reasonable|and) ){0,4}(discretion|option|judge?ment|election)', example: in its sole discretion}
  any_time: {pattern: 'at any (time|hour)( and from time to time)?|from time to time', example: at any time}
  no_cause:
    pattern: 'for any (reason )?or (for )?no reason( at all| whatsoever)?|for (any|no) reason( whatsoever)?|(with or )?without (cause|(giving |any |a ){0,2}reasons?)|for (<its> )?(own )?convenience|at will'
    example: for any reason or no reason
  no_notice:
    pattern: '(with or )?without ((any|prior|advance|written|giving) ){0,3}(notice|warning|notification|notifying)( (to )?<customer>)?'
    example: without prior notice to Customer
  whim: {pattern: '<discretion>|<any_time>|<no_cause>|<no_notice>|(effective )?immediately|with immediate effect', example: immediately}
  whims: {pattern: '(?<!\bif)(?<!\bif,),? (and )?<whim>(,? (and |or )?<whim>){0,5}( or liability)?(,(?= (to |by |on |upon |<will> |reserves |terminate|suspend|modify|amend|change|cancel|increase|adjust|revise|determines|deems|sees|\(\w\))))?', example: ' at any time and for any reason'}
  agreement: {pattern: '(this|the|these) ([\w-]+ ){0,2}?(agreement|terms( of (service|use)| and conditions)?|contract)', example: these Terms of Service}
  fees: {pattern: 'fees?|charges?|amounts?|sums?|paid|payable|payments?|prices?', example: fees}
  before: {pattern: '(''s?)? ((prior|advance|written) ){0,2}(notice|notification|before|prior|in advance|ahead|preceding)', example: "' written notice"}
  limit: {pattern: 'exceeds?|(?<!not\s)limited to|in excess of|more than|greater than|capped at|caps? liability|cap\b|maximum(?! extent)', example: limited to}
  liability: {pattern: '((total|aggregate|cumulative|maximum|entire|collective|and),? ){0,4}liability', example: total aggregate liability}
  no_limit: {pattern: 'unlimited|uncapped|without (\w+ )?(limit|cap)\b|no (\w+ )?(limit|cap|ceiling)|in full|full extent', example: no financial limit}
  never: {pattern: '(in no (event|case)|under no circumstances?),? (will|shall)', example: in no event shall}
  and_others: {pattern: '(,| or| and| nor) <its> <words>(affiliates|licensors|suppliers|agents|employees|officers|providers|partners|resellers|subcontractors)', example: ' or its suppliers'}
  indemnifies: {pattern: 'indemni\w+|defend|harmless', example: indemnify}
  losses: {pattern: 'claims?|loss(es)?|damages?|liabilit\w+|costs?|expenses?|actions?', example: losses}
  arising: {pattern: '((directly or indirectly|in any way|how(so)?ever|that|which) ){0,2}(arising|arises?|relat(ing|ed|es?) (in any way )?to|result(ing|s)? from|in connection with|connected (in any way )?with|caused by|based (up)?on|due to|as a (result|consequence) of|by reason of)\b', example: arising}
  lasting: {pattern: 'perpetual|irrevocable|non-?revocable|(fully |freely )?(sub-?licen[cs]e?able|transferr?able|assignable)|unrestricted|unlimited', example: perpetual}
  assign: {pattern: '(assign|transfer|novate)', example: assign}
  uptime: {pattern: 'uptime|availab\w+|sla\b|service level|operational', example: available}
  monthly: {pattern: '(per|a|each|every|for each) (calendar )?month|monthly', example: per month}
  grounds: {pattern: 'if\b|in (the )?(event|case)|where\b|(for|upon|due to|because of) <words>(violation|breach|non-?payment|failure)|to protect', example: in the event}
  prices: {pattern: '<fees>|pricing|rates?', example: rates}
  reprice: {pattern: '(increase|raise|change|adjust|revise|modify) <words><prices>', example: adjust its prices}
  repriced:
    pattern: '<prices>\b...((is|are|be) subject to <words>(change|increase|adjustment|revision)|may be (\w+ly )?(increased|raised|changed|adjusted|revised|modified))'
    example: prices are subject to change
  yearly: {pattern: '(per|a|each) (annum|year)|annually', example: per annum}

# Words that state one of these facts are not struck for the sake of a rule on another subject.
deal_terms: [initial_term, auto_renewal, fees_stated, payment_period, vendor_cap, vendor_no_indirect_loss, licence_grant,
             late_interest, no_resale, force_majeure, governing_law]

# Nor are words that protect our side, under any rule, unless it `restates` them.
protections:
  customer: [customer_cap, customer_no_indirect_loss, data_breach_cap, indemnity_uncapped, vendor_indemnity,
             vendor_ip_indemnity, vendor_insurance, performance_warranty, warranty_remedy, title_warranty,
             uptime_commitment, service_credits, no_degradation, backups, customer_terminates_at_will,
             customer_terminates_for_cause, refund_on_termination, transition_help, fixed_prices, signed_changes,
             customer_assigns_to_successor, customer_owns_data, limited_data_use, no_training, no_selling, data_export,
             deletion_at_end, on_instructions, security_measures, breach_notice, data_audit, subprocessor_objection,
             subprocessor_liability, transfer_safeguard, uk_transfer_safeguard, customer_keeps_ip,
             customer_owns_deliverables, vendor_confidentiality]
  vendor: [vendor_cap, vendor_no_indirect_loss, as_is, sole_remedy, customer_indemnity, customer_ip_indemnity,
           vendor_terminates_at_will, vendor_terminates_for_cause, exit_fee, paid_to_termination, late_interest,
           minimum_commitment, vendor_keeps_ip, vendor_owns_deliverables]

rules:

  # ---- When we are the customer ----

  low_cap:
    about: [vendor_cap]
    restates: [customer_cap]
    recipes:
      - find: 'the [[lesser|lower|smaller]] of|whichever \w+ (the )?[[less(er)?|lower|smaller]]'
        put: greater
        effect: helps
        example: ["Vendor's liability is limited to the lesser of $500 or six months' fees.",
                  "Vendor's liability is limited to the greater of $500 or twenty-four months' fees."]
      - find: '<limit> ...[[<percent> of ]]...<fees>...<period>'
        example: ["Vendor's liability will not exceed 10% of the fees paid in the last 24 months.",
                  "Vendor's liability will not exceed the fees paid in the last 24 months."]
      - find: '[[<period>]](?!<before> (of|to) <vendor>| (after|of the|from the))'
        when: '<fees>'
        figure: at_least
        effect: settles
        example: ["VENDOR'S LIABILITY WILL NOT EXCEED THE FEES PAID IN THE THREE (3) MONTHS BEFORE THE CLAIM.",
                  "VENDOR'S LIABILITY WILL NOT EXCEED THE FEES PAID IN THE TWENTY-FOUR (24) MONTHS BEFORE THE CLAIM."]
      - find: '<fees> ...(in|during|for) the [[(calendar )?(month|quarter)]] (immediately )?(preceding|before|prior)'
        put: '{period}'
        effect: settles
        example: ["Liability is limited to the fees paid in the month before the claim.",
                  "Liability is limited to the fees paid in the twenty-four (24) months before the claim."]
      - find: '(<limit>|liability at|liability cap:?|liability:) (of |is |a total of |the sum of )?[[]]<money>[[]](?! (or|and) )'
        put: ['the greater of ', ' and the fees paid and payable for {period}']
        when: 'liab|recover|damages|\bcap'
        unless: '(greater|lesser|higher|lower) of|whichever'
        effect: settles
        last_resort: true
        example: ["Vendor's total liability is limited to $5,000.",
                  "Vendor's total liability is limited to the greater of $5,000 and the fees paid and payable for twenty-four (24) months."]
      - find: '^(?>.*?liability).*?(exceed|(?<!not\s)limited to|equal to),? [[(?!and\b|direct)(the (greater|lesser) of<list>|<rest>)]]'
        put: the fees paid and payable for {period}
        effect: settles
        last_resort: true
        example: ["Vendor's liability for all claims will not exceed the last invoice.",
                  "Vendor's liability for all claims will not exceed the fees paid and payable for twenty-four (24) months."]

  one_sided_cap:
    keep: [vendor_cap]
    recipes:
      - find: '<never> [[<vendor_group>]](<and_others>){0,3},? (be|have)\b'
        put: either party
        effect: settles
        example: ["In no event shall Vendor be liable to Customer for lost profits, even if Vendor has been warned.",
                  "In no event shall either party be liable to the other party for lost profits, even if it has been warned."]
      - find: '<never> ([[<vendors>]](<and_others>''?)? <liability>|the <liability> of [[<vendor_group>]])'
        put: [either party's, either party]
        effect: settles
        example: ["In no event will Vendor's aggregate liability exceed the annual fees.",
                  "In no event will either party's aggregate liability exceed the annual fees."]
      - find: '(?<!or\s)(?<!nor\s)[[<vendor>]] (will|shall)[[ (not|in no (event|circumstances?)|under no circumstances?)]] (be (held )?(liable|responsible)|have any liability)'
        put: [neither party, '']
        effect: settles
        example: ["Vendor will not be liable for indirect loss.", "Neither party will be liable for indirect loss."]
      - find: '(?<!or\s)(?<!and\s)[[<vendor>]] (will|shall) have [[no]] (liability|responsibility)'
        put: [neither party, any]
        effect: settles
        example: ["Vendor shall have no liability for lost profits.", "Neither party shall have any liability for lost profits."]
      - find: '^[[<vendor> (is|are) not]] (liable|responsible)'
        put: neither party is
        effect: settles
        example: ["We are not liable for lost business.", "Neither party is liable for lost business."]
      - find: '(?<!and\s)([[<vendors>]] <liability>|the <liability> of [[<vendor_group>]])'
        put: [each party's, each party]
        when: '<limit>'
        unless: '<never>'
        effect: settles
        example: ["Vendor's total liability is limited to the annual fees, and nothing limits Customer's liability.",
                  "Each party's total liability is limited to the annual fees."]
      - find: '[[,? (and|but|while) (nothing ...limits? <customer>''s liability|<customer>''s liability (is|shall be|will be) (unlimited|not limited|uncapped))<rest>]]'
        effect: helps
        example: ["Vendor's liability is capped at the annual fees, but Customer's liability is unlimited.",
                  "Each party's liability is capped at the annual fees."]
      - find: '((each|either|neither) party|both parties).*?[[,? ((except|save|provided) that|but) <words>(cap|limit\w*) <words>(not apply to|lifted for) <words><customer><rest>]]'
        unless: '(apply to|lifted for).*<vendor>'
        effect: settles
        example: ["Each party's liability is capped at the annual fees, save that the cap does not apply to Customer.",
                  "Each party's liability is capped at the annual fees."]
      - find: '^[[<customer>(''s)? ...<no_limit>...,? (whereas|while|although|notwithstanding that) ]](?!ours|that of)...<vendor>'
        effect: clears
        example: ["Customer is liable without limit, whereas Vendor answers only up to the annual fee.",
                  "Vendor answers only up to the annual fee."]
      - find: '(<period>|<money>|<fees>).*?[[(,|;) (and |but |while |whereas )?(?=...<customer>)...<no_limit><rest>]]'
        effect: clears
        last_resort: true
        example: ["What we owe you stops at a year of fees, while what you owe us has no ceiling.",
                  "What we owe you stops at a year of fees."]
      - find: '(liable|liability|responsible|liability of <vendor_group>) to [[<customer>]]'
        put: the other party
        when: '<never> <vendor_group>(<and_others>){0,3},? (be|have)|(?<!or\s)<vendor> (will|shall) (not|in no|under no|have no)|(?<!or\s)<vendors>(<and_others>''?)? <liability>|the <liability> of <vendor>'
        effect: helps
        example: ["Vendor's liability to Customer will not exceed the annual fees.",
                  "Each party's liability to the other party will not exceed the annual fees."]
      - find: '(liability|breach|fault) on the part of [[<vendor>]]'
        put: that party
        when: '(?<!or\s)<vendors> <liability>|the <liability> of <vendor>'
        effect: helps
        example: ["Vendor's liability will not exceed the annual fees, whatever the fault on the part of Vendor.",
                  "Each party's liability will not exceed the annual fees, whatever the fault on the part of that party."]
      - find: '(even|whether or not) (if |though )?[[<vendor_group> (has|have)]] been'
        put: it has
        when: '<never> <vendor_group>(<and_others>){0,3},? (be|have)|(?<!or\s)<vendor> (will|shall) (not|in no|under no|have no)'
        effect: helps
        example: ["Vendor shall not be liable for lost profits, even if Vendor has been told of them.",
                  "Neither party shall be liable for lost profits, even if it has been told of them."]
      - find: '^[[<vendor>]] (hereby )?(expressly )?(disclaims|excludes) <words>liability( to [[<customer>]])?'
        put: [each party, the other party]
        effect: settles
        last_resort: true
        example: ["Vendor disclaims all liability to Customer for lost profits.",
                  "Each party disclaims all liability to the other party for lost profits."]
      - add: ', and this limit applies equally to the liability of each party'
        when: '<vendor>.*(liable|liability)|liability of <vendor>'
        unless: '<customer>(''s)? <words>(liab|responsib)|unlimited|uncapped|only'
        effect: settles
        last_resort: true
        example: ["Vendor and its licensors accept no liability for lost profits.",
                  "Vendor and its licensors accept no liability for lost profits, and this limit applies equally to the liability of each party."]

  broad_indemnity:
    about: [customer_indemnity]
    recipes:
      - find: '^(?>.*?<indemnifies>.*?<losses>\b)((?!even |including (those|claims)).)*?(?<!\sor)(?<!\sand)[[,? (\(\w\) )?<arising><list>]]'
        put: >-
          , to the extent arising from a third-party claim that content supplied by {customer} infringes that third
          party's intellectual property rights and not caused by {vendor}
        unless: '<vendor> (<will>|agrees? to) <words><indemnifies>|each party|except( for)?:'
        effect: settles
        example: ["Customer shall indemnify Vendor against all losses relating to the Service, even if Vendor was negligent.",
                  "Customer shall indemnify Vendor against all losses, to the extent arising from a third-party claim that content supplied by Customer infringes that third party's intellectual property rights and not caused by Vendor."]
      - &third_party_only
        find: '[[,? (whether or not (involving|brought by) a third party|how(so)?ever caused|regardless of (fault|cause))]]'
        effect: helps
        example: ["Customer shall indemnify Vendor against all losses, whether or not involving a third party, arising from the Service.",
                  "Customer shall indemnify Vendor against all losses, to the extent arising from a third-party claim that content supplied by Customer infringes that third party's intellectual property rights and not caused by Vendor."]

  renewal_lock:
    about: [renewal_term, renewal_notice]
    restates: [auto_renewal]
    recipes:
      - find: 'end of [[(such|any such|that) <period>]] (term|period)'
        put: the then-current
        effect: helps
        example: ["It renews for five-year terms unless notice is given before the end of such five-year term.",
                  "It renews for one-year terms unless notice is given before the end of the then-current term."]
      - find: '[[(,| and| but| nor)? (not?|nor) (more|earlier) than <period>( (and|but|nor)(?= not? ))?]](?=<before>| and| but|,| not? )'
        effect: helps
        example: ["Notice of non-renewal must be given at least 120 days but not more than 150 days before the term ends.",
                  "Notice of non-renewal must be given at least 30 days before the term ends."]
      - find: '[[<period>]](<before>|(?=,? (and|but|nor) <words>than <period><before>))|notice( period)?( of| is|:) (at least |not less than )?[[<period>]]'
        figure: at_most
        example: ["It renews yearly unless Customer gives one hundred eighty (180) days' notice.",
                  "It renews yearly unless Customer gives thirty (30) days' notice."]
      - find: '(renew\w*|extend\w*|successive|additional|further|consecutive)(:| for| by| of)? ((?!unless|notice|least|than|within|initial|until|after)[\w-]+,? ){0,6}?[[<period>]](?!<before>)'
        figure: at_most
        example: ["After an initial term of three years, it renews for successive 24-month terms.",
                  "After an initial term of three years, it renews for successive 12-month terms."]
      - find: '(terms?|periods?),? [[(each )?(equal (in (length|duration) )?to|of the same (length|duration) as) the <words>(term|period)( of the <words>\w+(?= unless|,|$))?|of (equal|the same|like) (length|duration)]]'
        put: of {period}
        example: ["It renews for further periods equal to the Initial Term.", "It renews for further periods of one year."]

  price_increase:
    about: [stated_price_rise]
    point: a rise of at most {percent} on renewal
    recipes:
      - find: '[[,? or (by )?such (greater|higher) <rest>]]'
        effect: helps
        example: ["Fees rise by 15% a year or by such greater amount as Vendor notifies.", "Fees rise by 3% a year."]
      - find: 'the [[greater|higher]] of|whichever is [[greater|higher]]'
        put: lower
        when: '<percent>'
        effect: helps
        example: ["Fees increase on renewal by the greater of 9% and inflation.", "Fees increase on renewal by the lower of 3% and inflation."]
      - find: '[[at least|(not?) less than|a minimum of]] <percent>'
        put: no more than
        effect: helps
        example: ["Fees increase on renewal by at least ten percent (10%).", "Fees increase on renewal by no more than three percent (3%)."]
      - find: '[[<percent>]](?! (discount|uptime|of the time|<monthly>))'
        figure: at_most
        unless: 'plus|above (the )?(cpi|rpi|inflation)|discount|(?<!exceed\s)(?<!than\s)<percent> of the|<percent> (each|every|per|a) (quarter|month)'
        effect: settles
        example: ["The subscription renews at 12% more.", "The subscription renews at 3% more."]
      - find: '[[<whims>]]'
        when: '<may>.*<reprice>|<repriced>'
        effect: helps
        example: ["Vendor may increase the fees at any time.",
                  "Vendor may increase the fees, but only on renewal, and no increase will exceed three percent (3%) a year."]
      - find: '<may>.*?<reprice>|<repriced>'
        add: ', but only on renewal, and no increase will exceed {percent} a year'
        unless: '<percent>|without limit|no (limit|cap|ceiling)'
        effect: settles
        last_resort: true
        example: ["Vendor may adjust its prices on notice.",
                  "Vendor may adjust its prices on notice, but only on renewal, and no increase will exceed three percent (3%) a year."]
      - find: '[[,? (and|with) (any |all |no )?discounts? <rest>]]'
        when: 'list|then-? ?current'
        effect: helps
        example: ["Each renewal is at list price, and discounts do not carry over.",
                  "Each renewal is at list price, but no increase will exceed three percent (3%) a year."]
      - find: '(then-? ?(current|prevailing|applicable)|prevailing|list|standard|published) <words>(rates?|prices?|pricing|fees)|<prices> then (prevailing|current|in (effect|force))|(price|fee) increases?'
        when: 'renew|extension|anniversar|each (year|order)|annual|<vendor> <will> notify'
        add: ', but no increase will exceed {percent} a year'
        unless: 'without limit|no (limit|cap|ceiling)'
        effect: settles
        last_resort: true
        example: ["Each renewal is at Vendor's then-current rates.",
                  "Each renewal is at Vendor's then-current rates, but no increase will exceed three percent (3%) a year."]

  unilateral_change:
    point: changes only by signed agreement
    sequel: 'continu\w+ (to )?use|(changes?|modifications?|revisions?|amendments?|updates?) ...(effective|take effect|binding)'
    recipes:
      - find: '<may>[[(<whims>| periodically| unilaterally)?]] (amend|modify|change|revise|update)(,? (or |and )?\w+){0,3}? <agreement>( \([^)]*\))?+[[(?![,\s]*(and/or|or|and|of) (?!<whim>))<rest>]]'
        put: ['', ' only in a writing signed by both parties']
        effect: settles
        example: ["Vendor may revise this Agreement at any time by posting a new version.",
                  "Vendor may revise this Agreement only in a writing signed by both parties."]
      - find: '[[<whims>]]'
        when: '<may>.*(amend|modif|chang|revis|updat)'
        effect: helps
        example: ["Vendor may update its policies at any time without notice.",
                  "Vendor may update its policies, but no change will bind Customer unless it is agreed in a writing signed by both parties."]
      - find: '<may>.*?(amend|modify|change|revise|update|make (changes|modifications))'
        add: ', but no change will bind {customer} unless it is agreed in a writing signed by both parties'
        unless: 'continu|deemed|effective|takes? effect|binding|accept|prevail'
        effect: settles
        last_resort: true
        example: ["Vendor reserves the right to revise the Support Guide.",
                  "Vendor reserves the right to revise the Support Guide, but no change will bind Customer unless it is agreed in a writing signed by both parties."]

  vendor_termination:
    sequel: '<customer> ...no (\w+ ){0,2}right|no (part|refund)|not be refunded'
    recipes:
      - &no_whims
        find: '[[<whims>]]'
        effect: helps
        example: ["Vendor may, in its sole discretion, cancel any order without notice.",
                  "Vendor may cancel any order, but only for a material breach that is not cured within thirty (30) days after notice of it."]
      - &for_breach
        find: '<may>...(terminate|cancel|end|discontinue|close)'
        add: ', but only for a material breach that is not cured within {period} after notice of it'
        when: '<no_cause>|^(?!.*\b(if|in the event|occurrence|breach)\b).*(<any_time>|<discretion>|notice)'
        unless: '\(b\)|\(ii\)|refund|no (further|obligation)|nothing|^(?!.*(terminate|cancel)).*discontinue'
        effect: settles
        example: ["Vendor may terminate this Agreement at any time for any reason on written notice.",
                  "Either party may terminate this Agreement on written notice, but only for a material breach that is not cured within thirty (30) days after notice of it."]
      - &on_listed_grounds
        find: '<may>...(terminate|cancel) <agreement>[[]]'
        put: ', but only for a material breach that is not cured within {period} after notice of it,'
        lead_in: true
        effect: settles
        example: ["Vendor may terminate this Agreement at any time if:",
                  "Vendor may terminate this Agreement, but only for a material breach that is not cured within thirty (30) days after notice of it, if:"]
      - find: '[[<vendor>]] may(<whims>)? terminate <agreement>'
        put: either party
        when: &at_will '<whim>|notice'
        unless: 'terminate.*(<vendor>|<customer>|\bif\b|following)'
        effect: helps
        example: ["Vendor may terminate this Agreement without cause.",
                  "Either party may terminate this Agreement, but only for a material breach that is not cured within thirty (30) days after notice of it."]

  exit_penalty:
    about: [customer_terminates_at_will, fees_accelerate, non_refundable]
    point: exit on {period}' notice with no fee
    recipes:
      - find: '<customer> <may>...(terminate|cancel)\b.*?[[,? ((in which (event|case)|whereupon) ((it|<customer>) <will> pay|<words><fees>)|(subject to|(up)?on|by) (paying|(the )?payment)|provided (that )?(it|<customer>) pays)<rest>]]'
        put: ', without any fee or penalty'
        unless: 'only|accrued|up to the|through the|refunded|prorat|pro rat'
        effect: settles
        example: ["Customer may terminate on 180 days' notice, in which case it will pay half of the remaining fees.",
                  "Customer may terminate on 60 days' notice, without any fee or penalty."]
      - &shorter_notice
        find: '[[<period>]]<before>|notice( period)?( of| is|:) (at least |not less than )?[[<period>]]|terminat\w+( notice)?: [[<period>]]'
        figure: at_most
        when: 'notice|terminat\w+: '
        unless: 'remain|unexpired|accelerat|equal to|(termination|cancellation|exit|break) (fee|charge)|paying|rest of|balance|(falls?|becomes?) due|penalty|forfeit|<percent> of'
        effect: settles
        example: ["Customer may terminate for convenience on 150 days' notice.", "Customer may terminate for convenience on 60 days' notice."]
      - <<: *shorter_notice
        unless: ''
        effect: helps
        example: ["Customer may cancel on 90 days' notice, whereupon all fees for the rest of the term fall due.",
                  "Customer may cancel on 60 days' notice, without any fee or penalty."]

  suspension:
    recipes:
      - find: '[[,? (whenever|if|when) (it|<vendor>) (considers?|decides?|determines?|believes?|deems?|suspects?)\b<rest>]]'
        unless: '^(if|when)'
        effect: helps
        example: ["Vendor may suspend the Service whenever it considers that advisable.",
                  "Vendor may suspend the Service, but only for a material breach that is not cured within thirty (30) days after notice of it."]
      - find: '[[<whims>]]'
        effect: helps
        example: ["We may, in our sole discretion, suspend your account immediately and without notice.",
                  "We may suspend your account, but only for a material breach that is not cured within thirty (30) days after notice of it."]
      - find: '<may>.*?(suspend|disable|block)'
        add: ", but only after {period}' written notice and if the cause is material and remains uncured"
        when: '<grounds>'
        unless: &leaves_no_notice 'however minor|suspect|believe|deems|considers (that )?(it|<customer>)|(no|any) (notice|warning|cure)|without that'
        effect: settles
        example: ["Vendor may suspend access without notice if an invoice is overdue.",
                  "Vendor may suspend access if an invoice is overdue, but only after thirty (30) days' written notice and if the cause is material and remains uncured."]
      - find: '<may>.*?(suspend|disable|block)'
        add: ', but only for a material breach that is not cured within {period} after notice of it'
        unless: *leaves_no_notice
        effect: settles
        last_resort: true
        example: ["Vendor may block any account without notice.",
                  "Vendor may block any account, but only for a material breach that is not cured within thirty (30) days after notice of it."]

  data_ownership:
    point: '{customer} owns its data'
    recipes:
      - find: '[[(,? and <lasting>|(, <lasting>)++(,? and <lasting>)?)]](?= (right|licen[cs]e))|[[(<lasting>,? (and )?)++]](?=\w)'
        when: 'grants? .*licen[cs]e'
        effect: helps
        example: ["Customer grants Vendor an irrevocable, worldwide and perpetual license to use Customer Data for any purpose.",
                  "Customer grants Vendor a worldwide license to use Customer Data only to provide the service during the term."]
      - find: 'grants? .*licen[cs]e.*?[[(for|in connection with) (any|all|<vendors>( own)?|its( own)?) <words>purposes?<rest>]]'
        put: only to provide the service during the term
        example: ["Customer grants Vendor a perpetual license to copy Customer Data for any business purpose.",
                  "Customer grants Vendor a license to copy Customer Data only to provide the service during the term."]
      - find: 'grants? .*licen[cs]e'
        add: ', but only to provide the service during the term'
        unless: 'in perpetuity|forever|surviv|after (the )?(termination|expir)|\bsell|\btrain'
        last_resort: true
        example: ["Customer grants Vendor a perpetual, worldwide license to use Customer Data.",
                  "Customer grants Vendor a worldwide license to use Customer Data, but only to provide the service during the term."]

  data_exploitation:
    about: [usage_data_rights]
    point: no sale of the data and no training on it
    recipes:
      - find: 'to (provide|operate|deliver|host|perform) ...[[,? (and|or|as well as|including) to (train|sell|develop <words>models)\b<rest>]]'
        effect: clears
        example: ["Vendor may use Customer Data to provide the Service and to train its models.",
                  "Vendor may use Customer Data to provide the Service."]

  no_data_return:
    point: free export of the data for {period} after the end

  weak_sla:
    about: [uptime_commitment]
    restates: [uptime_commitment, service_credits]
    point: '{percent} uptime guaranteed with service credits'
    sequel: 'no ...credit|(target|objective|goal) only|only an? (target|objective|goal)'
    recipes:
      - find: '<will> [[(use|make) <words>(efforts?|endeavou?rs) to |(endeavou?r|aim|try|strive) to ]]'
        when: '<percent>'
        effect: helps
        example: ["Vendor will use reasonable efforts to keep uptime at 95%, with credits under the SLA.",
                  "Vendor will keep uptime at 99.9%, with credits under the SLA."]
      - find: '(each|every|per|any) (calendar )?[[quarter|year]]'
        put: month
        when: '<percent>'
        effect: helps
        example: ["Uptime will be 97% in each calendar quarter, with credits.", "Uptime will be 99.9% in each calendar month, with credits."]
      - find: '<uptime> ...[[<percent>]](?! (of the <words><fees>|credit))|[[<percent>]] (monthly )?(<uptime>|of the time)'
        figure: at_least
        when: 'credit'
        unless: '(no|not|without|never) ...credit|target|objective|goal'
        effect: settles
        example: ["Vendor commits to 98% uptime, backed by service credits.", "Vendor commits to 99.9% uptime, backed by service credits."]
      - find: '<uptime> ...[[<percent>]](?! of the <words><fees>)|[[<percent>]] (monthly )?(<uptime>|of the time)'
        figure: at_least
        add: ', and {vendor} will credit {customer} {last_percent} of the monthly fee for any month in which availability falls short'
        unless: 'credit|target|objective|goal|not guarantee|no guarantee'
        effect: settles
        example: ["Vendor will make the Service available ninety-five percent (95%) of the time.",
                  "Vendor will make the Service available ninety-nine point nine percent (99.9%) of the time, and Vendor will credit Customer ten percent (10%) of the monthly fee for any month in which availability falls short."]

  no_warranty:
    point: a warranty of performance with a refund
    recipes:
      - find: '[[,? (and|or) any warranty that <words>(will )?(conform|perform)<rest>]]'
        effect: helps
        example: ["Vendor disclaims all warranties, including merchantability and any warranty that the Service will conform to its manual.",
                  "Except for the express warranties in this Agreement, Vendor disclaims all warranties, including merchantability."]
      - find: '^[[notwithstanding (section|clause|anything|the foregoing)[^,]*]],'
        put: except for the express warranties in this Agreement
        effect: clears
        example: ["Notwithstanding Section 7, Vendor gives no warranty.",
                  "Except for the express warranties in this Agreement, Vendor gives no warranty."]
      - open: 'Except for the express warranties in this Agreement,'
        when: 'as[\s-]is\b|disclaims?|(no|without) (\w+ ){0,3}warrant|warranties ...excluded'
        unless: '^notwithstanding|except (as|for)|unless (otherwise|specified|expressly)|other than as|^\w+( \w+)?:'
        effect: clears
        example: ['THE SERVICE IS PROVIDED "AS IS" AND WITHOUT WARRANTY.',
                  'EXCEPT FOR THE EXPRESS WARRANTIES IN THIS AGREEMENT, THE SERVICE IS PROVIDED "AS IS" AND WITHOUT WARRANTY.']
      - when: '(except (as|for)|unless|other than as) ...(<agreement>|herein|above|section|clause)'
        effect: clears
        example: ['Except as stated in this Agreement, the Service is provided "as is".',
                  'Except as stated in this Agreement, the Service is provided "as is".']
      - open: 'Subject to the express warranties in this Agreement,'
        when: '(<will>|is|are|does|do|makes?|excludes?|waives?)\b.*(warrant|faults)|(entire|sole|own) risk'
        unless: '^\w+( \w+)?:|^(subject|notwithstanding)'
        effect: clears
        last_resort: true
        example: ["Vendor does not warrant that the Service works.",
                  "Subject to the express warranties in this Agreement, Vendor does not warrant that the Service works."]

  harsh_payment:
    about: [payment_period]
    recipes:
      - find: '(within|due( in)?|payable( in)?|than|net|terms?:|payment:) [[<period>]]|net ?[[\d{1,3}]]|[[<period>]] (of|from|after) <words>(invoice|receipt)'
        figure: at_least
        example: ["Customer shall pay within ten (10) business days of the invoice date.",
                  "Customer shall pay within thirty (30) days of the invoice date."]
      - find: '(due|payable|pay <words>invoices?)( in full| without \w+)? [[(immediately )?(up)?on (receipt|presentation|demand)|immediately]]'
        put: within {period} after receipt
        example: ["Invoices are due immediately upon receipt.", "Invoices are due within thirty (30) days after receipt."]
      - find: '[[<percent>]] <words><monthly>|monthly <words>[[<percent>]]'
        figure: at_most
        example: ["Late sums bear interest at five percent (5%) per month.", "Late sums bear interest at one percent (1%) per month."]
      - find: '[[<percent>]] <yearly>'
        figure: at_most
        times: 12
        example: ["Late sums bear interest at 48% per annum.", "Late sums bear interest at 12% per annum."]

  exclusivity:
    recipes:
      - find: '(as|be|is) (<its>|the) [[(sole and )?exclusive|sole]] ((?!and)\w+ )?(provider|supplier|vendor|source)'
        put: non-exclusive
        unless: '<will> not|compet|and (will|shall)'
        example: ["Vendor is Customer's sole and exclusive provider of hosting.", "Vendor is Customer's non-exclusive provider of hosting."]

  one_sided_assignment:
    recipes:
      - find: '[[,? \(?(whether|including|even) (\w+,? ){0,4}?(merger|operation of law|change (of|in) control)((?!without)[^;)])*+\)?]](?=without|$)'
        put: ' '
        effect: helps
        example: ["Customer may not assign this Agreement, whether by merger or otherwise, without Vendor's consent.",
                  "Neither party may assign this Agreement without the other party's consent, except that no consent is needed to assign to an affiliate or to a successor in a merger or a sale of its business."]
      - find: '[[<customer>]] <will>[[ not]] <words><assign>\b.*?without ([[<vendors>]]|the <words>of [[<vendor>]])'
        put: [neither party, '', the other party's, the other party]
        add: ', except that no consent is needed to assign to an affiliate or to a successor in a merger or a sale of its business'
        when: '<agreement>|hereunder|rights|obligations|\bit\b'
        unless: &free_or_licence '<vendor> (may|can|is free)|sublicen|except|discretion'
        effect: settles
        example: ["Customer shall not assign this Agreement without the written consent of Vendor.",
                  "Neither party shall assign this Agreement without the written consent of the other party, except that no consent is needed to assign to an affiliate or to a successor in a merger or a sale of its business."]
      - find: '[[<customer>''s]] (rights|obligations|duties|interest)'
        put: its
        when: '<customer> <will> not <words><assign>\b.*?without (<vendors>|the <words>of <vendor>)'
        unless: *free_or_licence
        effect: helps
        example: ["You may not assign your rights without our consent.",
                  "Neither party may assign its rights without the other party's consent, except that no consent is needed to assign to an affiliate or to a successor in a merger or a sale of its business."]
      - find: '[[<vendor>]] may( freely)? <assign>'
        put: either party
        when: &to_a_successor '<vendor> may( freely)? <assign>.*(merger|successor)'
        unless: &customer_restricted '<customer> <will>|third part|anyone|any person'
        effect: settles
        example: ["Neither party may assign this Agreement, except that Vendor may assign it in a merger.",
                  "Neither party may assign this Agreement, except that either party may assign it in a merger."]
      - find: '(assets|business|stock|affiliates?|subsidiar\w+|control|controlled|merger|sale) (of|with|by) [[<vendor>]]|(consent of|notice to) [[<customer>]]|[[<customer>''s]] <words>consent|[[<vendors>]] (assets|business|affiliates)'
        put: [that party, the other party, the other party's, its]
        when: *to_a_successor
        unless: *customer_restricted
        effect: helps
        example: ["Vendor may assign it to a successor to the business of Vendor without Customer's consent.",
                  "Either party may assign it to a successor to the business of that party without the other party's consent."]
      - find: '<customer> (<will> not|cannot) <words><assign>'
        add: ', except that either party may assign this Agreement to an affiliate or to a successor in a merger or a sale of its business'
        unless: '<vendor> (may|can|is free)|except|even|affiliate|successor|merger|change (of|in) control'
        effect: settles
        last_resort: true
        example: ["Customer shall not sublicense or assign its rights.",
                  "Customer shall not sublicense or assign its rights, except that either party may assign this Agreement to an affiliate or to a successor in a merger or a sale of its business."]

  short_claims_period:
    term: claims_period

  slow_breach_notice:
    about: [breach_notice]
    restates: [breach_notice]
    term: breach_notice
    recipes:
      - find: '(within|than|up to|notice:|notification:) [[<period>]]'
        figure: at_most
        effect: settles
        example: ["Vendor will report a breach within thirty (30) calendar days.", "Vendor will report a breach within forty-eight (48) hours."]
      - find: '(after|of|from) [[(<vendor>|it) (has )?(confirm|conclude|complete|determine|verifie)(s|e?d)?\b<rest>|confirm(ing|ation)\b<rest>]]'
        put: becoming aware of it
        effect: helps
        example: ["Vendor will report a breach within 10 days after Vendor confirms that it has occurred.",
                  "Vendor will report a breach within 48 hours after becoming aware of it."]
      - find: '<will> [[(use|make) <words>(efforts?|endeavou?rs) to |(endeavou?r|aim|try) to ]]'
        effect: helps
        example: ["We will try to notify you within 14 days.", "We will notify you within 48 hours."]

  free_subprocessing:
    about: [subprocessor_authorisation, subcontracting]
    term: subprocessors
    recipes:
      - find: '(is|are|will|shall) [[not]] (be )?(responsible|liable) for'
        effect: helps
        example: ["Vendor may use subprocessors without notice and is not liable for their acts.",
                  "Vendor may use subprocessors, after giving Customer thirty (30) days' prior written notice and an opportunity to object, and binding each in writing to the same data protection obligations, and is liable for their acts."]
      - &on_notice
        find: '<may> <words>(engage|use|appoint|subcontract)\b.*?[[,? <no_notice>( or <words>consent( (of|from) <customer>)?)?]](?!\s*(to|or)\b)'
        put: >-
          , after giving {customer} {period}' prior written notice and an opportunity to object, and binding each in
          writing to the same data protection obligations,
        when: '(responsible|liable) for'
        unless: '<discretion>|no (liability|responsibility)|disclaim'
        effect: settles
        example: ["We may appoint subprocessors without notice and are responsible for them.",
                  "We may appoint subprocessors, after giving Customer thirty (30) days' prior written notice and an opportunity to object, and binding each in writing to the same data protection obligations, and are responsible for them."]
      - <<: *on_notice
        add: ', and will remain fully liable for their acts and omissions'
        when: ''
        last_resort: true
        example: ["Vendor may engage subcontractors without notice to Customer.",
                  "Vendor may engage subcontractors, after giving Customer thirty (30) days' prior written notice and an opportunity to object, and binding each in writing to the same data protection obligations, and will remain fully liable for their acts and omissions."]

  intrusive_audit:
    about: [vendor_audits]
    recipes:
      - find: '[[<whims>]]'
        effect: helps
        example: ["Vendor may audit Customer's use of the Service at any time without notice.",
                  "Vendor may audit Customer's use of the Service, but no more than once a year, on thirty (30) days' written notice, during business hours and at no cost to Customer."]
      - find: '[[,? (and )?at <customer>''s (own |sole )?(cost and expense|expense|cost)]]'
        effect: helps
        example: ["Vendor may inspect the usage records at Customer's expense.",
                  "Vendor may inspect the usage records, but no more than once a year, on thirty (30) days' written notice, during business hours and at no cost to Customer."]
      - find: '<may>.*?(audit|inspect|examine)'
        add: ", but no more than once a year, on {period}' written notice, during business hours and at no cost to {customer}"
        unless: '<period>|unannounced|reimburs|<customer> <will> (pay|bear)|premises|plants|offices|facilities|systems|computers'
        effect: settles
        example: ["Vendor may audit Customer's records.",
                  "Vendor may audit Customer's records, but no more than once a year, on thirty (30) days' written notice, during business hours and at no cost to Customer."]

  termination_without_cure:
    restates: [customer_terminates_for_cause]

  # ---- When we are the vendor ----

  uncapped_vendor:
    restates: [vendor_cap, vendor_no_indirect_loss]
    recipes:
      - find: '(limit\w*|caps?|exclusions?)\b...not apply (to|in respect of|with respect to):? [[<list>]]'
        put: fraud or to liability that cannot be limited by law
        effect: settles
        example: ["The cap does not apply to any breach by Vendor of this Agreement.",
                  "The cap does not apply to fraud or to liability that cannot be limited by law."]
      - find: '^(except|other than) (for|with respect to|in connection with|in the case of) [[.*?]], (<never>|(neither|each|no) party|<vendors> <liability>)'
        put: fraud and liability that cannot be limited by law
        effect: settles
        example: ["Except for any breach by Vendor, each party's liability is limited to the annual fees.",
                  "Except for fraud and liability that cannot be limited by law, each party's liability is limited to the annual fees."]

  broad_vendor_indemnity:
    about: [vendor_indemnity]
    recipes:
      - find: '^(?>.*?<indemnifies>.*?<losses>\b)((?!even |including (those|claims)).)*?(?<!\sor)(?<!\sand)[[,? (\(\w\) )?<arising><list>]]'
        put: >-
          , to the extent arising from a third-party claim that the service infringes that third party's
          intellectual property rights and not caused by {customer}
        unless: '<customer> (<will>|agrees? to) <words><indemnifies>|each party'
        effect: settles
        example: ["Vendor shall indemnify Customer against all losses connected with this Agreement, whoever is at fault.",
                  "Vendor shall indemnify Customer against all losses, to the extent arising from a third-party claim that the service infringes that third party's intellectual property rights and not caused by Customer."]
      - <<: *third_party_only
        example: ["Vendor shall indemnify Customer against all losses, whether or not involving a third party, arising from its work.",
                  "Vendor shall indemnify Customer against all losses, to the extent arising from a third-party claim that the service infringes that third party's intellectual property rights and not caused by Customer."]

  customer_walkaway:
    sequel: 'no (termination (fee|charge)|obligation to pay)'
    recipes:
      - <<: *no_whims
        example: ["Customer may cancel any order at any time.",
                  "Customer may cancel any order, but only for a material breach that is not cured within thirty (30) days after notice of it."]
      - <<: *for_breach
        example: ["Customer may terminate any order for convenience.",
                  "Customer may terminate any order, but only for a material breach that is not cured within thirty (30) days after notice of it."]
      - <<: *on_listed_grounds
        example: ["Customer may cancel this Agreement:",
                  "Customer may cancel this Agreement, but only for a material breach that is not cured within thirty (30) days after notice of it:"]
      - find: '[[<customer>]] may(<whims>)? terminate <agreement>'
        put: either party
        when: *at_will
        unless: 'terminate.*(<vendor>|<customer>|\bif\b|following)'
        effect: helps
        example: ["Customer may terminate this Agreement at will.",
                  "Either party may terminate this Agreement, but only for a material breach that is not cured within thirty (30) days after notice of it."]

  vendor_ip_assignment:
    about: [customer_owns_deliverables]

  slow_payment:
    about: [payment_period]
    recipes:
      - find: '(within|due( in)?|payable( in)?|than|until|net|terms?:|payment:) [[<period>]]|net ?[[\d{1,3}]]|[[<period>]] (of|from|after) <words>(invoice|receipt)'
        figure: at_most
        effect: settles
        example: ["Payment terms are net 120.", "Payment terms are net 30."]
      - find: '(<period>|net \d+) (after|of|from|following) [[(the end of|<customer> (has|approves|accepts|receives payment)|(<its> |invoice )?(approval|acceptance))\b<rest>]]'
        put: the invoice date
        effect: helps
        example: ["Fees are due 90 days after the end of the month of receipt.", "Fees are due 30 days after the invoice date."]

  liquidated_damages:
    sequel: '^(such|these|those) (amounts|sums|damages|payments)'

  # ---- House policy ----

  long_term:
    about: [initial_term]
    recipes:
      - find: '(term|period|continues?|force|effect(ive)?|expir(es?|ing)|end(s|ing)?)(:| is| of| for| shall be| will be)? ((?!renew|successive|additional)[\w-]+ ){0,5}?[[<period>]](?!<before>)'
        figure: at_most
        unless: '\d{4}|^(?!.* and (end|expir)\w+ on the <words>(\(\w+\) )?anniversary).*anniversary'
        effect: settles
        example: ["The initial term is five (5) years.", "The initial term is two (2) years."]
      - find: '<period>...[[,? and (end|expir)\w+ on the <words>(\(\w+\) )?anniversary (thereof|of (that|the) <words>date)]]'
        effect: helps
        example: ["It has a term of six years, starting on the Start Date and ending on the sixth anniversary of that date.",
                  "It has a term of two years, starting on the Start Date."]
      - find: '(until|(end|expire|terminate)s? on) the [[\w[\w-]*( \(\w+\))? anniversary of]]'
        put: date {period} after
        effect: settles
        example: ["It continues until the tenth (10th) anniversary of the Effective Date.",
                  "It continues until the date twenty-four (24) months after the Effective Date."]

  non_solicit:
    about: [no_solicitation, no_customer_solicitation]

  data_transfer:
    about: [transfers_abroad]

  # ---- Non-disclosure agreements ----

  nda_one_way:
    recipes:
      - unless: 'no (duty|obligation)|not (be )?confidential|free to (use|disclose)'
        effect: clears
        example: ["Recipient will keep the information secret.", "Recipient will keep the information secret."]

  nda_term:
    recipes:
      - find: '(for|of|until|expires?|ends?) [[<period>]]'
        figure: at_most
        effect: settles
        example: ["These duties last for ten (10) years.", "These duties last for three (3) years."]
      - find: '(survive|continue|last|expire|end)s? <words>[[<period>]]'
        figure: at_least
        effect: settles
        last_resort: true
        example: ["These duties expire three (3) months after disclosure.", "These duties expire thirty-six (36) months after disclosure."]
      - find: '[[in perpetuity|indefinitely|perpetually|forever|without limit (in|of) time]]'
        put: for {period} after disclosure and, for a trade secret, for as long as it remains a trade secret
        effect: settles
        last_resort: true
        example: ["These duties continue in perpetuity.",
                  "These duties continue for three (3) years after disclosure and, for a trade secret, for as long as it remains a trade secret."]

# For a data processing agreement that may fall under a further law. The terms that it lacks for that law follow.
further_law:
  lacking: >-
    Where the {law} applies to the personal data, the following terms also apply.
  complete: >-
    Where the {law} applies to the personal data, {vendor} will comply with it, and this Agreement is the written
    contract that it requires.
  comment: This law may apply to the data, so we need the terms that it requires.
