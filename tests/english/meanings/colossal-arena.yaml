players: 3
sentences:
  Each player gets 6 bet tokens.:
    six in all, once:
      steps:
        - expect: (p in seats by p.tokens) == [6, 6, 6]
    a token that is bet is spent:
      given: {phase: betting, active: 0, counters: {opener: 0}, zones: {arena: [Amazon, Titan], "hand[0]": [Titan 1]}}
      steps:
        - move: bet on Amazon in row 1
        - expect: (p in seats by p.tokens) == [5, 6, 6]

  Players can't play Spectator cards in the first round.:
    the ban lasts until the first elimination:
      given:
        phase: round
        counters: {opener: 0}
        zones:
          arena: [Amazon, Titan, Troll]
          hand[0]: [Amazon 5, Spectator 1]
          hand[1]: [Titan 6, Spectator 2]
          hand[2]: [Troll 1, Spectator 3]
          deck: &deck [Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3, Wyrm 4, Wyrm 5, Wyrm 6, Wyrm 7, Wyrm 8, Wyrm 9, Wyrm 10,
                       Magus 0, Magus 1, Magus 2, Magus 3, Magus 4, Magus 5, Magus 6, Magus 7, Magus 8, Magus 9, Magus 10]
      steps:
        - move: no bet
        - legal: [play Amazon 5]
        - move: [play Amazon 5, no bet]
        - legal: [play Titan 6]
        - move: [play Titan 6, no bet, play Troll 1, no bet]
        - {seat: 0, legal: [play Spectator 1 on Amazon, play Spectator 1 on Titan]}
    a hand of Spectators passes:
      given: {phase: round, counters: {opener: 0}, zones: {arena: [Amazon, Titan], "hand[0]": [Spectator 1]}}
      steps:
        - move: no bet
        - legal: [pass]

  Whenever a creature is eliminated, each player draws a card.:
    everyone draws one, and only then:
      given:
        phase: playing
        active: 0
        counters: {opener: 0}
        zones: {arena: [Amazon, Titan, Troll], "pile[1, Titan]": [Titan 6], "hand[0]": [Amazon 5], "hand[1]": [Troll 1], deck: *deck}
      steps:
        - move: play Amazon 5
        - expect: (p in seats by count(p.hand)) == [8, 1, 0]
        - move: [no bet, play Troll 1]
        - expect: ["eliminated == [Troll]", "(p in seats by count(p.hand)) == [9, 9, 1]"]

  Combat cards with strength 0 have strength 5 instead.:
    a 0 outlasts a 4, and other cards are as printed:
      given:
        phase: playing
        active: 0
        counters: {opener: 0}
        zones:
          arena: [Amazon, Titan, Troll]
          pile[1, Titan]: [Titan 6]
          pile[1, Troll]: [Troll 4]
          hand[0]: [Amazon 0]
          hand[1]: [Spectator 0, Amazon 1]
          deck: *deck
      steps:
        - move: play Amazon 0
        - expect:
            - eliminated == [Troll] and card("Amazon 0").strength == 5
            - card("Spectator 0").strength == 0 and card("Amazon 1").strength == 1
