game: soulless-kingdoms
given: {phase: main}
scenarios:
  Glass Spear and Bone Plate both break in one hit:
    given:
      phase: battle
      rolls: [10]
      zones: {"field[0, main_hand]": [Glass Spear], "field[1, body]": [Bone Plate]}
    steps:
      - move: attack seat 1 with Glass Spear
      - expect: hp[1] == 46 and card("Glass Spear") in destroyed[0] and card("Bone Plate") in destroyed[1]
  a Weapon and Armor stay on the field after a hit, unless their text says otherwise:
    covers: [SK-62, SK-82]
    players: 3
    given:
      phase: battle
      zones:
        field[0, main_hand]: [Glass Spear]
        field[0, off_hand]: [Dagger]
        field[1, body]: [Bone Plate]
        field[2, body]: [Chain Mail]
    steps:
      - move: [attack seat 1 with Glass Spear, attack seat 2 with Dagger, end turn]
      - expect:
          - card("Dagger") in field and card("Chain Mail") in field
          - card("Glass Spear") in destroyed[0] and card("Bone Plate") in destroyed[1]
  Heirloom Hammer returns to hand when it is replaced, and another Weapon goes to the ground pile:
    covers: [SK-83]
    given:
      zones: {"hand[0]": [Greataxe], "field[0, main_hand]": [Heirloom Hammer], "field[0, off_hand]": [Dagger]}
    steps:
      - move: equip Greataxe to main_hand
      - expect: card("Heirloom Hammer") in hand[0] and card("Dagger") in ground[0]
  Tower Shield blocks a Ranged attack, with the usual roll, and another Shield does not:
    covers: [SK-80, SK-R42]
    given:
      phase: battle
      rolls: [5, 6, 3, 6, 2, 6]
      zones: {"field[0, main_hand]": [Ember Bow], "field[1, off_hand]": [Tower Shield], "deck[0]": [], "deck[1]": []}
    steps:
      - move: [attack seat 1 with Ember Bow, block Ember Bow with Tower Shield]
      - expect: hp[1] == 50 and burning[1] == 0
      - move: [end turn, end main phase, end turn, end main phase, attack seat 1 with Ember Bow]
      - move: block Ember Bow with Tower Shield
      - expect: hp[1] == 47
      - do: |
          destroy(card("Tower Shield"))
          create "Round Shield" in field[1, off_hand]
      - move: [end turn, end main phase, end turn, end main phase, attack seat 1 with Ember Bow]
      - expect: during second and hp[1] == 45
  Wicker Shield is dropped after it blocks, and another Shield stays:
    covers: [SK-74]
    players: 3
    given:
      phase: battle
      rolls: [7, 1]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Dagger]
        field[1, off_hand]: [Wicker Shield]
        field[2, off_hand]: [Round Shield]
    steps:
      - move: [attack seat 1 with Iron Sword, attack seat 2 with Dagger]
      - move: [block Iron Sword with Wicker Shield, block Dagger with Round Shield, end turn]
      - expect: hp[1] == 50 and card("Wicker Shield") in ground[1] and card("Round Shield") in field
  Second Wind is dropped where another Action is destroyed, and guards its player until their next turn:
    covers: [SK-53]
    given:
      counters: {"hp[0]": 30}
      zones: {"hand[0]": [Second Wind, Rockfall], "deck[1]": []}
    steps:
      - move: [play Second Wind, end main phase, end turn]
      - expect: hp[0] == 33 and card("Second Wind") in ground[0] and resistance(seat(0), Piercing) == 1
      - move: [end main phase, end turn]
      - expect: resistance(seat(0), Piercing) == 0
      - move: [draw, play Rockfall]
      - expect: card("Rockfall") in destroyed[0]
  damage from an Action ignores Armor and Shields:
    given:
      rolls: [1, 2]
      zones: {"hand[0]": [Lightning Bolt], "field[1, body]": [Bone Plate], "field[1, off_hand]": [Tower Shield]}
    steps:
      - move: [play Lightning Bolt, target seat 1]
      - expect: hp[1] == 47 and card("Bone Plate") in field
  Recharge adds charges to an Item, and offers a card:
    given:
      zones: {"hand[0]": [Recharge], "field[0, items]": [{name: Soul Jar, charges: 3}]}
    steps:
      - move: [play Recharge, target Soul Jar]
      - legal: [accept, decline]
      - move: accept
      - expect: card("Soul Jar").charges == 5 and count(hand[0]) == 1
  Scouting draws only for a short hand:
    covers: [SK-30]
    given:
      phase: turn
      zones:
        hand[0]: [Dagger, Dagger, Dagger]
        field[0, talents]: [Scouting, Scouting]
    steps:
      - expect: count(hand[0]) == 3 + 1 + 1
  Battle Fury lasts for three of its player's turns, and another Ability stays:
    covers: [SK-55]
    given:
      rolls: [1]
      zones:
        hand[0]: [Battle Fury]
        field[0, main_hand]: [Iron Sword]
        field[0, talents]: [Scouting]
        deck[1]: []
    steps:
      - move: [play Battle Fury, end main phase, attack seat 1 with Iron Sword, end turn]
      - expect: hp[1] == 46
      - move: [end main phase, end turn, end main phase, end attacks, end turn]
      - move: [end main phase, end turn, end main phase, end attacks]
      - expect: card("Battle Fury") in field
      - move: end turn
      - expect: card("Battle Fury") in destroyed[0] and card("Scouting") in field
  Weapon Master allows a second Weapon in a turn, and no third:
    given:
      zones: {"hand[0]": [Iron Sword, Viper Blade, War Mace], "field[0, talents]": [Weapon Master]}
    steps:
      - move: [equip Iron Sword to main_hand, buff Iron Sword with Viper Blade]
      - {refused: equip War Mace to main_hand, by: one-of-each-type}
  Last Stand destroys itself and hits harder when its player is low, and another Mastery stays:
    covers: [SK-59]
    given:
      rolls: [1, 2, 4]
      counters: {"hp[0]": 10}
      zones: {"field[0, talents]": [Last Stand], "hand[0]": [Iron Skin]}
    steps:
      - move: [use Last Stand, target seat 1]
      - expect: hp[1] == 43 and card("Last Stand") in destroyed[0]
      - move: [play Iron Skin, end main phase, end turn]
      - expect: card("Iron Skin") in field
  Soul Jar gains a charge in everyone's turn, up to three:
    given:
      zones: {"field[0, items]": [{name: Soul Jar, charges: 1}]}
    steps:
      - move: [end main phase, end turn, end main phase, end turn]
      - expect: card("Soul Jar").charges == 3
      - move: [end main phase, end turn]
      - expect: card("Soul Jar").charges == 3
  Frost Wand is destroyed when its two charges are gone, and another Item stays:
    covers: [SK-71]
    given:
      zones:
        hand[0]: [Frost Wand]
        field[0, items]: [Storm Lantern]
        field[1, body]: [Bone Plate]
        deck[0]: []
        deck[1]: []
    steps:
      - move: [play Frost Wand, use Frost Wand, target Bone Plate]
      - expect: card("Bone Plate").frozen and card("Frost Wand").charges == 1
      - move: [end main phase, end turn, end main phase, end turn, use Frost Wand, target Bone Plate]
      - expect: card("Bone Plate").frozen and card("Frost Wand") in destroyed[0]
      - do: charge(card("Storm Lantern"), 1)
      - move: [use Storm Lantern, target seat 1]
      - expect: card("Storm Lantern") in field and card("Storm Lantern").charges == 0
  Whetstone is dropped after use, where another Consumable Item is destroyed:
    covers: [SK-72]
    given:
      rolls: [3]
      zones: {"field[0, items]": [Whetstone, Cooling Salve], "field[0, main_hand]": [Iron Sword]}
    steps:
      - move: [use Whetstone, end main phase, attack seat 1 with Iron Sword]
      - expect: hp[1] == 45 and card("Whetstone") in ground[0]
      - move: use Cooling Salve
      - expect: card("Cooling Salve") in destroyed[0]
