layer: event
name: ember-cup
title: Ember Cup
game: tkg-arena
says: An example tournament of short DUELS with a fire theme.
with: [duel]
applies: {from: 2027-06-19 10:00, until: 2027-06-20, site: Main Hall}

settings:
  starting_life: 15
ban: [Spark ESBNER 9]

rules:
  fanned-flames: Your attacks deal 1 more damage if the attack holds an ASHW card.
  last-embers: A player with 3 LIFE or less draws a card at the start of their turn.
  oinks-in-view:
    judge: Keep your Oinks where the enemy can count them.
