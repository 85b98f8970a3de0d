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
    covers: [CA-33, CA-74, CA-77, CA-R21]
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
  the Colossus takes back a revealed bet:
    covers: [CA-R21]
    given:
      counters:
        revealed[0, Troll]: 1
      zones:
        hand[0]: [Colossus 2]
    steps:
      - move: [play Colossus 2, use the power of Colossus, take back the revealed bet on Troll]
      - expect: ["tokens[0] == 2", Troll.backer == none]
  taking back a secret bet discards its card, and frees the player to make another:
    covers: [CA-78, CA-R21]
    given:
      zones:
        secret[0]: [Wyrm 3]
        hand[0]: [Colossus 2]
    steps:
      - move: [play Colossus 2, use the power of Colossus, take back the secret bet on Wyrm 3]
      - expect: ["tokens[0] == 2", 'card("Wyrm 3") in discards', can seat(0).bet_secretly]
  in the fourth round, the Daimon bets on the Unicorn in the first row, for 4 gold:
    covers: [CA-74, CA-81, CA-82, CA-R22]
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
      - expect: not can seat(0).bet_secretly
      - move: bet on Unicorn in row 1
      - expect: [seat(0).stake(Unicorn) == 4, "tokens[0] == 0"]
  the Daimon needs an unused token:
    covers: [CA-R22]
    given:
      counters:
        tokens[0]: 0
      zones:
        hand[0]: [Daimon 2]
    steps:
      - move: play Daimon 2
      - expect: active == seat(1)
