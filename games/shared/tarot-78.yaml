says: The tarot, with four suits of fourteen cards, twenty-one trumps, and the Fool, who has no suit and no rank.

options: {}

components:
  enums:
    Suit: [coins, cups, swords, batons, trumps]
  attributes:
    suit: Suit
    rank: number

cards:
  "{rank} of {suit}":
    each:
      suit: [coins, cups, swords, batons]
      rank: {Ace: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, Jack: 11, Knight: 12, Queen: 13, King: 14}
  "Trump {rank}":
    each: {rank: 1..21}
    suit: trumps
  Fool:

words:
  nouns:
    ace: card.rank == 1 and card.suit != trumps
    jack: card.rank == 11 and card.suit != trumps
    knight: card.rank == 12 and card.suit != trumps
    queen: card.rank == 13 and card.suit != trumps
    king: card.rank == 14 and card.suit != trumps
    face card/court card/picture card: card.rank in 11..14 and card.suit != trumps
  numbers:
    face value: rank

layout:
  colours: {coins: orange, cups: red, swords: blue, batons: green, trumps: purple, Fool: purple}
  symbols: {coins: ◉, cups: ▼, swords: †, batons: ▮, trumps: ★, Fool: ☆, Ace: A, Jack: J, Knight: N, Queen: Q, King: K}
