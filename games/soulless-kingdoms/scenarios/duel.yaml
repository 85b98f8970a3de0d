game: soulless-kingdoms
with: [duel]
scenarios:
  a Duel starts with 25 HP, a booster in hand and no deck, and the high roller picks who starts:
    covers: [SK-03, SK-04, SK-05, SK-06]
    given: {rolls: [10, 9]}
    steps:
      - expect:
          - count(seats) == 2 and hp[0] == 25 and hp[1] == 25 and opening_die == 10
          - count(hand[0]) == 10 and count(hand[1]) == 10 and count(deck) == 0
          - all(p in players where any(c in p.hand where c.type == Weapon))
          - all(c in hand where c.owner == c.controller)
      - {move: start with seat 1, seat: 0}
      - expect: active == seat(1) and during main and count(hand[1]) == 10
  a booster is drawn at random, always with a Weapon, and no deck rule applies:
    covers: [SK-R2]
    steps:
      - expect: count(hand[0]) == 10 and count(hand[1]) == 10
      - deck: {Iron Sword: 4, Iron Skin: 2}
      - do: |
          move hand to booster_box
          for n in 1..40:
            deal_hand(seat(0))
            if not any(c in hand[0] where c.type == Weapon): hp[0] = 1
            move hand[0] to booster_box
      - expect: hp[0] == 25
  a booster's one sure Weapon is any Weapon, and its other cards are any cards:
    settings: {booster_size: 2}
    steps:
      - do: |
          move hand to booster_box
          let weapons as list of text = []
          for n in 1..20:
            move (c in booster_box where c.name == "Dagger") to booster_box
            deal_hand(seat(0))
            weapons += [first(hand[0]).name]
            hp[0] = count(distinct(weapons))
            hp[1] += count(c in hand[0] where c.type != Weapon)
            move hand[0] to booster_box
      - expect: hp[0] > 1 and hp[1] > 25 and hp[1] < 45
  healing in a Duel stops at 25 HP:
    covers: [SK-R10]
    given:
      phase: main
      counters: {"hp[0]": 24}
      zones: {"field[0, items]": [{name: Soul Jar, charges: 3}]}
    steps:
      - move: [use Soul Jar, spend 3]
      - expect: hp[0] == 25

  in a sealed Duel, each hand is that player's own booster:
    with: [sealed-duel]
    steps:
      - expect: count(hand[0]) == 10 and count(hand[1]) == 10 and count(deck[0]) == 0 and hp[0] == 25
      - expect: count(c in hand[0] where c.name == "Ember Bow") == 2
      - {deck: {Dagger: 9}, by: [one-booster]}
      - deck: {Dagger: 10}
