game: soulless-kingdoms
given: {phase: main}
scenarios:
  a roll of 3 against difficulty 5 sets a player on fire for 3 turns:
    covers: [SK-104, SK-106, SK-107, SK-109, SK-110]
    given:
      rolls: [3, 4, 1, 2]
      zones: {"hand[0]": [Fire Pot], "field[1, body]": [Bone Plate]}
    steps:
      - expect: fire_check_die == 10 and fire_damage_die == 4
      - move: [play Fire Pot, target seat 1]
      - expect: burning[1] == 3 and hp[1] == 50
      - move: [end main phase, end turn]
      - expect: hp[1] == 46
      - move: [end main phase, end turn]
      - expect: hp[1] == 46
      - move: [end main phase, end turn]
      - expect: hp[1] == 45
      - move: [end main phase, end turn, end main phase, end turn]
      - expect: hp[1] == 43 and burning[1] == 0
      - move: [end main phase, end turn, end main phase, end turn]
      - expect: hp[1] == 43
  Fire deals one die in a turn however it was caught, a passed check adds nothing, and the limit is on the turns left:
    covers: [SK-R53]
    given:
      rolls: [6, 2, 5]
      counters: {"burning[1]": 10}
      zones: {"hand[0]": [Fire Pot]}
    steps:
      - move: [play Fire Pot, target seat 1]
      - expect: burning[1] == 10
      - move: [end main phase, end turn]
      - expect: burning[1] == 9 and hp[1] == 48
      - do: fire_check(seat(1), 5)
      - expect: burning[1] == 10
  cards can cause each of the three statuses:
    covers: [SK-103]
    given:
      rolls: [1, 2]
      zones:
        hand[0]: [Fire Pot]
        field[0, main_hand]: [Viper Blade]
        field[0, items]: [{name: Frost Wand, charges: 2}]
        field[1, items]: [Soul Jar]
    steps:
      - move: [play Fire Pot, target seat 1, use Frost Wand, target Soul Jar]
      - move: [end main phase, attack seat 1 with Viper Blade]
      - expect: burning[1] == 1 and card("Soul Jar").frozen and poison[1] == 1
  a roll above the difficulty avoids Fire:
    covers: [SK-105]
    given:
      rolls: [6]
      zones: {"hand[0]": [Fire Pot]}
    steps:
      - move: [play Fire Pot, target seat 1]
      - expect: burning[1] == 0
  a roll equal to the difficulty fails, and turns of Fire add up to 10 at most:
    covers: [SK-108, SK-R52]
    given:
      rolls: [5, 1, 4]
      counters: {"burning[1]": 3}
      zones: {"hand[0]": [Fire Pot], "field[0, main_hand]": [Ember Bow]}
    steps:
      - move: [play Fire Pot, target seat 1]
      - expect: burning[1] == 8
      - move: [end main phase, attack seat 1 with Ember Bow]
      - expect: burning[1] == 10
  a player who falls to Fire has no Start of Turn effects:
    given:
      phase: turn
      counters: {"burning[0]": 1, "hp[0]": 1}
      zones: {"field[0, talents]": [Scouting]}
    steps:
      - expect: winners == [seat(1)] and count(hand[0]) == 0
  a turn starts with straightening, then Fire, then Start of Turn effects:
    covers: [SK-R16]
    with: [fixtures/onlooker.yaml]
    given:
      phase: turn
      counters: {"burning[0]": 1}
      zones: {"field[0, items]": [Storm Lantern], "field[0, main_hand]": [{name: Dagger, sideways: true}]}
      rolls: [2]
    steps:
      - expect: noted == ["straighten", "damage", "charge"] and hp[0] == 48 and not card("Dagger").sideways
  Poison deals its count at the end of each of its victim's turns, whatever they wear:
    covers: [SK-114, SK-115, SK-R56]
    given:
      counters: {"poison[0]": 3}
      zones: {"field[0, body]": [Bone Plate]}
    steps:
      - move: end main phase
      - expect: hp[0] == 50
      - move: end turn
      - expect: hp[0] == 47
      - move: [end main phase, end turn]
      - expect: hp[0] == 47
      - move: [end main phase, end turn]
      - expect: hp[0] == 44 and poison[0] == 3
      - do: envenom(seat(0), 100)
      - expect: poison[0] == 103
      - do: cure(seat(0), Poison)
      - expect: poison[0] == 0
  a Frozen Weapon cannot attack, and thaws when its own player's turn ends:
    covers: [SK-113, SK-R54]
    given:
      zones: {"hand[0]": [Hoarfrost], "field[1, main_hand]": [Javelin], "field[1, off_hand]": [Dagger]}
    steps:
      - move: [play Hoarfrost, target Javelin]
      - expect: hp[1] == 49
      - move: [end main phase, end turn, end main phase]
      - {refused: attack seat 0 with Javelin, by: frozen-weapon}
      - legal: [attack seat 0 with Dagger, end attacks]
      - do: freeze(card("Javelin"))
      - do: freeze(card("Dagger"))
      - move: [end attacks, end turn]
      - expect: not card("Javelin").frozen and not card("Dagger").frozen
  a Frozen card's bonuses, triggers and effects are all off:
    covers: [SK-112]
    given:
      zones:
        field[0, talents]: [{name: Iron Skin, frozen: true}, {name: Creeping Blight, frozen: true}]
        field[0, items]: [{name: Storm Lantern, charges: 2, frozen: true}]
    steps:
      - legal: [end main phase]
      - expect: resistance(seat(0), Slashing) == 0
      - move: [end main phase, end turn]
      - expect: hp[1] == 50 and resistance(seat(0), Slashing) == 1 and card("Storm Lantern").charges == 2
  a Frozen Shield does not block, and Frozen Armor neither protects nor spends a buff:
    given:
      phase: battle
      rolls: [5]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[1, off_hand]: [{name: Round Shield, frozen: true}]
        field[1, body]: [{name: Chain Mail, frozen: true, buffs: [Padded Coat]}]
    steps:
      - move: attack seat 1 with Iron Sword
      - expect: hp[1] == 45 and count(card("Chain Mail").buffs) == 1
  no Frozen card can be used, for an effect, an attack, a block or its resistance:
    covers: [SK-111]
    given:
      rolls: [4]
      zones:
        field[0, main_hand]: [{name: Iron Sword, frozen: true}]
        field[0, off_hand]: [Dagger]
        field[0, items]: [{name: Whetstone, frozen: true}]
        field[1, off_hand]: [{name: Round Shield, frozen: true}]
        field[1, body]: [{name: Chain Mail, frozen: true}]
    steps:
      - legal: [end main phase]
      - move: end main phase
      - legal: [attack seat 1 with Dagger, end attacks]
      - move: attack seat 1 with Dagger
      - expect: during second and hp[1] == 46
  a Frozen stack keeps its slot, charges and buffs, straightens, and can be replaced but not buffed:
    covers: [SK-R55]
    given:
      phase: turn
      zones:
        hand[0]: [Padded Coat]
        field[0, body]: [{name: Chain Mail, frozen: true, buffs: [Bone Plate]}]
        field[0, main_hand]: [{name: Dagger, frozen: true, sideways: true, charges: 2}]
        field[1, main_hand]: [Iron Sword]
    steps:
      - expect: not card("Dagger").sideways and card("Dagger").charges == 2
      - do: hit(seat(1), card("Iron Sword"), seat(0), 5)
      - expect: hp[0] == 45 and card("Bone Plate") in card("Chain Mail").buffs
      - {refused: buff Chain Mail with Padded Coat, by: frozen-takes-no-buff}
      - move: equip Padded Coat to body
      - expect: card("Chain Mail") in ground[0] and not card("Chain Mail").frozen
