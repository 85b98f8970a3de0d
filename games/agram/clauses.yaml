# The rules of Agram, a clause at a time. Scenarios name these under `covers`.
clauses:
  A-01: {says: "Six cards each are dealt from the threes to tens and three aces.", rules: [deal]}
  A-02: {says: "A player must follow suit if they can.", rules: [follow-suit]}
  A-03: {says: "The highest card of the suit led takes the trick.", rules: [collect]}
  A-04: {says: "Whoever takes the last trick wins.", rules: [last_trick_points, finish]}
