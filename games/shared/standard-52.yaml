says: The common deck, named from 2C to AS.

options:
  aces:
    says: Whether an ace's rank is 14 or 1.
    is: high
    choices: {high: 14, low: 1}
  without:
    says: The ranks, suits or cards to leave out, such as `2..6` or `[8, 9, T]`.
  packs:
    says: How many packs are shuffled together.
  jokers:
    says: How many jokers are added. A joker has no suit and no rank.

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
      rank: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T: 10, J: 11, Q: 12, K: 13, A: $aces}
    without: $without
    copies: $packs
  Joker: {copies: $jokers}

words:
  nouns:
    two/2: card.rank == 2
    three/3: card.rank == 3
    four/4: card.rank == 4
    five/5: card.rank == 5
    six/6: card.rank == 6
    seven/7: card.rank == 7
    eight/8: card.rank == 8
    nine/9: card.rank == 9
    ten/10: card.rank == 10
    jack: card.rank == 11
    queen: card.rank == 12
    king: card.rank == 13
    ace: card.rank == $aces
    face card/court card/picture card: card.rank in 11..13
  adjectives:
    red: card.suit in [hearts, diamonds]
    black: card.suit in [clubs, spades]
  numbers:
    face value: rank

layout:
  colours: {clubs: black, diamonds: red, hearts: red, spades: black}
  symbols: {clubs: ♣, diamonds: ♦, hearts: ♥, spades: ♠, T: 10}
