# The rules of Scarto, a clause at a time. Scenarios name these under `covers`.
clauses:
  SC-01:
    says: Each player gets 25 cards, and the other three count as a trick of the dealer's.
    rules: [set_aside, claim]
  SC-02: {says: "A player must follow suit, or else trump, if they can.", rules: [follow-suit, must-trump]}
  SC-03: {says: "Pip cards rank upside down in cups and coins, and Trump 20 beats Trump 21.", rules: [rank_of]}
  SC-04:
    says: The Fool may be played at any time, sets no suit, and stays with its player.
    rules: [fool-excuses, fool-comes-home]
  SC-05: {says: "The cards hold 51 points, and each trick is worth 1.", rules: [points, trick_points]}
  SC-06: {says: "The highest total after three deals wins.", rules: [match_over, finish]}
