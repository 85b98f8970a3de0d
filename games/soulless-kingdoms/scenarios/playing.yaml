game: soulless-kingdoms
given: {phase: main}
scenarios:
  one card of each type can be played in the Main phase, and all but the Action stay on the field:
    covers: [SK-34, SK-51, SK-52]
    given:
      rolls: [2]
      zones:
        hand[0]: [Rockfall, Keen Edge, Chain Mail, Foil, Storm Lantern, Iron Skin, Round Shield, Iron Sword]
    steps:
      - expect: count(Type) == 8 and count(distinct(c in hand[0] by c.type)) == 8
      - legal: [play Rockfall, play Keen Edge, play Storm Lantern, play Iron Skin, equip Chain Mail to body,
                equip Round Shield to off_hand, equip Iron Sword to main_hand, end main phase]
      - move: [play Rockfall, play Keen Edge, play Storm Lantern, play Iron Skin, equip Chain Mail to body,
               equip Round Shield to off_hand, equip Iron Sword to main_hand]
      - move: [end main phase, end attacks, end turn]
      - expect:
          - hp[0] == 48 and hp[1] == 48
          - count(field[0]) == 6 and card("Rockfall") in destroyed[0]
          - attack_damage(card("Iron Sword"), 1) == 3
  every type that stays on the field can be played in the Main phase and in the Second:
    covers: [SK-54, SK-58, SK-61, SK-68, SK-73, SK-81]
    given:
      rolls: [1, 1]
      zones:
        hand[0]: [Keen Edge, Chain Mail, Cooling Salve, Iron Skin, Round Shield, Iron Sword,
                  Scouting, Padded Coat, Whetstone, Field Medic, Tower Shield, Dagger]
        deck[0]: []
        deck[1]: []
    steps:
      - move: [play Keen Edge, play Cooling Salve, play Iron Skin, equip Chain Mail to body,
               equip Round Shield to off_hand, equip Iron Sword to main_hand, use Cooling Salve]
      - move: [end main phase, attack seat 1 with Iron Sword]
      - expect: count(field[0]) == 5 and hp[1] == 50 - (1 + 2)
      - move: [end turn, end main phase, end turn, end main phase, end attacks]
      - move: [play Scouting, play Whetstone, play Field Medic, equip Padded Coat to body,
               equip Tower Shield to off_hand, equip Dagger to main_hand, use Whetstone]
      - expect: during second and count(hand[0]) == 0 and count(field[0]) == 7
  an Action cannot be played in the Second phase, though other types can:
    covers: [SK-R20]
    given:
      phase: second
      zones:
        hand[0]: [Rockfall, Keen Edge, Chain Mail, Cooling Salve, Iron Skin, Round Shield, Iron Sword]
    steps:
      - refused: play Rockfall
        by: actions-in-main
      - move: [play Keen Edge, play Cooling Salve, play Iron Skin, equip Chain Mail to body,
               equip Round Shield to off_hand, equip Iron Sword to main_hand]
      - expect: count(field[0]) == 6
      - move: use Cooling Salve
  a type that was played stays used up through the Second phase, and is free again next turn:
    covers: [SK-35, SK-36]
    given:
      zones:
        hand[0]: [Keen Edge, War Cry, Whetstone, Storm Lantern, Chain Mail, Padded Coat, Viper Blade]
        field[0, body]: [Bone Plate]
        field[0, main_hand]: [{name: Iron Sword, sideways: true}]
        deck[1]: []
    steps:
      - move: [play Keen Edge, play Whetstone, buff Bone Plate with Chain Mail]
      - {refused: play War Cry, by: one-of-each-type}
      - {refused: play Storm Lantern, by: one-of-each-type}
      - {refused: equip Padded Coat to body, by: one-of-each-type}
      - {refused: buff Bone Plate with Padded Coat, by: one-of-each-type}
      - move: end main phase
      - {refused: play War Cry, by: one-of-each-type}
      - move: buff Iron Sword with Viper Blade
      - move: [end turn, end main phase, end turn, play War Cry]
  buffs and cancelled cards count as plays, Items are one type, and Abilities and Masteries are two:
    covers: [SK-R21]
    given:
      zones:
        hand[0]: [Keen Edge, War Cry, Iron Skin, Whetstone, Storm Lantern, Chain Mail, Padded Coat]
        field[0, body]: [Bone Plate]
        hand[1]: [Foil]
    steps:
      - move: [play Keen Edge, respond with Foil, pass, play Whetstone, buff Bone Plate with Chain Mail, end main phase]
      - legal: [play Iron Skin, use Whetstone, end turn]
  a fifth Ability or Mastery fits, and a sixth drops one of its player's choice:
    covers: [SK-56, SK-57, SK-R25]
    given:
      zones:
        hand[0]: [Scouting, Last Stand]
        field[0, talents]: [Keen Edge, War Cry, Iron Skin, Field Medic]
    steps:
      - move: [play Scouting, play Last Stand]
      - legal: [replace Keen Edge, replace War Cry, replace Iron Skin, replace Field Medic, replace Scouting]
      - move: replace War Cry
      - expect: count(field[0, talents]) == 5 and card("War Cry") in ground[0]
  a replaced Mastery goes to the ground pile:
    covers: [SK-60]
    given:
      zones:
        hand[0]: [Scouting]
        field[0, talents]: [Keen Edge, War Cry, Iron Skin, Field Medic, Last Stand]
    steps:
      - move: [play Scouting, replace Iron Skin]
      - expect: card("Iron Skin") in ground[0] and card("Scouting") in field[0]
  replaced Weapons, Shields and Armor go to the ground pile:
    covers: [SK-63, SK-75]
    given:
      zones:
        hand[0]: [Viper Blade, Tower Shield, Padded Coat]
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Round Shield]
        field[0, body]: [Chain Mail]
    steps:
      - move: equip Viper Blade to main_hand
      - expect: count(ground[0]) == 1 and card("Iron Sword") in ground[0]
      - move: [equip Tower Shield to off_hand, equip Padded Coat to body]
      - expect: count(field[0]) == 3 and card("Round Shield") in ground[0] and card("Chain Mail") in ground[0]
  a One-handed Weapon goes only in the main hand:
    covers: [SK-87]
    given:
      zones: {"hand[0]": [Iron Sword]}
    steps:
      - refused: equip Iron Sword to off_hand
        by: main-hand-only
      - move: equip Iron Sword to main_hand
      - expect: card("Iron Sword") in field[0, main_hand]
  a Two-handed Weapon empties both hands, and is replaced when either is filled:
    covers: [SK-86, SK-88, SK-R34]
    given:
      zones:
        hand[0]: [Greataxe, Tower Shield, Ember Bow, Javelin]
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Round Shield]
        deck[0]: []
        deck[1]: []
    steps:
      - expect: all(c in catalogue where c.type != Weapon or c.grip in [One_handed, Two_handed])
      - move: equip Greataxe to main_hand
      - expect: count(field[0]) == 1 and count(ground[0]) == 2
      - move: equip Tower Shield to off_hand
      - expect: count(field[0]) == 1 and card("Greataxe") in ground[0]
      - legal: [end main phase]
      - move: [end main phase, end turn, end main phase, end turn, pick up Iron Sword, equip Ember Bow to main_hand]
      - move: [end main phase, end attacks, end turn, end main phase, end turn, pick up Tower Shield]
      - move: [equip Javelin to main_hand, equip Tower Shield to off_hand]
      - expect: card("Ember Bow") in ground[0] and count(field[0]) == 2
  a player wears one Armor, and holds one Shield in a hand that no Weapon can share:
    covers: [SK-R33]
    given:
      zones:
        hand[0]: [Tower Shield, Padded Coat, Dagger, Greataxe, Spiked Shield]
        field[0, off_hand]: [Round Shield]
        field[0, body]: [Chain Mail]
        deck[0]: []
        deck[1]: []
    steps:
      - {refused: equip Tower Shield to main_hand, by: equip}
      - move: [equip Tower Shield to off_hand, equip Padded Coat to body, equip Dagger to off_hand]
      - expect: field[0] - [card("Dagger"), card("Padded Coat")] == []
      - move: [end main phase, end attacks, end turn, end main phase, end turn, pick up Chain Mail]
      - move: [equip Spiked Shield to off_hand, equip Greataxe to main_hand]
      - expect: field[0] - [card("Greataxe"), card("Padded Coat")] == []
  a Light Weapon may go in either hand, and in the off hand it replaces a Shield:
    covers: [SK-116, SK-R35]
    given:
      zones:
        hand[0]: [Dagger, Greataxe]
        field[0, off_hand]: [Round Shield]
    steps:
      - expect: all(c in catalogue where not c.has("Light Weapon") or c.grip == One_handed)
      - legal: [equip Dagger to main_hand, equip Dagger to off_hand, equip Greataxe to main_hand, end main phase]
      - move: equip Dagger to off_hand
      - expect: card("Dagger") in field[0, off_hand] and card("Round Shield") in ground[0]
  Items have no limit on the field:
    covers: [SK-69]
    given:
      zones:
        hand[0]: [Cooling Salve]
        field[0, items]: [Whetstone, Whetstone, Whetstone, Soul Jar, Soul Jar, Soul Jar, Storm Lantern, Storm Lantern]
    steps:
      - move: play Cooling Salve
      - expect: count(field[0, items]) == 9 and during main
  a Consumable Item is destroyed by its use, and an ordinary one stays:
    covers: [SK-70, SK-R26]
    given:
      counters: {"burning[0]": 4, "poison[0]": 2}
      zones:
        hand[0]: [Cooling Salve, Soul Jar]
        field[0, items]: [{name: Storm Lantern, charges: 2}]
    steps:
      - expect: can play(card("Soul Jar"))
      - move: play Cooling Salve
      - expect: card("Cooling Salve") in field and poison[0] == 2
      - move: [use Cooling Salve, use Storm Lantern, target seat 1]
      - expect:
          - burning[0] == 0 and poison[0] == 0
          - card("Cooling Salve") in destroyed[0] and card("Storm Lantern") in field
      - move: [end main phase, end turn, end main phase, end turn, play Soul Jar, pass]
      - expect: card("Soul Jar") in field
  a bracketed number is paid from the card's own charges, once in a turn, in Main or Second:
    covers: [SK-121, SK-R27, SK-R28]
    given:
      rolls: [3]
      zones:
        field[0, items]: [{name: Storm Lantern, charges: 5}, {name: Whetstone, charges: 5}]
        field[0, main_hand]: [Dagger]
        deck[1]: []
    steps:
      - move: [use Storm Lantern, target seat 1]
      - expect: hp[1] == 47 and card("Storm Lantern").charges == 3
      - {refused: use Storm Lantern, by: one-use-a-turn}
      - move: [end main phase, end attacks]
      - {refused: use Storm Lantern, by: one-use-a-turn}
      - move: end turn
      - legal: [end main phase]
      - move: [end main phase, end turn, end main phase]
      - {refused: use Storm Lantern, by: use-in-main-or-second}
      - move: [end attacks, use Storm Lantern, target seat 1]
      - expect: card("Storm Lantern").charges == 3 + 1 - 2 and card("Whetstone").charges == 5
      - do: drop(card("Storm Lantern"))
      - expect: card("Storm Lantern").charges == 0
  an effect cannot be used without enough charges on its own card:
    given:
      zones:
        field[0, items]: [{name: Storm Lantern, charges: 1}, {name: Whetstone, charges: 5}, Soul Jar]
    steps:
      - legal: [use Whetstone, end main phase]
  a bracketed x is as many charges as the player chooses:
    covers: [SK-122, SK-R29]
    given:
      counters: {"hp[0]": 40}
      zones:
        field[0, items]: [{name: Soul Jar, charges: 3}]
    steps:
      - move: use Soul Jar
      - legal: [spend 1, spend 2, spend 3]
      - move: spend 2
      - expect: hp[0] == 42 and card("Soul Jar").charges == 1
  card text can roll each of the five dice:
    covers: [SK-R30]
    with: [fixtures/interference.yaml]
    given:
      rolls: [4, 6, 8, 10, 12]
      zones: {"field[0, items]": [Rousing Horn]}
    steps:
      - move: use Rousing Horn
      - expect: hp[1] == 10
  equipment means Weapons, Shields, Armor and Items, and a dropped card goes to its owner's ground pile:
    covers: [SK-120, SK-123]
    given:
      zones:
        hand[0]: [Disarm]
        field[0, body]: [Chain Mail]
        field[1, main_hand]: [Dagger]
        field[1, off_hand]: [Wicker Shield]
        field[1, body]: [Bone Plate]
        field[1, items]: [Soul Jar]
        field[1, talents]: [Scouting, Last Stand]
    steps:
      - move: play Disarm
      - legal: [target Dagger, target Wicker Shield, target Bone Plate, target Soul Jar]
      - move: target Dagger
      - expect: card("Dagger") in ground[1]
  a destroyed card goes to its owner's destroyed pile:
    covers: [SK-124]
    given:
      zones: {"hand[0]": [Shatter], "field[1, body]": [Bone Plate]}
    steps:
      - move: [play Shatter, target Bone Plate]
      - expect: card("Bone Plate") in destroyed[1]
  a card goes to its owner's pile whoever holds it, and cannot be picked up once destroyed:
    covers: [SK-R31]
    given:
      zones:
        hand[0]: [Shatter]
        field[1, body]: [{name: Bone Plate, owner: 0}]
        field[1, main_hand]: [{name: Dagger, owner: 0}]
    steps:
      - move: [play Shatter, target Bone Plate]
      - do: drop(card("Dagger"))
      - expect: card("Bone Plate") in destroyed[0] and card("Dagger") in ground[0]
      - move: [end main phase, end turn, end main phase, end turn]
      - legal: [draw, pick up Dagger]
  an Action with nothing to target cannot be played:
    given:
      zones: {"hand[0]": [Shatter]}
    steps:
      - {refused: play Shatter, by: play}
