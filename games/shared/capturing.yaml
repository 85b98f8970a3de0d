title: Capturing
says: Play a card to capture cards from the table, or else leave it there.
include: [rounds]

options:
  captures(card, cards):
    says: Whether a card can capture these cards from the table.
    type: boolean
  table_size:
    says: How many cards are turned up on the table after the deal.
    type: number

components:
  zones:
    table: {visible: everyone}
    pile: {per: player, visible: everyone}
  counters:
    last_captor: {type: player, resets: round, quiet: true}

phases:
  capturing:
    says: The players take cards from the table until the deck and the hands are empty.
    story: ""
    phases:
      laying_out:
        says: The table starts with {table_size} card(s), face up.
        do: deal table_size from deck to table
      turn:
        says: Play a card. When all the hands are empty, each player is dealt {hand_size} more.
        each: player from next(dealer)
        until: count(deck) == 0 and all(p in players where count(p.hand) == 0)
        do: |
          if count(hand) == 0: deal hand_size from deck to hand
        actions: [play]
      clearing:
        says: The last player to capture takes what is left on the table.
        if: last_captor != none
        do: move table to last_captor.pile

actions:
  play(card in player.hand):
    says: A card that can capture must do so, and you pick among the ways. Any other stays on the table.
    do: |
      if not any(some of table as catch such that card.captures(catch)):
        move card to table
      elif count(some of table as catch such that card.captures(catch)) == 1:
        capture(player, card, first(some of table as catch such that card.captures(catch)))
      else:
        reveal card
        player chooses some of table as catch such that card.captures(catch) to capture
        capture(player, card, catch)

events:
  capture(player, card, cards):
    story: "{player} captures {cards}"
    do: |
      move cards + card to player.pile
      last_captor = player

layout:
  shared:
    - [deck, table]
  player:
    - [pile]
    - [hand]
  piles: [pile]
