title: Turning up trumps
says: A card is shown after the deal, and its suit is trumps.
include: [tricks]

options:
  trump_card:
    says: The card that is turned up for trumps.
    type: card
    is: top(deck)

components:
  zones:
    turned_up: {visible: everyone}
  counters:
    trump: {type: Suit, resets: round}

phases:
  turn_up:
    says: A card is turned up, and its suit is trumps.
    story:
      - if: trump_card in deck
        then: "{dealer} turns up {trump_card}, so {trump_card.suit} are trumps"
      - "{dealer} shows {trump_card}, so {trump_card.suit} are trumps"
    do: |
      trump = trump_card.suit
      if trump_card in deck: move trump_card to turned_up
      else: reveal trump_card
