title: Building a deck

decks:
  sections:
    main_deck: {zone: deck, holds: card.is_playing_card}
  default: [decks/wildfire.txt, decks/still-water.txt]

values:
  deck_size: 36

rules:
  deck-size:
    says: A DECK has {deck_size} cards.
    deck: count(main_deck) == deck_size
  one-of-each:
    says: A DECK has one card of each element and value. A special card takes the place of its standard card.
    each: card
    deck: count(c in main_deck where c.element == card.element and c.value == card.value) <= 1
