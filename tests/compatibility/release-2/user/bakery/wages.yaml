options:
  wage: {says: What a player earns as their turn begins., type: number}

rules:
  payday:
    says: As your turn begins, earn {wage} in coins.
    before: turn
    do: player.coins += wage
