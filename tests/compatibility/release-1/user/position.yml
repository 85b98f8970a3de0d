phase: turn
zones:
  hand[0]: [Vine]
