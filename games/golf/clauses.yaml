# The rules, a clause at a time. Scenarios name these under `covers`.
clauses:
  GO-01: {says: "Each player has six hidden cards, and turns up two.", rules: [deal, turn_up]}
  GO-02: {says: "A card from the deck is placed or discarded.", rules: [draw, discard]}
  GO-03: {says: "A card from the discards must be placed, face up.", rules: [take_discard, replace]}
  GO-04: {says: "The round ends when one player's cards are all face up.", rules: [turn, showdown]}
  GO-05:
    says: Twos score -2, kings 0, other pictures 10, and a pair in a column nothing.
    rules: [points, strokes]
  GO-06: {says: "A place in the grid holds one card.", rules: [grid-capacity]}
  GO-07: {says: "With `nine-holes`, the discards are turned over to make a new deck.", rules: [refill_deck]}
