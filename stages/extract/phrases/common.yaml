# The files in this folder hold the wording that tells a passage's figures apart. Text is matched in lower case, with
# straight quotes and single spaces. A test checks that every entry matches its own example.
#
# keywords  For what is found without the reader: a passage is read only if it holds one of these strings.
# phrases   `words` are whole words, separated by commas. `any` holds regular expressions, one alternative a line.
# cues      The words just `before` and just `after` a quantity, which the example shows in [brackets]. The first cue
#           that fits counts, and its `way` decides the confidence. A group named not_... rules a quantity out.
#
# {name} stands for another phrase of the same file or of this one. {~60} is up to 60 characters with no semicolon.
phrases:
  notice:
    example: prior written notice
    any: |
      (?:(?:of|prior|advance|written|formal|clear|calendar|e-?mail(?:ed)?|cancellation|termination),? ){0,4}(?:noti(?:ce|fication)|(?:fore)?warning|heads-up)
  ahead:
    example: in advance
    words: in advance, ahead, before, beforehand, prior, earlier, preceding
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
