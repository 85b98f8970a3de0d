# The rules, a clause at a time. Scenarios name these under `covers`.
clauses:
  CU-01: {says: "Each player is dealt one card.", rules: [deal]}
  CU-02: {says: "A player keeps their card, or trades it with the next player.", rules: [keep, trade]}
  CU-03: {says: "A king is shown and not traded, and its holder keeps it.", rules: [trade, a-shown-king-stays]}
  CU-04: {says: "The dealer trades with the deck, unless its top card is a king.", rules: [offered]}
  CU-05: {says: "Everyone with the lowest rank loses.", rules: [hand_score]}
