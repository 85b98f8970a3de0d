game: colossal-arena
players: 3
given:
  phase: discarding
  active: 0
  counters: {opener: 0, current_row: 2}
  zones:
    arena: [Amazon, Colossus, Magus, Titan, Troll, Unicorn, Wyrm]
    fallen: [Cyclops]
    deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5, Titan 6, Titan 7, Titan 8, Titan 9, Titan 10,
           Colossus 0, Colossus 1, Colossus 2, Colossus 3, Colossus 4, Colossus 5, Colossus 6, Colossus 7, Colossus 8, Colossus 9, Colossus 10]
scenarios:
  up to three cards of eliminated creatures are discarded face up, and the hand is refilled:
    covers: [CA-54, CA-55, CA-56]
    given:
      zones:
        hand[0]: [Cyclops 1, Cyclops 2, Cyclops 3, Cyclops 4, Wyrm 5, Spectator 6, Prefect]
    steps:
      - {refused: discard Wyrm 5, by: discard-only-the-fallen}
      - legal: [discard Cyclops 1, discard Cyclops 2, discard Cyclops 3, discard Cyclops 4, draw]
      - move: [discard Cyclops 3, discard Cyclops 1, discard Cyclops 4]
      - {refused: discard Cyclops 2, by: three-discards}
      - move: draw
      - {seat: 1, sees: [Cyclops 1, Cyclops 3, Cyclops 4], hidden: [Cyclops 2]}
      - expect: ["count(hand[0]) == 8", count(deck) == 18]
  a hand of more than eight draws nothing and loses nothing:
    covers: [CA-56a, CA-R19]
    given:
      zones:
        hand[0]: [Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3, Wyrm 4, Wyrm 5, Wyrm 6, Wyrm 7, Wyrm 8]
    steps:
      - move: draw
      - expect: ["count(hand[0]) == 9", count(deck) == 22]
  a player with no dead cards is still asked, so that nobody can tell:
    given:
      zones:
        hand[0]: [Wyrm 0]
    steps:
      - {seat: 0, legal: [draw]}
  discarding stays a choice after a pass, until everyone has had an idle turn:
    covers: [CA-54a, CA-R6]
    players: 2
    settings: {hand_size: 2}
    given:
      phase: playing
      zones:
        hand[0]: [Cyclops 1, Cyclops 2]
        hand[1]: [Cyclops 3, Cyclops 4]
    steps:
      - move: [pass, draw, no bet, pass, draw, no bet, pass]
      - {seat: 0, refused: draw, by: discard-after-a-pass}
      - move: [discard Cyclops 1, draw, no bet, pass]
      - {seat: 1, legal: [discard Cyclops 3, discard Cyclops 4, draw]}
  a pass that draws a card is not idle:
    given:
      phase: playing
      counters: {idle_turns: 2}
      zones:
        hand[0]: [Cyclops 1]
        hand[1]: [Cyclops 3]
    steps:
      - move: [pass, draw, no bet, pass]
      - {seat: 1, legal: [discard Cyclops 3, draw]}
