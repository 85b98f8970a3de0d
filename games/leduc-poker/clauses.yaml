# The rules of Leduc Poker, a clause at a time. Scenarios name these under `covers`.
clauses:
  # The deal
  LP-01: The deck is two jacks, two queens and two kings.
  LP-02: {says: "Each of two players antes 1 chip, and is dealt a card from the shuffled deck.", rules: [ante, deal]}
  LP-03: {says: "A player's card is hidden until the showdown.", rules: [showdown]}

  # Betting
  LP-04: {says: "There are two rounds of betting, and one shared card is turned up between them.", rules: [round, flop]}
  LP-05: {says: "A call matches the stake, and with nothing to match it is a check.", rules: [call]}
  LP-06: {says: "A raise is 2 chips in the first round, and 4 in the second.", rules: [raise, raise_size]}
  LP-07: {says: "Each round allows two raises.", rules: [raise-limit, most_raises]}
  LP-08:
    says: A player can fold only to a raise, and then loses what they have staked.
    rules: [fold, fold-only-to-a-raise]

  # The showdown
  LP-09: {says: "A pair with the shared card wins.", rules: [has_pair, showdown]}
  LP-10: {says: "With no pair, the higher card wins.", rules: [showdown]}
  LP-11: {says: "Equal hands split the pot.", rules: [score]}
  LP-12: {says: "A score is the chips won or lost.", rules: [score, pot]}
