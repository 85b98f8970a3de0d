game: soulless-kingdoms
scenarios:
  a Battle starts with 50 HP and 9 secret cards from a shuffled deck, and the high roller picks who starts:
    covers: [SK-08, SK-09, SK-10, SK-11, SK-12, SK-R12]
    given: {rolls: [3, 8]}
    steps:
      - legal: [start with seat 0, start with seat 1]
        seat: 1
      - expect:
          - hp[0] == 50 and hp[1] == 50 and opening_die == 10
          - count(hand[0]) == 9 and count(deck[0]) == 41
          - count(hand[1]) == 9 and count(deck[1]) == 41
          # An unshuffled deck lies in the order of the card sheet, with its Weapons at the bottom.
          - any(c in bottom(deck[0], 12) where c.type != Weapon)
          - any(c in bottom(deck[1], 12) where c.type != Weapon)
      - move: start with seat 0
      - expect: active == seat(0) and during main and count(hand[0]) == 10
      - deck: ../decks/vanguard.txt
      - {deck: {Iron Sword: 3}, by: deck-minimum}
  players who tie for the highest roll roll again, and play goes round from the one who is picked:
    covers: [SK-R5, SK-R6]
    players: 3
    given: {rolls: [9, 2, 9, 1, 4], zones: {"deck[1]": []}}
    steps:
      - {legal: [start with seat 0, start with seat 1, start with seat 2], seat: 2}
      - move: start with seat 1
        seat: 2
      - expect: turn_order == [seat(1), seat(2), seat(0)] and active == seat(1)
      - move: [end main phase, end turn]
      - expect: active == seat(2)
  a Battle seats a large table:
    covers: [SK-07]
    players: 60
    steps:
      - expect: count(players) == 60 and all(p in players where count(p.hand) == 9)
  hands and decks are secret, and all else is open:
    covers: [SK-R1]
    given:
      phase: main
      zones:
        hand[1]: [Foil]
        field[1, items]: [Soul Jar]
        ground[1]: [Dagger]
        destroyed[1]: [Fire Pot]
        deck[0]: [Iron Sword]
        deck[1]: [Ember Bow]
    steps:
      - {seat: 0, sees: [Soul Jar, Dagger, Fire Pot], hidden: [Foil, Ember Bow, Iron Sword]}
      - {seat: 1, sees: [Foil], hidden: [Ember Bow]}
      - expect: (s in Slot by s) == [main_hand, off_hand, body, talents, items] and seat(0).talent_limit == 5
  the player who goes first cannot attack until their second turn, and the other can at once:
    covers: [SK-23]
    given:
      rolls: [8, 3]
      zones:
        field[0, main_hand]: [Iron Sword]
        field[1, main_hand]: [Dagger]
        deck[0]: []
        deck[1]: []
    steps:
      - move: [start with seat 0, end main phase]
      - expect: during second
      - move: [end turn, end main phase]
      - legal: [attack seat 0 with Dagger, end attacks]
      - move: [end attacks, end turn, end main phase]
      - legal: [attack seat 1 with Iron Sword, end attacks]
  the first turn has its draw and its Declare Combat effects, and only attacks are barred, only then:
    covers: [SK-R11]
    given:
      phase: turn
      rolls: [3]
      counters: {round_number: 1, starter: 0}
      zones: {"field[0, main_hand]": [Iron Sword], "field[0, talents]": [War Cry]}
    steps:
      - move: end main phase
      - expect: during second and count(hand[0]) == 1 and attack_damage(card("Iron Sword"), 0) == 3
      - move: [end turn, end main phase, end turn, end main phase]
      - legal: [attack seat 1 with Iron Sword, end attacks]
  an attack in the first turn is refused by name:
    given:
      phase: name_attacks
      counters: {round_number: 1, starter: 0}
      zones:
        field[0, main_hand]: [Iron Sword]
    steps:
      - refused: attack seat 1 with Iron Sword
        by: no-first-turn-attack

  where a tournament names who starts, nobody rolls for it:
    with: [fixtures/seeded.yaml]
    scope: {stage: final, game_number: 1}
    steps:
      - expect: [starter == seat(0), during turn]
