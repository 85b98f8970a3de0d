layer: event
name: midsummer-games
title: Midsummer Games
game: colossal-arena
says: An example club night, with four headline creatures, a fickle Amazon and a refund for unlucky backers.
applies: {from: 2027-06-19 18:00, until: 2027-06-19, site: Club Room}

settings:
  agreed_creatures: "[Amazon, Ettin, Seraphim, Wyrm]"
errata:
  Amazon: {text: "[Power] Draw 1d4 cards."}

rules:
  consolation: When a creature is eliminated, if you back the loser, take back one of your bets.
  no-deals:
    judge: Make no deals at this event.
disable: [deals-do-not-bind]
