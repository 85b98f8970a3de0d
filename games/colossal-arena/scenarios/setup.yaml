game: colossal-arena
scenarios:
  the box holds twelve creatures, their combat cards, the spectators and three referees:
    covers: [CA-02, CA-03, CA-04, CA-05]
    players: 3
    steps:
      - expect:
          - count(c in cards where c.type == Gladiator) == 12
          - count(c in cards where c.type == Combat) == 132
          - all(k in Creature where (c in cards where c.type == Combat and c.creature == k by c.strength) == 0..10)
          - (c in cards where c.type == Spectator by c.strength) == 0..10
          - count(c in cards where c.name == "Prefect") == 2
          - count(c in cards where c.name == "Magister") == 1
  eight creatures fight, and the other four stay out with their combat cards:
    covers: [CA-07, CA-08, CA-09, CA-10]
    players: 3
    steps:
      - expect:
          - count(arena) == 8 and count(distinct(living)) == 8
          - count(c in outside where c.type == Gladiator) == 4
          - count(c in outside where c.type == Combat and c.creature not in living) == 44
          - count(deck + hand) == 102
          - count(c in deck + hand where c.creature in living) == 88
  the players may agree on the eight creatures:
    covers: [CA-07, CA-R34]
    players: 3
    settings: {agreed_creatures: "[Daimon, Ettin, Gorgon, Magus, Seraphim, Titan, Troll, Wyrm]"}
    steps:
      - expect: living == [Daimon, Ettin, Gorgon, Magus, Seraphim, Titan, Troll, Wyrm]
  two players leave 86 cards in the deck:
    covers: [CA-01, CA-11]
    players: 2
    steps:
      - expect: [count(deck) == 86, all(p in players where count(p.hand) == 8)]
  three players leave 78 cards in the deck:
    covers: [CA-11]
    players: 3
    steps:
      - expect: count(deck) == 78
  four players leave 70 cards in the deck:
    covers: [CA-11]
    players: 4
    steps:
      - expect: count(deck) == 70
  five players leave 62 cards in the deck, and each has five tokens of a colour:
    covers: [CA-01, CA-06, CA-11]
    players: 5
    steps:
      - expect:
          - count(deck) == 62
          - all(p in players where p.tokens == 5)
          - (p in seats by p.colour) == [red, green, blue, yellow, white]
  the first seat does not always start:
    covers: [CA-12]
    players: 5
    seed: 1
    steps:
      - expect: active == opener and opener != seat(0)
  the rules, with those that only the players can keep:
    covers: [CA-01, CA-68, CA-69, CA-86, CA-R32]
    snapshot: rules
