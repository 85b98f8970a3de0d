layer: auxiliary
name: series
game: president
says: Several deals, in which the last to go out pays a card to the next President.

components:
  counters:
    points: {per: player}
    president: {type: player}

values:
  deals: {says: The game is over after this many deals., is: 3}

settings:
  first_leader: first(players) if president == none else president

phases:
  round:
    before: finish
    times: deals
    phases: [deal, tribute, climbing, reckoning]
  tribute:
    says: The player who came last gives their best card to the President, who gives any card back.
    if: president != none
    do: |
      let payer = highest(p in players by p.place)
      move highest(c in payer.hand by c.precedence) to president.hand
      president chooses c in president.hand to "give back"
      move c to payer.hand
  reckoning:
    says: The President scores 2, and the second player out scores 1.
    story: "{lowest(p in players by p.place)} is the President"
    do: |
      president = lowest(p in players by p.place)
      for p in players: p.points += p.prize
      move hand + beaten to deck
  finish:
    replaces: true
    says: The most points win.
    do: win by highest player.points

rules:
  running-score:
    says: A player's score is the points of all the deals.
    value: score
    set: player.points
