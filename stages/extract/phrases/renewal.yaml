phrases:
  renew:
    example: rolls over
    words: renew\w*, extend\w*, extensions?, roll\w*, continu\w+, remains?, thereafter
  repeating:
    example: successive
    words: successive, additional, further, consecutive, subsequent, another, new, rolling, succeeding
  same_length:
    example: periods of equal length
    any: \b(?:same|equal|equivalent|like|identical) (?:in )?(?:length|duration|periods?|term)\b|\b(?:periods?|terms?) (?:each )?equal

cues:
  length:
    - example: renews for successive [one-year] terms
      before: '{repeating},?(?: [\w-]+,?){0,4}(?: \(\d+\))?(?: (?:period|term)s? of)?'
    - example: renews for a period of [one year]
      before: |
        \b(?:renew|extend|roll)\w*{~130}\b(?:for|by|every|each|into)(?: (?:up to|an?|the|one|two|three|or more|\(\d\)|(?:\w+ )?(?:periods?|terms?) of)){0,5}
        \b(?:renewal|extension) (?:term|period)s?"?\)?{is}|\brenewals? of
    - example: "[one-year] renewal terms"
      after: (?:\w+ )?(?:renewals?|extensions?)\b(?! notice)|at a time
  not_length:
    - example: "[30 days] before the end"
      after: "{notice}|(?:or more )?{ahead}|(?:after|following) (?:the )?(?:expir|terminat)\\w+ (?:or|thereof|of this)"
    - example: the initial [one-year] term
      before: '\b(?:within|at least|than|notice of|(?:initial|original|first)(?: (?:term|period)(?:{is})?)?)'
  implied_length:
    - example: continues from [year to year]
      before: (?:{renew}|{repeating})(?:(?!increase|fee|price|bill|invoic|\bend of|prior to)[^;]){0,90}
      after: (?!fee|charge|rate|price|invoice|billing)
    - example: "[annual] renewals"
      after: renewal|periods|terms
  notice:
    - example: at least [60 days] before the end of the term
      after: (?:or more )?(?:(?!or\b)[a-z]+ ){0,4}?{ahead}
    - example: on [60 days]' written notice
      after: "{notice}"
    - example: notice of at least [60 days]
      before: \bnoti(?:ce|f\w+)\b{~70}(?:\b(?:of|least|than|is|within)|[:|])
  not_notice:
    - example: no more than [180 days] before
      before: \b(?:(?:no|not|nor) (?:more|earlier|sooner|greater) than|at most)
    - example: between [120 days] and 90 days before
      after: (?:and|to) \S+ (?:\S+ )?(?:days|months)
    - example: a reminder [30 days] before
      before: \b(?:remind\w*|(?:price|fee|rate) (?:increase|change)s?|breach|invoice)\b(?:(?!unless)[^;]){0,60}
    - example: renews for [12 months] unless cancelled before the end
      after: (?:\w+ )?(?:periods?|terms?)\b|(?:each |at a time )?(?:unless|if|until)\b|{notice} (?:of any|to terminate (?:early|for))
    - example: for successive periods of [12 months]
      before: '{repeating}(?: \w+){0,2} of|\b(?:another|further|additional|successive|for|equal to)'
