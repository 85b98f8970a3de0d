game: soulless-kingdoms
given: {phase: main}
scenarios:
  a Counter cancels an opponent's card, which still counts as played, and both are destroyed:
    covers: [SK-66, SK-67, SK-R21, SK-R24]
    given:
      zones:
        hand[0]: [Greataxe, War Mace, Foil]
        field[0, main_hand]: [Iron Sword]
        hand[1]: [Foil, Sidestep, Sabotage]
    steps:
      - legal: [equip Greataxe to main_hand, equip War Mace to main_hand, end main phase]
      - move: equip Greataxe to main_hand
      - legal: [respond with Foil, pass]
        seat: 1
      - move: [respond with Foil, pass]
      - expect:
          - card("Greataxe") in destroyed[0] and card("Iron Sword") in field
          - count(destroyed[1]) == 1 and top(destroyed[1]).name == "Foil"
      - {refused: equip War Mace to main_hand, by: one-of-each-type}
  a Counter answers a Counter, and nobody plays a second in one turn:
    covers: [SK-66, SK-R22, SK-R23]
    given:
      rolls: [2, 3]
      zones:
        hand[0]: [Lightning Bolt, Foil]
        hand[1]: [Foil, Foil]
    steps:
      - move: [play Lightning Bolt, target seat 1]
      - {move: respond with Foil, seat: 1}
      - {move: respond with Foil, seat: 0}
      - expect: hp[1] == 45 and count(destroyed[0]) == 2 and count(destroyed[1]) == 1
      - {legal: [end main phase], seat: 0}
  three Counters in a chain resolve newest first:
    covers: [SK-R22]
    players: 3
    given:
      zones:
        hand[0]: [Keen Edge, Foil]
        hand[1]: [Foil]
        hand[2]: [Foil]
    steps:
      - move: play Keen Edge
      - {move: respond with Foil, seat: 1}
      - {move: pass, seat: 2}
      - {move: respond with Foil, seat: 0}
      - {move: respond with Foil, seat: 2}
      - expect: card("Keen Edge") in destroyed[0] and count(announced) == 0
  a player is asked whether or not they hold a Counter:
    given:
      zones: {"hand[0]": [Keen Edge], "hand[1]": [Dagger]}
    steps:
      - move: play Keen Edge
      - {legal: [pass], seat: 1}
      - move: pass
      - expect: card("Keen Edge") in field
  a buff can be cancelled:
    given:
      zones: {"hand[0]": [Viper Blade], "field[0, main_hand]": [Iron Sword], "hand[1]": [Foil]}
    steps:
      - move: [buff Iron Sword with Viper Blade, respond with Foil]
      - expect: card("Viper Blade") in destroyed[0] and count(card("Iron Sword").buffs) == 0
  a cancelled effect stays paid for:
    covers: [SK-R22]
    given:
      zones:
        field[0, items]: [{name: Storm Lantern, charges: 2}]
        hand[1]: [Foil, Sabotage]
    steps:
      - move: [use Storm Lantern, target seat 1]
      - legal: [respond with Sabotage, pass]
      - move: respond with Sabotage
      - expect: hp[1] == 50 and card("Storm Lantern").charges == 0 and card("Storm Lantern") in field
  a Counter weakens the one attack that it answers:
    covers: [SK-R22]
    given:
      phase: battle
      rolls: [6, 4]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Dagger]
        hand[1]: [Foil, Sidestep]
    steps:
      - move: [attack seat 1 with Iron Sword, attack seat 1 with Dagger]
      - legal: [respond with Sidestep, pass]
      - move: respond with Sidestep
      - expect: hp[1] == 50 - 2 - 4
