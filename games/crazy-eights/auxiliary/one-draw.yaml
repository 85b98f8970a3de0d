layer: auxiliary
name: one-draw
game: crazy-eights
says: A player who cannot play draws just one card, and the pile is reshuffled when the stock runs out.

components:
  zones:
    stock: {replaces: true, visible: nobody, starts: cards, refill: {from: pile, keep: 1}}

phases:
  deal:
    replaces: true
    says: The first card of the pile has no effect. If it is an eight, the suit to match is hearts.
    do: |
      shuffle stock
      deal hand_size from stock to hand
      move top(stock) to pile
      suit_to_match = hearts if top(pile).is_wild else top(pile).suit
  turn:
    replaces: true
    says: Play a card that matches the pile, or else draw one.
    each: player
    until: passes == count(players)
    actions: [draw, play, pass]

actions:
  draw:
    replaces: true
    says: Take the top card of the stock, which ends your turn.
    do: |
      move top(stock) to player.hand
      passes = 0

rules:
  draw-only-when-stuck:
    replaces: true
    says: Draw only when you cannot play, and only while there is a card to draw.
    forbid: draw
    if: can play or (count(stock) == 0 and not can refill_stock)
