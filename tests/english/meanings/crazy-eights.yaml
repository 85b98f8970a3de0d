given: {phase: turn, zones: {pile: [5H]}, counters: {suit_to_match: hearts}}
sentences:
  Deal 8 cards to each player.:
    at a table of four:
      given: {phase: deal}
      steps:
        - expect: (p in seats by count(p.hand)) == [8, 8, 8, 8]
    at a table of two:
      players: 2
      given: {phase: deal}
      steps:
        - expect: (p in seats by count(p.hand)) == [8, 8]

  When a queen is played, the next player skips their turn.:
    one player misses one turn:
      players: 3
      given: {zones: {"hand[0]": [QH, 2H, 2C], "hand[1]": [3H, 3C], "hand[2]": [KH, 4C]}}
      steps:
        - {seat: 0, move: play QH}
        - {seat: 2, move: play KH}
        - {seat: 0, move: play 2H}
        - {seat: 1, legal: [play 3H]}
    of two players, the same one goes again, as often as they have queens:
      players: 2
      given: {zones: {"hand[0]": [QH, QC, 2C, 2D], "hand[1]": [3C]}}
      steps:
        - {seat: 0, move: play QH}
        - {seat: 0, move: play QC}
        - {seat: 0, move: play 2C}
        - {seat: 1, legal: [play 3C]}

  Jacks are also wild.:
    a jack goes on anything and names a suit, and so does an eight:
      given: {zones: {"hand[0]": [JC, 8S, KD, TC], "hand[1]": [3D, 3C]}}
      steps:
        - legal: [play JC, play 8S]
        - move: [play JC, name diamonds]
        - {seat: 1, legal: [play 3D]}

  You may not draw if you have a card you can play.:
    layer: {disable: [draw-only-when-stuck]}    # the game's own rule, which says as much
    only a player who is stuck draws:
      given: {zones: {"hand[0]": [KD], "hand[1]": [9H, 8S], stock: [4C, 7H, 9S]}}
      steps:
        - legal: [draw]
        - move: [draw, draw]
        - {refused: draw, by: trial}
        - move: play 7H
        - {seat: 1, refused: draw, by: trial}

  If a player has 15 or more cards in hand, they lose the game.:
    14 are safe, and the fifteenth loses at once:
      players: 2
      given: &full {zones: {"hand[0]": [2C, 3C, 4C, 6C, 7C, 9C, TC, JC, QC, KC, AC, 2D, 3D], "hand[1]": [9H, 2S], stock: [4S, 7S, 9S]}}
      steps:
        - move: draw
        - {seat: 0, legal: [draw]}
        - move: draw
        - expect: winners == [seat(1)]
    at a larger table the others play on:
      players: 3
      given: *full
      steps:
        - move: [draw, draw]
        - expect: players == [seat(1), seat(2)]
        - {seat: 1, legal: [play 9H]}
