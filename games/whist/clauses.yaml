# The rules of Whist, a clause at a time. Scenarios name these under `covers`.
clauses:
  W-01: {says: "Everyone is dealt thirteen cards, and the dealer's last is shown as trumps.", rules: [deal, turn_up]}
  W-02: {says: "A player must follow suit if they can.", rules: [follow-suit]}
  W-03:
    says: The highest trump takes the trick, or else the highest of the suit led, and leads next.
    rules: [collect]
  W-04: {says: "A side scores 1 point for each trick above six.", rules: [hand_score]}
  W-05: {says: "The deal moves on until a side has 5 points, and wins.", rules: [deal-passes, finish]}
