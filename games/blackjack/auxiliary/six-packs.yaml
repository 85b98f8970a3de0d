layer: auxiliary
name: six-packs
game: blackjack
says: The shoe holds six packs, as in a casino.

include:
  - standard-52: {packs: 6}
