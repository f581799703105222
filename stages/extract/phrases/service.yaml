keywords:
  percent: ["%", percent, per cent]
  incident: [breach, incident, unauthori, unlawful, compromis, hack, intru, leak, exposed, security, ransomware, attack, stolen,
    exfiltrat, cyber, break-in, "loss of", disclosure of, your data, someone, personal data]

phrases:
  up:
    example: uptime
    words: up-?time, up time, availab\w+, accessible, operational, reachable, online, functional, functioning, running, be up,
      is up, stays? up, sla, service levels?, of the (?:time|hours|minutes)
  about_uptime:
    example: downtime
    any: |
      up-?time|availability|downtime|outage|service credit|\bsla\b|of the (?:time|hours|minutes)
      {up}.{0,200}{service}|{service}.{0,200}{up}
  service:
    example: platform
    words: services?, systems?, platform, (?:web)?sites?, software, applications?, apps?, network, portal, month(?:ly)?, things
  names_uptime:
    example: availability
    any: up-?time|availability
  incident:
    example: personal data breach
    any: |
      \b(?:security|data|privacy|cyber\w*|information)[ -](?:incident|breach|event|compromise|loss|attack)
      \bbreach(?:es)? (?:of|in) (?:\w+ ){0,2}(?:security|data)|\bbreach noti
      \b(?:unauthori[sz]ed|unlawful|accidental) (?:\w+,? ){0,4}(?:access|disclosure|acquisition|loss|copying)
      \b(?:hack(?:ed|s|ers?|ing)?\b|intrusion|intruder|leak|ransomware|exfiltrat|break-in|cyber-?attack|a compromise)
      {data}{~50}\b(?:compromised|breached|exposed|stolen|lost|taken|(?:accessed|disclosed) (?:without|by an unauth|unlawfully|improperly))
      \b(?:breach|incident|compromises?|loss|theft)\b{~40}\b(?:affect|involv|of|expos|touch)\w* (?:\w+'?s? ){0,3}{data}
      \b(?:compromises|steals?|stole|(?:got|gets?|gotten) (?:hold of|into|at|access to)|makes? off with|breaks? into) (?:\S+ ){0,2}(?:{data}|account)
      \b(?:someone|anyone|outsiders?|attackers?|unauthori[sz]ed (?:\w+ )?(?:person|party))\b{~60}\b(?:your|\w+'s|customer) (?:\w+ )?{data}
      \b(?:misuse|misused|lost|loss|destruction|theft)\b{~60}\b(?:personal|customer|client) data
  data:
    example: data
    words: data, information, systems?, records, files, content
  loose_incident:
    example: incident
    any: incident|breach|compromis
  security_heading:
    example: data security
    any: security|data|privacy|incident|breach noti
  tell:
    example: notify
    words: notif\w+, notice, inform\w*(?<!information), tell, told, report\w*, alert\w*, advised?, disclose, know, e-?mail, contact\w*,
      hear, say, in touch, escalat\w+, brief, word, warn, flag, write, reach out, update, call, telephone, aware, a line, communicat\w+
  promises_to_tell:
    example: shall promptly notify
    any: \b(?:shall|will|must|should|agrees? to)\b{~60}{tell}
  other_remedy:
    example: terminate
    words: cure[ds]?, terminate

cues:
  uptime:
    - way: threshold
      example: if availability falls below [99.5%]
      before: '{up}{~120}(?<!not )(?<!no )(?<!not be )(?<!not fall )(?:\b(?:below|less than|under|between)|<)'
    - way: promised
      example: the Service will be available [99.9%] of each month
      before: "{up}.{0,160}"
    - way: promised
      example: "[99.9%] uptime"
      after: "{~50}{up}"
    - way: threshold
      example: the [99.9%] commitment
      after: (?:\w+ )?(?:commitment|target|objective|guarantee)
  downtime:
    - way: downtime
      example: downtime will not exceed [0.1%]
      before: \b(?:downtime|unavailab\w+)\b{~50}\b(?:exceed|more than|up to|below|under|limited to|at most)
  not_uptime:
    - example: is designed for [99.99%] uptime
      before: \b(?:designed|engineered|architected) (?:for|to \w+)
    - example: "[95%] of tickets"
      after: of (?:the |all |that )?(?:\S+ )?(?:fees?|calls|charges|requests|tickets|shares)|credit|refund|where|if\b
  breach:
    - way: stated
      example: notify Customer within [48 hours]
      before: '\b(?:within|(?:later|more) than|inside|up to|in|exceed|by|least|most|latest|allow)(?: a (?:period|maximum) of| the)?|[:|]'
    - way: stated
      example: has [48 hours] to report
      after: '{~60}(?:to {tell}|breach noti)|(?:after|of|from|following) (?:\w+ ){0,3}(?:aware|discover|confirm|learn|detect)'
  not_breach:
    - example: deliver a root cause report within [30 days]
      before: \b(?:root[- ]cause|post-?mortem|forensic|remediat\w+ (?:plan|it)|preserve|retain|update you)\b{~40}
