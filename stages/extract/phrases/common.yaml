# The files in this folder hold the wording by which each term is recognised. Text is matched in lower case, with
# straight quotes and single spaces. A test checks that every entry matches its own example.
#
# keywords  A sentence is read only if it holds one of these strings.
# phrases   `words` are whole words, separated by commas. `any` holds regular expressions, one alternative a line.
# cues      The words just `before` and just `after` a quantity, which the example shows in [brackets]. The first cue
#           that fits counts, and its `way` decides the confidence. A group named not_... rules a quantity out.
#
# {name} stands for another phrase of the same file or of this one. {~60} is up to 60 characters with no semicolon.
phrases:
  not:
    example: shall not
    words: not, no, never, neither, nor, nothing, none, cannot, won't, can't, doesn't, don't, isn't
  notice:
    example: prior written notice
    any: |
      (?:(?:of|prior|advance|written|formal|clear|calendar|e-?mail(?:ed)?|cancellation|termination),? ){0,4}(?:noti(?:ce|fication)|(?:fore)?warning|heads-up)
  ahead:
    example: in advance
    words: in advance, ahead, before, beforehand, prior, earlier, preceding
  timed:
    example: days
    any: hour|hrs|day|week|fortnight|month|quarter|year|period
  contract:
    example: agreement
    words: agreement, contract, amendment, addendum, order form, order, subscription, licen[cs]e, engagement, appointment,
      dpa, nda
  is:
    example: " shall mean"
    any: |
      [ ]?[:|=–-]
      [ ](?:shall |will )?(?:means?|be|is|are)
      [ ]of
  begin:
    example: takes effect
    words: commenc\w+, begin\w*, start\w*, effective, takes? effect, (?:come|enter)s? into (?:full )?(?:force|effect), runs? from
  fee:
    example: fees
    words: fees?, charges?, prices?, pricing, value, spend, costs?, subscription, retainer, commitment, total, amount, rates?,
      bill
