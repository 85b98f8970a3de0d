game: soulless-kingdoms
given: {phase: main}
scenarios:
  a Counter cancels an opponent's card, which still counts as played, and both are destroyed:
    covers: [SK-66, SK-67, SK-R24]
    given:
      zones:
        hand[0]: [Greataxe, War Mace, Foil]
        field[0, main_hand]: [Iron Sword]
        hand[1]: [Foil, Sidestep, Sabotage]
    steps:
      - {refused: play Foil, by: play}
      - legal: [equip Greataxe to main_hand, equip War Mace to main_hand, end main phase]
      - move: equip Greataxe to main_hand
      - legal: [respond with Foil, pass]
        seat: 1
      - {refused: respond with Sidestep, by: respond}
      - move: [respond with Foil, pass]
      - expect:
          - card("Greataxe") in destroyed[0] and card("Iron Sword") in field
          - count(destroyed[1]) == 1 and top(destroyed[1]).name == "Foil"
      - {refused: equip War Mace to main_hand, by: one-of-each-type}
  a Counter answers a Counter, and nobody plays a second in one turn:
    covers: [SK-R23]
    given:
      rolls: [2, 3]
      zones:
        hand[0]: [Lightning Bolt, Foil, Foil]
        hand[1]: [Foil, Foil]
        deck[1]: [Scouting]
    steps:
      - move: [play Lightning Bolt, target seat 1]
      - {move: respond with Foil, seat: 1}
      - {move: respond with Foil, seat: 0}
      - expect: hp[1] == 45 and count(destroyed[0]) == 2 and count(destroyed[1]) == 1
      - {legal: [end main phase], seat: 0}
      - move: [end main phase, end turn, play Scouting]
      - {move: respond with Foil, seat: 0}
      - {legal: [respond with Foil, pass], seat: 1}
  three Counters in a chain resolve newest first:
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
  opponents may answer a play, a use or an attack, in turn order, and nothing else:
    covers: [SK-R22]
    players: 3
    given:
      rolls: [1, 1, 1]
      zones:
        hand[0]: [Keen Edge, Foil]
        field[0, main_hand]: [Iron Sword]
        field[0, items]: [Whetstone]
        field[0, talents]: [War Cry, Creeping Blight]
        hand[1]: [Sabotage, Sidestep, Foil]
        field[1, off_hand]: [Spiked Shield]
        hand[2]: [Foil]
        deck[1]: []
    steps:
      - move: use Whetstone
      - {legal: [respond with Sabotage, pass], seat: 1}
      - move: pass
      - {move: pass, seat: 2}
      - move: [end main phase, attack seat 1 with Iron Sword]
      - {legal: [respond with Sidestep, pass], seat: 1}
      - move: [pass, pass, block Iron Sword with Spiked Shield, play Keen Edge]
      - {move: respond with Foil, seat: 1}
      - {move: respond with Foil, seat: 2}
      - {move: [pass], seat: 0}
      - expect: card("Keen Edge") in field
      - move: end turn
      - {legal: [end main phase], seat: 1}
  a player is asked whether or not they hold a Counter:
    given:
      zones: {"hand[0]": [Keen Edge], "hand[1]": [Dagger]}
    steps:
      - move: play Keen Edge
      - {legal: [pass], seat: 1}
      - {refused: respond with Dagger, by: respond-with-counters}
      - move: pass
      - expect: card("Keen Edge") in field
  a buff can be cancelled:
    given:
      zones: {"hand[0]": [Viper Blade], "field[0, main_hand]": [Iron Sword], "hand[1]": [Foil]}
    steps:
      - move: [buff Iron Sword with Viper Blade, respond with Foil]
      - expect: card("Viper Blade") in destroyed[0] and count(card("Iron Sword").buffs) == 0
  a Counter that answers anything cannot be played on its own:
    with: [fixtures/interference.yaml]
    given:
      zones: {"hand[0]": [Backlash]}
    steps:
      - {refused: play Backlash, by: counters-in-response}
  a cancelled effect stays paid for:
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
