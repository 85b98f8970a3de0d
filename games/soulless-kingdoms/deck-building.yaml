title: Building a deck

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
    says: A deck holds at least {smallest_deck} cards.
    deck: count(cards) >= smallest_deck
  deck-maximum:
    says: A deck holds at most {largest_deck} cards.
    deck: count(cards) <= largest_deck
  copy-limit:
    says: A deck holds at most {most_copies} card(s) of one name.
    each: card
    deck: copies(card) <= most_copies
  mastery-limit:
    says: A deck holds at most {most_mastery_copies} Master(y/ies) of one name.
    each: card
    deck: card.type != Mastery or copies(card) <= most_mastery_copies
