keywords:
  signed: [/s/, docusigned by, docusign envelope id, electronically signed by, digitally signed by, e-signed by]

phrases:
  empty_line:
    example: "by: ______"
    any: (?:by|signature|signed)\s{0,3}:?\s{0,9}(?:_{4}|\.{6})
  draft_legend:
    example: "supplier draft of 3 may"
    any: |
      (?m:^[\W_]{0,9}(?:\w+ )?draft\b[^\n]{0,60}$)
      \bsubject to contract\b|\bfor discussion purposes only
