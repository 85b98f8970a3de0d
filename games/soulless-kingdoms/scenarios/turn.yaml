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
        field[1, items]: [Storm Lantern]
        field[1, talents]: [Creeping Blight]
        ground[0]: [Greataxe]
        deck[0]: [Dagger]
    steps:
      - expect:
          - during draw_phase
          - not card("Iron Sword").sideways and card("Round Shield").sideways
          - top(field[0, items]).charges == 1 and top(field[1, items]).charges == 0
      - move: draw
      - expect:
          - during main and card("Dagger") in hand[0]
          - attack_damage(card("Iron Sword"), 0) == 0
      - move: end main phase
      - expect: during battle and attack_damage(card("Iron Sword"), 0) == 3
      - move: end attacks
      - expect: during second and hp[1] == 50
      - move: end turn
      - expect:
          - active == seat(1) and hp[1] == 49 and hp[0] == 50
          - attack_damage(card("Iron Sword"), 0) == 0
  a player may pick up any card of their own ground pile, and then does not draw:
    covers: [SK-32, SK-33, SK-R14]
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
  a player who draws does not pick up:
    covers: [SK-31, SK-33]
    given:
      phase: draw_phase
      zones: {"ground[0]": [Greataxe]}
    steps:
      - move: draw
      - expect: during main and count(hand[0]) == 1 and count(ground[0]) == 1
  an empty deck loses nobody the game:
    covers: [SK-R3]
    given:
      phase: draw_phase
      zones: {"deck[0]": [], "deck[1]": [], "ground[1]": [Dagger]}
    steps:
      - expect: during main and count(hand[0]) == 0
      - move: [end main phase, end turn]
      - legal: [pick up Dagger]
  the hand is cut to 9 cards, after the End of Turn effects:
    covers: [SK-38, SK-R15, SK-R17]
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
  a round is over when both players have had a turn:
    covers: [SK-39]
    given: {phase: round}
    steps:
      - move: [end main phase, end turn]
      - expect: round_number == 1 and active == seat(1)
      - move: [end main phase, end turn]
      - expect: round_number == 2 and active == seat(0)
  the card that has been on the field longest triggers first:
    covers: [SK-R19]
    given:
      phase: second
      counters: {"hp[1]": 1, "hp[0]": 20}
      zones: {"field[0, talents]": [Creeping Blight, Field Medic]}
    steps:
      - move: end turn
      - expect: winners == [seat(0)] and hp[0] == 20
