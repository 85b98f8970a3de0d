layer: main
players: 2

components:
  attributes:
    fruit: number
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
    garden: {per: player, visible: everyone}
    compost: {visible: everyone}
  active_in: [garden]       # where a card's text works

cards:
  Apple: {fruit: 1, copies: 8}
  Pear: {fruit: 2, copies: 6}
  Plum: {fruit: 3, copies: 4}

values:
  garden_size: 4
  score(player): sum(c in player.garden by c.fruit)

actions:
  plant(card in player.hand):
    do: move card to player.garden
  rest:

phases:
  deal:
    do: |
      shuffle deck
      for p in players:
        move top(deck, 2) to p.hand
  turn:
    each: player
    until: count(deck) == 0
    do: move top(deck) to player.hand
    actions: [plant, rest]
  harvest:
    do: win by highest player.score

rules:
  full-garden:
    says: A garden has room for only so many cards.
    forbid: plant
    if: count(player.garden) >= garden_size

sheets: [cards.csv]

keywords:
  Climber:
    says: Plant this even in a full garden.
    allow: plant
    if: card == this
    despite: [full-garden]
    works_in: hand
  When planted:
    after: plant
    if: card == this

phrases:
  your cards: {cards: you.garden}
  a card in your opponent's garden:
    do: you choose c in next(you).garden to compost
    card: c
  compost {c:card}: {do: move c to compost}
  "{those:cards} bear(s) {n:number} more fruit": {value: fruit, if: card in those, add: n}

layout:
  shared: [[deck, compost]]
  player: [[garden], [hand]]
  piles: [compost]
