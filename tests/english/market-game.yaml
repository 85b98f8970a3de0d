# A second game with no words of its own, built unlike the first: one deck and one discard pile, no game events, one move
# in a turn, points, and rounds that are phases.
layer: main
name: market-game
players: 2..4

components:
  enums:
    Colour: [red, green, blue]
  attributes:
    colour: Colour
    rank: number
  zones:
    deck: {visible: nobody, starts: cards}
    discards: {visible: everyone}
    hand: {per: player, visible: owner}
    tableau: {per: player, visible: everyone}
  counters:
    points: {per: player}
    coins: {per: player, starts: 3}
  active_in: [tableau]

cards:
  "{colour}{rank}":
    each:
      colour: {R: red, G: green, B: blue}
      rank: 1..5
    copies: 3

phases:
  setup:
    do: |
      shuffle deck
      for p in players:
        move top(deck, 3) to p.hand
  round:
    times: 5
    phases:
      turn:
        each: player
        do: move top(deck) to player.hand
        actions: [play, sell, rest]
  finish:
    do: win by highest player.points

actions:
  play(card in player.hand):
    do: |
      move card to player.tableau
      player.points += card.rank
  sell(card in player.hand):
    do: |
      move card to discards
      player.coins += 2
  rest:
