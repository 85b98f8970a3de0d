layer: auxiliary
name: reverse
game: crazy-eights
says: An ace turns the order of play round.

rules:
  aces-reverse:
    after: lay
    if: card.rank == 14
    story: "The ace turns the order of play round"
    do: turn_order = reversed(turn_order)
