game: soulless-kingdoms
with: [fixtures/rule-breakers.yaml]
given: {phase: main}
scenarios:
  a card beats a rule, but only the rule that it names:
    covers: [SK-R32]
    given:
      counters: {round_number: 1, starter: 0}
      rolls: [3]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [{name: Dagger, sideways: true}]
        field[0, items]: [Head Start]
    steps:
      - move: end main phase
      - {refused: attack seat 1 with Dagger, by: upright-weapons-only}
      - move: attack seat 1 with Iron Sword
      - expect: hp[1] == 47
  a Weapon that may attack again makes each attack in full:
    players: 3
    given:
      phase: battle
      rolls: [2, 9, 3, 4]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, items]: [Flurry]
        field[2, off_hand]: [Round Shield]
        hand[1]: [Dagger]
    steps:
      - move: [attack seat 1 with Iron Sword, attack seat 2 with Iron Sword, attack seat 1 with Iron Sword]
      - move: [end attacks, pass]
      - expect: hp[1] == 48 and hp[2] == 50
      - move: [pass, block Iron Sword with Round Shield, pass]
      - expect: during second and hp[1] == 44 and hp[2] == 47
  a Shield that may block again stops both attacks:
    given:
      phase: battle
      rolls: [1, 1]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Dagger]
        field[1, off_hand]: [Round Shield]
        field[1, items]: [Bulwark]
    steps:
      - move: [attack seat 1 with Iron Sword, attack seat 1 with Dagger, block Iron Sword with Round Shield]
      - expect: card("Round Shield").blocking == card("Iron Sword")
      - legal: [block Dagger with Round Shield, pass]
      - move: block Dagger with Round Shield
      - expect:
          - during second and hp[1] == 50
          - card("Round Shield").blocking == none and card("Iron Sword").aimed_at == none
  a card lets one player buff another's Weapon, and block for another:
    players: 3
    given:
      rolls: [1]
      zones:
        hand[0]: [Viper Blade]
        field[0, main_hand]: [Dagger]
        field[0, items]: [Comradeship]
        field[1, main_hand]: [Iron Sword]
        field[2, off_hand]: [Round Shield]
    steps:
      - move: [buff Iron Sword with Viper Blade, end main phase, attack seat 1 with Dagger]
      - {move: block Dagger with Round Shield, seat: 2}
      - expect: hp[1] == 50 and card("Viper Blade") in card("Iron Sword").buffs
  a card lets a teammate be attacked, and they may block:
    with: [war]
    given:
      phase: battle
      zones: {"field[0, main_hand]": [Dagger], "field[0, items]": [Treachery], "field[2, off_hand]": [Round Shield]}
    steps:
      - move: attack seat 2 with Dagger
      - {legal: [block Dagger with Round Shield, pass], seat: 2}
  a Shield attacks and a Weapon blocks only when a card says so:
    given:
      phase: battle
      rolls: [6, 3]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Bladed Shield]
        field[1, main_hand]: [Parrying Knife]
        field[1, off_hand]: [Round Shield]
        field[1, body]: [Padded Coat]
        ground[0]: [Improvisation]
    steps:
      - {refused: attack seat 1 with Bladed Shield, by: attack-with-weapons}
      - do: move card("Improvisation") to field[0, items]
      - legal: [attack seat 1 with Iron Sword, attack seat 1 with Bladed Shield, end attacks]
      - move: [attack seat 1 with Iron Sword, attack seat 1 with Bladed Shield]
      - {refused: block Iron Sword with Padded Coat, by: block}
      - do: drop(card("Improvisation"))
      - {refused: block Iron Sword with Parrying Knife, by: block-with-shields}
      - do: move card("Improvisation") to field[0, items]
      - move: block Iron Sword with Parrying Knife
      - expect: hp[1] == 50 - (3 - 2)
  a buff of another type adds only the numbers that it has:
    given:
      zones:
        hand[0]: [Padded Coat, Dagger, Tower Shield, Keen Edge]
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Round Shield]
        field[0, body]: [Chain Mail]
        field[0, items]: [Improvisation]
    steps:
      - {refused: buff Iron Sword with Keen Edge, by: buff}
      - {refused: buff Improvisation with Dagger, by: buff}
      - move: [buff Iron Sword with Padded Coat, buff Round Shield with Dagger, buff Chain Mail with Tower Shield]
      - expect:
          - card("Iron Sword").damage_dice == [6] and card("Round Shield").block_strength == 4
          - resistance(seat(0), Slashing) == 4
  Frozen cards that may attack and block do so in full:
    given:
      phase: battle
      rolls: [1, 3]
      zones:
        field[0, main_hand]: [{name: Iron Sword, frozen: true}]
        field[0, off_hand]: [{name: Dagger, frozen: true}]
        field[0, items]: [Warm Gloves]
        field[1, off_hand]: [{name: Round Shield, frozen: true}]
    steps:
      - move: [attack seat 1 with Iron Sword, attack seat 1 with Dagger, block Iron Sword with Round Shield]
      - expect: hp[1] == 47
  leave to play more cards covers equipping, buffing and responding:
    given:
      zones:
        hand[0]: [Iron Sword, Viper Blade, War Mace]
        field[0, items]: [Haste]
        hand[1]: [Foil, Foil]
    steps:
      - move: [equip War Mace to main_hand, respond with Foil, pass]
      - move: [equip Iron Sword to main_hand, pass, buff Iron Sword with Viper Blade, respond with Foil]
      - expect: card("Iron Sword") in field and card("Viper Blade") in destroyed[0]
  leave to equip more cards does not cover buffing:
    given:
      zones: {"hand[0]": [Iron Sword, Viper Blade], "field[0, items]": [Armory]}
    steps:
      - move: equip Iron Sword to main_hand
      - legal: [equip Viper Blade to main_hand, end main phase]
  a card lets cards be played in the Battle phase:
    given:
      phase: battle
      rolls: [1]
      zones:
        hand[0]: [Rockfall, Keen Edge, Chain Mail, Viper Blade]
        field[0, main_hand]: [Iron Sword]
        ground[0]: [Ambush]
    steps:
      - legal: [attack seat 1 with Iron Sword, end attacks]
      - {refused: play Rockfall, by: actions-in-main}
      - {refused: equip Chain Mail to body, by: play-in-main-or-second}
      - do: move card("Ambush") to field[0, items]
      - move: [play Rockfall, play Keen Edge, equip Chain Mail to body, buff Iron Sword with Viper Blade]
      - expect: during battle and count(hand[0]) == 0
  a card lets effects be used in the Battle phase, and in response:
    given:
      phase: battle
      rolls: [2, 3]
      zones:
        field[0, items]: [Reflexes, {name: Storm Lantern, charges: 2}]
        field[1, items]: [{name: Soul Jar, charges: 1}]
      counters: {"hp[1]": 20}
    steps:
      - move: [use Storm Lantern, target seat 1]
      - {move: [use Soul Jar, spend 1], seat: 1}
      - expect: hp[1] == 20 + 1 - 2
  a card lets an Action or Armor answer a play, and a Counter be played on its own:
    with: [fixtures/interference.yaml]
    given:
      rolls: [2]
      zones:
        hand[0]: [Backlash, Keen Edge]
        field[0, items]: [Role Reversal]
        hand[1]: [Rockfall, Chain Mail]
    steps:
      - move: [play Keen Edge, respond with Chain Mail, pass]
      - move: [play Backlash, target seat 1, respond with Rockfall]
      - expect: card("Chain Mail") in field[1, body] and hp[0] == 48 and hp[1] == 43
  a Counter that may follow another is offered, and asking gives no hand away:
    with: [fixtures/second-counter.yaml]
    players: 3
    given:
      zones:
        hand[0]: [Keen Edge, Iron Skin]
        hand[1]: [Foil, Foil]
        hand[2]: [Foil, Riposte]
    steps:
      - move: [play Keen Edge, respond with Foil, respond with Foil, pass]
      - {legal: [pass], seat: 1}
      - move: [pass, pass, play Iron Skin]
      - {legal: [pass], seat: 1}
      - move: pass
      - {legal: [respond with Riposte, pass], seat: 2}
      - move: [respond with Riposte, pass]
      - expect: card("Keen Edge") in field and card("Iron Skin") in destroyed[0]
  a card that is hidden in a hand opens no window:
    given:
      zones: {"hand[0]": [Keen Edge, Iron Skin], "hand[1]": [Foil, Foil, Sleight]}
    steps:
      - move: [play Keen Edge, respond with Foil, pass, play Iron Skin]
      - {legal: [end main phase], seat: 0}
  a card that is hidden in a hand works once a window is open:
    with: [fixtures/second-counter.yaml]
    given:
      zones: {"hand[0]": [Keen Edge, Iron Skin], "hand[1]": [Foil, Foil, Sleight]}
    steps:
      - move: [play Keen Edge, respond with Foil, pass, play Iron Skin]
      - {legal: [respond with Foil, pass], seat: 1}
  a card lets a player draw and pick up, in either order:
    given:
      phase: draw_phase
      zones: {"field[0, items]": [Foraging], "ground[0]": [Dagger, Foil], "ground[1]": [Javelin, Shatter]}
    steps:
      - move: [draw, pick up Dagger]
      - expect: during main and count(hand[0]) == 2
      - move: [end main phase, end turn, pick up Javelin]
      - expect: during main and count(hand[1]) == 2 and card("Shatter") in ground[1]

  a ban on Ranged attacks stops a throw:
    given:
      phase: battle
      zones: {"field[0, main_hand]": [Javelin], "field[1, items]": [Fog]}
    steps:
      - legal: [attack seat 1 with Javelin, end attacks]
  a ban on Melee attacks leaves a throw:
    given:
      phase: battle
      zones: {"field[0, main_hand]": [Javelin], "field[1, items]": [Moat]}
    steps:
      - legal: [throw Javelin at seat 1, end attacks]
  a ban on playing cards stops equipping, buffing and responding:
    given:
      zones:
        hand[0]: [Keen Edge, Viper Blade, Foil]
        field[0, main_hand]: [Iron Sword]
        field[1, items]: [Silence]
        hand[1]: [Scouting]
    steps:
      - legal: [end main phase]
      - move: [end main phase, end attacks, end turn, play Scouting]
      - {legal: [pass], seat: 0}
  a player who cannot draw must pick up:
    given:
      phase: draw_phase
      zones: {"field[1, items]": [Drought], "ground[0]": [Dagger]}
    steps:
      - legal: [pick up Dagger]
  a player who cannot take a card back draws:
    given:
      phase: draw_phase
      zones: {"field[1, items]": [Quicksand], "ground[0]": [Dagger]}
    steps:
      - expect: during main and count(hand[0]) == 1 and card("Dagger") in ground[0]
  gear that cannot be dropped keeps its slot, and is not Ranged after a throw:
    given:
      zones:
        hand[0]: [Greataxe, Tower Shield, Chain Mail]
        field[0, off_hand]: [Javelin]
        field[0, items]: [Glue]
    steps:
      - legal: [equip Chain Mail to body, end main phase]
      - {refused: equip Greataxe to main_hand, by: no-room-for-gear}
      - move: [end main phase, throw Javelin at seat 1]
      - expect: card("Javelin") in field and card("Javelin").reach == Melee
  Abilities that cannot be replaced keep their slots:
    given:
      zones:
        hand[0]: [Oath, Iron Skin]
        field[0, talents]: [Oath, Oath, Oath, Oath, Keen Edge]
    steps:
      - move: play Oath
      - legal: [replace Keen Edge]
      - move: replace Keen Edge
      - {refused: play Iron Skin, by: no-room-for-talent}
  an Action is spent even when cards cannot be destroyed:
    given:
      zones: {"hand[0]": [Shatter], "field[1, items]": [Ward]}
    steps:
      - move: [play Shatter, target Ward]
      - expect: card("Ward") in field and card("Shatter") in destroyed[0]
  attacks and blocks end with the battle, even if its Damage step is skipped:
    given:
      phase: battle
      rolls: [10, 3]
      zones: {"field[0, main_hand]": [Iron Sword], "field[1, off_hand]": [Wicker Shield], "field[1, items]": [Parley]}
    steps:
      - move: [attack seat 1 with Iron Sword, block Iron Sword with Wicker Shield]
      - expect: hp[1] == 50 and count(attacks) == 0 and card("Wicker Shield") in ground[1]
  a player who stays in at 0 HP plays on, and can be healed:
    given:
      rolls: [2, 2]
      counters: {"hp[1]": 2}
      zones: {"hand[0]": [Lightning Bolt], "hand[1]": [Second Wind], "field[1, items]": [Undying Charm]}
    steps:
      - move: [play Lightning Bolt, target seat 1, pass, end main phase, end turn]
      - expect: hp[1] == 0 and active == seat(1)
      - move: play Second Wind
      - expect: hp[1] == 3
      - do: damage(seat(1), 3)
      - do: destroy(card("Undying Charm"))
      - expect: winners == [seat(0)]
  a card spares a thrown Weapon and its buff:
    given:
      phase: battle
      zones: {"field[0, main_hand]": [{name: Javelin, buffs: [Dagger]}], "field[0, items]": [Juggling]}
    steps:
      - move: throw Javelin at seat 1
      - expect: card("Javelin") in field and card("Javelin").reach == Melee and count(buffs) == 1
  a card lifts the limit of five Abilities:
    given:
      zones:
        hand[0]: [Iron Skin]
        field[0, talents]: [Keen Edge, Keen Edge, Keen Edge, War Cry, War Cry]
        field[0, items]: [Wide Learning]
    steps:
      - move: play Iron Skin
      - expect: count(field[0, talents]) == 6
      - legal: [end main phase]
