# The common deck, named from 2C to AS. Aces are high.

components:
  enums:
    Suit: [clubs, diamonds, hearts, spades]
  attributes:
    suit: Suit
    rank: number

cards:
  "{rank}{suit}":
    each:
      suit: {C: clubs, D: diamonds, H: hearts, S: spades}
      rank: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T: 10, J: 11, Q: 12, K: 13, A: 14}

layout:
  colours: {clubs: black, diamonds: red, hearts: red, spades: black}
  symbols: {clubs: ♣, diamonds: ♦, hearts: ♥, spades: ♠, T: 10}
