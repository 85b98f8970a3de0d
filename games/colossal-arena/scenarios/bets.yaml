game: colossal-arena
players: 3
given:
  phase: betting
  active: 0
  counters: {opener: 0}
  zones:
    arena: [Amazon, Colossus, Cyclops, Magus, Titan, Troll, Unicorn, Wyrm]
    deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5, Titan 6, Titan 7, Titan 8, Titan 9, Titan 10,
           Colossus 0, Colossus 1, Colossus 2, Colossus 3, Colossus 4, Colossus 5, Colossus 6, Colossus 7, Colossus 8, Colossus 9, Colossus 10]
scenarios:
  a player bets openly, bets secretly or does nothing, and only one of them:
    covers: [CA-29, CA-18]
    given:
      zones:
        hand[0]: [Wyrm 3, Prefect]
    steps:
      - legal: [bet on Amazon in row 1, bet on Colossus in row 1, bet on Cyclops in row 1, bet on Magus in row 1,
                bet on Titan in row 1, bet on Troll in row 1, bet on Unicorn in row 1, bet on Wyrm in row 1,
                bet secretly with Wyrm 3, no bet]
      - move: bet on Troll in row 1
      - expect: ["slot[1, Troll] == seat(0)", "tokens[0] == 4", seat(0).gold == 4]
      - legal: [play Wyrm 3, play Prefect]
  each of the four choices uses up the first phase:
    covers: [CA-28, CA-R10]
    players: 4
    settings: {hand_size: 2}
    given:
      zones:
        hand[0]: [Wyrm 0]
        hand[1]: [Troll 1]
        secret[1]: [Troll 2]
        hand[2]: [Magus 1]
        hand[3]: [Amazon 1, Amazon 2]
    steps:
      - move: no bet
      - {seat: 0, legal: [play Wyrm 0]}
      - move: [play Wyrm 0, reveal Troll 2]
      - {seat: 1, legal: [play Troll 1]}
      - move: [play Troll 1, bet on Troll in row 1]
      - {seat: 2, legal: [play Magus 1]}
      - move: [play Magus 1, bet secretly with Amazon 1]
      - expect: active == seat(0)
  a bet in the second round is worth 3, and goes on a living creature in that row:
    covers: [CA-19, CA-29, CA-30]
    given:
      counters: {current_row: 2}
      zones:
        arena: [Amazon, Colossus, Magus, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops]
    steps:
      - {refused: bet on Cyclops in row 2, by: bet-on-the-living}
      - {refused: bet on Gorgon in row 2, by: bet-on-the-living}
      - {refused: bet on Wyrm in row 1, by: bet-in-the-current-row}
      - {refused: bet on Wyrm in row 3, by: no-bets-ahead}
      - do: seat(0).bet(Wyrm, 3) despite bet-in-the-current-row
      - expect: slot[3, Wyrm] == none
      - move: bet on Wyrm in row 2
      - expect: ["slot[2, Wyrm] == seat(0)", "tokens[0] == 4", seat(0).gold == 3]
  a bet in the third round is worth 2:
    covers: [CA-20]
    given:
      counters: {current_row: 3}
      zones:
        arena: [Amazon, Colossus, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops, Magus]
    steps:
      - move: bet on Wyrm in row 3
      - expect: seat(0).gold == 2
  a bet in the fourth round is worth 1:
    covers: [CA-21]
    given:
      counters: {current_row: 4}
      zones:
        arena: [Amazon, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops, Magus, Colossus]
    steps:
      - move: bet on Wyrm in row 4
      - expect: seat(0).gold == 1
  a bet in the fifth round is worth nothing, but backs a creature that has no other:
    covers: [CA-22, CA-R11]
    given:
      counters: {current_row: 5}
      zones:
        arena: [Amazon, Troll, Unicorn, Wyrm]
        fallen: [Cyclops, Magus, Colossus, Titan]
    steps:
      - expect: Wyrm.backer == none
      - move: bet on Wyrm in row 5
      - expect: ["slot[5, Wyrm] == seat(0)", seat(0).gold == 0, Wyrm.backer == seat(0)]
  a bet on the Cyclops closes it for the round:
    covers: [CA-31]
    given:
      zones:
        hand[0]: [Wyrm 3]
    steps:
      - move: [bet on Cyclops in row 1, play Wyrm 3]
      - {seat: 1, refused: bet on Cyclops in row 1, by: one-bet-a-slot}
      - do: eliminate(Magus) despite a-tie-spares-the-weakest
      - move: bet on Cyclops in row 2
      - expect: count(Cyclops.bettors) == 2
  bets on the Wyrm in the first two rounds make 7, which backs it until a rival has 7:
    covers: [CA-24, CA-25, CA-27]
    given:
      counters:
        current_row: 3
        slot[1, Wyrm]: 1
        slot[2, Wyrm]: 1
        revealed[0, Wyrm]: 1
      zones:
        arena: [Amazon, Colossus, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops, Magus]
    steps:
      - expect: [seat(1).stake(Wyrm) == 7, Wyrm.backer == seat(1)]
      - move: bet on Wyrm in row 3
      - expect: [seat(0).stake(Wyrm) == 7, Wyrm.backer == none]
  a player with all five tokens out cannot bet:
    covers: [CA-32]
    given:
      counters:
        tokens[0]: 0
      zones:
        secret[0]: [Wyrm 3]
    steps:
      - {refused: bet on Troll in row 1, by: bets-need-a-token}
      - legal: [reveal Wyrm 3, no bet]
      - do: move card("Wyrm 3") to hand[0]
      - {refused: bet secretly with Wyrm 3, by: bets-need-a-token}
  a player with nothing to place or reveal starts by playing a card:
    given:
      counters:
        tokens[0]: 0
      zones:
        hand[0]: [Wyrm 3]
    steps:
      - legal: [play Wyrm 3]
  a token cannot be taken back:
    covers: [CA-33]
    given:
      counters:
        tokens[0]: 4
        slot[1, Wyrm]: 0
        revealed[0, Troll]: 1
      zones:
        secret[0]: [Magus 3]
    steps:
      - {refused: take back the bet on Wyrm in row 1, by: bets-are-final}
      - {refused: take back the revealed bet on Troll, by: bets-are-final}
      - {refused: take back the secret bet on Magus 3, by: bets-are-final}
      - do: seat(0).take_back(Wyrm, 1)
      - expect: ["slot[1, Wyrm] == seat(0)", "tokens[0] == 4"]
  the Magus 3 laid face down is a secret bet on the Magus, and no card is played:
    covers: [CA-34, CA-35, CA-38, CA-26]
    given:
      zones:
        hand[0]: [Magus 3, Wyrm 5, Spectator 4, Prefect]
    steps:
      - {refused: bet secretly with Prefect, by: secret-bet-needs-a-combat-card}
      - {refused: bet secretly with Spectator 4, by: secret-bet-needs-a-combat-card}
      - move: bet secretly with Magus 3
      - {seat: 0, sees: [Magus 3, Wyrm 5]}
      - {seat: 1, hidden: [Magus 3, Wyrm 5]}
      - expect:
          - active == seat(1) and count(pile) == 0
          - tokens[0] == 4 and count(hand[0]) == 8
          - Magus.backer == none
      - do: finish
      - expect: [seat(0).stake(Magus) == 5, Magus.backer == seat(0)]
  a turn with a secret bet still draws, and still eliminates:
    covers: [CA-R13]
    given:
      zones:
        arena: [Magus, Troll, Wyrm]
        pile[1, Magus]: [Magus 1]
        pile[1, Troll]: [Troll 2]
        pile[1, Wyrm]: [Wyrm 3]
        hand[0]: [Wyrm 5]
    steps:
      - move: bet secretly with Wyrm 5
      - expect: ["count(hand[0]) == 8", "eliminated == [Magus]"]
  a card that everyone saw enter a hand still makes a secret bet:
    given:
      zones:
        hand[0]: [Magus 3, Wyrm 5]
    steps:
      - do: reveal hand[0]
      - move: bet secretly with Magus 3
      - {seat: 1, hidden: [Magus 3, Wyrm 5]}
  a secret bet is made once, whether or not it is still hidden:
    covers: [CA-36]
    given:
      zones:
        hand[0]: [Wyrm 5]
        secret[0]: [Magus 3]
    steps:
      - {refused: bet secretly with Wyrm 5, by: one-secret-bet}
      - do: expose(seat(0), card("Magus 3"))
      - {refused: bet secretly with Wyrm 5, by: one-secret-bet}
  no secret bet is made after the first elimination:
    covers: [CA-37]
    given:
      counters: {current_row: 2}
      zones:
        arena: [Amazon, Colossus, Magus, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops]
        hand[0]: [Wyrm 5]
    steps:
      - {refused: bet secretly with Wyrm 5, by: secret-bets-come-first}
  secret bets share a creature with each other and with an open bet:
    covers: [CA-39]
    given:
      zones:
        hand[0]: [Wyrm 5]
        hand[1]: [Wyrm 6]
    steps:
      - move: [bet secretly with Wyrm 5, bet secretly with Wyrm 6, bet on Wyrm in row 1]
      - expect: [count(secret) == 2, Wyrm.backer == seat(2)]
  revealing a secret bet takes over the creature, in time for this turn's card:
    covers: [CA-26, CA-40, CA-41, CA-42, CA-R12]
    given:
      counters:
        slot[1, Amazon]: 1
      zones:
        hand[0]: [Amazon 9]
        secret[0]: [Amazon 3]
    steps:
      - expect: Amazon.backer == seat(1)
      - move: reveal Amazon 3
      - {seat: 2, sees: [Amazon 3]}
      - expect:
          - card("Amazon 3") in discards
          - seat(0).stake(Amazon) == 5 and Amazon.backer == seat(0)
          - slot[1, Amazon] == seat(1) and revealed[0, Amazon] == 1
      - legal: [play Amazon 9]
      - move: play Amazon 9
      - legal: [use the power of Amazon, decline]
  a secret bet on an eliminated creature stays hidden, and may still be revealed:
    covers: [CA-R14]
    given:
      counters: {current_row: 2}
      zones:
        arena: [Amazon, Colossus, Magus, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops]
        secret[0]: [Cyclops 3]
    steps:
      - {seat: 1, hidden: [Cyclops 3]}
      - move: reveal Cyclops 3
      - expect: [seat(0).stake(Cyclops) == 5, seat(0).gold == 0]
