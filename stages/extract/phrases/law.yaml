keywords:
  law: [" law", "law:", legislation, "jurisdiction:"]

phrases:
  govern:
    example: governed
    words: govern(?:s|ed)?, construed?, construction, interpret\w*, governing law
  apply:
    example: subject to
    words: subject to, under, appl(?:y|ies), application of, enforced, determined, controlled, decided, resolved, accordance with, according to,
      pursuant to
  may_choose_law:
    example: governed by
    any: '{govern}|{apply}|\blaw(?:$|[.,:;])|^jurisdiction:'
  law_of:
    example: laws of the state of
    any: '\b(?:laws?|legislation)\b(?:{~90}\bof|(?: \w+){0,3} in)(?: the)?(?: [\w'']+ (?:\w+ )?of(?: the)?)?(?: state)?'
  law:
    example: state law
    any: (?:\w+ ){0,2}laws?\b
  about_contract:
    example: agreement
    any: \b(?:agreement|terms|contract|addendum|hereof|hereunder|dispute|governing law|dpa|amendment|arbitration)
  # The standard contractual clauses for a transfer of data choose a law of their own.
  transfer_clauses:
    example: in clause 17
    any: clause 17\b

cues:
  law:
    - way: governs
      example: is governed by the laws of [Ohio]
      before: "{govern}.{0,200}{law_of}"
    - way: governs
      example: is governed by [Ohio] law
      before: "{govern}.{0,120}"
      after: "{law}"
    - way: governs
      example: is made in [Ohio] and governed by the laws thereof
      after: "{~30}{govern}{~60}laws (?:thereof|of (?:that|such|said))"
    - way: governs
      example: the laws of [Ohio] govern
      before: "{law_of}"
      after: .{0,200}(?:{govern}|\b(?:shall|will) (?:apply|control)|\bapplies\b|\bapply to)
    - way: governs
      example: "[Ohio] law applies"
      after: '{law}{~90}(?:{govern}|\b(?:appl(?:y|ies)|controls?)\b)'
    - way: governs
      example: "Governing law: [Ohio]"
      before: '(?:\b(?:governing|applicable|choice of) |^)law\b[\w &"]{0,25}?{is}?(?: the)?(?: (?:laws of )?(?:the )?state of| laws of)?'
    - way: applies
      example: is subject to the laws of [Ohio]
      before: "{apply}{~60}{law_of}"
    - way: applies
      example: is under [Ohio] law
      before: "{apply}{~30}"
      after: "{law}"
    - way: applies
      example: net 30; [Ohio] law.
      before: ^|[,;:-]
      after: law(?:$|[.,;]| and)
    - way: applies
      example: "Jurisdiction: [Ohio]"
      before: '^jurisdiction:(?: (?:the )?state of)?'
  not_law:
    - example: organized under the laws of [Ohio]
      before: |
        \b(?:organi[sz]ed|incorporated|existing|formed|registered|established|standing|chartered|constituted|created|licensed|corporation|company|qualified)\b(?: \w+){0,6} (?:under|with|to|by)(?: and by virtue of)? (?:the )?(?:laws? of[\w' ]{0,35})?
    - example: the courts of [Ohio]
      before: \b(?:courts?|venue|located|sitting|arbitration|held|county|city)\b(?:(?!law)[^;]){0,40}
      after: (?! ?(?:\w+ )?law)
    - example: shall comply with the laws of [Ohio]
      before: \b(?:compl(?:y|iance|ies) with|permitted by|required by|violat\w+)(?:(?!{govern})[^;]){0,110}
    - example: "[Ohio] export laws"
      after: export|securities|tax|copyright|patent|privacy|data protection|bankruptcy|government|general laws
