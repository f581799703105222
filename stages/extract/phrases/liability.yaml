phrases:
  limit:
    example: is limited to
    any: |
      \b(?:exceeds?|exceeding|in excess of|(?:more|greater|higher)(?: \w+){0,4}? than|above|beyond|up to|capped at)\b
      \b(?<!not )(?<!not be )(?:limited|restricted)(?: in (?:\w+ ){1,2}?|,[^;]{0,90}?, | )to\b
      \b(?:maximum|the most|cap|(?:total|aggregate|entire|cumulative) liability)\b(?:(?!exceed|limited)[^;]){0,220}?(?:\b(?:is|(?<=shall )be|(?<=will )be|equals?)\b|:)(?! (?:liable|responsible|not|\w+ed\b))
  amount_ends:
    example: ", provided"
    any: |
      ; (?!or\b|and\b|whichever|\()
      , (?:provided|except|save|but|however|whereas|while)\b|[ (]provided,? (?:that|however)
      , and (?:\S+ ){1,3}(?:liability|recourse|exposure)
  fees:
    example: amounts paid
    words: fees?, charges?, price, paid, payable, pay, payments?, spen[dt], invoice[sd]?, bill(?:ed|ings?)?, royalt\w+,
      revenues?, consideration, compensation, remuneration, subscriptions?, (?:contract|order|total) value, received,
      acv, arr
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
  side_cap:
    example: free trial
    words: trials?, betas?, free (?!from|of(?! charge)|and)\w+, evaluation, no[- ]charge, previews?, insurance,
      service (?:level )?credits?, super[- ]?cap, (?:carve-out|excluded) claims,
      (?:enhanced|increased|higher|special) (?:\w+ )?(?:cap|claims?)
  all_other:
    example: all other claims
    any: \bother (?:\w+ ){0,2}(?:claims|liabilit|damages|cases|matters)|otherwise[, ]
  all_claims:
    example: aggregate
    words: total, aggregate, cumulative, maximum, entire, all claims, in no event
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
    words: except, excluding, other than, save (?:for|as|in), apart from, aside from, with the exception, subject to, unless
  inclusion:
    example: including for negligence,
    any: |
      \b(?:including|whether|regardless|even for|even if)\b[^()]{0,200}?(?:[,)]|$)
      ,[^,]{0,100}\b(?:included|not excepted),
