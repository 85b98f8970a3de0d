layer: auxiliary
name: stalemate
game: colossal-arena
says: Play goes on when the deck runs out, and a stalemate turns the oldest row into a new deck.

disable: [last-card-ends-the-game]

components:
  counters:
    rows_recycled: {says: How many rows have been shuffled into a new deck.}

values:
  stalemate_deal:
    says: The cards that each player draws from a new deck.
    is: 1
  stalemate_draw:
    says: The most cards that a player draws in a turn, once there has been a stalemate.
    is: 1
  can_go_on(player):
    says: A player has a card to play, now or when a stun wears off.
    is: >
      can player.play or can player.play_spectator
      or any(c in player.stunned where rules allow player.play(c) despite [secret-bet-skips-the-play])

actions:
  declare_stalemate:
    says: Unless someone objects, the oldest row is shuffled into a new deck.
    label: declare a stalemate
    do: stalemate
  object:
    says: Stop the stalemate that has been declared.
    story: "{player} objects"
    do: cancel current(declare_stalemate)

events:
  stalemate:
    says: The oldest row left is shuffled into a new deck, and everyone draws from it.
    log: "Stalemate: row {rows_recycled + 1} becomes the deck"
    do: |
      rows_recycled += 1
      move pile[rows_recycled] to deck
      shuffle deck
      for p in turn_order(next(active)):
        draw(p, stalemate_deal)

rules:
  nobody-can-play:
    says: There is a stalemate when the deck is empty and nobody has a card to play.
    after: turn
    if: count(deck) == 0 and not any(p in players where p.can_go_on)
    do: stalemate
  anyone-may-declare:
    says: With the deck empty, anyone may declare a stalemate just before the round's opener moves.
    after: turn
    if: count(deck) == 0 and next(player) == opener
    do: offer declare_stalemate to turn_order(opener) until one acts
  anyone-may-object:
    says: One objection stops a declared stalemate.
    before: declare_stalemate
    do: offer object to player.opponents
  no-row-to-recycle:
    says: A stalemate with no finished row left ends the game.
    instead: stalemate
    if: rows_recycled + 1 >= current_row
    do: finish
  short-rations:
    says: After a stalemate, a player draws only {stalemate_draw} card(s) in a turn. A power draws as it says.
    value: cards_to_draw
    if: rows_recycled > 0
    at_most: stalemate_draw
