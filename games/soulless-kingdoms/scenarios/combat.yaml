game: soulless-kingdoms
given: {phase: battle}
scenarios:
  an attack goes through the four steps in order:
    covers: [SK-40, SK-41, SK-42, SK-43, SK-44, SK-45, SK-47, SK-48, SK-49, SK-85, SK-R41, SK-R45]
    given:
      rolls: [1, 2, 3, 9, 5]    # War Cry, War Mace's bonus, the spikes, the roll against the block, damage
      zones:
        field[0, main_hand]: [War Mace]
        field[0, talents]: [War Cry]
        field[0, body]: [Bone Plate]
        field[1, off_hand]: [Spiked Shield]
        field[1, body]: [Padded Coat]
    steps:
      - expect: during declare_attacks and attack_damage(card("War Mace"), 0) == 1
      - move: attack seat 1 with War Mace
      - expect:
          - during declare_blocks and card("War Mace").sideways
          - attack_damage(card("War Mace"), 0) == 3 and hp[0] == 50 and hp[1] == 50
      - legal: [block War Mace with Spiked Shield, pass]
        seat: 1
      - move: block War Mace with Spiked Shield
      - expect: card("Spiked Shield").sideways and hp[0] == 47 and hp[1] == 50 - (5 + 1 + 2 - 3)
    snapshot: transcript
  an attack that is not blocked hits without a roll:
    covers: [SK-45, SK-50, SK-R38]
    given:
      rolls: [2]
      zones: {"field[0, main_hand]": [Viper Blade], "field[1, off_hand]": [Round Shield]}
    steps:
      - move: attack seat 1 with Viper Blade
      - expect: poison[1] == 0
      - move: pass
      - expect: hp[1] == 48 and poison[1] == 1 and not card("Round Shield").sideways
  a roll equal to the block chance stops the whole attack:
    covers: [SK-76, SK-78, SK-R39, SK-R43]
    given:
      rolls: [4, 8]
      zones: {"field[0, main_hand]": [Viper Blade], "field[1, off_hand]": [Round Shield]}
    steps:
      - move: [attack seat 1 with Viper Blade, block Viper Blade with Round Shield]
      - expect: during second and hp[1] == 50 and poison[1] == 0
  a roll above the block chance hits in full:
    covers: [SK-76, SK-77]
    given:
      rolls: [5, 8]
      zones: {"field[0, main_hand]": [Viper Blade], "field[1, off_hand]": [Round Shield]}
    steps:
      - move: [attack seat 1 with Viper Blade, block Viper Blade with Round Shield]
      - expect: hp[1] == 42
  two Weapons make two attacks, a Shield blocks one, and each Weapon's text is about its own:
    covers: [SK-42, SK-46, SK-117, SK-R37, SK-R44]
    given:
      rolls: [1, 3]
      zones:
        field[0, main_hand]: [Viper Blade]
        field[0, off_hand]: [Dagger]
        field[1, off_hand]: [Round Shield]
    steps:
      - move: attack seat 1 with Viper Blade
      - {refused: attack seat 1 with Viper Blade, by: upright-weapons-only}
      - move: attack seat 1 with Dagger
      - legal: [block Viper Blade with Round Shield, block Dagger with Round Shield, pass]
      - move: block Viper Blade with Round Shield
      - expect: during second and hp[1] == 47 and poison[1] == 0
  a Shield that is still sideways cannot block:
    covers: [SK-46, SK-R40]
    given:
      rolls: [3]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[1, off_hand]: [{name: Round Shield, sideways: true}]
    steps:
      - move: attack seat 1 with Iron Sword
      - expect: during second and hp[1] == 47
  a player blocks once in a round, even when their Shield has straightened:
    covers: [SK-79, SK-R13, SK-R40]
    players: 3
    given:
      rolls: [1, 3]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[1, off_hand]: [Round Shield]
        field[2, main_hand]: [War Mace]
        deck[0]: []
        deck[1]: []
        deck[2]: []
    steps:
      - move: [attack seat 1 with Iron Sword, block Iron Sword with Round Shield, end turn]
      - move: [end main phase, end turn, end main phase]
      - expect: not card("Round Shield").sideways
      - move: attack seat 1 with War Mace
      - expect: during second and hp[1] < 50
      - move: [end turn, end main phase, attack seat 1 with Iron Sword, block Iron Sword with Round Shield]
  two Weapons may attack different players, and only the one attacked may block:
    covers: [SK-R37, SK-R38]
    players: 3
    given:
      rolls: [5, 2]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Dagger]
        field[2, off_hand]: [Round Shield]
    steps:
      - move: [attack seat 1 with Iron Sword, attack seat 2 with Dagger]
      - {legal: [block Dagger with Round Shield, pass], seat: 2}
      - move: pass
      - expect: hp[1] == 45 and hp[2] == 48
  a Shield cannot block a Ranged attack:
    covers: [SK-80, SK-84]
    given:
      zones:
        field[0, main_hand]: [Razor Disc]
        field[0, off_hand]: [Dagger]
        field[1, off_hand]: [Round Shield]
    steps:
      - move: [attack seat 1 with Razor Disc, attack seat 1 with Dagger]
      - {refused: block Razor Disc with Round Shield, by: no-blocking-ranged}
      - move: block Dagger with Round Shield
  Armor takes off the resistance for the Weapon's damage type, from each attack:
    covers: [SK-49, SK-64, SK-65, SK-89]
    given:
      rolls: [6, 4, 6]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Dagger]
        field[0, body]: [Chain Mail]
        field[1, main_hand]: [Heirloom Hammer]
        field[1, body]: [Chain Mail]
        deck[1]: []
    steps:
      - move: [attack seat 1 with Iron Sword, attack seat 1 with Dagger]
      - expect: hp[1] == 50 - (6 - 4) - (4 - 2)
      - move: [end turn, end main phase, attack seat 0 with Heirloom Hammer]
      - expect: hp[0] == 50 - (6 - 1)
  a hit that Armor absorbs deals nothing, and is still a hit:
    covers: [SK-50, SK-R43, SK-R45]
    given:
      rolls: [2]
      counters: {"hp[1]": 30}
      zones: {"field[0, main_hand]": [Viper Blade], "field[1, body]": [Chain Mail]}
    steps:
      - move: attack seat 1 with Viper Blade
      - expect: hp[1] == 30 and poison[1] == 1
  a Weapon rolls its printed die:
    covers: [SK-90]
    given:
      rolls: [12]
      zones: {"field[0, main_hand]": [Greataxe]}
    steps:
      - expect:
          - sorted(n in distinct(c in cards where c.type == Weapon by c.damage_dice) by n) == [4, 6, 8, 10, 12]
      - move: attack seat 1 with Greataxe
      - expect: hp[1] == 38
  a Weapon may attack in the turn that it arrives, or not at all:
    covers: [SK-81, SK-R36]
    given:
      phase: main
      zones: {"hand[0]": [Iron Sword]}
    steps:
      - move: [equip Iron Sword to main_hand, end main phase]
      - legal: [attack seat 1 with Iron Sword, end attacks]
      - {refused: throw Iron Sword at seat 1, by: no-throwing}
      - move: end attacks
      - expect: during second and hp[1] == 50
  a thrown Weapon cannot be blocked, and is dropped with what is left of its buffs:
    covers: [SK-118, SK-119, SK-R46]
    given:
      rolls: [1, 2, 3]
      zones:
        field[0, main_hand]: [{name: Javelin, buffs: [Dagger, Glass Spear]}]
        field[1, off_hand]: [Round Shield]
    steps:
      - move: throw Javelin at seat 1
      - expect:
          - during second and hp[1] == 44
          - card("Javelin") in ground[0] and card("Dagger") in ground[0] and card("Glass Spear") in destroyed[0]
          - card("Javelin").reach == Melee
  a Throwable Weapon that is not thrown can be blocked, and stays:
    covers: [SK-118, SK-119]
    given:
      zones: {"field[0, main_hand]": [Javelin], "field[1, off_hand]": [Round Shield]}
    steps:
      - move: [attack seat 1 with Javelin, block Javelin with Round Shield]
      - expect: card("Javelin") in field
