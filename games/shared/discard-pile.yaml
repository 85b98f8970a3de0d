title: Drawing and discarding
says: Draw from the deck or take the top discard, and then discard a card.
include: [rounds]

options: {}

components:
  zones:
    discards: {visible: top}
  counters:
    just_taken: {type: card, resets: turn, quiet: true}

phases:
  first_discard:
    says: The next card is turned up, to start the discard pile.
    story: "{top(deck)} starts the discard pile"
    do: move top(deck) to discards

actions:
  draw:
    says: Take the top card of the deck.
    do: move top(deck) to player.hand
  take:
    says: Take the top discard into your hand.
    label: take {top(discards)}
    do: |
      just_taken = top(discards)
      move just_taken to player.hand
  discard(card in player.hand):
    says: End your turn by putting this card on the discards.
    do: move card to discards

rules:
  keep-what-you-take:
    says: You cannot discard the card that you have just taken, unless it is your last.
    forbid: discard
    if: card == just_taken and count(player.hand) > 1

layout:
  shared:
    - [deck, discards]
