# The rules of Hearts, a clause at a time. Scenarios name these under `covers`.
clauses:
  # The deal
  H-01: {says: "The 52 cards are shuffled, and each of four players is dealt 13.", rules: [deal, hand_size]}
  H-02: {says: "Whoever holds the two of clubs leads it to the first trick.", rules: [opening, two-of-clubs-leads]}

  # Tricks
  H-03: {says: "A player follows suit if they can, and otherwise plays any card.", rules: [follow-suit]}
  H-04: {says: "The highest card of the suit led takes the trick, and its player leads next.", rules: [collect]}
  H-05:
    says: No point card goes to the first trick, unless the hand holds nothing else.
    rules: [no-points-first-trick]
  H-06: {says: "No heart is led until a point card has been played.", rules: [no-early-hearts, break-hearts]}
  H-07: {says: "A player who holds only hearts may lead one at any time.", rules: [no-early-hearts]}
  H-08: {says: "A hand is thirteen tricks, and is then scored.", rules: [tricks, scoring]}

  # Scoring
  H-09: {says: "Each heart taken costs 1 point, and the queen of spades 13.", rules: [points, hand_score]}
  H-10: {says: "A player who takes all 26 points scores none, and the others score 26.", rules: [shooter, moon_penalty]}
  H-11: {says: "The game is one hand, and the lowest score wins.", rules: [match_over, finish]}

  # Layers
  H-12:
    says: With `passing`, everyone passes three cards before play, and sees the gift only afterwards.
    rules: [pass_cards, cards_passed]
  H-13: {says: "The cards go to the left in the first hand.", rules: [pass_distance]}
  H-13a: {says: "They go to the right in the second.", rules: [pass_distance]}
  H-13b: {says: "They go across in the third.", rules: [pass_distance]}
  H-14: {says: "Nothing is passed in the fourth hand.", rules: [pass_cards, pass_distance]}
  H-15: {says: "With `omnibus`, the jack of diamonds takes 10 points off.", rules: [jack-of-diamonds]}
  H-16: {says: "With `to-100`, another hand is dealt while everyone is under 100.", rules: [match_over, losing_score]}
  H-17: {says: "It ends when someone has 100, and the lowest score wins.", rules: [match_over, losing_score]}
  H-18: {says: "At the Spring Social the queen costs 7, and nobody shoots the moon.", rules: [gentle-queen, shooter]}
  H-19:
    says: At the Spring Social nobody discusses their cards during a hand.
    untested: "The game does not hear what players say."
