title: Building a deck

decks:
  sections:
    main_deck: {zone: deck}
  default: [decks/ember-rush.txt, decks/deep-current.txt]

values:
  min_deck_size: 40
  max_deck_size: 60
  max_copies: 3

rules:
  smallest-deck:
    says: A deck holds at least {min_deck_size} cards.
    deck: count(main_deck) >= min_deck_size
  largest-deck:
    says: A deck holds at most {max_deck_size} cards.
    deck: count(main_deck) <= max_deck_size
  copy-limit:
    says: A deck holds at most {max_copies} card(s) of one name.
    each: card
    deck: copies(card) <= max_copies
