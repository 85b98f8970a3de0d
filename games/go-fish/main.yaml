language: 1
layer: main
name: go-fish
title: Go Fish
says: Ask the others for cards, to collect books of four of a kind.
players: {min: 2, max: 6, default: 4}
include:
  - standard-52: {aces: low}
  - rounds:
      hand_size: 7 if count(seats) == 2 else 5

components:
  enums:
    Kind: [aces, twos, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks, queens, kings]
  zones:
    books: {per: player, visible: everyone}

values:
  kind(card): Kind[card.rank]
  best_set(player): largest_group(c in player.hand by c.rank)
  fishing_over:
    says: Play ends when the deck or anyone's hand is empty.
    is: count(deck) == 0 or any(p in players where count(p.hand) == 0)
  hand_score(player):
    says: Each book scores a point.
    is: count(player.books) / 4

phases:
  round:
    phases:
      deal:
      turn:
        each: player from next(dealer)
        until: fishing_over
        phases:
          asking: {says: Go on asking while you get what you ask for., until: fishing_over, actions: [ask]}
      scoring:

actions:
  ask(rival in player.opponents where count(rival.hand) > 0, wanted in Kind):
    says: They hand over all that they have of that kind. If they have none, go fish.
    label: ask {rival} for {wanted}
    do: |
      let catch = c in rival.hand where c.kind == wanted
      reveal catch
      move catch to player.hand
      if count(catch) == 0: go_fish(player, wanted)

events:
  go_fish(player, wanted as Kind):
    says: Draw a card. If it is what you asked for, show it and ask again. Otherwise your turn is over.
    do: |
      let drawn = top(deck)
      move drawn to player.hand
      if drawn != none and drawn.kind == wanted: reveal drawn
      else: end turn

rules:
  ask-for-what-you-hold:
    says: Ask only for a kind of card that you hold.
    forbid: ask
    if: not any(c in player.hand where c.kind == wanted)
  lay-down-books:
    says: Four of a kind are laid down at once, as a book.
    each: player
    whenever: count(player.best_set) == 4
    story: "{player} lays down a book of {first(player.best_set).kind}"
    do: move player.best_set to player.books

layout:
  totals:
    Books: player.hand_score
