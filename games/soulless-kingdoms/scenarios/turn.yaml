game: soulless-kingdoms
scenarios:
  a turn runs through its six phases, and each timed effect happens in its own:
    covers: [SK-28, SK-29, SK-30, SK-31, SK-37, SK-41, SK-R18]
    given:
      phase: turn
      rolls: [3]
      zones:
        field[0, main_hand]: [{name: Iron Sword, sideways: true}]
        field[0, talents]: [War Cry, Creeping Blight]
        field[0, items]: [Storm Lantern]
        field[1, off_hand]: [{name: Round Shield, sideways: true}]
        field[1, items]: [Soul Jar, Storm Lantern]
        field[1, talents]: [Creeping Blight, War Cry]
        field[1, main_hand]: [Javelin]
        ground[0]: [Greataxe]
        deck[0]: [Foil, Dagger]
    steps:
      - expect:
          - during draw_phase
          - not card("Iron Sword").sideways and card("Round Shield").sideways
          - top(field[0, items]).charges == 1 and top(field[1, items]).charges == 0
      - move: draw
      - expect:
          - during main and card("Dagger") in hand[0] and count(hand[0]) == 1
          - attack_damage(card("Iron Sword"), 0) == 0
      - move: end main phase
      - expect: during battle and attack_damage(card("Iron Sword"), 0) == 3 and attack_damage(card("Javelin"), 0) == 0
      - move: end attacks
      - expect: during second and hp[1] == 50
      - move: end turn
      - expect:
          - active == seat(1) and hp[1] == 49 and hp[0] == 50 and card("Soul Jar").charges == 1
          - attack_damage(card("Iron Sword"), 0) == 0
  a player may pick up any card of their own ground pile, and then does not draw:
    covers: [SK-32, SK-R14]
    given:
      phase: draw_phase
      zones:
        ground[0]: [Greataxe, Chain Mail]
        ground[1]: [Dagger]
        destroyed[0]: [Shatter]
        deck[0]: [Iron Sword]
    steps:
      - legal: [draw, pick up Greataxe, pick up Chain Mail]
      - move: pick up Greataxe
      - expect: during main and count(hand[0]) == 1 and card("Greataxe") in hand[0] and count(deck[0]) == 1
  a player who draws does not pick up, and one who picks up does not draw:
    covers: [SK-31, SK-33]
    given:
      phase: draw_phase
      zones: {"ground[0]": [Greataxe], "ground[1]": [Dagger, Javelin]}
    steps:
      - move: draw
      - expect: during main and count(hand[0]) == 1 and count(ground[0]) == 1
      - move: [end main phase, end turn, pick up Dagger]
      - expect: during main and count(hand[1]) == 1 and count(ground[1]) == 1
  an empty deck loses nobody the game:
    covers: [SK-R3]
    given:
      phase: draw_phase
      zones: {"deck[0]": [], "deck[1]": [], "ground[1]": [Dagger], "destroyed[0]": [Foil]}
    steps:
      - expect: during main and count(hand[0]) == 0 and count(deck[0]) == 0 and count(players) == 2
      - move: [end main phase, end turn]
      - legal: [pick up Dagger]
  the hand is cut to 9 cards, after the End of Turn effects:
    covers: [SK-38, SK-R15]
    given:
      phase: second
      counters: {"poison[0]": 2}
      zones:
        hand[0]: [Iron Sword, Viper Blade, War Mace, Greataxe, Razor Disc, Chain Mail, Padded Coat, Round Shield,
                  Disarm, Shatter, Sidestep]
        field[0, talents]: [Creeping Blight]
        field[0, items]: [{name: Whetstone, frozen: true}]
    steps:
      - move: end turn
      - expect: hp[1] == 49 and hp[0] == 48 and card("Whetstone").frozen
      - move: [discard Disarm, discard Greataxe]
      - expect:
          - count(hand[0]) == 9 and active == seat(1)
          - card("Disarm") in destroyed[0] and card("Greataxe") in destroyed[0]
          - not card("Whetstone").frozen
  a turn ends with card effects, then Poison, then discards, then thawing:
    covers: [SK-R17]
    given:
      phase: second
      counters: {"poison[0]": 2, "hp[0]": 2}
      zones:
        hand[0]: [Iron Sword, Viper Blade, War Mace, Greataxe, Razor Disc, Chain Mail, Padded Coat, Round Shield,
                  Disarm, Shatter]
        field[0, talents]: [Field Medic]
        field[0, items]: [{name: Whetstone, frozen: true}]
    steps:
      - move: end turn
      - expect: hp[0] == 2 + 1 - 2 and count(hand[0]) == 10 and card("Whetstone").frozen
      - move: discard Disarm
      - expect: active == seat(1) and not card("Whetstone").frozen
  a player who falls to Poison does not discard:
    given:
      phase: second
      counters: {"poison[0]": 2, "hp[0]": 2}
      zones:
        hand[0]: [Iron Sword, Viper Blade, War Mace, Greataxe, Razor Disc, Chain Mail, Padded Coat, Round Shield,
                  Disarm, Shatter]
    steps:
      - expect: hp[0] == 2
      - move: end turn
      - expect: winners == [seat(1)]
  a quiet turn has no blocks, damage, Poison or discards for a card to react to:
    with: [fixtures/onlooker.yaml]
    given:
      phase: battle
      rolls: [1]
      counters: {"poison[1]": 1}
      zones:
        deck[0]: [Razor Disc]
        field[0, main_hand]: [Iron Sword]
        field[1, main_hand]: [Dagger]
        field[1, body]: [Chain Mail]
    steps:
      - move: [attack seat 1 with Iron Sword, end turn]
      - do: damage(seat(0), 0)
      - expect: noted == ["blocks", "straighten", "nothing"]
      - move: [end main phase, end attacks, end turn]
      - do: discard(seat(0), 1)
      - move: discard Razor Disc
      - expect: noted == ["blocks", "straighten", "nothing", "damage", "poison", "straighten", "discard"]
  a round is over when both players have had a turn:
    covers: [SK-39]
    given: {phase: round}
    steps:
      - move: [end main phase, end turn]
      - expect: round_number == 1 and active == seat(1)
      - move: [end main phase, end turn]
      - expect: round_number == 2 and active == seat(0)
  with more players, a round is a turn for each who is still in:
    covers: [SK-R13]
    players: 4
    given:
      phase: round
      counters: {"hp[1]": 1}
    steps:
      - do: damage(seat(1), 1)
      - move: [end main phase, end turn, end main phase, end turn]
      - expect: round_number == 1 and active == seat(3)
      - move: [end main phase, end turn]
      - expect: round_number == 2 and active == seat(0)
  the card that has been on the field longest triggers first:
    given:
      phase: second
      counters: {"hp[1]": 1, "hp[0]": 20}
      zones: {"field[0, talents]": [Creeping Blight, Field Medic]}
    steps:
      - move: end turn
      - expect: winners == [seat(0)] and hp[0] == 20
  triggers go from the active player round the table, oldest card first, and nobody is asked:
    covers: [SK-R19]
    with: [fixtures/interference.yaml]
    players: 3
    given:
      phase: second
      active: 1
      counters: {"hp[0]": 1, "hp[1]": 50, "hp[2]": 20}
      zones:
        field[0, talents]: [Omen]
        field[1, talents]: [Field Medic]
        field[2, talents]: [Omen]
    steps:
      - move: end turn
      # Field Medic heals nothing at 50 HP, and then seat 2's Omen fells seat 0 before the other Omen has its say.
      - expect: players == [seat(1), seat(2)] and hp[1] == 49 and hp[2] == 20
      - do: |
          hp[1] = 1
          destroy(card("Field Medic"))
          move card("Field Medic") to field[2, talents]    # now newer than seat 2's Omen
      - move: [end main phase, end turn]
      - expect: winners == [seat(2)] and hp[2] == 20
