keywords:
  renewal: [renew, exten, roll, evergreen, continu, prolong, to year, to-year, to month, to-month, thereafter, restart,
    recommenc, another, further, fresh, following year, successive, " new "]
  stopping: [renew, not to extend, opt out, opt-out, extended term]

phrases:
  renew:
    example: rolls over
    words: renew(?:s|ed|ing|able|als?)?, autorenews?, extend(?:s|ed|able)?, extensions?, prolong(?:s|ed)?, rollover, restarts?,
      roll(?:s|ed|ing)?, recommences?, ticks? over
  continue:
    example: remains
    words: continu\w+, remains?, effective, carr(?:y|ies) on, thereafter
  repeating:
    example: successive
    words: successive, additional, further, consecutive, subsequent, another, new, fresh, like, rolling, succeeding
  rolling:
    example: year to year
    words: year[- ]to[- ]year, month[- ]to[- ]month
  # A new term that comes unless someone acts, though no word says "renew".
  by_silence:
    example: unless you object, you are committed for another year
    any: |
      \b(?:unless|absent|otherwise|failing|if (?:\w+ ){1,2}(?:not|nothing|miss|don't|haven't))\b{~160}\b(?:commit\w*|bound|locked|sign(?:ed| you) up|begins?|starts?)\b{~30}{another_term}
      \b(?:unless|absent|otherwise|failing)\b{~160}{another_term}{~20}\b(?:begins|starts|commences)
      \b(?:deemed|taken|treated|regarded) (?:to|as)\b{~50}\b(?:order|commit|elect|book|agree|purchas|subscrib)\w*{~20}{another_term}
      {another_term}{~60}\b(?:automatically|at a time|by itself|on each anniversary)|\bautomatically{~60}{another_term}
      \b(?:keeps? (?:going|running)|carries on|runs on)\b{~30}{another_term}
      {another_term}{~120}\b(?:unless|save where|except where|if not)\b{~60}\b(?:notice|notif|object|cancel|declin|tell|told|opt|hear)
  another_term:
    example: a further two-year term
    any: \b(?:another|further|fresh|new|successive|the following),? (?:[\w()-]+ ){0,3}?(?:years?|months?|terms?|periods?|commitment|subscription)\b
  renews:
    example: shall continue for successive terms
    any: |
      {renew}|\bevergreen|{by_silence}
      {continue}{~70}(?:{rolling}|{repeating}|automatic|thereafter (?:until|unless))
      \b(?:automatically|thereafter)(?: shall| will)? continue
      \b(?:indefinitely|thereafter) {~20}(?:until|unless) terminated
  subject:
    example: subscription
    words: agreement, contract, terms?, subscriptions?, plans?, orders?, licen[cs]es?, services?, membership, deal, it, periods?,
      renew\w*, evergreen, year, months, commitment
  automatic:
    example: renews automatically
    any: |
      \b(?:automatic\w*|tacit\w*){~50}(?:{renew}|continu)
      (?:{renew}|\bcontinu\w+){~70}\b(?:automatic|tacit|itself|by default|on its own|of its own accord)
      \bauto[- ]?renew|\bevergreen|\bself-renew|\b(?:renews|rolls|restarts|recommences|ticks over)\b|{rolling}|{by_silence}
      (?:\bshall|\bwill|'ll)(?: then| thereafter| be| stand| deemed| to| have){0,4} (?:renew(?:ed)?\b|roll|prolonged|(?:extend(?:ed)?|continue){~90}(?:{repeating}|\bunless))
      \b(?:continues|extends|is extended|is renewed){~60}(?:{repeating}|\bunless)
      \bthereafter,? (?:until|unless) terminated
      \b(?:indefinitely|continue) (?:thereafter|after that)
  whatever_is_chosen:
    example: unless cancelled
    any: \bauto|\bunless (?!(?:\w+ )?terminated)|failing which
  never:
    example: does not renew automatically
    any: |
      (?<!that it )(?<!agreement that )\b(?:(?:shall|will|does|do|is|are) not|won't|doesn't|never|no)(?: be| subject to)? (?:automatic(?:ally)? |auto[- ]?)?renew(?:al|ed|s)?\b(?! (?:fee|term|notice))
      \brenew\w* ?[:|] ?(?:no|off|none|manual)\b
      \bnon-renewable|\bwithout (?:automatic )?renewal|\bno (?:auto|evergreen|tacit)|\bnothing{~30}renews
  optional:
    example: may be renewed
    any: |
      \b(?:may|can|option|right to|elect)\b(?:(?!\bnot\b|\bdecline|\brefuse)[^;]){0,160}?\b(?:renew|extend)(?:ed)?\b
      \brenewable
      (?<!non-){renew}{~80}\b(?:only (?:if|by|on|upon|when|with)|(?:by|upon|on|with) (?:the )?(?:mutual|written agreement))
      \b(?:any |a )(?:renewal|extension) requires
  of_the_term:
    example: extend the term
    any: renew|\bextend(?:ed)? (?:\w+ ){0,2}(?:term|agreement|subscription)|(?:term|agreement) (?:\w+ ){0,3}extended
  by_agreement:
    example: by mutual agreement
    any: mutual|discuss|negotiat
  off_topic:
    example: insurance
    words: insurance, polic(?:y|ies), registrations?, patents?, letter of credit, cure, uncured, force majeure, warranty period,
      permits?, lease, material (?:modification|change), applicable law requires
  on_topic:
    example: renewal term
    words: initial term, renewal terms?
  each_year:
    example: from year to year
    any: |
      \b(?:year[- ]to[- ]year|annually|yearly)\b
      \bannual(?= (?:\w+ )?(?:basis|periods?|terms?|renewals?|commitment|subscription|extension))
      \b(?:each|every|another|additional|further|successive|fresh) (?:calendar |contract )?years?\b
  each_month:
    example: month-to-month
    any: \b(?:month[- ]to[- ]month|monthly(?! (?:fee|charge|rate|price|invoice|billing))|(?:each|every|another) month)\b
  same_length:
    example: periods of equal length
    any: |
      \b(?:same|equal|equivalent|like|identical) (?:in )?(?:length|duration|periods?|term)\b
      \b(?:periods?|terms?) (?:each )?equal
  stops_renewal:
    example: notice of non-renewal
    any: |
      non-? ?renew|renewal notice|notice[\w ]{0,20}renewal ?:|opt[- ]out deadline
      (?:not|n't) (?:to |wish to |want to |be )(?:renew|extend)
      \b(?:prevent|stop|avoid|cancel|decline|opt out of)\w* (?:\w+ ){0,3}(?:auto-?)?renew
      \b(?:terminat|cancel)\w*{~60}\b(?:end|expir\w+) of{~40}(?:renewal|extended) (?:term|period)
  at_term_end:
    example: before the end of the term
    any: |
      {ahead}{~50}\b(?:end|expir|renew|anniversary|runs out|is up)|\bin advance|beforehand
      \b(?:such|the|that|your) notice|\bnotice (?:must|period|is)|\bopt[- ]out
      \bat the (?:end|expir\w+) of|(?:following|after) the initial term|\bto (?:stop|prevent|avoid) (?:this|that|it)
  telling:
    example: cancel
    any: terminat|cancel|notice|notif|tell|mail|writ|advis|inform|opt|hear|know|request|object
  vendor_tells:
    example: vendor must give
    any: |
      ^(?:the )?(?:we|vendor|provider|supplier|licensor) (?:must|shall|will|agrees? to) (?:\w+ )?(?:give|send|notify|provide|email)
      .{0,80}\b(?:shall|will) (?:provide|send|give) (?:an? )?(?:written )?(?:renewal notice|reminder)
  initial_term_is:
    example: "the initial term of this agreement is "
    any: '\b(?:initial|original|minimum|first) (?:\w+ )?(?:term|period)"?(?: of (?:this|the) \w+)? (?:is|shall be|will be|lasts|of)[ (]{1,2}$'
  # A clause on the initial term that has none of this says nothing of a renewal.
  past_the_term:
    example: and then for a year at a time
    any: |
      {renew}|{repeating}|{rolling}
      \b(?:then|thereafter|after (?:that|which)|again|more|at a time|each|every|otherwise|in default|failing|object\w*|opts?)\b
  customer_tells:
    example: customer need give only
    any: '^(?:the )?(?:you|customer|client|subscriber|licensee) (?:must|shall|needs?|only needs?)(?: to| only)? give'

cues:
  length:
    - example: renews for successive [one-year] terms
      before: '(?:{renew}|{continue}){~170}{repeating},?(?: [\w-]+,?){0,4}(?: \(\d+\))?(?: \w+){0,3}'
    - example: renews for a period of [one year]
      before: |
        {renew}{~130}\b(?:for|by|every|each|in|into|on)(?: (?:up to|an?|the|one|two|three|four|five|or more|\(\d\)|(?:\w+ )?(?:periods?|terms?) of)){0,5}
    - example: each Renewal Term is [one year]
      before: |
        \b(?:renewal|extension|extended)(?: (?:term|period|length)s?)?"?\)?(?:{~40}\b(?:be|is|of|means?|lasts?|runs?)(?: for)?| ?[:|–-])(?: automatic,| an? (?:\w+ )?(?:period|term) of| each| the| successive){0,3}
    - example: you are committed for another [twelve months]
      before: '\b(?:another|further|fresh|new|successive|renewable|rolling)(?: (?:\w+ )?(?:period|term) of)?'
    - example: "[one-year] renewal terms"
      after: (?:\w+ )?(?:renewals?|extensions?)\b(?! notice)|at a time
  not_length:
    - example: "[30 days] before the end"
      after: "{notice}|(?:or more )?{ahead}|pre-"
    - example: at least [30 days]
      before: \b(?:within|at least|less than|later than|notice of)
    - example: for [one year] following termination of this Agreement
      after: (?:after|following) (?:the )?(?:expir|terminat)\w+ (?:or|thereof|of this)
    - example: the initial [one-year] term
      before: '\b(?:initial|original|first)(?: (?:term|period) of)?'
  named_length:
    - example: continues from [year to year]
      before: (?:{renew}|{continue})(?:(?!increase|fee|price|bill|invoic)[^;]){0,90}
    - example: "[annual] renewals"
      after: renewal|commitment|extension
    - example: you are committed for [another year]
      before: \b(?:commit\w*|bound|locked in|signed up) (?:for|to)|\b(?:ordered|booked|an?|for)
  notice:
    - way: before_end
      example: at least [60 days] before the end of the term
      after: (?:[a-z]+ ){0,4}?{ahead}{~70}\b(?:end|expir|renew|anniversary|term|conclusion|commencement|start|period|last day|then)
    - way: notice
      example: on [60 days]' written notice
      after: "{notice}"
    - way: notice
      example: notice of at least [60 days]
      before: \b(?:notice|notif\w+|opt[- ]out|deadline)\b(?:{~70}(?:\b(?:of|least|than|is|within)|[:|]))?
    - way: notice
      example: cancels [60 days] in advance
      after: (?:or more )?{ahead}|out\b|pre-
  not_notice:
    - example: no more than [180 days] before
      before: \b(?:(?:no|not|nor) (?:more|earlier|sooner|greater) than|at most)
    - example: between [120 days] and 90 days before
      after: (?:and|to) \S+ (?:\S+ )?(?:days|months)
    - example: a reminder [30 days] before
      before: \b(?:remind\w*|(?:price|fee|rate) (?:increase|change)s?|breach|default|invoice|(?:will|'ll) email you)\b(?:(?!unless)[^;]){0,60}
    - example: "[90 days]' notice of any increase"
      after: '{notice} (?:of (?:any|the|a) (?:\w+ )?(?:increase|change)|to terminate (?:early|for))'
    - example: renews for a further [12 months] unless cancelled before the end
      after: (?:(?:periods?|terms?|each|at a time) )?(?:unless|if|until|on each)\b
