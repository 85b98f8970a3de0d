game: schwimmen
scenarios:
  each player gets three cards, and the dealer chooses first:
    players: 3
    steps:
      - expect: (p in seats by count(p.hand)) == [3, 3, 3] and count(spare) == 3
      - {seat: 2, legal: [keep this hand, take the spare hand]}
