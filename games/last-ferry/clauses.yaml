# The rules of Last Ferry, a clause at a time. Scenarios name these under `covers`.
clauses:
  LF-01: {says: "Each player starts with ten cards, and draws five.", rules: [first_decks]}
  LF-02: {says: "A card is bought with coins, and goes to your discards.", rules: [buy, acquire]}
  LF-03: {says: "The row is kept at five cards.", rules: [keep-row-full]}
  LF-04:
    says: At the end of a turn, discard everything, lose your coins and draw five.
    rules: [clean_up, spend-it-or-lose-it]
  LF-05: {says: "When your deck runs out, your discards are shuffled to make a new one.", rules: [refill_deck]}
  LF-06: {says: "Passengers are ferried, and never played.", rules: [passengers-wait, ferry]}
  LF-07: {says: "Score fares and tips, less 1 for each Passenger left.", rules: [score, freeze]}
