# How the built-in rules read a contract, beside the sentence model. docs/risk.md explains each key.
#
# A sign is a row of tests that one sentence must all pass. The tests name concepts of concepts.yaml:
#   cap             the concept is there          -cap            it is not there
#   not:cap         it is negated                 yes:cap         it is not negated
#   vendor:cap      in a clause whose subject is the vendor (also vendor:not:cap, customer:cap, both:cap)
#   except:cap      inside a proviso              vendor>cap      the one follows the other
#   heading:cap     in a heading above            cap|fees        either
# A list of signs is met by any one of them.

scope:
  # A term for trials or free use only, or for other people's products, is not a term of what we buy.
  limited: [trial -except:trial -paid_use -not:trial -regardless>trial, heading:trial -heading:fees -heading:paid_use]
  # Such a sentence beats a protection given elsewhere.
  overrides: [override]

rules:
  low_cap:
    trials_excused: true
    worse:
      cap incident|security|indemnify|grave -carve_out -except: It covers even the gravest kinds of claim.

  one_sided_cap:
    trials_excused: true
    sure:
      - vendor:not:liability|vendor:no_duty indirect damages -both -customer:not:liability -outside_product -export -suspend
    answered_by:
      - both:cap|both:not:indirect|both:not:liability liability|damages -carve_out -trial -one_way
      - customer>liability yes:cap|not:cap -vendor>liability -carve_out -unlimited -one_way -trial -vendor:cap
      - customer:not:liability indirect
    even_so: [carve_out|unlimited|one_way|not:cap customer]

  broad_indemnity:
    never: [vendor:indemnify -customer:indemnify -customer:must -customer:liability -customer:pay -customer:cost]
    worse:
      regardless fault: It applies even where the vendor is at fault.

  renewal_lock:
    figures:
      - threshold: notice_days
        term: renewal_notice_days
        says: Stopping a renewal takes {figure} days' notice.
      - threshold: term_months
        term: renewal_term_months
        says: Each renewal runs for {figure} months.
    beyond_figures: [override, only>within, writing>consent vendor]

  price_increase:
    figures:
      - threshold: percent
        term: renewal_price_increase_percent
        says: The price may rise by {figure}%.
    beyond_figures: [list_price -lesser -cap, greater -cap, discretion, at_least, override, carve_out, per_month increase -per_year]
    answered_by: [increase fees|renew cap has:percent -list_price -carve_out]
    even_so: [discretion|unlimited|carve_out|greater]
    sure: [yes:list_price renew -cap -lesser -fixed -not]

  unilateral_change:
    worse:
      no_notice: It need not tell us.

  vendor_termination:
    trials_excused: true
    never: [both:terminate -vendor:terminate -one_way -except -but]
    worse:
      no_notice|at_once: It can do so at once.

  exit_penalty:
    figures:
      - threshold: notice_days
        term: termination_notice_days
        unless: [subject:vendor -subject:customer -subject:both]
        says: Leaving takes {figure} days' notice.
    beyond_figures: [exit_fee|remaining|penalty|no_refund|fees|pay]

  suspension:
    trials_excused: true
    worse:
      no_notice yes:pay|no_refund: Our fees keep running meanwhile.

  data_ownership:
    sure: [data own yes:unclear -not]
    never: [feedback -data, usage_data -customer>data]

  data_exploitation: {}

  no_data_return:
    trials_excused: true

  weak_sla:
    trials_excused: true
    figures:
      - threshold: uptime_percent
        term: uptime_percent
        lower_is_worse: true
        says: The vendor promises only {figure}% uptime.
    beyond_figures: [target|disclaim|no_duty|override|discretion|not:warrant|not:credit|not:locked|not:liability]
    answered_by: [uptime has:percent credit|must|warrant -not:warrant -target]
    even_so: [not:credit|has:percent|target|discretion]

  no_warranty:
    trials_excused: true
    sure: [yes:as_is service -outside_product -feedback -customer>data -confidential -express]
    answered_by:
      - vendor:yes:warrant|vendor:yes:must|both:yes:warrant yes:conform -trial -not:warrant -security -customer:must
      - yes:warrant yes:conform|yes:repair -trial -not:warrant -customer:warrant -disclaim

  harsh_payment:
    figures:
      - threshold: payment_days
        term: payment_days
        lower_is_worse: true
        says: Invoices fall due in {figure} days.
      - threshold: monthly_percent
        measure: monthly_rate
        where: [interest|delay pay|fees|invoice|interest -credit -uptime -vendor:pay -vendor:must -increase]
        says: Late payment costs {figure}% a month.
    beyond_figures: [override, has:percent delay|interest -per_month -per_year]

  ip_grab:
    never: [feedback -ip -work -background]

  exclusivity:
    worse:
      after>terminate|after>expiry|survive: It outlasts the contract.

  one_sided_assignment:
    answered_by:
      - both:assign agreement|merger -vendor:assign -customer:assign -one_way -data
      - customer:yes:assign merger -customer:not:assign
    even_so: [vendor:yes:assign customer:not:assign, one_way, except:vendor]

  short_claims_period:
    figures:
      - threshold: months
        measure: months
        lower_is_worse: true
        where:
          - claim time_bar|bring -indemnify -invoice -credit -notice -third_party -infringe -writing -cure -vendor:bring -discount -insolvent
        needs_doubt: true
        says: A claim must be brought within {figure} months.
    beyond_figures: [override]

  slow_breach_notice:
    figures:
      - threshold: hours
        term: breach_notice_hours
        says: The vendor has {figure} hours to tell us of a breach.
    beyond_figures: [discretion|no_duty|no_notice|override]

  free_subprocessing: {}

  intrusive_audit:
    never: [customer:audit -vendor:audit -vendor:may -customer:must]

  uncapped_vendor: {}
  broad_vendor_indemnity:
    worse:
      regardless fault: It applies even where the customer is at fault.
  customer_walkaway:
    trials_excused: true
  most_favoured_customer: {}
  vendor_ip_assignment: {}
  slow_payment:
    figures:
      - threshold: payment_days
        term: payment_days
        says: The customer has {figure} days to pay.
    beyond_figures: [withhold|discretion|override|greater|only|consent|if|after>expiry]
  liquidated_damages: {}
  vendor_non_compete: {}

  long_term:
    figures:
      - threshold: months
        term: term_months
        says: The initial term is {figure} months.

  nda_one_way:
    answered_by: [both confidential|recipient|discloser -agreement -notice -terminate -assign]
    even_so: [one_way]
  nda_residuals:
    sure: [memory use|may|not:liability confidential|data|ip -not:may -not:use -not:memory]
  nda_non_compete: {}
  nda_ip_assignment: {}
  nda_term:
    figures:
      - threshold: months
        measure: months
        where: [confidential survive|retain|expiry|after|term|renew -delete -export -notice -compete -engage]
        says: The duties last {figure} months.
      - threshold: short_months
        measure: months
        lower_is_worse: true
        where: [confidential survive|expiry -delete -export -notice -compete -engage -within]
        says: The duties last only {figure} months.
    beyond_figures: [forever -ip]

# What satisfies a `missing` rule. Every part must be found. A span is a category found by `extract`, and
# `elsewhere` names the kinds of document that may hold the protection if we were not given them.
protections:
  missing_cap:
    name: A limit of liability
    parts:
      a limit of liability: [liability|damages cap, not:liability|no_duty indirect, heading:cap heading:liability]
    spans: [cap_on_liability]
    excused_by: [low_cap, one_sided_cap]
    elsewhere: [order_form]
  missing_vendor_cap:
    name: A limit of liability
    parts:
      a limit of liability: [liability|damages cap, not:liability|no_duty indirect, heading:cap heading:liability]
    spans: [cap_on_liability]
    excused_by: [uncapped_vendor]
    elsewhere: [order_form]
  missing_sla:
    name: A service level
    parts:
      a service level: [uptime has:percent, uptime|outage credit, heading:uptime yes:must]
    spans: [sla]
    excused_by: [weak_sla]
    elsewhere: [sla, order_form]
  missing_data_return:
    name: A right to get our data back
    parts:
      an export: [data export -confidential -by_law, customer>data|personal export]
    excused_by: [no_data_return]
    elsewhere: [dpa]
  missing_ip_indemnity:
    name: An IP indemnity from the vendor
    parts:
      an indemnity: [indemnify infringe|ip -customer:indemnify, vendor:indemnify|both:indemnify]
    elsewhere: [order_form]
  missing_breach_cap:
    name: A higher cap for a data breach
    only_if: [liability cap]
    parts:
      a higher cap:
        - incident|security|confidential|personal cap|carve_out|unlimited liability|claim|damages|cap
        - incident|security|confidential|personal heading:liability
        - carve_out claim incident|security|confidential
    elsewhere: [dpa, order_form]
  missing_insurance:
    name: A duty to carry insurance
    parts:
      insurance: [insurance]
    spans: [insurance]
    elsewhere: [order_form]
  nda_missing_exclusions:
    name: The list of standard exclusions
    parts:
      public information: [public]
      information already known: [known]
      information from a third party: [received]
      information developed independently: [independent create|improve|work|aware]
  nda_compelled_disclosure:
    name: An allowance for compelled disclosure
    parts:
      an allowance: [by_law share|notice|confidential|data]
