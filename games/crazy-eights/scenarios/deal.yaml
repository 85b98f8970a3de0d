game: crazy-eights
scenarios:
  two players get seven cards each, from a shuffled deck:
    covers: [CE-01]
    players: 2
    seed: 1
    steps:
      - expect:
          - (p in seats by count(p.hand)) == [7, 7]
          - not same(c in hand[0] by c.suit) and count(distinct(c in hand[0] by c.rank)) > 2

  three players get five each:
    covers: [CE-02]
    players: 3
    steps:
      - expect: (p in seats by count(p.hand)) == [5, 5, 5]

  seven players get five each:
    covers: [CE-02]
    players: 7
    steps:
      - expect: count(seats) == 7 and all(p in seats where count(p.hand) == 5)

  eights are passed over for the first card of the pile, and a two there costs nobody a card:
    covers: [CE-03, CE-04]
    with: [draw-two]
    seed: 1
    settings: {hand_size: 0}
    given:
      phase: deal
      zones:
        stock: [2S, 8C, 8D, 8H, 8S]
        hand[0]: [9S, 9H]
    steps:
      - expect: ['top(pile).name == "2S"', count(stock) == 4, suit_to_match == spades, owed == 0]
      - {seat: 0, legal: [play 9S]}
