# The rules, a clause at a time. Scenarios name these under `covers`.
clauses:
  GF-01: {says: "Four players are dealt five cards each.", rules: [deal, hand_size]}
  GF-02: {says: "A player asks only for a kind that they hold.", rules: [ask-for-what-you-hold]}
  GF-03: {says: "The player who is asked hands over all of that kind, and the asker goes again.", rules: [ask]}
  GF-04: {says: "Otherwise the asker draws, and goes again only if the card is of that kind.", rules: [go_fish]}
  GF-05: {says: "Four of a kind are a book.", rules: [lay-down-books]}
  GF-06: {says: "An empty hand or deck ends the game, and the most books win.", rules: [fishing_over, finish]}
  GF-07:
    says: With `all-books`, an empty hand draws a card, or is passed over.
    rules: [empty-handed, nothing-to-ask]
  GF-08: {says: "With `all-books`, a book that is dealt is replaced.", rules: [dealt-books-are-replaced]}
