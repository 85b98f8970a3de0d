game: colossal-arena
players: 3
given:
  phase: betting
  active: 0
  counters: {opener: 0, current_row: 4}
  zones:
    arena: [Amazon, Titan, Troll, Unicorn, Wyrm]
    fallen: [Cyclops, Magus, Colossus]
    pile[4, Amazon]: [Amazon 7]
    pile[4, Titan]: [Spectator 5]
    pile[4, Troll]: [Troll 3]
    deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5, Titan 6, Titan 7, Titan 8, Titan 9, Titan 10,
           Colossus 0, Colossus 1, Colossus 2, Colossus 3, Colossus 4, Colossus 5, Colossus 6, Colossus 7, Colossus 8, Colossus 9, Colossus 10]
scenarios:
  nothing is eliminated while a creature has no card in the current row:
    covers: [CA-58]
    given:
      zones:
        pile[3, Wyrm]: [Wyrm 9]
        hand[0]: [Unicorn 1]
    steps:
      - move: [no bet, play Unicorn 1]
      - expect: [count(arena) == 5, active == seat(1)]
  a turn bets, plays, draws, and only then eliminates the weakest and starts a new row:
    covers: [CA-14, CA-59, CA-61, CA-62, CA-R1, CA-R4]
    given:
      zones:
        pile[4, Unicorn]: [Unicorn 8]
        hand[0]: [Wyrm 4, Magus 1]
    steps:
      - move: [bet on Wyrm in row 4, play Wyrm 4, decline]
      - expect: [Troll in living, "count(hand[0]) == 1"]
      - legal: [discard Magus 1, draw]
      - move: draw
      - expect:
          - eliminated == [Cyclops, Magus, Colossus, Troll]
          - count(hand[0]) == 8
          - current_row == 5 and count(pile[5]) == 0 and count(pile[4]) == 5
          - active == seat(1) and opener == seat(1)
  the order of the columns makes no difference:
    covers: [CA-09]
    given:
      zones:
        arena: [Wyrm, Troll, Amazon, Unicorn, Titan]
        pile[4, Unicorn]: [Unicorn 8]
        hand[0]: [Wyrm 4]
    steps:
      - move: [no bet, play Wyrm 4]
      - expect: ['card("Wyrm 4") in pile[4, Wyrm]', "living == [Wyrm, Amazon, Unicorn, Titan]"]
  a tie for weakest spares both until it is broken:
    covers: [CA-60, CA-R3]
    given:
      zones:
        pile[4, Unicorn]: [Unicorn 8]
        hand[0]: [Wyrm 3]
        hand[1]: [Troll 10, Magus 1]
    steps:
      - move: [no bet, play Wyrm 3, no bet]
      - expect: count(arena) == 5
      - move: [play Troll 10, draw]
      - expect: Wyrm in eliminated and Troll in living
  lifting a creature's only card leaves the row unfinished:
    covers: [CA-R17a]
    given:
      zones:
        pile[4, Unicorn]: [Unicorn 3]
        pile[4, Wyrm]: [Wyrm 9]
        hand[0]: [Prefect]
    steps:
      - move: [no bet, play Prefect, pick up Unicorn 3, draw]
      - expect: count(arena) == 5
  one turn from bet to elimination:
    snapshot: transcript
    given:
      counters:
        slot[1, Wyrm]: 0
        tokens[0]: 3
      zones:
        pile[4, Unicorn]: [Unicorn 1, Unicorn 8]
        secret[0]: [Wyrm 0]
        hand[0]: [Wyrm 4, Magus 1, Troll 6, Amazon 2]
    steps:
      - move: [reveal Wyrm 0, play Wyrm 4, use the power of Wyrm, discard Unicorn 8, discard Magus 1, draw]
