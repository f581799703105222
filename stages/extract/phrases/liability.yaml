keywords:
  cap: [liab, "limit applies", "limitation applies", damages, recover, recourse, " owe", exposure, responsib, " cap", ceiling, hook, compensat, answerable, payout,
    claims, the most, " lose", " loss", reimburse, repay, pay you, pay the other, to pay, remedy]

phrases:
  may_cap:
    example: exceed
    any: exceed|excess|limit|\bcap|ceiling| than |max|most|up to|s? at\b|restrict|confine|beyond|above|remedy|no matter|however|whatever|regardless|any amount|liability (?:is|of|for)
  exposure:
    example: liability
    words: liabilit(?:y|ies), liable, damages, recover\w*, recourse, exposure, responsib\w+, answerable, owed?, compensat\w+,
      remed(?:y|ies), on the hook, claims?, loss(?:es)?, pay you, pay the other, to pay, reimburse, repay, answers? for, payout, award, make good, held to account, cap,
      ceiling, get from, get out of
  # "Exceed" limits only after "not" or "in no event"; the code checks that.
  limit:
    example: is limited to
    any: |
      \b(?P<if_negated>exceeds?|exceeding|in excess of|(?:more|greater|higher|larger|bigger)(?: \w+){0,4}? than|above|beyond|go over)\b
      \b(?<!not )(?<!not be )(?:limited|restricted|confined)(?: in (?:\w+ ){1,2}?|,[^;]{0,90}?, | )to\b
      \b(?:limits?|confines?|restricts?) {~40}(?:liability|damages) to\b
      \b(?:tops? out|maxe[sd] out|stops?|ends?|fixed|stays|capped) at\b
      \b(?:at most|up to)\b
      \b(?:sole|only|exclusive) remedy (?:for|in respect of) (?:any|all|every) (?:claim|loss|breach of this)\w*{~80}\b(?:is|be) (?:an? |the )?(?:refund|return|repayment) of
      \b(?:caps?|capped|ceiling|(?:liability|aggregate|mutual) limit|limit(?:ation)? (?:of|on) (?:\S+ ){0,2}liability)\b(?:(?!\bappl|exceed)[^;]){0,70}?(?:\b(?:at|of|is|be|equals?|equal to|means)\b|[:=|])
      \b(?:maximum|the most|total sum|(?:total|aggregate|entire|cumulative) (?:liability|exposure))\b(?:(?!exceed|limited to)[^;]){0,220}?(?:\b(?:is|(?<=shall )be|(?<=will )be|equals?)\b|:)(?! (?:limited|capped|liable|responsible|not|held|required|\w+ed\b))
      \b(?:max\.? (?:damages|liability)|capped|liability cap)\b
  firm_limit:
    example: liability shall not exceed
    any: \b(?:liabilit(?:y|ies)|liable|damages|recover\w*)\b.{0,300}(?:exceeds?|exceeding|in excess of|than|(?:limited|restricted|confined) to|capped at)$
  not_liability:
    example: insurance
    words: insurance, coverage, policy limits?, per occurrence, deductible, liquidated damages, late (?:fee|charge)s?,
      (?:service|sla) (?:level )?credits?, small claims, attorneys' fees, purport\w+, overdue, interest, tax(?:es)?, liens?, settlement
  fees:
    example: amounts paid
    words: fees?, charges?, price, paid, payable, pay, payments?, spen[dt], invoice[sd]?, bill(?:ed|ings?)?, royalt\w+,
      revenues?, consideration, compensation, remuneration, subscriptions?, (?:contract|order) value, received, remitted,
      your plan, acv, arr
  greater:
    example: whichever is higher
    any: |
      \b(?:greater|higher|larger|greatest)(?: amount)? of\b
      \b(?:whichever (?:\w+ ){1,5}|if )(?:greater|higher|larger|bigger|more)
  lesser:
    example: the lesser of
    any: |
      \b(?:lesser|lower|smaller|least)(?: amount)? of\b
      \b(?:whichever (?:\w+ ){1,5}|if )(?:less|lower|smaller)
  yearly:
    example: annual fees
    words: annual\w*, year, yearly, acv, arr
  quarterly:
    example: one quarter's fees
    words: quarter, quarterly
  monthly:
    example: the last monthly invoice
    words: month, monthly
  monthly_average:
    example: average monthly fee
    words: average monthly, monthly average, monthly (?:\w+ )?(?:fee|charge|invoice)s?
  amount_ends:
    example: ", provided"
    any: |
      ; (?!or\b|and\b|\()
      ,? (?:provided|except|save|but|however|whereas|while)\b
      , and (?:\S+ ){1,3}(?:liability|recourse|exposure)
  ceiling:
    example: financial cap
    any: (?:\w+ ){0,2}(?:caps?|limits?|limitation|ceiling|maximum|upper bound)\b
  unlimited:
    example: liability is unlimited
    any: |
      \b(?:liabilit(?:y|ies)|liable|damages|exposure|losses)\b{~120}\b(?:unlimited(?! liability co)|uncapped|(?:without|with no|has no|have no)(?: any)? {ceiling}(?<!without limitation))
      \b(?:liabilit(?:y|ies)|damages|exposure)\b{~120}\b(?:not|never)(?: be)? (?:capped|limited(?! to)|subject to (?:any|a) {ceiling})
      \bneither\b{~30}\bliability\b{~80}\b(?:is|be) (?:capped|limited(?! to)|subject to (?:any|a) {ceiling})
      \b(?:unlimited|uncapped) (?:\w+ )?(?:liability|responsibility)(?! (?:company|corporation|partnership))
      \b(?:no|without(?: any)?) {ceiling}(?<!without limitation)(?:,|{~30}\b(?:on|to|of|for|applies)\b){~60}\b(?:liabilit|damages|recover|owe|loss)
      \bno liability (?:cap|limit)
      \b(?:liable|liability|losses|damages)\b{~140}\bno {ceiling} (?:shall |will )?appl
      \b(?:liable|damages|loss|losses|lose|compensate|repay|on the hook)\b{~120}\b(?:(?:no matter how|however) (?:large|big|much|high|great)|in (?:any|whatever) amount|regardless of (?:the )?(?:amount|size)|no upper limit)
      \bno (?:such|similar|corresponding|equivalent) (?:cap|limit\w*) (?:applies|is afforded|shall apply) to \w+
      \b(?:nothing|no (?:provision|term|clause))\b{~80}\b(?:limit|cap|restrict)s?\b{~60}\b(?:liability|damages)
  refuses_unlimited:
    example: we can't take on unlimited
    any: |
      {not}(?: \w+){0,3} (?:unlimited|uncapped)
      \b(?:is|are) void|\bimpose|\bmake th\w+ liability|\bunlimited (?:only|users|storage)
      \bneither\b{~30}\bliability (?:is|shall be|will be) (?:unlimited|uncapped)|\bpurport|liquidated damages|service debits
  singles_out:
    example: liability for fraud
    any: |
      \bliability (?:\w+ ){0,3}?for(?! (?:any|all|every|breach of this) )\b
      \b(?:section|clause|article)s? \d|\bexcluded|(?:by|under) (?:applicable )?law|applicable law
      (?<!liability)(?<!cap):
  trial:
    example: free trial
    words: trials?, betas?, free (?!from|of(?! charge)|and)\w+, evaluation, no[- ]charge, previews?, pilot, early access,
      unpaid (?:service|plan)s?, sandbox
  trial_follows:
    example: " $100 for any trial"
    any: ^[^,;]{0,60}\bfor (?:\w+ ){0,2}{trial}
  super_cap:
    example: enhanced cap
    any: \b(?:super[- ]?cap|(?:enhanced|increased|higher|special|separate|elevated) (?:\w+ )?(?:cap|claims?|limit|ceiling))
  main_clause:
    example: in no event
    any: in no event|under no circ|neither|each party|either party|the (?:total|maximum|aggregate|most)
  exception:
    example: except for fraud, neither party's liability
    any: |
      \({except}[^()]{0,300}\)
      {except}.{0,400}?(?=,? {main_clause}|$|, (?:\S+ ){0,6}liability (?!for))
  except:
    example: except
    words: except, excluding, other than, save (?:for|as|in), apart from, aside from, (?:leaving|setting|putting) aside, with the exception, subject to, unless
  inclusion:
    example: including for negligence,
    any: |
      \b(?:including|whether|regardless|even for|even if)\b[^()]{0,200}?(?:[,)]|$)
      ,[^,]{0,100}\b(?:included|not excepted),
  before_claimant:
    example: "liable to the "
    any: \b(?:(?<!apply )(?<!applies )to|towards?|(?<!payable )(?<!owed )by|owe|pay|compensate) (?:the )?$
  after_claimant:
    example: " may recover"
    any: (?:'s)? (?:(?!liab|expos|responsib|(?:for|you|we|what|whatever|anything|everything)\b)\w+ ){0,4}(?:recover|recourse|remed|claim|collect|be entitled|get\b|lose\b|suffer|incur)
  after_bystander:
    example: " agrees"
    any: '[ ](?:\w+ )?(?:agrees?|acknowledges?|understands?|accepts? that)\b'
  lifts_cap:
    example: the cap does not apply to
    any: |
      \b(?:limit|cap|exclusion|section|clause|foregoing)\w*{~120}\b(?:not|never) (?:apply|limit|cover)
      \b(?:nothing|neither party|none of)\b{~100}\b(?:limits?|excludes?|appl(?:y|ies))\b
      \b(?:excluded|uncapped|unlimited) (?:claims?|liabilit\w+)"
      \b(?:is|are|be|remains?) (?:unlimited|uncapped)
  all_claims:
    example: aggregate
    words: total, aggregate, cumulative, maximum, entire, all claims, in no event
  side_heading:
    example: beta features
    words: trials?, betas?, free, insurance
