game: colossal-arena
scenarios:
  the box holds twelve creatures, their combat cards, the spectators and three referees:
    covers: [CA-02, CA-03, CA-04, CA-05]
    players: 3
    steps:
      - expect:
          - (c in cards where c.type == Gladiator by c.creature) == Creature
          - Creature == [Amazon, Colossus, Cyclops, Daimon, Ettin, Gorgon, Magus, Seraphim, Titan, Troll, Unicorn, Wyrm]
          - count(c in cards where c.type == Combat) == 132
          - all(k in Creature where (c in cards where c.type == Combat and c.creature == k by c.strength) == 0..10)
          - (c in cards where c.type == Spectator by c.strength) == 0..10
          - count(c in cards where c.type == Referee) == 3
          - count(c in cards where c.name == "Prefect") == 2
          - count(c in cards where c.name == "Magister") == 1
  eight creatures fight, and the other four stay out with their combat cards:
    covers: [CA-07, CA-08, CA-10]
    players: 3
    seed: 1
    steps:
      - expect:
          - count(arena) == 8 and count(distinct(living)) == 8
          - living != first(Creature, 8) and living != last(Creature, 8)
          - count(c in outside where c.type == Gladiator) == 4
          - count(c in outside where c.type == Combat and c.creature not in living) == 44
          - count(deck + hand) == 102
          - count(c in deck + hand where c.creature in living) == 88
          - count(c in deck + hand where c.type == Spectator) == 11
          - count(c in deck + hand where c.type == Referee) == 3
          - (c in deck where c.type == Combat by c.creature) != sorted(k in (c in deck where c.type == Combat by c.creature) by k)
  a hand is seen by its holder alone, and the deck by nobody:
    covers: [CA-11a]
    players: 2
    given:
      phase: betting
      active: 0
      counters: {opener: 0}
      zones:
        arena: [Troll, Wyrm]
        deck: [Troll 1, Troll 2]
        hand[0]: [Wyrm 1]
        hand[1]: [Wyrm 2]
    steps:
      - {seat: 0, sees: [Wyrm 1], hidden: [Wyrm 2, Troll 1, Troll 2]}
      - {seat: 1, sees: [Wyrm 2], hidden: [Wyrm 1, Troll 1, Troll 2]}
  the players may agree on the eight creatures:
    covers: [CA-07a]
    players: 3
    settings: {agreed_creatures: "[Daimon, Ettin, Gorgon, Magus, Seraphim, Titan, Troll, Wyrm]"}
    steps:
      - expect: living == [Daimon, Ettin, Gorgon, Magus, Seraphim, Titan, Troll, Wyrm]
  chance fills the places that the players leave open:
    covers: [CA-R34]
    players: 3
    seed: 1
    settings: {agreed_creatures: "[Colossus, Ettin, Gorgon, Magus, Titan, Unicorn]"}
    steps:
      - expect: [count(arena) == 8, "all(c in [Colossus, Ettin, Gorgon, Magus, Titan, Unicorn] where c in living)"]
  two players leave 86 cards in the deck:
    covers: [CA-01, CA-11]
    players: 2
    steps:
      - expect: [count(deck) == 86, all(p in players where count(p.hand) == 8)]
  three players leave 78 cards in the deck:
    covers: [CA-11]
    players: 3
    steps:
      - expect: [count(deck) == 78, all(p in players where count(p.hand) == 8)]
  four players leave 70 cards in the deck:
    covers: [CA-11]
    players: 4
    steps:
      - expect: [count(deck) == 70, all(p in players where count(p.hand) == 8)]
  five players leave 62 cards in the deck, and each has five tokens of a colour:
    covers: [CA-01a, CA-06, CA-11]
    players: 5
    steps:
      - expect:
          - count(deck) == 62 and all(p in players where count(p.hand) == 8)
          - all(p in players where p.tokens == 5)
          - (p in seats by p.colour) == [red, green, blue, yellow, white]
  the first seat does not always start, and play goes round to the left:
    covers: [CA-12]
    players: 5
    seed: 1
    steps:
      - expect: active == opener and opener != seat(0)
      - do: move card("Prefect") to active.hand
      - move: [no bet, play Prefect, decline]
      - expect: active == seat((opener.seat + 1) % 5)
  the rules, with those that only the players can keep:
    snapshot: rules
