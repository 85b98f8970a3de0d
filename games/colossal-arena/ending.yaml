# The two endings, the payout and the tie-break.
title: The end of the game

values:
  gold(player):
    says: A player's bets on the creatures that are still alive. The others pay nothing.
    is: sum(c in living by player.stake(c))
  turns_since(player):
    says: How many turns have begun since a player's latest one.
    is: position(reversed(turn_order(next(active))), player) - 1
  final_gold(player):
    says: What a player collects. A secret bet that a card keeps hidden to the end pays all the same.
    is: |
      (player.gold + secret_bet_value * count(c in player.secret where c.creature in living)
       if can pay_out(player) else 0)
  score(player): player.final_gold if count(winners) > 0 else player.gold

events:
  finish:
    says: Secret bets are revealed, and the most gold wins. Of those who tie, the one with the latest turn wins.
    log: "The tournament is over. Still standing: {living}"
    do: |
      for p in players:
        for card in p.secret:
          expose(p, card)
      pay_out(players)
      win by highest player.final_gold then lowest player.turns_since
  pay_out(player):
    log: "{player} ({player.colour}) collects {player.final_gold} gold"
    story: "{player} collects {player.final_gold} gold"

rules:
  last-round-ends-the-game:
    says: The fifth elimination ends the game.
    after: eliminate
    if: count(fallen) >= rounds
    do: finish
  last-card-ends-the-game:
    says: Drawing the last card of the deck ends the game at once, with no elimination.
    after: draw
    if: count(deck) == 0
    do: finish
