layer: auxiliary
name: nine-holes
game: golf
says: A game is nine rounds, and the discards are turned over when the deck runs out.

components:
  zones:
    deck: {replaces: true, visible: nobody, starts: cards, refill: {from: discards, keep: 1, shuffle: false}}

settings:
  match_over: hands_played == 9
