game: skitgubbe
scenarios:
  the deal:
    covers: [SK-01]
    steps:
      - expect: (p in seats by count(p.hand)) == [3, 3, 3] and count(trump_card) == 1 and count(stock) == 42

  a tie is played again, and the last card makes trumps:
    covers: [SK-01, SK-02, SK-03, SK-04]
    given:
      phase: gathering
      zones:
        stock: [9H, 9D]
        trump_card: [4H]
        hand[0]: [9C, 3C, 4C]
        hand[1]: [KS, 5S, 6S]
        hand[2]: [7H, 8H, TH]
    steps:
      - move: [play 9C, play from the stock]
      - expect: count(hand[0]) == 3 and count(played) == 2
      - do: move hand[2] to won[2]
      - {seat: 0, legal: [play 3C, play 4C, play 9D]}
      - move: [play 3C, play KS]
      - expect: [trump == hearts, "count(won[1]) == 6", 'card("4H") in won[0]', active == seat(0)]

  beating, picking up and going out:
    covers: [SK-05, SK-06, SK-07]
    given:
      phase: turn
      zones: {stock: [], "won[0]": [8C, AS], "won[1]": [7C, 9C, 2H, AD], "won[2]": [3H]}
      counters: {trump: hearts, trump_holder: 0}
    steps:
      - move: lay 8C
      - legal: [lay 9C, lay 2H, pick up]
      - move: [lay 2H, lay 3H]
      - expect: count(discards) == 3
      - move: [lay AS]
      - expect: winners == [seat(0), seat(2)]

  a card that is picked up leaves an empty trick:
    covers: [SK-05]
    given:
      phase: turn
      zones: {stock: [], "won[0]": [8C, AS], "won[1]": [7C], "won[2]": [3D]}
      counters: {trump: hearts, trump_holder: 0}
    steps:
      - move: [lay 8C, pick up]
      - {seat: 2, legal: [lay 3D]}
      - expect: count(won[1]) == 2

  the rules:
    snapshot: rules
