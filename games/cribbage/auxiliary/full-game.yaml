layer: auxiliary
game: cribbage
name: full-game
title: The full game
says: The deal goes back and forth until someone pegs out.

settings:
  match_over: false
