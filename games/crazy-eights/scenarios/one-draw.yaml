game: crazy-eights
with: [one-draw]
players: 3
scenarios:
  a draw from an empty stock reshuffles the pile, and ends the turn:
    covers: [CE-17]
    given:
      phase: turn
      zones: {stock: [], pile: [4H, 9H], "hand[0]": [2C], "hand[1]": [3C], "hand[2]": [9C]}
      counters: {suit_to_match: hearts}
    steps:
      - {refused: pass, by: pass-only-when-stuck}
      - move: draw
      - expect: ['card("4H") in hand[0]', 'only(pile).name == "9H"']
      - {seat: 1, refused: draw, by: draw-only-when-stuck}
      - move: pass

  a first eight calls for hearts:
    covers: [CE-18]
    settings: {hand_size: 0}
    given:
      phase: deal
      zones: {stock: [8S], "hand[0]": [9S, 9H]}
    steps:
      - legal: [play 9H]
