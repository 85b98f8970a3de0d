# The rules of Rummy, a clause at a time. Scenarios name these under `covers`.
clauses:
  RU-01: {says: "Two players get ten cards, three or four get seven, and more get six.", rules: [hand_size]}
  RU-02: {says: "A card that is taken cannot be discarded in the same turn.", rules: [take, keep-what-you-take]}
  RU-03: {says: "A meld is a set of one rank or a run in one suit, with aces low.", rules: [Meld.SET, Meld.RUN]}
  RU-04: {says: "A player lays at most one meld in a turn.", rules: [one-meld-a-turn]}
  RU-05: {says: "A card may be laid off on any meld that it extends.", rules: [lay_off]}
  RU-06: {says: "An empty hand ends the game, with or without a discard.", rules: [go-out]}
  RU-07: {says: "The game ends when the deck runs out, and the fewest points in hand win.", rules: [turn, penalty]}
  RU-08: {says: "With `deuces-wild`, a two stands for any card, and costs 25.", rules: [is_wild, wild-cards-cost-more]}
  RU-09: {says: "With `aces-high-or-low`, an ace may follow a king, and costs 15.", rules: [aces-cost-more]}
  RU-10: {says: "With `jokers-wild`, two jokers stand for any card, and cost 15.", rules: [is_joker, penalty]}
