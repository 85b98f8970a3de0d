# The rules of Texas Hold'em, a clause at a time. Scenarios name these under `covers`.
clauses:
  TH-01: {says: "The two players after the button post the blinds, and the next acts first.", rules: [forced_bets]}
  TH-02: {says: "Of two players, the button posts the small blind, and acts last after the flop.", rules: [forced_bets]}
  TH-03: {says: "Each player gets two hidden cards.", rules: [deal]}
  TH-04: {says: "A card is burnt before the flop of three, the turn and the river.", rules: [burn, turn_up]}
  TH-05:
    says: Facing a bet, call, raise or fold. Otherwise check or bet.
    rules: [check-only-when-level, answer-only-a-bet]
  TH-06: {says: "A raise adds at least as much as the last bet or raise.", rules: [least_raise, bet_sizes]}
  TH-07: {says: "Going all in for less does not reopen the betting.", rules: [short-raise-does-not-reopen]}
  TH-08: {says: "Nobody raises when no opponent could answer.", rules: [raise-needs-a-rival]}
  TH-09: {says: "If all but one fold, that player takes the pot without showing.", rules: [fold, showdown]}
  TH-10:
    says: The best five cards win, and an all-in player wins only what they matched.
    rules: [showdown, best_five]
  TH-11: {says: "Equal hands split a pot, and an odd chip goes to the first after the button.", rules: [split_pot]}
  TH-12: {says: "A player with no chips is out.", rules: [busted]}
  TH-13: {says: "After ten deals the most chips win.", rules: [round, finish]}
