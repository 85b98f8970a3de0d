layer: auxiliary
game: rummy
name: deuces-wild
title: Deuces wild
says: A two stands for any card in a meld, and costs 25 if it is left in your hand.

values:
  is_wild(card): card.rank == 2

combinations:
  Meld:
    replaces: true
    wild: is_wild

rules:
  wild-cards-cost-more:
    says: A wild card that is left in your hand costs 25.
    value: penalty
    if: card.is_wild
    set: 25
