# Where a card and a rule conflict, the card wins. Most of these cards work from the discard pile.
game: colossal-arena
with: [fixtures/house-cards.yaml]
players: 3
given:
  phase: betting
  active: 0
  counters: {opener: 0}
  zones:
    arena: [Colossus, Daimon, Troll, Wyrm]
    deck: [Troll 0, Troll 1, Troll 2, Troll 3, Troll 4, Troll 5, Troll 6, Troll 7, Troll 8, Troll 9, Troll 10]
scenarios:
  a referee places a bet in a later row:
    given:
      zones:
        hand[0]: [Bookie]
    steps:
      - move: [no bet, play Bookie, bet on Wyrm in row 3]
      - expect: seat(0).stake(Wyrm) == 2
  lifting the one rule about later rows opens them:
    given:
      zones: {discards: [Oracle]}
    steps:
      - move: bet on Wyrm in row 2
      - expect: seat(0).stake(Wyrm) == 3
  bets that share a slot all count, and are taken back one at a time:
    given:
      counters:
        slot[1, Wyrm]: 1
      zones:
        discards: [Crowd, Refund]
    steps:
      - do: seat(0).bet(Wyrm, 1)
      - move: bet on Wyrm in row 1
      - expect: [seat(0).stake(Wyrm) == 8, seat(1).stake(Wyrm) == 4]
      - do: betting(seat(0))
      - move: take back the bet on Wyrm in row 1
      - expect: [seat(0).stake(Wyrm) == 4, seat(1).stake(Wyrm) == 4]
      - do: seat(1).take_back(Wyrm, 1)
      - expect: ["slot[1, Wyrm] == seat(0)", seat(0).stake(Wyrm) == 4, seat(1).stake(Wyrm) == 0]
  a player with no token is asked for an open bet that needs none:
    given:
      counters:
        tokens[0]: 0
      zones: {discards: [Lender]}
    steps:
      - move: bet on Wyrm in row 1
      - expect: [seat(0).gold == 4, "tokens[0] == 0"]
  a player with no token is asked for a secret bet that needs none:
    given:
      counters:
        tokens[0]: 0
      zones:
        discards: [Fence]
        hand[0]: [Wyrm 3]
    steps:
      - legal: [bet secretly with Wyrm 3, no bet]
  a secret bet on no creature pays nothing:
    given:
      zones:
        discards: [Bluffer]
        hand[0]: [Spectator 3]
    steps:
      - move: bet secretly with Spectator 3
      - do: finish
      - expect: seat(0).score == 0
  a card lets every kind of bet be taken back:
    given:
      counters:
        tokens[0]: 0
        slot[1, Wyrm]: 0
        revealed[0, Troll]: 1
      zones:
        discards: [Refund]
        secret[0]: [Daimon 3]
    steps:
      - legal: [reveal Daimon 3, take back the bet on Wyrm in row 1, take back the revealed bet on Troll,
                take back the secret bet on Daimon 3, no bet]
  a player with no token is asked to take back a bet:
    given:
      counters:
        tokens[0]: 0
        slot[1, Wyrm]: 0
      zones: {discards: [Refund]}
    steps:
      - legal: [take back the bet on Wyrm in row 1, no bet]
  one card may be played after a secret bet:
    given:
      zones:
        hand[0]: [Wyrm 3, Wyrm 4, Spectator 1, Sneak]
    steps:
      - move: bet secretly with Wyrm 3
      - legal: [play Sneak on Colossus, play Sneak on Daimon, play Sneak on Troll, play Sneak on Wyrm, pass]
      - move: play Sneak on Troll
      - expect: [Troll.combat_value == 5, active == seat(1)]
  a card gives back the whole phase after a secret bet:
    given:
      zones:
        discards: [Encore]
        hand[0]: [Wyrm 3, Wyrm 4, Sneak]
    steps:
      - move: [bet secretly with Wyrm 3, play Wyrm 4]
      - expect: active == seat(1)
  a card allows a discard before anything is eliminated:
    given:
      zones:
        discards: [Sweeper]
        hand[0]: [Wyrm 3, Wyrm 4]
    steps:
      - move: [no bet, play Wyrm 3]
      - legal: [discard Wyrm 4, draw]
  a dead card that may be played holds off a stalemate:
    with: [stalemate]
    given:
      counters: {current_row: 2}
      zones:
        fallen: [Magus]
        deck: []
        discards: [Necromancer]
        hand[0]: [Wyrm 3]
        hand[1]: [Magus 3]
    steps:
      - move: [no bet, play Wyrm 3, no bet]
      - {seat: 1, legal: [play Magus 3]}
      - expect: rows_recycled == 0
  a creature that loses ties falls wherever it stands in the row, and only one falls:
    given:
      phase: elimination
      zones:
        discards: [Grudge]
        pile[1, Colossus]: [Colossus 2]
        pile[1, Daimon]: [Daimon 8]
        pile[1, Troll]: [Spectator 2]
        pile[1, Wyrm]: [Wyrm 2]
    steps:
      - expect: eliminated == [Troll]
  a tie among the strong does not save one that a card eliminates:
    given:
      zones:
        pile[1, Daimon]: [Daimon 8]
        pile[1, Wyrm]: [Wyrm 8]
    steps:
      - do: eliminate(Wyrm)
      - expect: eliminated == [Wyrm]

  a ban on bets stops secret bets and the Daimon too:
    given:
      counters:
        slot[1, Daimon]: 0
      zones:
        discards: [Censor]
        hand[0]: [Daimon 3]
    steps:
      - legal: [no bet]
      - expect: not seat(0).has_room_to_bet
      - move: [no bet, play Daimon 3]
      - expect: active == seat(1)
  a ban on one creature leaves secret bets on the others, even where the slot is taken:
    given:
      counters:
        slot[1, Daimon]: 1
      zones:
        discards: [Boycott]
        hand[0]: [Daimon 3, Wyrm 3]
    steps:
      - {refused: bet secretly with Wyrm 3, by: a-secret-bet-is-a-bet}
      - legal: [bet on Colossus in row 1, bet on Troll in row 1, bet secretly with Daimon 3, no bet]
  a player who must bet and cannot goes on to play:
    given:
      zones:
        discards: [Tout, Censor]
        hand[0]: [Wyrm 3]
    steps:
      - legal: [play Wyrm 3]
  a ban on taking back holds for every kind of bet, and for the Colossus:
    given:
      counters:
        tokens[0]: 2
        slot[1, Colossus]: 0
        revealed[0, Troll]: 1
      zones:
        discards: [Notary]
        secret[0]: [Daimon 3]
        hand[0]: [Colossus 3]
    steps:
      - move: [no bet, play Colossus 3]
      - expect: active == seat(1)
  a ban on taking back leaves the Midsummer loser's backer with nothing to do:
    with: [midsummer-games]
    given:
      counters:
        tokens[1]: 4
        slot[1, Wyrm]: 1
      zones:
        discards: [Notary]
        pile[1, Wyrm]: [Wyrm 8]
    steps:
      - do: eliminate(Wyrm)
      - expect: ["eliminated == [Wyrm]", "tokens[1] == 4"]
  a ban on revealing stops the Magister too:
    given:
      zones:
        discards: [Gag]
        hand[0]: [Magister]
        secret[1]: [Wyrm 3]
    steps:
      - move: [no bet, play Magister, name Wyrm]
      - {seat: 0, hidden: [Wyrm 3]}
  a secret bet that is never turned up still pays:
    given:
      zones:
        discards: [Cloak]
        secret[0]: [Wyrm 3]
    steps:
      - {refused: reveal Wyrm 3, by: reveal_bet}
      - expect: seat(0).score == 0
      - do: finish
      - expect: ["count(secret[0]) == 1", seat(0).score == 5]
  a ban on playing stops spectators too, and lets their holder pass:
    given:
      phase: playing
      zones:
        discards: [Handicap]
        hand[0]: [Wyrm 9, Spectator 10]
    steps:
      - {refused: play Spectator 10 on Troll, by: a-spectator-is-played}
      - legal: [pass]
  a creature that takes no cards takes neither kind:
    given:
      phase: playing
      zones:
        discards: [Truce]
        hand[0]: [Wyrm 9, Spectator 10]
    steps:
      - legal: [play Spectator 10 on Colossus, play Spectator 10 on Daimon, play Spectator 10 on Troll]
  a player who can neither play nor pass goes on with the turn:
    given:
      zones:
        discards: [Strike]
        hand[0]: [Prefect]
    steps:
      - move: no bet
      - expect: [active == seat(1), "count(hand[0]) == 8"]
  a player who collects nothing does not win:
    given:
      counters:
        slot[1, Wyrm]: 0
        slot[2, Wyrm]: 1
      zones: {discards: [Bailiff, Cashier]}
    steps:
      - do: finish
      - expect: ["winners == [seat(1)]", "(p in seats by p.score) == [0, 3, 0]", "tokens[1] == 6"]

  holding a spectator sets off nothing that waits for a combat card:
    given:
      phase: playing
      counters:
        slot[1, Wyrm]: 1
      zones:
        discards: [Usher]
        hand[0]: [Wyrm 9, Spectator 10]
    steps:
      - move: play Wyrm 9
      - expect: tokens[1] == 6
  a spectator that shows a creature is still played as a spectator:
    given:
      phase: playing
      zones:
        hand[0]: [Mascot]
    steps:
      - legal: [play Mascot on Colossus, play Mascot on Daimon, play Mascot on Troll, play Mascot on Wyrm]
  a referee has left the hand by the time it takes effect:
    given:
      phase: playing
      zones:
        hand[0]: [Herald, Wyrm 3]
    steps:
      - move: play Herald
      - legal: [play Wyrm 3]
  a creature's text works only while it is in the arena:
    given:
      zones:
        arena: [Colossus, Phoenix, Troll, Wyrm, Magus]
    steps:
      - do: |
          card("Phoenix").controller = seat(2)
          eliminate(Wyrm) despite a-tie-spares-the-weakest
      - expect: count(hand[2]) == 1
      - do: eliminate(Daimon) despite a-tie-spares-the-weakest
      - do: eliminate(Troll) despite a-tie-spares-the-weakest
      - expect: count(hand[2]) == 1
