game: soulless-kingdoms
given: {phase: main}
scenarios:
  a Weapon buff adds its die but not its text, and is destroyed by the attack:
    covers: [SK-92, SK-100]
    given:
      rolls: [6, 8]
      zones: {"hand[0]": [Viper Blade], "field[0, main_hand]": [Iron Sword]}
    steps:
      - move: [buff Iron Sword with Viper Blade, end main phase, attack seat 1 with Iron Sword]
      - expect:
          - hp[1] == 36 and poison[1] == 0
          - card("Viper Blade") in destroyed[0] and card("Iron Sword") in field
  an attack, even a blocked one, spends the top buff once it is over, and never the bottom card:
    covers: [SK-100, SK-R50]
    given:
      phase: battle
      rolls: [1, 1, 1, 1]
      zones:
        field[0, main_hand]: [{name: Javelin, buffs: [Dagger, Glass Spear]}]
        field[1, off_hand]: [Round Shield]
        deck[0]: []
        deck[1]: []
    steps:
      - move: attack seat 1 with Javelin
      - expect: count(card("Javelin").buffs) == 2
      - move: block Javelin with Round Shield
      - expect: card("Glass Spear") in destroyed[0] and card("Dagger") in card("Javelin").buffs
      - move: [end turn, end main phase, end turn, end main phase, attack seat 1 with Javelin, pass]
      - move: [end turn, end main phase, end turn, end main phase, attack seat 1 with Javelin, pass]
      - expect: hp[1] == 50 - (1 + 1) - 1 and card("Dagger") in destroyed[0] and card("Javelin") in field
  an Armor buff adds each of its resistances, and is destroyed by a hit:
    covers: [SK-93, SK-102]
    given:
      rolls: [10]
      zones:
        hand[0]: [Padded Coat]
        field[0, body]: [Chain Mail]
        field[1, main_hand]: [Greataxe]
    steps:
      - move: buff Chain Mail with Padded Coat
      - expect: (k in Harm by resistance(seat(0), k)) == [1 + 3, 2 + 1, 4 + 2]
      - move: [end main phase, end turn, end main phase, attack seat 0 with Greataxe]
      - expect: hp[0] == 46 and card("Padded Coat") in destroyed[0] and card("Chain Mail") in field
  a Shield buff adds its block chance and is destroyed by the block, which spares the Armor's buff:
    covers: [SK-94, SK-101]
    given:
      rolls: [9]
      zones:
        hand[0]: [Tower Shield]
        field[0, off_hand]: [Round Shield]
        field[0, body]: [{name: Chain Mail, buffs: [Padded Coat]}]
        field[1, main_hand]: [Greataxe]
    steps:
      - move: [buff Round Shield with Tower Shield, end main phase, end turn, end main phase]
      - move: [attack seat 0 with Greataxe, block Greataxe with Round Shield]
      - expect:
          - hp[0] == 50 and card("Tower Shield") in destroyed[0] and card("Round Shield") in field
          - card("Padded Coat") in card("Chain Mail").buffs
  a beaten block is still a block:
    covers: [SK-101, SK-R41]
    given:
      phase: battle
      rolls: [3, 10, 2]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[1, off_hand]: [{name: Spiked Shield, buffs: [Tower Shield]}]
    steps:
      - move: [attack seat 1 with Iron Sword, block Iron Sword with Spiked Shield]
      - expect: hp[1] == 48 and card("Tower Shield") in destroyed[1]
      - expect: card("Spiked Shield").sideways and blocks_made[1] == 1 and hp[0] == 47
  a buff goes only on its own type of card, and only on its player's own:
    given:
      zones: {"hand[0]": [Round Shield], "field[0, body]": [Chain Mail], "field[1, off_hand]": [Tower Shield]}
    steps:
      - {refused: buff Chain Mail with Round Shield, by: buff-same-type}
      - legal: [equip Round Shield to off_hand, end main phase]
  a player chooses whether matching gear buffs or replaces their own, whatever its name, die and keywords:
    covers: [SK-91, SK-R47, SK-R48]
    given:
      zones:
        hand[0]: [Javelin, Tower Shield, Padded Coat]
        field[0, main_hand]: [Dagger]
        field[0, off_hand]: [Round Shield]
        field[0, body]: [Chain Mail]
        field[1, body]: [Bone Plate]
    steps:
      - legal: [buff Dagger with Javelin, buff Round Shield with Tower Shield, buff Chain Mail with Padded Coat,
                equip Javelin to main_hand, equip Tower Shield to off_hand, equip Padded Coat to body, end main phase]
      - {refused: buff Bone Plate with Padded Coat, by: buff-own-cards}
      - move: [buff Dagger with Javelin, buff Round Shield with Tower Shield, buff Chain Mail with Padded Coat]
      - expect: count(field[0]) == 3 and all(c in field[0] where count(c.buffs) == 1)
  a buff must match in type, reach and grip:
    covers: [SK-95]
    given:
      zones:
        hand[0]: [Viper Blade, Greataxe, Razor Disc, Round Shield]
        field[0, main_hand]: [Iron Sword]
    steps:
      - {refused: buff Iron Sword with Round Shield, by: buff-same-type}
      - {refused: buff Iron Sword with Razor Disc, by: buff-same-reach}
      - {refused: buff Iron Sword with Greataxe, by: buff-same-grip}
      - move: buff Iron Sword with Viper Blade
  every buff of a deep stack adds its numbers, and none adds its text:
    covers: [SK-R49]
    given:
      phase: battle
      rolls: [4, 6, 10, 4]
      zones:
        field[0, main_hand]: [{name: Dagger, buffs: [Javelin, Glass Spear, Dagger]}]
        field[1, body]: [{name: Chain Mail, buffs: [Bone Plate, Padded Coat]}]
    steps:
      - expect: (k in Harm by resistance(seat(1), k)) == [1 + 4 + 3, 2 + 6 + 1, 4 + 5 + 2]
      - legal: [attack seat 1 with Dagger, end attacks]
      - move: attack seat 1 with Dagger
      - expect: hp[1] == 50 - (24 - 9) and count(buffs) == 3
  a One-handed Melee Weapon does not buff a Two-handed Melee one:
    covers: [SK-97]
    given:
      zones: {"hand[0]": [Iron Sword], "field[0, main_hand]": [Greataxe]}
    steps:
      - {refused: buff Greataxe with Iron Sword, by: buff-same-grip}
  a One-handed Melee Weapon does not buff a One-handed Ranged one:
    covers: [SK-98]
    given:
      zones: {"hand[0]": [Iron Sword], "field[0, main_hand]": [Razor Disc]}
    steps:
      - {refused: buff Razor Disc with Iron Sword, by: buff-same-reach}
  a slashing Weapon does not buff a bludgeoning one:
    covers: [SK-96, SK-99]
    given:
      zones: {"hand[0]": [Iron Sword], "field[0, main_hand]": [War Mace]}
    steps:
      - {refused: buff War Mace with Iron Sword, by: buff-same-harm}
  a whole stack goes where its bottom card goes:
    covers: [SK-R51]
    given:
      zones:
        hand[0]: [Shatter]
        field[1, body]: [{name: Bone Plate, buffs: [Chain Mail, Padded Coat]}]
        field[1, main_hand]: [{name: Javelin, buffs: [Dagger]}]
    steps:
      - move: [play Shatter, target Bone Plate]
      - expect: count(destroyed[1]) == 3
      - do: drop(card("Javelin"))
      - expect: count(ground[1]) == 2
