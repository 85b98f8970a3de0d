# Colossus and Daimon.
game: colossal-arena
players: 3
given:
  phase: playing
  active: 0
  counters:
    opener: 0
    slot[1, Colossus]: 0
    slot[1, Daimon]: 0
    tokens[0]: 1
  zones:
    arena: [Amazon, Colossus, Daimon, Magus, Titan, Troll, Unicorn, Wyrm]
    deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5, Titan 6, Titan 7, Titan 8, Titan 9, Titan 10,
           Amazon 0, Amazon 1, Amazon 2, Amazon 3, Amazon 4, Amazon 5, Amazon 6, Amazon 7, Amazon 8, Amazon 9, Amazon 10]
scenarios:
  the Colossus takes back a token, even from an eliminated creature:
    covers: [CA-74, CA-77]
    given:
      counters:
        current_row: 2
        slot[1, Magus]: 0
        slot[1, Wyrm]: 1
        revealed[0, Troll]: 1
      zones:
        arena: [Amazon, Colossus, Daimon, Titan, Troll, Unicorn, Wyrm]
        fallen: [Magus]
        hand[0]: [Colossus 2]
    steps:
      - move: [play Colossus 2, use the power of Colossus]
      - legal: [take back the bet on Colossus in row 1, take back the bet on Daimon in row 1,
                take back the bet on Magus in row 1, take back the revealed bet on Troll]
      - move: take back the bet on Magus in row 1
      - expect: ["tokens[0] == 2", "slot[1, Magus] == none", not can seat(0).take_back]
  a slot that the Colossus empties can be bet on again:
    covers: [CA-R21]
    given:
      zones:
        hand[0]: [Colossus 2]
    steps:
      - move: [play Colossus 2, use the power of Colossus, take back the bet on Daimon in row 1, bet on Daimon in row 1]
      - expect: [seat(0).stake(Daimon) == 0, Daimon.backer == seat(1)]
  the Colossus takes back a revealed bet:
    covers: [CA-R21a]
    given:
      counters:
        revealed[0, Troll]: 1
      zones:
        hand[0]: [Colossus 2]
    steps:
      - move: [play Colossus 2, use the power of Colossus, take back the revealed bet on Troll]
      - expect: ["tokens[0] == 2", Troll.backer == none]
  taking back a secret bet discards its card, and frees the player to make another:
    covers: [CA-78, CA-R21b]
    given:
      zones:
        secret[0]: [Wyrm 3]
        hand[0]: [Colossus 2]
    steps:
      - move: [play Colossus 2, use the power of Colossus, take back the secret bet on Wyrm 3]
      - expect: ["tokens[0] == 2", 'card("Wyrm 3") in discards', can seat(0).bet_secretly]
  in the fourth round, the Daimon bets on the Unicorn in the first row, for 4 gold:
    covers: [CA-74, CA-81, CA-82]
    given:
      counters:
        current_row: 4
        slot[2, Unicorn]: 1
      zones:
        arena: [Colossus, Daimon, Troll, Unicorn, Wyrm]
        fallen: [Amazon, Magus, Titan]
        hand[0]: [Daimon 2, Wyrm 3]
    steps:
      - move: [play Daimon 2, use the power of Daimon]
      - {refused: bet on Unicorn in row 2, by: one-bet-a-slot}
      - {refused: bet on Unicorn in row 5, by: no-bets-ahead}
      - {refused: bet on Titan in row 1, by: bet-on-the-living}
      - expect: seat(0).has_room_to_bet
      - move: bet on Unicorn in row 1
      - expect: [seat(0).stake(Unicorn) == 4, "tokens[0] == 0"]
  the Daimon's bet is an open one, on top of the turn's own:
    covers: [CA-81a, CA-R22]
    given:
      phase: betting
      counters:
        tokens[0]: 3
      zones:
        hand[0]: [Daimon 2, Wyrm 3]
    steps:
      - move: [bet on Amazon in row 1, play Daimon 2, use the power of Daimon]
      - legal: [bet on Magus in row 1, bet on Titan in row 1, bet on Troll in row 1, bet on Unicorn in row 1,
                bet on Wyrm in row 1]
      - move: bet on Wyrm in row 1
      - expect: [Amazon.backer == seat(0), Wyrm.backer == seat(0), "tokens[0] == 1"]
  the Daimon needs an unused token:
    covers: [CA-R22a]
    given:
      counters:
        tokens[0]: 0
      zones:
        hand[0]: [Daimon 2]
    steps:
      - move: play Daimon 2
      - expect: active == seat(1)
