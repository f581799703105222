cues:
  notice:
    - example: for convenience on [90 days]' notice
      before: \b(?:convenience|without cause|any reason)\b[^;\d]{0,60}
      after: "{notice}"
    - example: on [30 days]' prior written notice
      after: "{notice}|{ahead}|(?:after|from|following)\\b{~40}\\bnoti"
    - example: by notice of at least [30 days]
      before: '\bnotice(?: period)?\b(?:{~50}(?:\b(?:of|least|than|is|be)|[:|]))?'
  not_notice:
    - example: we refund the rest within [30 days]
      before: '\b(?:within|after|first|initial|following)(?: the)?(?: (?:term|period) of)?'
    - example: a [one-year] term
      after: (?:\w+ )?(?:terms?|anniversary)\b|(?:after|from|following) the (?:\w+ ){1,2}date(?! of)
