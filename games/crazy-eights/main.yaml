language: 1
layer: main
name: crazy-eights
title: Crazy Eights
says: Match the suit or the rank to empty your hand. Eights are wild.
players: {min: 2, max: 7, default: 4}
include: [standard-52]

components:
  zones:
    stock: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
    pile: {visible: top}
  counters:
    suit_to_match: {type: Suit}
    passes: {says: How many players have passed in a row.}

values:
  hand_size: 7 if count(seats) == 2 else 5
  is_wild(card): card.rank == 8
  matches(card): card.is_wild or card.suit == suit_to_match or card.rank == top(pile).rank
  penalty(card): 50 if card.is_wild else 1 if card.rank == 14 else min(card.rank, 10)
  score(player):
    says: Penalty points for the cards left in hand.
    is: sum(c in player.hand by c.penalty)

phases:
  deal:
    says: The first card of the pile is never an eight, and has no effect.
    do: |
      shuffle stock
      deal hand_size from stock to hand
      while top(stock).is_wild:
        move top(stock) to bottom of stock
      move top(stock) to pile
      suit_to_match = top(pile).suit
  turn:
    says: Play a card that matches the pile, or draw until you can.
    each: player
    until: passes == count(players)
    actions: [draw]
    ends_with: [play, pass]
  blocked:
    says: If nobody can go on, the fewest penalty points win.
    do: win by lowest player.score

actions:
  play(card in player.hand):
    says: Lay it on the pile. Your last card wins the game.
    do: lay(player, card)
  draw:
    says: Take the top card of the stock, and go on with your turn.
    do: move top(stock) to player.hand
  pass:
    says: With nothing to play and nothing to draw, let the next player go.
    do: passes += 1

events:
  lay(player, card):
    says: A card goes on the pile. Whoever lays an eight names the suit to match.
    story:
      - if: count(player.hand - card) == 0
        then: "{player} has no cards left"
    do: |
      move card to pile
      passes = 0
      suit_to_match = card.suit
      if count(player.hand) == 0:
        win player
      if card.is_wild:
        player chooses suit in Suit to name
        suit_to_match = suit

rules:
  match-the-pile:
    says: Play an eight, or a card of the same suit or rank as the top of the pile.
    forbid: play
    if: not card.matches
  draw-only-when-stuck:
    says: Draw only when you cannot play, and only while the stock lasts.
    forbid: draw
    if: count(stock) == 0 or can play
  pass-only-when-stuck:
    says: Pass only when you can neither play nor draw.
    forbid: pass
    if: can play or can draw

keywords:
  When you lay {n:name}: {after: lay, if: player == you and card.name == n}
  When you lay any {suit:Suit}: {after: lay, if: player == you and card.suit == suit}

words:
  places:
    discard pile: pile
  numbers:
    points/penalty points: penalty
  verbs:
    play: {when: lay, onto: "first(top(pile, 2)) if card in pile else top(pile)"}
    go out: {is: play, if: count(player.hand - card) == 0}
