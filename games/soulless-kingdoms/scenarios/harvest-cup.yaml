game: soulless-kingdoms
with: [harvest-cup]
scope: {stage: final}
scenarios:
  the final wears down a leader at the start of their turn, and everyone at its end:
    given:
      phase: turn
      counters: {"hp[1]": 29}
    steps:
      - expect: hp[0] == 39
      - move: [end main phase, end turn]
      - expect: hp[0] == 38 and hp[1] == 29
  a player who falls at the end of their turn takes their End of Turn effects with them:
    players: 3
    given:
      phase: second
      counters: {"hp[0]": 1, "hp[1]": 20, "hp[2]": 20}
      zones: {"field[0, talents]": [Creeping Blight]}
    steps:
      - move: end turn
      - expect: players == [seat(1), seat(2)] and hp[1] == 20 and hp[2] == 20
  no hit deals more than 12, whatever the cards add:
    given:
      phase: battle
      rolls: [12]
      zones: {"field[0, main_hand]": [Greataxe], "field[0, talents]": [Keen Edge]}
    steps:
      - move: attack seat 1 with Greataxe
      - expect: hp[1] == 28
  Shields block one point better:
    given:
      phase: battle
      rolls: [5]
      zones: {"field[0, main_hand]": [Iron Sword], "field[1, off_hand]": [Round Shield]}
    steps:
      - move: [attack seat 1 with Iron Sword, block Iron Sword with Round Shield]
      - expect: hp[1] == 40
  a Shield gains one point in play, and none in the hand:
    given:
      phase: main
      zones: {"field[0, off_hand]": [Round Shield], "hand[0]": [Round Shield]}
    steps:
      - expect: first(field[0, off_hand]).block_strength == 5 and first(hand[0]).block_strength == 4
  Recharge fetches a destroyed card, and Razor Disc cuts twice and draws:
    given:
      phase: main
      rolls: [2, 3]
      zones:
        hand[0]: [Recharge, Dagger]
        destroyed[0]: [Shatter]
        field[0, main_hand]: [Razor Disc]
    steps:
      - move: [play Recharge, target Shatter, discard Dagger]
      - expect: card("Shatter") in hand[0] and count(hand[0]) == 1
      - move: [end main phase, attack seat 1 with Razor Disc]
      - expect: hp[1] == 35 and count(hand[0]) == 2
  Sabotage cancels even an attack, which still turns its Weapon and spends a buff:
    given:
      phase: battle
      zones:
        field[0, main_hand]: [{name: Iron Sword, buffs: [Viper Blade]}]
        field[1, off_hand]: [Round Shield]
        hand[1]: [Sabotage]
    steps:
      - move: [attack seat 1 with Iron Sword, respond with Sabotage]
      - expect:
          - during second and hp[1] == 38
          - card("Iron Sword").sideways and card("Viper Blade") in destroyed[0]
  a deck holds two Creeping Blights at most:
    steps:
      - deck: ../decks/stormcaller.txt
      - deck: {Creeping Blight: 3}
        by: [deck-minimum, limit]
