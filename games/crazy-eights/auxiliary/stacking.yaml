layer: auxiliary
name: stacking
game: crazy-eights
says: A two may be answered with a two, and the next player owes for both.
with: [draw-two]

rules:
  stack-twos:
    says: A player who owes cards may play a two instead.
    allow: play
    if: card.rank == 2
    despite: [penalty-first]
