keywords:
  poaching: [solicit, entice, poach, recruit, " hire", induce]
  transfer: [transfer, outside, hosted, stored, "store ", processed, contractual clauses, eea, europe, united kingdom, privacy framework]

phrases:
  barred:
    example: shall not
    any: '{not}|\b(?:refrain|prohibited|barred)\b'
  people:
    example: employee
    words: employ\w+, personnel, staff, contractors?, consultants?, workers?, people, team, engineers?, customers?, clients?
  no_poaching:
    example: shall not solicit any employee
    any: |
      {barred}.{0,300}\b(?:solicit|entice|poach|recruit|induce|hire|offer employment)\b{~160}{people}
      \bnon-?solicit\w* ?(?:clause|of|for|applies|:)
  free_to_hire:
    example: nothing restricts either party
    any: |
      \bno non-?solicit|non-?solicit\w*: (?:no|none)|\bfree to (?:solicit|hire|recruit)
      \b(?:nothing|not)\b{~60}\b(?:restrict|prevent|prohibit|preclude)
  data:
    example: personal data
    any: \bdata\b|personal information|(?:your|customer|client) (?:information|content|materials)
  europe:
    example: the eea
    any: (?:the )?(?:eea|european (?:economic area|union)|eu|europe|uk|united kingdom)\b
  move:
    example: transfer
    any: \b(?:transfer|process|stor|host|export|access|mov|sen[dt]|leav|resid|kept|held|locat)\w*
  abroad:
    example: transfer it outside the eea
    any: |
      {move}{~160}\b(?:outside|out of|beyond)(?: of)? {europe}
      {move}{~160}\b(?:third countr|any (?:other )?(?:country|jurisdiction|location)|anywhere|other countries|globally)
      \bleaves? {europe}|standard contractual clauses|data privacy framework
  at_home:
    example: only in the eea
    any: |
      \b(?:only|solely|exclusively|remains?|stays?|kept)\b{~60}\b(?:in|within|inside) {europe}
      \b(?:in|within) {europe} only
      \bkeep\b{~60}\b(?:in|within|inside) {europe}
  held_in:
    example: "is hosted in the "
    any: \b(?:transfer(?:red|s)?|process(?:ed|es)?|stor(?:e|ed|es)|host(?:ed|s)?)\b{~60}\b(?:in|to) (?:the )?$
  on_instructions:
    example: only on instructions, including as to transfers
    any: \binstruct\w*{~60}(?:including|regard)|\bincluding\b{~30}transfers
  with_safeguards:
    example: unless safeguards are in place
    any: \b(?:unless|except|without (?:first )?(?:\w+ ){0,3}(?:safeguards|ensuring))\b(?![^.;]{0,80}(?:consent|approv|authori[sz]|instruct))
