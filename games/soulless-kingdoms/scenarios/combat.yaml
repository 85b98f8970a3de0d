game: soulless-kingdoms
given: {phase: battle}
scenarios:
  an attack goes through the four steps in order:
    covers: [SK-40, SK-41, SK-43, SK-44, SK-47, SK-48, SK-49, SK-85]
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
    covers: [SK-50]
    given:
      rolls: [2]
      zones: {"field[0, main_hand]": [Viper Blade], "field[1, off_hand]": [Round Shield]}
    steps:
      - move: attack seat 1 with Viper Blade
      - expect: poison[1] == 0
      - move: pass
      - expect: hp[1] == 48 and poison[1] == 1 and not card("Round Shield").sideways
  a roll equal to the block chance stops the whole attack:
    covers: [SK-78]
    given:
      rolls: [4, 8]
      zones: {"field[0, main_hand]": [Viper Blade], "field[1, off_hand]": [Round Shield]}
    steps:
      - move: [attack seat 1 with Viper Blade, block Viper Blade with Round Shield]
      - expect: during second and hp[1] == 50 and poison[1] == 0
  a roll above the block chance hits in full:
    given:
      rolls: [5, 8]
      zones: {"field[0, main_hand]": [Viper Blade], "field[1, off_hand]": [Round Shield]}
    steps:
      - move: [attack seat 1 with Viper Blade, block Viper Blade with Round Shield]
      - expect: hp[1] == 42
  the defender chooses whether to block, and the attacker then needs a d10 above the block chance:
    covers: [SK-45, SK-76, SK-77, SK-R39]
    given:
      rolls: [4, 5, 2, 3, 10]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[1, off_hand]: [Round Shield]
        ground[0]: [Wicker Shield]
        deck[0]: []
        deck[1]: []
      phase: round
      counters: {round_number: 1}
    steps:
      - expect: block_die == 10 and all(c in catalogue where c.type != Shield or c.block_chance > 0)
      - move: [pick up Wicker Shield, end main phase, attack seat 1 with Iron Sword, block Iron Sword with Round Shield]
      - expect: hp[1] == 50
      - move: [end turn, end main phase, end turn, end main phase, attack seat 1 with Iron Sword]
      - move: block Iron Sword with Round Shield
      - expect: hp[1] == 48
      - move: [end turn, end main phase, end turn, end main phase, attack seat 1 with Iron Sword, pass]
      - expect: hp[1] == 45
      - do: move card("Wicker Shield") to card("Round Shield").buffs
      - move: [end turn, end main phase, end turn, end main phase, attack seat 1 with Iron Sword]
      - move: block Iron Sword with Round Shield
      - expect: hp[1] == 45
  two Weapons make two attacks, a Shield blocks one, and each Weapon's text is about its own:
    covers: [SK-42, SK-46, SK-117]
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
      - do: blocks_made[1] = -1    # so that only the Shield's own limit stops a second block
      - move: block Viper Blade with Round Shield
      - expect: during second and hp[1] == 47 and poison[1] == 0
  combat text on a Weapon or Shield is about that card, and elsewhere about all of its player's:
    covers: [SK-R44]
    with: [fixtures/interference.yaml]
    given:
      rolls: [1, 2, 10, 3, 4]    # War Mace's bonus, the spikes, the roll against the block, and two damage dice
      counters: {"hp[0]": 20, "hp[1]": 30}
      zones:
        field[0, main_hand]: [War Mace]
        field[0, off_hand]: [Viper Blade]
        field[0, talents]: [Drums]
        field[1, off_hand]: [Spiked Shield]
        field[1, main_hand]: [Rust Shield]
        field[1, talents]: [Drums]
    steps:
      - move: [attack seat 1 with War Mace, attack seat 1 with Viper Blade]
      - expect: hp[1] == 30 - 2 and attack_damage(card("War Mace"), 0) == 1
      - move: block War Mace with Spiked Shield
      - expect: during second and hp[0] == 20 - 2 + 2 and hp[1] == 28 + 10 - (3 + 1) - 4 and poison[1] == 1
  a Shield that is still sideways cannot block:
    given:
      rolls: [3]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[1, off_hand]: [{name: Round Shield, sideways: true}]
    steps:
      - move: attack seat 1 with Iron Sword
      - expect: during second and hp[1] == 47
  a player blocks once in a round, and only with an upright Shield:
    covers: [SK-79, SK-R40]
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
      - move: [end turn, end main phase, attack seat 1 with Iron Sword]
      - do: card("Round Shield").sideways = true
      - {refused: block Iron Sword with Round Shield, by: upright-shields-only}
      - do: card("Round Shield").sideways = false
      - move: block Iron Sword with Round Shield
  two Weapons may attack different players, and only the one attacked may block:
    covers: [SK-R38]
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
  each Weapon is an attack of its own, and they land in the order named:
    covers: [SK-R37]
    players: 3
    given:
      rolls: [4, 10, 6]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Dagger]
        field[1, off_hand]: [Round Shield]
        field[1, body]: [Chain Mail]
        field[2, off_hand]: [Tower Shield]
        field[2, body]: [Padded Coat]
    steps:
      - move: [attack seat 2 with Dagger, attack seat 1 with Iron Sword]
      - {move: block Iron Sword with Round Shield, seat: 1}
      - {legal: [block Dagger with Tower Shield, pass], seat: 2}
      - move: pass
      - expect: hp[2] == 50 - (4 - 1) and hp[1] == 50 - (6 - 4)
  a Shield cannot block a Ranged attack:
    covers: [SK-84, SK-85]
    given:
      zones:
        field[0, main_hand]: [Razor Disc]
        field[0, off_hand]: [Dagger]
        field[1, off_hand]: [Round Shield]
    steps:
      - expect: all(c in catalogue where c.type != Weapon or c.reach in [Melee, Ranged])
      - move: [attack seat 1 with Razor Disc, attack seat 1 with Dagger]
      - {refused: block Razor Disc with Round Shield, by: no-blocking-ranged}
      - move: block Dagger with Round Shield
  Armor takes off the resistance for the Weapon's damage type, from each attack:
    covers: [SK-64, SK-65, SK-89]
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
    given:
      rolls: [2]
      counters: {"hp[1]": 30}
      zones: {"field[0, main_hand]": [Viper Blade], "field[1, body]": [Chain Mail]}
    steps:
      - move: attack seat 1 with Viper Blade
      - expect: hp[1] == 30 and poison[1] == 1
  an attack that is stopped is no hit, and any other is, even for no damage:
    covers: [SK-R43]
    with: [harvest-cup]
    scope: {stage: swiss}
    given:
      phase: battle
      rolls: [1, 2]
      counters: {"hp[1]": 30}
      zones:
        field[0, main_hand]: [Viper Blade]
        field[1, off_hand]: [Round Shield]
        field[1, body]: [Chain Mail]
        hand[1]: [Sabotage]
        deck[0]: []
        deck[1]: []
    steps:
      - move: [attack seat 1 with Viper Blade, respond with Sabotage]
      - move: [end turn, end main phase, end turn, end main phase, attack seat 1 with Viper Blade]
      - move: block Viper Blade with Round Shield
      - expect: hp[1] == 28 and poison[1] == 0
      - move: [end turn, end main phase, end turn, end main phase, attack seat 1 with Viper Blade, pass]
      - expect: hp[1] == 28 and poison[1] == 1
  Armor is taken once off a hit's dice and bonuses, down to 0, and not off damage from card text:
    covers: [SK-R45]
    given:
      phase: main
      rolls: [1, 2, 1, 3, 1]
      zones:
        hand[0]: [Lightning Bolt]
        field[0, main_hand]: [{name: Iron Sword, buffs: [Viper Blade]}]
        field[0, off_hand]: [Dagger]
        field[0, talents]: [Keen Edge]
        field[1, off_hand]: [Tower Shield]
        field[1, body]: [Chain Mail]
    steps:
      - move: [play Lightning Bolt, target seat 1]
      - expect: hp[1] == 47
      - move: [end main phase, attack seat 1 with Iron Sword, attack seat 1 with Dagger, pass]
      - expect: hp[1] == 47 - (1 + 3 + 2 - 4) - 0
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
  an upright, unfrozen Weapon may attack in the turn that it arrives, or not at all:
    covers: [SK-R36]
    given:
      phase: main
      zones: {"hand[0]": [Iron Sword], "field[0, off_hand]": [{name: Dagger, frozen: true}]}
    steps:
      - move: [equip Iron Sword to main_hand, end main phase]
      - legal: [attack seat 1 with Iron Sword, end attacks]
      - {refused: throw Iron Sword at seat 1, by: no-throwing}
      - do: card("Iron Sword").sideways = true
      - legal: [end attacks]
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
      - legal: [attack seat 1 with Javelin, throw Javelin at seat 1, end attacks]
      - move: throw Javelin at seat 1
      - expect:
          - during second and hp[1] == 44
          - card("Javelin") in ground[0] and card("Dagger") in ground[0] and card("Glass Spear") in destroyed[0]
          - card("Javelin").reach == Melee
  a Throwable Weapon that is not thrown can be blocked, and stays:
    given:
      zones: {"field[0, main_hand]": [Javelin], "field[1, off_hand]": [Round Shield]}
    steps:
      - move: [attack seat 1 with Javelin, block Javelin with Round Shield]
      - expect: card("Javelin") in field
  only a Melee Weapon can be thrown, and only a card with a die can attack:
    given:
      zones: {"field[0, main_hand]": [Razor Disc], "field[0, body]": [Chain Mail]}
    steps:
      - {refused: throw Razor Disc at seat 1, by: throw}
      - {refused: attack seat 1 with Chain Mail, by: attack}
