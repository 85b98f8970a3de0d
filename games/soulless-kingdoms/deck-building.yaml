decks:
  sections:
    main_deck: {zone: deck}
  default: [decks/vanguard.txt, decks/stormcaller.txt]

values:
  smallest_deck: 50
  largest_deck: 100
  most_copies: 3
  most_mastery_copies: 1

rules:
  deck-minimum:
    says: A deck holds at least 50 cards.
    deck: count(cards) >= smallest_deck
  deck-maximum:
    says: A deck holds at most 100 cards.
    deck: count(cards) <= largest_deck
  copy-limit:
    says: A deck holds at most 3 cards of one name.
    each: card
    deck: copies(card) <= most_copies
  mastery-limit:
    says: A deck holds at most 1 Mastery of one name.
    each: card
    deck: card.type != Mastery or copies(card) <= most_mastery_copies
