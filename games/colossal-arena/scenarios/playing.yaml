game: colossal-arena
players: 3
given:
  phase: playing
  active: 0
  counters: {opener: 0}
  zones:
    arena: [Amazon, Colossus, Cyclops, Magus, Titan, Troll, Unicorn, Wyrm]
    deck: [Titan 0, Titan 1, Titan 2, Titan 3, Titan 4, Titan 5, Titan 6, Titan 7, Titan 8, Titan 9, Titan 10,
           Colossus 0, Colossus 1, Colossus 2, Colossus 3, Colossus 4, Colossus 5, Colossus 6, Colossus 7, Colossus 8, Colossus 9, Colossus 10]
scenarios:
  a combat card covers its creature's pile, even a stronger card, which is then out of sight:
    covers: [CA-15, CA-17, CA-44]
    given:
      zones:
        pile[1, Wyrm]: [Wyrm 9]
        hand[0]: [Wyrm 2]
    steps:
      - {refused: pass, by: play-if-you-can}
      - move: play Wyrm 2
      - expect: [Wyrm.combat_value == 2, "count(pile[1, Wyrm]) == 2"]
      - {seat: 1, sees: [Wyrm 2], hidden: [Wyrm 9]}
      - do: |
          current_row = 2
          seat(1).play(card("Wyrm 7"))
      - expect: [Wyrm.combat_value == 7, "count(pile[1, Wyrm]) == 2", "count(pile[2, Wyrm]) == 1"]
  a playable card of any kind must be played:
    covers: [CA-43]
    given:
      zones:
        hand[0]: [Wyrm 2]
    steps:
      - {refused: pass, by: play-if-you-can}
      - do: |
          move hand[0] to discards
          move card("Spectator 2") to hand[0]
      - {refused: pass, by: play-if-you-can}
      - {refused: play Spectator 2, by: play}
      - expect: not can seat(0).play
      - do: |
          move hand[0] to discards
          move card("Magister") to hand[0]
      - legal: [play Magister]
  no card is played on an eliminated creature:
    covers: [CA-45, CA-46]
    given:
      counters: {current_row: 2}
      zones:
        arena: [Amazon, Colossus, Magus, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops]
        hand[0]: [Cyclops 2, Spectator 7]
    steps:
      - {refused: play Cyclops 2, by: no-combat-for-the-fallen}
      - {refused: play Spectator 7 on Cyclops, by: spectators-join-the-living}
      - {refused: pass, by: play-if-you-can}
      - move: play Spectator 7 on Troll
      - expect: Troll.combat_value == 7
  a backer may use the power or decline it:
    covers: [CA-71]
    given:
      counters:
        slot[1, Amazon]: 0
      zones:
        hand[0]: [Amazon 2, Wyrm 0, Wyrm 1, Wyrm 2, Wyrm 3, Wyrm 4, Wyrm 5, Wyrm 6]
    steps:
      - move: play Amazon 2
      - {seat: 0, legal: [use the power of Amazon, decline]}
      - move: decline
      - expect: count(hand[0]) == 8
      - do: |
          move card("Amazon 3") to hand[0]
          playing(seat(0))
      - move: [play Amazon 3, use the power of Amazon]
      - expect: count(hand[0]) == 11
  nobody gets the power when another player plays the card:
    covers: [CA-72]
    given:
      counters:
        slot[1, Amazon]: 2
      zones:
        hand[0]: [Amazon 2]
    steps:
      - move: play Amazon 2
      - expect: active == seat(1)
  a backer's spectator gives no power:
    covers: [CA-47]
    given:
      counters:
        slot[1, Amazon]: 0
      zones:
        hand[0]: [Spectator 9]
    steps:
      - move: play Spectator 9 on Amazon
      - expect: active == seat(1)
  a spectator on the Magus costs its backer the power on the next card:
    covers: [CA-48, CA-49]
    given:
      counters:
        slot[1, Magus]: 1
      zones:
        pile[1, Magus]: [Magus 5]
        hand[0]: [Spectator 1]
        hand[1]: [Magus 8]
    steps:
      - move: [play Spectator 1 on Magus, no bet, play Magus 8]
      - expect: [active == seat(2), Magus.combat_value == 8]
  a spectator that is already covered blocks nothing:
    covers: [CA-R18]
    given:
      counters:
        slot[1, Magus]: 0
      zones:
        pile[1, Magus]: [Spectator 1, Magus 5]
        hand[0]: [Magus 8]
    steps:
      - move: play Magus 8
      - legal: [use the power of Magus, decline]
  the Magister turns up every secret bet on one living creature:
    covers: [CA-50, CA-51, CA-R15]
    given:
      counters:
        current_row: 2
        slot[1, Wyrm]: 2
        slot[2, Wyrm]: 1
      zones:
        arena: [Amazon, Colossus, Magus, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops]
        hand[0]: [Magister]
        secret[0]: [Wyrm 1]
        secret[1]: [Wyrm 2]
        secret[2]: [Troll 3]
    steps:
      - expect: Wyrm.backer == seat(2)
      - move: play Magister
      - expect: card("Magister") not in discards
      - legal: [name Amazon, name Colossus, name Magus, name Titan, name Troll, name Unicorn, name Wyrm]
      - move: name Wyrm
      - expect: [Wyrm.backer == seat(1), seat(0).stake(Wyrm) == 5, 'top(discards) == card("Magister")']
      - {seat: 0, sees: [Wyrm 2], hidden: [Troll 3]}
      - {seat: 1, move: bet on Troll in row 2}
      - {seat: 1, legal: [pass]}
  a Prefect picks up a visible combat card from any row:
    covers: [CA-50, CA-52, CA-R16, CA-R17]
    given:
      counters: {current_row: 2}
      zones:
        arena: [Amazon, Colossus, Magus, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops]
        pile[1, Cyclops]: [Cyclops 0]
        pile[1, Troll]: [Troll 4, Spectator 6]
        pile[2, Wyrm]: [Wyrm 1, Wyrm 9]
        hand[0]: [Prefect]
    steps:
      - move: play Prefect
      - legal: [pick up Cyclops 0, pick up Wyrm 9, decline]
      - {seat: 1, sees: [Prefect]}
      - expect: card("Prefect") not in discards
      - move: pick up Wyrm 9
      - expect: ['card("Wyrm 9") in hand[0]', Wyrm.combat_value == 1, 'card("Prefect") in discards']
  a Prefect must be played even with nothing to pick up:
    covers: [CA-R16a]
    given:
      zones:
        hand[0]: [Prefect]
    steps:
      - legal: [play Prefect]
      - move: [play Prefect, decline]
      - expect: card("Prefect") in discards
  a player with nothing to play passes, shows their hand, and may discard:
    covers: [CA-53, CA-69]
    given:
      counters: {current_row: 2}
      zones:
        arena: [Amazon, Colossus, Magus, Titan, Troll, Unicorn, Wyrm]
        fallen: [Cyclops]
        hand[0]: [Cyclops 1, Cyclops 2]
    steps:
      - {seat: 1, hidden: [Cyclops 1, Cyclops 2]}
      - legal: [pass]
      - move: pass
      - {seat: 1, sees: [Cyclops 1, Cyclops 2]}
      - legal: [discard Cyclops 1, discard Cyclops 2, draw]
      - move: discard Cyclops 1
      - legal: [discard Cyclops 2, draw]
