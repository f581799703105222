keywords:
  exit: [terminat, terminable, cancel, notice, convenience, walk away, warning, heads-up, " exit", " leave", whenever, any time,
    any reason, at will]

phrases:
  end:
    example: cancel
    words: terminat(?:e|ed|es|ing|ion), cancel(?:l?ed|l?ation|l?ing|s)?, (?<!the )end, exit, leave, walk away, withdraw,
      discontinue, quit, close, determine this, break this, dissolve, release itself, to an end, bail, get out, stop using, (?<=may )do (?:so|the same|likewise)(?= (?:only )?(?:on|by|with|upon))
  may:
    example: is entitled to
    words: may, can, could, must, needs?, has to,
      (?:right|entitled|free|freedom|liberty|option|able|permitted|allowed|wish(?:es|ing)?|wants?|elects?) to
  right:
    example: may terminate
    any: |
      {may}{~130}{end}
      \bnotice (?:\w+ ){0,3}(?:to|of|for) {end}
      ^\W*(?:early |to |customer |[\d.]+ )?{end}
      {end} (?:notice|requires|needs|takes|for convenience|without cause)
      {end}.{0,200}{at_will}|{at_will}.{0,200}{end}
      \bnotice\b{~40}\b(?:bring\w* {~40} to an end|terminating|ending|cancell?ing)
      \b(?:terminable|cancell?able)\b|^\W*notice period|\b(?:until|unless) (?:\w+ ){0,2}(?:terminated|cancell?ed)\b(?=.{0,60}\b(?:by|on|upon|with)\b)
  off_topic:
    example: insurance
    words: insurance, insurer, polic(?:y|ies), purchase orders?, act of god
  at_will:
    example: for convenience
    any: |
      \b(?:convenience|non-cause|at will|no-fault|whenever (?:it|we|you))
      \bwithout (?:any )?(?:cause|reason|fault)
      \b(?:any|no) (?:or no )?reason
      \bother(?:wise)? than for (?:\S+ ){0,3}(?:cause|breach|default)
      \b(?:sole|absolute|its|our) discretion
      \bwithout (?:giving|stating|assigning|having to give|needing) (?:an?y? )?reason
  any_time:
    example: at any time
    any: any ?time|any point
  for_cause:
    example: material breach
    words: breach\w*, default\w*, insolven\w+, bankrupt\w*, fail\w*, violat\w+, cure[ds]?, uncured, force majeure, for cause,
      non-?payment, in the event, should(?!(?:\s\w+){1,2} (?:wish|want|choose|decide|elect)), change (?:of|in) control, following (?:events|circumstances), occurrence, overdue,
      object\w*, if(?! \w+ (?:gives?|wish|wants?|provides?|chooses?|terminates?|cancels?|does|prefers?|decides?))
  at_renewal:
    example: 60 days before the end of the term
    any: |
      \bnon-?renewal|\b(?:not|declining) to renew|\brenew\w*{~120}\bunless
      (?:days?|months?|weeks?|notice)\W{0,2} (?:before|prior to) (?:the |its |each |any )?(?:end|expir|renewal|anniversary)
      \bat the (?:end|expiry|expiration) of (?:the|its|any) (?:[\w-]+ ){0,2}term
  barred:
    example: may not terminate
    any: '\b(?:(?:may|can|shall|will) ?not|can''t|no right to|neither \w+ (?:may|can)|not (?:be )?(?:entitled|permitted) to)(?: be)? {end}'
  save_on_notice:
    example: except on notice
    words: unless, except, without, until, only

cues:
  notice:
    - example: on [30 days]' prior written notice
      after: "{notice}"
    - example: by notice of at least [30 days]
      before: '\bnotice(?: period)?\b(?:{~50}(?:\b(?:of|least|than|is|be)|[:|]))?'
    - example: by telling us [30 days] in advance
      after: "{ahead}"
    - example: effective [30 days] after notice
      after: (?:after|from|following)\b{~40}\b(?:noti|tell|inform|e-?mail|it is (?:sent|given|received))
