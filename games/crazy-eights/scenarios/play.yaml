game: crazy-eights
given:
  phase: turn
  zones:
    pile: [5H]
  counters:
    suit_to_match: hearts
scenarios:
  a card matches by suit or rank, and an eight names the next suit:
    covers: [CE-05, CE-06]
    given:
      zones:
        hand[0]: [9H, 5C, 8S, KD]
        hand[1]: [3D, 3S]
    steps:
      - legal: [play 9H, play 5C, play 8S]
      - {refused: play KD, by: match-the-pile}
      - {refused: draw, by: draw-only-when-stuck}
      - move: [play 8S, name diamonds]
      - {seat: 1, legal: [play 3D]}

  a player who is stuck draws until they can play:
    covers: [CE-07]
    given:
      zones:
        hand[0]: [KD]
        stock: [4C, 7H, 9S]
    steps:
      - {refused: pass, by: pass-only-when-stuck}
      - move: [draw, draw]
      - {seat: 0, legal: [play 7H]}

  the last card wins, and the others count what they hold:
    covers: [CE-09, CE-12]
    given:
      zones:
        hand[0]: [9H]
        hand[1]: [8S, KD, AC, 7C]
    steps:
      - move: play 9H
      - expect: ["winners == [seat(0)]", "seat(1).score == 68"]

  when nobody can go on the lowest penalty wins:
    covers: [CE-10]
    players: 2
    given:
      zones: {"hand[0]": [KD], "hand[1]": [2C, 3C], stock: []}
    steps:
      - move: [pass, pass]
      - expect: winners == [seat(1)]

  a player passes only once the stock is gone, and a play starts the count of passes again:
    covers: [CE-08, CE-11]
    players: 2
    given:
      zones: {"hand[0]": [KD], "hand[1]": [9H, 2C], stock: [4C]}
    steps:
      - {refused: pass, by: pass-only-when-stuck}
      - move: draw
      - legal: [pass]
      - move: pass
      - {refused: pass, by: pass-only-when-stuck}
      - move: [play 9H, pass]
      - {seat: 1, legal: [pass]}
      - expect: count(stock) == 0 and count(pile) == 2

  a two costs the next player two cards and their turn:
    covers: [CE-13]
    with: [draw-two]
    given:
      zones: {"hand[0]": [2H, KD], "hand[1]": [2S], "hand[2]": [9H]}
    steps:
      - move: play 2H
      - {refused: play 2S, by: penalty-first}
      - move: take penalty
      - expect: count(hand[1]) == 3
      - {seat: 2, legal: [play 9H]}

  twos stack:
    covers: [CE-14]
    with: [stacking]
    given:
      zones: {"hand[0]": [2H, KD], "hand[1]": [2S, 9H]}
    steps:
      - move: play 2H
      - legal: [play 2S, take penalty]
      - move: [play 2S, take penalty]
      - expect: count(hand[2]) == 4

  an ace turns the order round:
    covers: [CE-15]
    with: [reverse]
    given:
      zones: {"hand[0]": [AH, KD], "hand[3]": [9H, 9C]}
    steps:
      - move: play AH
      - {seat: 3, move: play 9H}
      - expect: active == seat(2)

  a twin jumps in, and play goes on from there:
    covers: [CE-16]
    with: [jump-in]
    given:
      zones: {"hand[0]": [9H, KD], "hand[1]": [9S], "hand[2]": [9D, KC]}
    steps:
      - move: play 9H
      - {seat: 1, legal: [pass]}
      - move: [pass, jump in 9D]
      - expect: ["active == seat(3)", "suit_to_match == diamonds"]

  the rules with every variant:
    with: [stacking, reverse, jump-in]
    snapshot: rules
