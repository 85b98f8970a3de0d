# The rules of Sueca, a clause at a time. Scenarios name these under `covers`.
clauses:
  S-01:
    says: Ten cards each are dealt from forty, and the dealer's last is shown as trumps.
    rules: [deal, turn_up]
  S-02: {says: "A player must follow suit if they can.", rules: [follow-suit]}
  S-03: {says: "The cards rank ace, seven, king, jack, queen, six to two.", rules: [rank_of]}
  S-04: {says: "Those five are worth 11, 10, 4, 3 and 2 points.", rules: [points]}
  S-05: {says: "More than 60 points score 1 game, more than 90 score 2, and every trick 4.", rules: [hand_score]}
  S-06: {says: "The first side to 4 games wins.", rules: [finish]}
