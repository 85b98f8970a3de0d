# The rules, a clause at a time. Scenarios name these under `covers`.
clauses:
  BJ-01:
    says: The player bets an even number of chips, and gets two cards. One of the dealer's is hidden.
    rules: [bet, deal]
  BJ-02: {says: "Pictures count 10, and an ace 11 unless that busts the hand.", rules: [total]}
  BJ-03:
    says: Insurance costs half the bet, and pays 2 to 1 on a dealer's 21, which ends the hand.
    rules: [insure, peek]
  BJ-04: {says: "A player who goes over 21 loses, and the dealer does not play.", rules: [hit, payout]}
  BJ-05: {says: "The dealer draws to 17 or more.", rules: [dealer_draws]}
  BJ-06: {says: "A win pays the stake, or twice that with 21. A tie returns the stake.", rules: [payout, odds]}
  BJ-07: {says: "With `hit-or-stand`, the bet is one chip, and 21 pays even money.", rules: [betting]}
  BJ-08: {says: "With `six-packs`, the shoe holds six of every card.", rules: [shoe]}
