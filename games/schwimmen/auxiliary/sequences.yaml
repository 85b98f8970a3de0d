layer: auxiliary
game: schwimmen
name: sequences
title: Sequences
says: Three cards of one suit in sequence are worth 30, unless they make thirty-one.

combinations:
  Hand:
    SEQUENCE: {size: 3, same: suit, run: rank, worth: 60, above: ONE_SUIT}
