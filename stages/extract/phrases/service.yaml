phrases:
  downtime:
    example: downtime
    any: downtime|unavailab|outage

cues:
  uptime:
    - way: threshold
      example: if availability falls below [99.5%]
      before: '(?<!not )(?<!no )(?<!not be )(?<!not fall )(?:\b(?:below|less than|under|between)|<)'
    - example: "[99.9%] uptime"
      after: "{~50}(?:up-?time|availab|of the time)"
    - example: the Service will be available [99.9%] of each month
      before: (?:up-?time|availab).{0,160}
  not_uptime:
    - example: is designed for [99.99%] uptime
      before: \b(?:designed|engineered|architected) (?:for|to \w+)
    - example: "[95%] of tickets"
      after: of (?:the |all |that )?(?:\S+ )?(?:fees?|calls|charges|requests|tickets)|credit|refund
  breach:
    - example: notify Customer within [48 hours]
      before: \b(?:noti|inform|report|tell|do so)\w*.{0,200}\b(?:within|(?:later|more) than)
    - example: within [48 hours] of becoming aware
      after: (?:after|of|from|following) (?:\w+ ){0,3}(?:aware|discover|confirm|learn|detect)
  not_breach:
    - example: deliver a root cause report within [30 days]
      before: \b(?:root[- ]cause|post-?mortem|forensic|remediat\w+|preserve|retain)\b{~40}
