# yaml-language-server: $schema={{ schema }}
language: 1
layer: main
name: {{ name }}
title: {{ title }}

{{ cards }}
decks:
  sections:
    main_deck: {}
    sideboard: {}

# To use a rule below, delete the "# " at the start of its lines, and of `values` and `rules`. Then put in your numbers.
# values:
#   smallest_deck: 60
#   most_copies: 4
# rules:
#   deck-size:
#     says: A deck holds at least {smallest_deck} cards.
#     deck: count(main_deck) >= smallest_deck
#   copy-limit:
#     says: A deck holds at most {most_copies} card(s) of one name.
#     each: card
#     deck: copies(card) <= most_copies
