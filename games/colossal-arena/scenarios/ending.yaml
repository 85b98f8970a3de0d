game: colossal-arena
players: 5
given:
  phase: playing
  active: 0
  counters: {opener: 0, current_row: 5}
  zones:
    arena: [Amazon, Troll, Unicorn, Wyrm]
    fallen: [Cyclops, Magus, Colossus, Titan]
    pile[5, Amazon]: [Amazon 7]
    pile[5, Troll]: [Troll 5]
    pile[5, Wyrm]: [Wyrm 9]
    deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5, Titan 6, Titan 7, Titan 8, Titan 9, Titan 10]
scenarios:
  the Amazon, Troll and Wyrm survive, and pay white 2, red 6, yellow 7, blue 12 and green 15:
    covers: [CA-23, CA-63, CA-64, CA-65, CA-66, CA-70, CA-R33]
    given:
      counters:                 # seats 0 to 4 are red, green, blue, yellow and white
        slot[1, Amazon]: 1
        slot[1, Troll]: 2
        slot[1, Wyrm]: 1
        slot[1, Unicorn]: 4
        slot[1, Magus]: 0
        slot[2, Amazon]: 0
        slot[2, Troll]: 0
        slot[2, Wyrm]: 2
        slot[3, Amazon]: 1
        slot[3, Troll]: 3
        slot[3, Wyrm]: 4
        revealed[2, Wyrm]: 1
      zones:
        secret[1]: [Troll 2]
        secret[3]: [Amazon 1]
        secret[4]: [Cyclops 4]
        hand[0]: [Unicorn 0]
    steps:
      - move: play Unicorn 0
      - legal: []
      - {seat: 0, sees: [Troll 2, Amazon 1, Cyclops 4]}
      - expect:
          - living == [Amazon, Troll, Wyrm]
          - (p in seats by p.score) == [6, 15, 12, 7, 2]
          - winners == [seat(1)] and seat(1).colour == green
  drawing the last card ends the game before the weakest can fall:
    covers: [CA-57, CA-63a, CA-R9]
    given:
      counters:
        slot[1, Unicorn]: 3
        slot[2, Wyrm]: 0
      zones:
        deck: [Titan 0]
        hand[0]: [Unicorn 0, Magus 0, Magus 1, Magus 2, Magus 3, Magus 4, Magus 5, Magus 6]
    steps:
      - move: [play Unicorn 0, draw]
      - legal: []
      - expect: [count(arena) == 4, seat(3).score == 4, "winners == [seat(3)]"]
  a row that stays tied is played on until the deck runs out:
    covers: [CA-R5]
    settings: {hand_size: 1}
    given:
      zones:
        deck: [Titan 0, Titan 1]
        hand[0]: [Unicorn 5]
        hand[1]: [Wyrm 10]
    steps:
      - move: play Unicorn 5
      - expect: [count(arena) == 4, count(winners) == 0]
      - move: [no bet, play Wyrm 10]
      - legal: []
      - expect: [count(arena) == 4, count(deck) == 0]
  five rounds leave five rows on the table:
    covers: [CA-13, CA-16]
    players: 2
    settings: {hand_size: 0}
    given:
      phase: betting
      counters: {current_row: 1}
      zones:
        arena: [Cyclops, Magus, Colossus, Unicorn, Gorgon, Amazon, Troll, Wyrm]
        fallen: []
        pile[5, Amazon]: []
        pile[5, Troll]: []
        pile[5, Wyrm]: []
    steps:
      - do: |
          for row in Row:
            let loser = living[row]
            for k in living - first(living, row - 1):
              let strength = row - 1 if k == loser else row + 5
              move (c in outside where c.creature == k and c.strength == strength) to pile[row, k]
      - move: [no bet, pass, no bet, pass, no bet, pass, no bet, pass]
      - expect: [current_row == 5, count(arena) == 4]
      - move: [no bet, pass]
      - legal: []
      - expect: ["living == [Amazon, Troll, Wyrm]", "(r in Row by count(pile[r])) == [8, 7, 6, 5, 4]"]
  a tie goes to whoever had the latest turn:
    covers: [CA-67]
    given:
      active: 2
      counters:
        slot[1, Amazon]: 0
        slot[1, Troll]: 1
        slot[1, Wyrm]: 3
      zones:
        hand[2]: [Unicorn 0]
    steps:
      - move: play Unicorn 0
      - expect: ["winners == [seat(1)]", "(p in seats by p.turns_since) == [2, 1, 0, 4, 3]"]
  a turn that is cut short counts as the latest:
    covers: [CA-67, CA-76, CA-R20, CA-R31]
    given:
      counters:
        slot[1, Amazon]: 0
        slot[1, Troll]: 4
        slot[1, Wyrm]: 1
      zones:
        deck: [Titan 0, Titan 1]
        hand[0]: [Amazon 0, Magus 1]
    steps:
      - move: [play Amazon 0, use the power of Amazon]
      - legal: []
      - expect: ["count(hand[0]) == 3", "winners == [seat(0)]"]
