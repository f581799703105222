# How the built-in rules read a contract, beside the sentence model. Each rule's own signs are in the
# rules_*.yaml files, and docs/risk.md explains their keys.
#
# A sign is a row of tests that one sentence must all pass. The tests name concepts of concepts.yaml:
#   cap             the concept is there          -cap            it is not there
#   not:cap         it is negated                 yes:cap         it is not negated
#   vendor:cap      in a clause whose subject is the vendor (also vendor:not:cap, customer:cap, both:cap)
#   except:cap      inside a proviso              vendor>cap      the one follows the other
#   heading:cap     in a heading above            cap|fees        either
#   main:cap        in no proviso or condition
#   names:vendor    the vendor is mentioned       subject:vendor  it is the subject of a clause
#   vendor's, to_vendor, by_vendor, from_vendor   the vendor as owner, object, agent or source
#   may..change/assign   in this order, with at most five concepts between; a/b is either
#   has:period, has:percent, has:money, has:list  it holds such a figure, or ends with a colon
#   has:no_subject  it has only parties and modals, as in "So may you" or "We never will"
# A list of signs is met by any one of them.

scope:
  # Read closely even if the sieve would drop them, as it may a very long sentence.
  weighty:
    - indemnify|as_is|list_price|exit_fee|at_will|no_notice|best_price|continued_use|memory
      names:vendor|names:customer
  # Counts as a `fair` sign of every rule: a definition, or the lead-in to a list, seldom does harm itself.
  neutral: [definition -submitted -fault -create, has:list]
  # A term for trials or free use only, or for other people's products, is not a term of what we buy.
  limited:
    - trial -except:trial -paid_use -not:trial -regardless:trial
    - heading:trial -heading:fees -heading:paid_use
  # Such a sentence beats a protection given elsewhere.
  overrides: [override]

# Documents that may hold any protection, when the contract refers to one that we were not given.
main_terms: [standard terms, terms of service, terms of use]

# What satisfies a `missing` rule. Every part must be found. A span is a category found by `extract`, and
# `elsewhere` names the kinds of document that may hold the protection if we were not given them.
protections:
  missing_cap:
    name: A limit of liability
    parts:
      a limit of liability:
        - liability|damages cap
        - not:liability|no_duty indirect
        - heading:cap heading:liability
    spans: [cap_on_liability]
    excused_by: [low_cap, one_sided_cap]
    elsewhere: [order_form]
  missing_vendor_cap:
    name: A limit of liability
    parts:
      a limit of liability:
        - liability|damages cap
        - not:liability|no_duty indirect
        - heading:cap heading:liability
    spans: [cap_on_liability]
    excused_by: [uncapped_vendor]
    elsewhere: [order_form]
  missing_sla:
    name: A service level
    parts:
      a service level:
        - uptime has:percent
        - uptime|outage credit
        - heading:uptime yes:must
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
        - incident|security|confidential|personal cap|carve_out|unlimited liability|claim|damages
        # `cap` alone is not enough: disclosure, too, is "limited to" some people.
        - incident|security|confidential|personal cap carve_out|unlimited|fees|has:money
        - incident|security|confidential|personal heading:liability
        - special_claim breach|incident|security|confidential|personal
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
