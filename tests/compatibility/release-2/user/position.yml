phase: turn
zones:
  hand[0]: [Rye]
