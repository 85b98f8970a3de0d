game: colossal-arena
with: [stalemate]
players: 3
given:
  phase: playing
  active: 0
  counters: {opener: 0, current_row: 3}
  zones:
    arena: [Amazon, Colossus, Titan, Troll, Unicorn, Wyrm]
    fallen: [Cyclops, Magus]
    pile[1, Titan]: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5, Titan 6, Titan 7, Titan 8, Titan 9]
    pile[2, Troll]: [Troll 0, Troll 1, Troll 2]
    pile[2, Unicorn]: [Unicorn 0, Unicorn 1]
scenarios:
  play goes on after the last card is drawn:
    covers: [CA-99]
    given:
      zones:
        deck: [Amazon 1]
        hand[0]: [Wyrm 1, Wyrm 2]
        hand[1]: [Wyrm 3, Wyrm 4]
    steps:
      - move: [play Wyrm 1, draw, no bet, play Wyrm 3, draw]
      - expect: [active == seat(2), "count(hand[0]) == 2", "count(hand[1]) == 1", rows_recycled == 0]
  when nobody can play, the first row becomes the deck and everyone draws one:
    covers: [CA-100, CA-101]
    seed: 1
    given:
      counters:
        slot[1, Titan]: 2
      zones:
        hand[0]: [Wyrm 1]
        hand[1]: [Magus 3]
    steps:
      - move: play Wyrm 1
      - expect:
          - count(pile[1]) == 0 and count(deck) == 7
          - (c in deck by c.strength) != 0..6
          - (p in seats by count(p.hand)) == [1, 2, 1]
          - active == seat(1) and Titan.backer == seat(2)
  a stunned card that can be played holds off a stalemate:
    covers: [CA-R36]
    given:
      zones:
        hand[0]: [Wyrm 1]
        stunned[2]: [Wyrm 3]
    steps:
      - move: play Wyrm 1
      - expect: rows_recycled == 0
  the second stalemate takes the second row:
    covers: [CA-101a]
    given:
      counters: {rows_recycled: 1}
      zones:
        pile[1, Titan]: []
        hand[0]: [Wyrm 1]
    steps:
      - move: play Wyrm 1
      - expect: count(pile[2]) == 0 and count(deck) == 2
  a stalemate may be declared before the opener's turn, if nobody objects:
    covers: [CA-100a]
    given:
      active: 2
      zones:
        hand[0]: [Wyrm 2]
        hand[2]: [Wyrm 1]
    steps:
      - move: play Wyrm 1
      - {seat: 0, move: pass}
      - {seat: 1, move: declare a stalemate}
      - move: [pass, pass]
      - expect: [rows_recycled == 1, active == seat(0)]
  one objection stops a declared stalemate:
    covers: [CA-100b]
    given:
      active: 2
      zones:
        hand[0]: [Wyrm 2]
        hand[2]: [Wyrm 1]
    steps:
      - move: [play Wyrm 1, declare a stalemate, object]
      - skip: pass
      - expect: [rows_recycled == 0, active == seat(0)]
  after a stalemate a turn draws one card, and the Amazon still draws three:
    covers: [CA-102]
    given:
      counters:
        rows_recycled: 1
        slot[1, Amazon]: 0
      zones:
        pile[1, Titan]: []
        deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5]
        hand[0]: [Amazon 1]
    steps:
      - move: [play Amazon 1, use the power of Amazon]
      - expect: count(hand[0]) == 3
      - move: draw
      - expect: count(hand[0]) == 4
  a stalemate with no finished row left ends the game:
    covers: [CA-R7]
    given:
      counters:
        rows_recycled: 2
        slot[1, Titan]: 2
      zones:
        pile[1, Titan]: []
        pile[2, Troll]: []
        pile[2, Unicorn]: []
        hand[0]: [Wyrm 1]
    steps:
      - move: play Wyrm 1
      - expect: winners == [seat(2)]
