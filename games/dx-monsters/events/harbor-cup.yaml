layer: event
name: harbor-cup
title: Harbor Cup
game: dx-monsters
says: An example tournament, with a gentler first turn, a comeback draw and less milling.
applies: {from: 2027-05-15 10:00, until: 2027-05-15, site: Harbor Hall}

settings:
  opening_hand: 6
limit:
  Final Decree: 1
errata:
  Undertow: {text: Your opponent mills 3 cards.}

rules:
  no-first-turn-attack:
    text: Nobody attacks in the first turn of the game.
    locked: true
  last-stand:
    says: A player with no shields draws a second card for their turn.
    text: "[After Your Turn Draw] [Only if you have no shields] Draw a card."
  show-zoned-cards:
    judge: Show a Zoned card to your opponent whenever they ask.
