says: The forty cards of Italy and Spain, in coins, cups, swords and batons. Ranks run from 1 to 10.

options: {}

components:
  enums:
    Suit: [coins, cups, swords, batons]
  attributes:
    suit: Suit
    rank: number

cards:
  "{rank} of {suit}":
    each:
      suit: Suit
      rank: {Ace: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, Jack: 8, Knight: 9, King: 10}

words:
  nouns:
    ace: card.rank == 1
    two/2: card.rank == 2
    three/3: card.rank == 3
    four/4: card.rank == 4
    five/5: card.rank == 5
    six/6: card.rank == 6
    seven/7: card.rank == 7
    jack: card.rank == 8
    knight: card.rank == 9
    king: card.rank == 10
    face card/court card/picture card: card.rank in 8..10
  numbers:
    face value: rank

layout:
  colours: {coins: orange, cups: red, swords: blue, batons: green}
  symbols: {coins: ◉, cups: ▼, swords: †, batons: ▮, Ace: A, Jack: J, Knight: N, King: K}
