title: Setting up

components:
  counters:
    starter: {type: player, quiet: true, says: The player who takes the game's first turn.}

values:
  opening_hand: 9
  opening_die:
    says: The sides of the die that settles who goes first.
    is: 10

events:
  deal_hand(player):
    says: A player shuffles their deck and draws an opening hand.
    do: |
      shuffle player.deck
      draw(player, opening_hand)
  roll_for_first(rivals as players):
    says: The highest roll picks who goes first, and those who tie for it roll again.
    log: "Rolling to go first: {rivals}"
    do: |
      let rolls as list of number = []
      for p in rivals:
        rolls += [roll(opening_die)]
      let best = (p in rivals where rolls[position(rivals, p)] == max(rolls))
      if count(best) > 1:
        roll_for_first(best)
      else:
        first(best) chooses chosen in players to "start with"
        turn_order = turn_order(chosen)
