# stage -> frame (see frames.py) -> what must hold -> a Great Expectations expectation and its arguments.
# When one is broken, its sentence is the cause that the user sees.

read:
  document:
    the text has at least 20 characters:
      ExpectColumnValuesToBeBetween: {column: characters, min_value: 20}
    the text has sentences:
      ExpectColumnValuesToBeBetween: {column: sentences, min_value: 1}
    pages, sections and sentences are in order and inside the text:
      ExpectColumnValuesToBeInSet: {column: misplaced_ranges, value_set: [0]}

extract:
  quotes: &quotes
    every quote is the slice of the contract that it claims to be:
      ExpectColumnPairValuesToBeEqual: {column_A: text, column_B: slice}
  spans:
    every clause has a known category:
      ExpectColumnValuesToBeInSet: {column: category, value_set: {$PARAMETER: categories}}
    a clause's confidence is between 0 and 1:
      ExpectColumnValuesToBeBetween: {column: confidence, min_value: 0, max_value: 1}
  facts:
    every fact is in the catalogue:
      ExpectColumnValuesToBeInSet: {column: fact, value_set: {$PARAMETER: facts}}
    a fact's confidence is between 0 and 1:
      ExpectColumnValuesToBeBetween: {column: confidence, min_value: 0, max_value: 1}
  terms:
    a term's confidence is between 0 and 1:
      ExpectColumnValuesToBeBetween: {column: confidence, min_value: 0, max_value: 1}
    no length of time or percentage is negative:
      ExpectColumnValuesToBeBetween: {column: number, min_value: 0}
    every stated term has evidence:
      ExpectColumnPairValuesAToBeGreaterThanB: {column_A: quotes, column_B: quotes_needed, or_equal: true}

risk:
  quotes: *quotes
  risks:
    a risk's score is between 1 and 10:
      ExpectColumnValuesToBeBetween: {column: score, min_value: 1, max_value: 10}
    a rule is reported once:
      ExpectCompoundColumnsToBeUnique: {column_list: [review_id, rule]}
    every risk in the contract's wording has evidence:
      ExpectColumnPairValuesAToBeGreaterThanB: {column_A: quotes, column_B: quotes_needed, or_equal: true}
  score:
    the overall score is between 1 and 10:
      ExpectColumnValuesToBeBetween: {column: overall_risk_score, min_value: 1, max_value: 10}
    the count of high risks agrees with the risks' scores:
      ExpectColumnPairValuesToBeEqual: {column_A: high_risk_count, column_B: high_scores}

compliance:
  quotes: *quotes
  findings:
    every finding cites a provision:
      ExpectColumnValuesToMatchRegex: {column: regulation, regex: '(?:Articles?|§) ?\d'}
    a duty is reported once:
      ExpectCompoundColumnsToBeUnique: {column_list: [review_id, duty]}
    every COMPLIANT finding has evidence:
      ExpectColumnPairValuesAToBeGreaterThanB: {column_A: quotes, column_B: quotes_needed, or_equal: true}

negotiate:
  redlines:
    every redline's original is the slice of the contract that it claims to be:
      ExpectColumnPairValuesToBeEqual: {column_A: original, column_B: slice}
    every redline belongs to a finding:
      ExpectColumnValuesToBeInSet: {column: answers_a_finding, value_set: [true]}
    redlines do not overlap:
      ExpectColumnPairValuesAToBeGreaterThanB: {column_A: start, column_B: previous_end, or_equal: true}
  stance:
    every medium or high risk and every compliance gap has a redline:
      ExpectColumnValuesToBeInSet: {column: unanswered, value_set: [0]}
    a contract is accepted only when all of it was read and nothing needs changing:
      ExpectColumnValuesToBeInSet: {column: accepted_too_soon, value_set: [false]}

memo:
  memo:
    no section of the memo is empty:
      ExpectColumnValuesToBeBetween: {column: shortest_section, min_value: 1}
    there are three to five next steps:
      ExpectColumnValuesToBeBetween: {column: next_steps, min_value: 3, max_value: 5}
