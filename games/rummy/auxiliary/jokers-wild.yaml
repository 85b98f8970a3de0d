layer: auxiliary
game: rummy
name: jokers-wild
title: Jokers wild
says: Two jokers are added. A joker stands for any card in a meld, and costs 15 if it is left in your hand.

include:
  - standard-52: {jokers: 2}

values:
  is_joker(card): card.name == "Joker"
  penalty(card):
    replaces: true
    says: A joker that is left in your hand costs 15, a court card 10, and any other card its number.
    is: 15 if card.is_joker else min(card.rank, 10)

combinations:
  Meld:
    replaces: true
    wild: is_joker
