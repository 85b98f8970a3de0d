layer: event
name: lantern-night
title: Lantern Night
game: dragon-tarot
says: An example club evening, with the Titles, shorter games, a fickle Magician and help for those without prisons.
with: [titles]
applies: {from: 2027-02-20 19:00, until: 2027-02-20, site: Lantern Room}

settings:
  turn_limit: 60

errata:
  Magician: {text: Draw 1d4 plus 2 cards.}

rules:
  fresh-start: At the start of your turn, if you have no prisons, draw a card.
  no-table-talk:
    judge: Say nothing about a card that you have seen in private.
