# The rules of Crazy Eights, a clause at a time. Scenarios name these under `covers`.
clauses:
  # The deal
  CE-01: {says: "Two players are dealt seven cards each from a shuffled deck.", rules: [deal, hand_size]}
  CE-02: {says: "More players are dealt five each.", rules: [deal, hand_size]}
  CE-03: {says: "The next card that is not an eight starts the pile, and sets the suit.", rules: [deal]}
  CE-04: That first card has no effect.

  # A turn
  CE-05: {says: "A card must match the pile's suit or rank, or be an eight.", rules: [match-the-pile, matches]}
  CE-06: {says: "Whoever plays an eight names the suit to follow.", rules: [lay, is_wild]}
  CE-07:
    says: A player who cannot play draws until they can, and then draws no more.
    rules: [draw, draw-only-when-stuck]
  CE-08:
    says: A player passes only when stuck with the stock gone, for the pile is never reshuffled.
    rules: [pass-only-when-stuck]

  # The end
  CE-09: {says: "The first empty hand wins.", rules: [lay]}
  CE-10: {says: "If everyone passes in a row, the lowest penalty wins.", rules: [turn, blocked]}
  CE-11: {says: "A play between passes starts the count again.", rules: [lay]}
  CE-12:
    says: A card left costs 50 for an eight, 10 for a picture, 1 for an ace, or else its number.
    rules: [penalty, score]

  # Layers
  CE-13:
    says: With `draw-two`, a two makes the next player draw two in place of their turn.
    rules: [twos-attack, penalty-first, take_penalty]
  CE-14: {says: "With `stacking`, a two answers a two, and the next player owes for both.", rules: [stack-twos]}
  CE-15: {says: "With `reverse`, an ace turns the order of play round.", rules: [aces-reverse]}
  CE-16:
    says: With `jump-in`, another player may lay the twin of a card played, and play goes on from them.
    rules: [jump-in-window, jump_in, is_twin]
  CE-17:
    says: With `one-draw`, a draw ends the turn, and an empty stock is made anew from the pile, less its top card.
    rules: [draw, refill_stock]
  CE-18: {says: "With `one-draw`, an eight may start the pile, and calls for hearts.", rules: [deal]}
