"""A game as its players meet it, in the studio and in the terminal: the board, the moves on offer, and their words."""
