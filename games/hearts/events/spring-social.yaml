layer: event
name: spring-social
title: Spring Social
game: hearts
says: An example club night, with passing, a gentler queen and no shooting the moon.
with: [passing]
applies: {from: 2027-03-20 18:00, until: 2027-03-20, site: Club Room}

settings:
  shooter: none

rules:
  gentle-queen: The queen of spades costs 7 points.
  no-table-talk:
    judge: Do not discuss your cards until the hand is over.
