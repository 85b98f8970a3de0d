game: soulless-kingdoms
with: [war]
scenarios:
  a War starts with two teams of two, 50 HP and 9 cards each, and turns go from the highest roll down:
    covers: [SK-15, SK-16, SK-17, SK-18, SK-19]
    given: {rolls: [2, 7, 4, 9]}
    steps:
      - expect:
          - opening_die == 10
          - teammates(seat(0)) == [seat(2)] and teammates(seat(1)) == [seat(3)]
          - turn_order == [seat(3), seat(1), seat(2), seat(0)]
          - active == seat(3) and starter == seat(3) and during main
          - all(p in players where p.hp == 50 and count(p.hand) + count(p.deck) == 50)
          - all(p in players - [active] where count(p.hand) == 9)
          - all(p in players where any(c in bottom(p.deck, 12) where c.type != Weapon))
      - deck: ../decks/vanguard.txt
      - deck: {Iron Sword: 3}
        by: deck-minimum
  players who tie roll again as often as it takes, and only for their order among themselves:
    covers: [SK-20]
    given: {rolls: [5, 8, 5, 2, 10, 10, 1, 9]}
    steps:
      - expect: turn_order == [seat(1), seat(2), seat(0), seat(3)]
  more teams can play, of different sizes, but never a team of one:
    covers: [SK-13, SK-14]
    players: 7
    settings: {team_count: 4}
    steps:
      - expect: (p in seats by p.team) == [0, 1, 2, 0, 1, 2, 0]
  there are two teams unless a setting asks for more:
    players: 6
    steps:
      - expect: (p in seats by p.team) == [0, 1, 0, 1, 0, 1]
  there are never fewer than two teams:
    settings: {team_count: 1}
    steps:
      - expect: team_count == 1 and (p in seats by p.team) == [0, 1, 0, 1]
  teammates share no HP, are not attacked, harmed or asked to respond, and win together:
    covers: [SK-R7]
    players: 5
    given:
      phase: main
      counters: {"hp[0]": 10, "hp[2]": 10}
      zones:
        hand[0]: [Creeping Blight]
        hand[2]: [Foil]
        field[0, main_hand]: [Iron Sword]
        field[0, talents]: [Field Medic]
    steps:
      - move: [play Creeping Blight, end main phase]
      - legal: [attack seat 1 with Iron Sword, attack seat 3 with Iron Sword, end attacks]
      - {refused: attack seat 2 with Iron Sword, by: attack-opponents-only}
      - move: [end attacks, end turn]
      - expect: (p in seats by p.hp) == [11, 49, 12, 49, 50]
      - do: damage([seat(1), seat(2), seat(3)], 50)
      - expect: winners == [seat(0), seat(2), seat(4)]
  the last team standing wins, with its fallen:
    covers: [SK-22]
    given:
      phase: main
      rolls: [3]
      counters: {"hp[1]": 3, "hp[2]": 3, "hp[3]": 3}
      zones: {"hand[0]": [Rockfall]}
    steps:
      - move: play Rockfall
      - expect: winners == [seat(0), seat(2)]
