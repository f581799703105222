# The sentences of a long contract that the model of terms reads for each term: those with one of its keywords that
# match its phrase. These lists only save time, so they should let through anything that could state the term.
keywords:
  auto_renewal: [renew, roll, another, further, successive]
  renewal_term_months: [renew, roll, another, further, successive]
  renewal_notice_days: [renew, roll, opt out]
  renewal_price_increase_percent: ["%", percent, per cent]
  termination_notice_days: [notice, warning, heads-up, walk away, cancel]
  payment_days: [invoic, " bill"]
  liability_cap: [liab, damages, recover, " owe"]
  uptime_percent: ["%", percent, per cent]
  breach_notice_hours: [incident, unauthori, security, leak, hack, compromis, your data, personal data]

phrases:
  counted:
    example: days
    any: hour|day|week|fortnight|month
  auto_renewal:
    example: another year
    any: renew|roll(?:s|ed)? (?:over|on|into)|(?:another|further|successive) (?:\S+ ){0,3}(?:year|month|term)
  renewal_term_months:
    example: another year
    any: "{auto_renewal}"
  renewal_notice_days:
    example: days
    any: "{counted}"
  renewal_price_increase_percent:
    example: goes up
    any: increas|rise|rais|uplift|renew|higher| up\b|anniversary
  termination_notice_days:
    example: terminate on 30 days' notice
    any: '^(?=.*(?:{counted}))(?=.*(?:terminat|cancel|leave|exit|walk| end\b))(?!.*(?:breach|default|cure))'
  payment_days:
    example: days
    any: day|week|fortnight|(?:in|a|one|two|three|four) month
  liability_cap:
    example: exceed
    any: exceed|more than|limited to|up to|most|maximum|unlimited|cap\b|capped|ceiling|(?:no|any) (?:\w+ )?limit\b|without limit\b
  uptime_percent:
    example: availability
    any: uptime|availab|downtime|outage|the time|reachable
  breach_notice_hours:
    example: hours
    any: hour|day|week|fortnight
