language: 1
layer: main
name: golf
title: Six-Card Golf
says: Trade the six cards in front of you for lower ones, and pair them up in columns.
players: {min: 2, max: 6, default: 4}
include:
  - standard-52: {aces: low}
  - rounds:
      hand_size: 0    # the cards are dealt to the grid
      lowest_wins: true

components:
  enums: {Row: 1..2, Column: 1..3}
  zones:
    grid: {per: [player, Row, Column], visible: nobody, capacity: 1}
    discards: {visible: top}
  counters:
    face_up: {per: card, starts: false, resets: round, quiet: true}
    must_keep: {starts: false, resets: turn, quiet: true}

values:
  points(card):
    says: A two scores minus 2, a king 0, a jack or a queen 10, and any other card its number.
    by: card.rank
    cases: {2: -2, 11..12: 10, 13: 0}
    is: card.rank
  strokes(player, column):
    says: A column scores the points of its cards, or nothing if they are a pair.
    is: |
      let both = row in Row by player.grid[row, column]
      sum(c in both - groups_of(2, c in both by c.rank) by c.points)
  hand_score(player):
    says: A player scores the total of their three columns.
    is: sum(column in Column by player.strokes(column))
  hole_over:
    says: The hole is over as soon as one player's cards are all face up.
    is: any(p in players where all(c in p.grid where c.face_up))

phases:
  round:
    phases:
      deal:
        replaces: true
        says: Each player gets six cards face down, in two rows. One more starts the discards.
        story: "{dealer} deals six cards to each player, and turns up the first discard"
        do: |
          move grid + discards to deck
          shuffle deck
          deal 1 from deck to grid
          move top(deck) to discards
      teeing_off:
        says: Turn up two of your cards.
        each: player from next(dealer)
        phases:
          turning_up: {says: Pick a card to turn up., times: 2, actions: [turn_up]}
      turn:
        each: player from next(dealer)
        until: hole_over
        phases:
          drawing: {says: Take the top card of the deck or of the discards., actions: [draw, take_discard]}
          placing: {says: Put the card in your grid or discard it., actions: [replace, discard]}
      showdown:
        says: Everyone's cards are shown.
        do: reveal (c in grid where not c.face_up)
      scoring:

actions:
  turn_up(row, column):
    says: Show that card to everyone.
    label: turn up row {row}, column {column}
    if: not only(player.grid[row, column]).face_up
    do: show(only(player.grid[row, column]))
  draw:
    says: Take the top card of the deck, which only you see.
    cost: move top(deck) to player.hand
  take_discard:
    says: Take the top discard. You must then put it in your grid.
    do: |
      move top(discards) to player.hand
      must_keep = true
  replace(row, column):
    says: Lay your card face up there, and discard the one that was there.
    label: replace row {row}, column {column}
    do: |
      move player.grid[row, column] to discards
      move player.hand to player.grid[row, column]
      show(only(player.grid[row, column]))
  discard:
    says: Throw away the card that you drew from the deck.
    if: not must_keep
    do: move player.hand to discards

events:
  show(card): |
    reveal card
    card.face_up = true

layout:
  shared:
    - [deck, discards]
  player:
    - [grid]
    - [hand]
