keywords:
  payment: [invoic, payable, " due", " pay", payment, " paid", " bill", remit, settle, "net ", net-, net3, net6]
  value: [year, annu, month, quarter, /yr, /mo, acv, "arr ", p.a]
  percent: ["%", percent, per cent]

phrases:
  pay:
    example: payable
    words: pay, pays, paying, paid, payable, payments?, due, remit\w*, settle[ds]?, settlement, clear(?:ed)?, discharged?, funds,
      matures?
  invoice:
    example: invoice
    words: invoic\w+, bill\w*, statements?(?! of work)
  charge:
    example: fees
    words: fees?, charges, price, amounts?, payments?, sums?, compensation
  within:
    example: no later than
    any: '\b(?:within|in|later than|by|net|inside|before|until|up to|due|payable)(?: a period of| the)?'
  may_set_payment:
    example: days
    any: days?\b|week|months?\b|fortnight|hour|period|\bnet|on receipt|presentation|on issue|immediately
  on_receipt:
    example: due upon receipt
    any: |
      (?<!not )\b(?:due|payable|paid|(?:pay|settle) (?:\w+ ){1,6})(?: and payable| in full)? ?(?:immediately )?(?:(?:up)?on|at) (?:receipt|presentation|issue)
      \binvoices? (?:are|is) (?:due|payable) immediately
  about_invoices:
    example: fees
    any: '{invoice}|\bfees|payment'
  priced:
    example: $
    any: '[$€£¥₹]|\b(?:[a-z]{3} ?\d|dollar|euro|pound)|\d [a-z]{3}\b'
  amounts_to:
    example: " for the service is"
    any: '{~60}(?:\b(?:is|are|be|of|totals?|at)|[:|=–-])(?: approximately| about)?'
  extras:
    example: "plus vat "
    any: (?:\([^()]{0,40}\) |(?:plus|excluding|exclusive of|ex\.?) (?:vat|tax\w*),? |in fees |payable )?
  rise:
    example: go up
    words: increas\w+, uplift\w*, ris(?:e|es|ing), rais\w+, escalat\w+, adjust\w*, hikes?, index\w*, grows?, climbs?, jumps?,
      (?:go|goes|going|steps?|stepped|bumps?|moves?|creeps?|puts?) (?:\w+ ){0,2}up, cpi, rpi, exceed\w*(?=[^;]{1,60}\sby\b)
  about_price:
    example: renewal
    any: "{fee}|renew|extension (?:term|period)|uplift|escalator|annual (?:adjustment|increase)"
  not_about_price:
    example: bear interest
    any: bear interest|understat|underpa|exercise price|benchmark|(?:total|aggregate|maximum|entire|'s) liability|liability (?:of|is|shall|will)
  on_renewal:
    example: renewal
    any: renew|extension
  each_year:
    example: anniversary
    any: annual|year|anniversary|twelve|12[ -]month

cues:
  payment:
    - way: invoice
      example: pay within [30 days] of the invoice
      before: "{pay}{~150}{within}"
      after: "{~70}{invoice}"
    - way: invoice
      example: invoices are due within [30 days]
      before: (?:{invoice}{~120}{pay}|{pay}{~60}{invoice})(?:{~70}{within}| on the)?
    - way: invoice
      example: pay the Charges [90 days] after the invoice
      before: "{pay}{~60}"
      after: (?:after|from|following|of|end of month)\b{~60}{invoice}
    - way: invoice
      example: "Payment terms: [30 days]"
      before: '(?:\b(?:payment(?: terms?| period| due)?|terms of payment)|^terms){is}'
    - way: invoice
      example: within [30 days] of the invoice, Customer shall pay
      before: \bwithin
      after: (?:of|after|from|following){~50}{invoice}{~60}{pay}
    - way: invoice
      example: you have [30 days] to pay
      after: (?:(?:from|after){~60})?(?:in which )?(?:to (?:pay|settle|discharge|remit|make payment)\b|before (?:\w+ ){0,3}(?:payment|due))|payment (?:terms?|period)
    - way: fees
      example: you get [45 days] from the invoice before we expect payment
      after: (?:after|from|following|of)\b{~40}{invoice}{~60}{pay}
    - way: fees
      example: fees are payable within [30 days]
      before: (?:{charge}{~90}{pay}|{pay}{~50}{charge})(?:{~50}{within})?
    - way: fees
      example: Customer must pay Vendor within [30 days]
      before: \b(?:must|shall|will|to) pay (?:\w+ ){0,3}within
  not_payment:
    - example: dispute an invoice within [10 days]
      before: |
        \b(?:disputes?|disputing|object\w*|contest\w*|quer\w+|question|notif\w+|notice|credits?|terminat\w+|suspend\w*|cure|deduct|validate)\b(?:(?!\bpay\b|payable|(?<!payment is )\bdue\b|\bpaid\b|settle)[^;]){0,90}
    - example: refund prepaid fees within [30 days]
      before: \b(?:(?<!non-)refunds?|refunded|unused prepaid|audit|(?:under|over)pay\w*|upon terminat\w+|if (?:\w+ ){1,3}pays?)\b{~140}
    - example: more than [30 days] overdue
      after: |
        (?:or more )?(?:overdue|past|late|in arrears|{notice})
        (?:after|of|from|following|beyond) (?:the |its |their |such )?(?:\w+ )?(?:due date|(?:written )?notice|reminder|terminat|expir)
    - example: still unpaid after [60 days]
      before: \b(?:unpaid|outstanding|overdue|past due|delinquent|not (?:been )?(?:paid|received|made))\b(?:(?!\bdue\b|\bpay\b)[^;,]){0,50}
    - example: paid in the [12 months] before
      after: (?:period )?(?:immediately )?{ahead}
  value:
    - way: yearly
      example: the annual fee is [$50,000]
      before: |
        \b(?:annual|yearly)(?:i[sz]ed)? (?:\w+ ){0,2}{fee}{amounts_to}?
        {fee} (?:per|for each) (?:contract )?year{amounts_to}
        \b(?:acv|arr)\b{amounts_to}?
    - way: yearly
      example: "[$50,000] a year"
      after: |
        {extras}(?:a|per|each|every|for each) (?:contract |calendar |subscription )?(?:year|annum)\b
        {extras}(?:/ ?(?:year|yr|annum)|annual(?:ly)?|yearly|p\.?a|acv|arr)\b
    - way: quarterly
      example: "[$12,500] a quarter"
      after: '{extras}(?:(?:a|per|each) (?:calendar )?quarter|quarterly)\b'
    - way: monthly
      example: the monthly fee is [$4,000]
      before: \bmonthly (?:\w+ ){0,2}{fee}{amounts_to}?
    - way: monthly
      example: "[$4,000] a month"
      after: '{extras}(?:(?:a|per|each|every) (?:calendar )?month|/ ?mo(?:nth)?|monthly)\b'
  not_value:
    - example: "[$20] a month per user"
      after: (?:[\w/ ]{0,12} )?(?:per|for each|/) ?(?:\w+ )?(?:user|seat|unit|licen[cs]e|device|employee|hour|site)\b
    - example: liability will not exceed [$50,000] a year
      before: |
        \b(?:insurance|coverage|exceed\w*|excess of|more than|limited to|capped at|up to|credits?|expenses|salary|revenues?|sales|penalty)\b[^;$€£\d]{0,60}
  rise:
    - way: rise
      example: the fees increase by [5%]
      before: "{rise}{~170}"
    - way: rise
      example: at [12%] more
      after: (?:\w+ ){0,2}(?:more|higher|above|over|greater|extra|premium|{rise})
    - way: rise
      example: renews at the previous price plus [5%]
      before: \brenew\w*{~120}(?:\bplus|\+)
    - way: share
      example: renews at [110%] of the fees
      after: of {~50}{fee}
  not_rise:
    - example: damages are capped at [125%] of the fees
      before: \b(?:liab\w+|damages|recover\w*|award|loss|service credits)\b(?:(?!renew|increas)[^;]){0,130}
      after: of\b
    - example: interest at [2%] above base rate
      before: \b(?:interest|overdue|late|credits?|uptime|availab\w+|liab\w+)\b(?:(?!renew|{rise})[^;]){0,90}
    - example: increase the number of users by [10%]
      before: \b(?:discount|user count|number of \w+|allowance|usage|volume)\b(?:(?!renew|{fee})[^;]){0,30}
    - example: "[1.5%] a month"
      after: (?:a|per) month|uptime|availab|discount|of (?:the )?(?:time|minutes|hours)
