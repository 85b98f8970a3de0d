layer: auxiliary
name: draw-two
game: crazy-eights
says: A two makes the next player draw two cards in place of their turn.

components:
  counters:
    owed: {says: The cards that the next player must draw.}

actions:
  take_penalty:
    says: Draw the cards that you owe, and lose your turn.
    during: turn
    if: owed > 0
    story: "{player} takes the penalty, and draws {top(stock, owed)}"
    do: |
      move top(stock, owed) to player.hand
      owed = 0
      end turn

rules:
  twos-attack:
    says: A two adds two cards to what the next player owes.
    after: lay
    if: card.rank == 2
    story: "The next player owes {owed + 2} cards"
    do: owed += 2
  penalty-first:
    says: A player who owes cards must take them.
    forbid: [play, draw, pass]
    if: owed > 0
