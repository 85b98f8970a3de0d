game: soulless-kingdoms
given: {phase: main}
scenarios:
  one card of each type can be played in the Main phase, and all but the Action stay on the field:
    covers: [SK-34, SK-51, SK-52, SK-53, SK-54, SK-55, SK-58, SK-59, SK-61, SK-62, SK-68, SK-71, SK-73, SK-74, SK-81, SK-82]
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
  every type that stays on the field can be played in the Second phase, but an Action cannot:
    covers: [SK-36, SK-54, SK-58, SK-61, SK-68, SK-73, SK-81, SK-R20]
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
    covers: [SK-35, SK-36, SK-R21]
    given:
      zones:
        hand[0]: [Keen Edge, War Cry, Whetstone, Storm Lantern, Chain Mail, Padded Coat]
        field[0, body]: [Bone Plate]
    steps:
      - move: [play Keen Edge, play Whetstone, buff Bone Plate with Chain Mail]
      - {refused: play War Cry, by: one-of-each-type}
      - {refused: play Storm Lantern, by: one-of-each-type}
      - {refused: equip Padded Coat to body, by: one-of-each-type}
      - {refused: buff Bone Plate with Padded Coat, by: one-of-each-type}
      - move: end main phase
      - {refused: play War Cry, by: one-of-each-type}
      - move: [end turn, end main phase, end turn, play War Cry]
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
    covers: [SK-63, SK-75, SK-83, SK-R33, SK-R34, SK-R47]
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
    covers: [SK-86, SK-87]
    given:
      zones: {"hand[0]": [Iron Sword]}
    steps:
      - refused: equip Iron Sword to off_hand
        by: main-hand-only
  a Two-handed Weapon empties both hands, and is replaced when either is filled:
    covers: [SK-86, SK-88, SK-R34]
    given:
      zones:
        hand[0]: [Greataxe, Tower Shield]
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Round Shield]
    steps:
      - move: equip Greataxe to main_hand
      - expect: count(field[0]) == 1 and count(ground[0]) == 2
      - move: equip Tower Shield to off_hand
      - expect: count(field[0]) == 1 and card("Greataxe") in ground[0]
  a Light Weapon may go in either hand, and in the off hand it replaces a Shield:
    covers: [SK-116, SK-R33, SK-R35, SK-R32]
    given:
      zones:
        hand[0]: [Dagger, Greataxe]
        field[0, off_hand]: [Round Shield]
    steps:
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
    covers: [SK-68, SK-70, SK-71, SK-72, SK-R26]
    given:
      counters: {"burning[0]": 4, "poison[0]": 2}
      zones:
        hand[0]: [Cooling Salve]
        field[0, items]: [{name: Storm Lantern, charges: 2}]
    steps:
      - move: play Cooling Salve
      - expect: card("Cooling Salve") in field and poison[0] == 2
      - move: [use Cooling Salve, use Storm Lantern, target seat 1]
      - expect:
          - burning[0] == 0 and poison[0] == 0
          - card("Cooling Salve") in destroyed[0] and card("Storm Lantern") in field
  a bracketed number is paid from the card's own charges, once in a turn:
    covers: [SK-121, SK-R27, SK-R28, SK-R30]
    given:
      rolls: [3]
      zones:
        field[0, items]: [{name: Storm Lantern, charges: 5}]
    steps:
      - move: [use Storm Lantern, target seat 1]
      - expect: hp[1] == 47 and card("Storm Lantern").charges == 3
      - {refused: use Storm Lantern, by: one-use-a-turn}
      - do: drop(card("Storm Lantern"))
      - expect: card("Storm Lantern").charges == 0
  an effect cannot be used without enough charges on its own card:
    covers: [SK-121]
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
  equipment means Weapons, Shields, Armor and Items, and a dropped card goes to its owner's ground pile:
    covers: [SK-120, SK-123, SK-R31]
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
    covers: [SK-124, SK-R31]
    given:
      zones: {"hand[0]": [Shatter], "field[1, body]": [Bone Plate]}
    steps:
      - move: [play Shatter, target Bone Plate]
      - expect: card("Bone Plate") in destroyed[1]
  an Action with nothing to target cannot be played:
    given:
      zones: {"hand[0]": [Shatter]}
    steps:
      - {refused: play Shatter, by: play}
