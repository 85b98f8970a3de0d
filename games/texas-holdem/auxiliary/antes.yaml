layer: auxiliary
name: antes
game: texas-holdem
says: Everyone also puts a chip in the pot before each deal.
settings:
  ante: 1
