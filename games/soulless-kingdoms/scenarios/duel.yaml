game: soulless-kingdoms
with: [duel]
scenarios:
  a Duel starts with 25 HP, a booster in hand and no deck, and the high roller picks who starts:
    covers: [SK-01, SK-02, SK-03, SK-04, SK-05, SK-06, SK-R2, SK-R3]
    given: {rolls: [10, 9]}
    steps:
      - expect:
          - count(seats) == 2 and hp[0] == 25 and hp[1] == 25
          - count(hand[0]) == 10 and count(hand[1]) == 10 and count(deck) == 0
          - all(p in players where any(c in p.hand where c.type == Weapon))
          - all(c in hand where c.owner == c.controller)
      - {move: start with seat 1, seat: 0}
      - expect: active == seat(1) and during main and count(hand[1]) == 10
  healing in a Duel stops at 25 HP:
    covers: [SK-R10]
    given:
      phase: main
      counters: {"hp[0]": 24}
      zones: {"field[0, items]": [{name: Soul Jar, charges: 3}]}
    steps:
      - move: [use Soul Jar, spend 3]
      - expect: hp[0] == 25
