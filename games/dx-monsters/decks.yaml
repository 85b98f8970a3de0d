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
    says: A deck holds at least 40 cards.
    deck: count(main_deck) >= min_deck_size
  largest-deck:
    says: A deck holds at most 60 cards.
    deck: count(main_deck) <= max_deck_size
  copy-limit:
    says: A deck holds at most 3 cards of one name.
    each: card
    deck: copies(card) <= max_copies
